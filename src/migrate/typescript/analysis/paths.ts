import { ts } from 'ts-morph';
import { ensure } from '../../collections.js';
import { argumentsOf, calleeOf, isCall, isOperation, leavesOf, receiverOf, wrapped } from '../syntax.js';
import type { Api, Target } from './api.js';
import type { Flow, Slot } from './flow.js';

/** Stands for a number, or for text that could not be worked out. */
export const ANYTHING = '*';

/** Stands for a star in the program's own text, which is part of a glob. */
export const GLOB = '∗';

const MAX_SPELLINGS = 32;
const PASSES_ON = /^(toString|toUri|makeQualified|getPath|str|String|nonNull|resolve|valueOf)$/;

/** Works out what a path may be, in terms of the program's arguments, so that two paths can be recognized as one. */
export class Paths {
  private readonly atoms = new Map<Slot, string>();
  private via: ReadonlySet<ts.Node> | undefined;

  constructor(
    private readonly api: Api,
    private readonly flow: Flow,
    private readonly nodes: readonly ts.Node[],
  ) {}

  /** Each way that a path may be spelled, such as `{0}[1]/round-*`. */
  spellingsOf(expression: ts.Expression, seen: ReadonlySet<Slot> = new Set()): string[] {
    const all = new Set(leavesOf(expression).flatMap((leaf) => this.evaluate(leaf, seen)));
    return all.size > MAX_SPELLINGS ? [ANYTHING] : [...all].map((text) => text.replace(/\/+/g, '/'));
  }

  /** The same, for a path in a shared function when it is called as one of these calls. */
  spellingsVia(expression: ts.Expression, via: ReadonlySet<ts.Node>): string[] {
    this.via = via;
    const spellings = this.spellingsOf(expression);
    this.via = undefined;
    return spellings;
  }

  /** The largest expressions that build a path around a piece of one. */
  pathsAround(piece: ts.Expression, seen: Set<ts.Node> = new Set()): ts.Expression[] {
    const node = wrapped(piece);
    const { parent } = node;
    if (seen.has(node)) return [];
    seen.add(node);
    if (ts.isTemplateSpan(parent)) return this.pathsAround(parent.parent, seen);
    if (
      isOperation(parent, ts.SyntaxKind.PlusToken) ||
      this.partsOf(parent)?.includes(node) ||
      this.isFormatted(parent, node)
    )
      return this.pathsAround(parent as ts.Expression, seen);
    const isWhole = this.spellingsOf(node).every((text) => text.includes('/'));
    const reads = isWhole ? [] : (this.flow.storedIn(node)?.reads ?? []);
    return reads.length > 0 ? reads.flatMap((read) => this.pathsAround(read, seen)) : [node];
  }

  private isFormatted(call: ts.Node, pattern: ts.Node): boolean {
    return isCall(call) && this.api.targetOf(call).name === 'format' && argumentsOf(call)[0] === pattern;
  }

  /** The pieces that `new Path(…)` or `join(…)` puts together. */
  private partsOf(node: ts.Node): readonly ts.Expression[] | undefined {
    return isCall(node) && joinsPath(this.api.targetOf(node)) ? argumentsOf(node) : undefined;
  }

  private evaluate(node: ts.Expression, seen: ReadonlySet<Slot>): string[] {
    const spell = (each: ts.Expression): string[] => this.spellingsOf(each, seen);
    if (ts.isStringLiteralLike(node)) return [spellingOf(node)];
    if (this.api.typeAt(node).flags & (ts.TypeFlags.NumberLike | ts.TypeFlags.BigIntLike)) return [ANYTHING];
    if (ts.isTemplateExpression(node)) {
      const text = (literal: ts.LiteralLikeNode): string[] => [spellingOf(literal)];
      return product(
        [text(node.head), ...node.templateSpans.flatMap((span) => [spell(span.expression), text(span.literal)])],
        '',
      );
    }
    if (isOperation(node, ts.SyntaxKind.PlusToken)) return product([spell(node.left), spell(node.right)], '');
    const parts = this.partsOf(node);
    if (parts) return product(parts.map(spell), '/');
    const [list, index] = ts.isElementAccessExpression(node)
      ? [node.expression, node.argumentExpression]
      : isCall(node) && this.api.targetOf(node).name === 'at' && !calleeOf(node)
        ? argumentsOf(node)
        : [];
    if (list && index)
      return spell(list).map((text) => (ts.isNumericLiteral(index) ? `${text}[${index.text}]` : ANYTHING));

    const slot = this.flow.slotRead(node);
    if (slot) return this.evaluateSlot(slot, seen);
    if (!isCall(node)) return [ANYTHING];
    const [method, [first]] = [this.api.targetOf(node).name, argumentsOf(node)];
    if (PASSES_ON.test(method))
      return spell(
        calleeOf(node) && method !== 'valueOf' && method !== 'resolve' ? receiverOf(node) : (first ?? node.expression),
      );
    if (method === 'suffix' && first) return product([spell(receiverOf(node)), spell(first)], '');
    if (first && this.isFormatted(node, first)) return spell(first).map((text) => text.replace(/%\*?[ds]/g, ANYTHING));
    const stored =
      method === 'getOutputPath' ? this.outputsOf(first) : method === 'get' ? this.valuesSetFor(first) : [];
    return stored.length > 0 && seen.size < 8
      ? stored.flatMap((each) => this.spellingsOf(each, new Set([...seen, {} as Slot])))
      : [ANYTHING];
  }

  private evaluateSlot(slot: Slot, seen: ReadonlySet<Slot>): string[] {
    if (seen.has(slot)) return [];
    const [declaration] = slot.declarations;
    const deeper = new Set([...seen, slot]);
    if (slot.writes.length > 0) {
      const spellings = this.flow.writesTo(slot, this.via).flatMap((write) => this.spellingsOf(write, deeper));
      // Whatever it is, two reads of one constant agree.
      if (slot.targets.length > 0 || slot.writes.length > 1 || !spellings.every((text) => text.startsWith(ANYTHING)))
        return spellings;
    }
    const pattern = declaration.parent;
    const source =
      ts.isArrayBindingPattern(pattern) && ts.isVariableDeclaration(pattern.parent) && pattern.parent.initializer;
    if (source)
      return this.spellingsOf(source, deeper).map(
        (text) => `${text}[${pattern.elements.indexOf(declaration as ts.BindingElement)}]`,
      );
    return [ensure(this.atoms, slot, () => `{${this.isArgument(slot) ? '' : '?'}${this.atoms.size}}`)];
  }

  /** Whether a slot is filled from outside the program. Two such are taken to differ; any other may be any path. */
  private isArgument({ declarations: [declaration], writes }: Slot): boolean {
    const whole = ts.findAncestor(declaration, (link) => !ts.isBindingElement(link) && !ts.isArrayBindingPattern(link));
    if (!whole || !ts.isParameter(whole) || writes.length > 0) return false;
    return !isCall(whole.parent.parent) && this.flow.slotOf(whole.parent).reads.length === 0;
  }

  private valuesSetFor(name: ts.Expression | undefined): ts.Expression[] {
    const property = this.flow.constantOf(name);
    return property ? this.secondArguments('set', (first) => this.flow.constantOf(first) === property) : [];
  }

  private outputsOf(conf: ts.Expression | undefined): ts.Expression[] {
    const origins = conf ? this.flow.originsOf(conf) : [];
    return this.secondArguments('setOutputPath', (first) =>
      this.flow.originsOf(first).some((each) => origins.includes(each)),
    );
  }

  private secondArguments(method: string, accepts: (first: ts.Expression) => boolean): ts.Expression[] {
    return this.nodes.flatMap((node) => {
      const [first, second] = calleeOf(node)?.name.text === method ? argumentsOf(node as ts.CallExpression) : [];
      return second && accepts(first) ? second : [];
    });
  }
}

/** Whether a call makes one path of its arguments. */
export function joinsPath({ home, name }: Target): boolean {
  return home === 'dualmr' ? ['Path', 'JavaFile', 'URI'].includes(name) : home === 'foreign' && name === 'join';
}

function spellingOf({ text }: ts.LiteralLikeNode): string {
  return text.replaceAll(ANYTHING, GLOB).replace(/\d+/g, ANYTHING);
}

function product(choices: string[][], separator: string): string[] {
  const [first = [''], ...rest] = choices;
  return rest
    .reduce(
      (heads, tails) =>
        heads.slice(0, MAX_SPELLINGS + 1).flatMap((head) => tails.map((tail) => head + separator + tail)),
      first,
    )
    .map((text) => text.replace(/\*+/g, ANYTHING));
}
