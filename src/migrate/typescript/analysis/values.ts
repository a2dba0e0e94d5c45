import { ts } from 'ts-morph';
import { ensure } from '../../collections.js';
import {
  argumentsOf,
  calleeOf,
  isAssigned,
  isCall,
  isOperation,
  leavesOf,
  receiverOf,
  unwrap,
  wrapped,
} from '../syntax.js';
import type { Api } from './api.js';
import { effectsOn } from './effects.js';
import type { Flow, Slot } from './flow.js';

/** In a pattern, it stands for any text. */
export const ANY_TEXT = '\0';

const MAX_PATTERNS = 256;

/** Where a value starts: an expression, the name of a property, or the pair that `Object.entries` makes of both. */
type Origin = ts.Node | readonly [ts.Node, ts.Node];

/** Whether a pattern can stand for a text. */
export function mayBe(pattern: string, text: string): boolean {
  const [first, ...others] = pattern.split(ANY_TEXT);
  const last = others.pop();
  if (last === undefined) return pattern === text;
  let at = first.length;
  for (const piece of others) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return text.startsWith(first) && text.slice(at).endsWith(last);
}

/**
 * Works out all that an expression may give, through variables, parameters and tables. Where the trail is lost, the
 * expression at which that happened is among the answers, so a caller that knows each answer knows every case.
 */
export class Values {
  private readonly unchanged = new Map<Slot, boolean>();
  private readonly underWay = new Set<ts.Node>();
  private readonly passedOn = new Set<ts.Node>();
  private via: ReadonlySet<ts.Node> | undefined;

  constructor(
    private readonly api: Api,
    private readonly flow: Flow,
    nodes: readonly ts.Node[],
  ) {
    for (const call of nodes.filter(isCall))
      for (const given of argumentsOf(call).flatMap(leavesOf))
        for (const { declaration } of api.typeAt(given).getCallSignatures())
          if (declaration) this.passedOn.add(declaration);
  }

  /** With `via`, a parameter has only the arguments of those calls, if it gets any from them. */
  originsOf(expression: ts.Expression, via?: ReadonlySet<ts.Node>): ts.Node[] {
    this.via = via;
    return [...new Set(this.resolve(expression).map((origin) => ('kind' in origin ? origin : expression)))];
  }

  /** Patterns that cover every text that an expression may give. */
  textsOf(expression: ts.Expression, via?: ReadonlySet<ts.Node>): string[] {
    const texts = new Set(this.originsOf(expression, via).flatMap((origin) => this.spell(origin, via)));
    return texts.size > MAX_PATTERNS ? [ANY_TEXT] : [...texts];
  }

  private spell(origin: ts.Node, via: ReadonlySet<ts.Node> | undefined): string[] {
    if (ts.isStringLiteralLike(origin) || ts.isNumericLiteral(origin)) return [origin.text];
    if (ts.isIdentifier(origin) && ts.isPropertyAssignment(origin.parent) && origin.parent.name === origin)
      return [origin.text];
    const joined = (pieces: (string | ts.Expression)[]): string[] =>
      this.unlessCircular(origin, [ANY_TEXT], () =>
        pieces
          .map((piece) => (typeof piece === 'string' ? [piece] : this.textsOf(piece, via)))
          .reduce((heads, tails) =>
            heads.length > MAX_PATTERNS ? [ANY_TEXT] : heads.flatMap((head) => tails.map((tail) => head + tail)),
          ),
      );
    if (ts.isTemplateExpression(origin))
      return joined([
        origin.head.text,
        ...origin.templateSpans.flatMap((span) => [span.expression, span.literal.text]),
      ]);
    const list = calleeOf(origin)?.name.text === 'join' && unwrap(receiverOf(origin as ts.CallExpression));
    if (list && ts.isArrayLiteralExpression(list)) {
      const separator = argumentsOf(origin as ts.CallExpression)[0] ?? ',';
      return joined(['', ...list.elements.flatMap((item, i) => (i > 0 ? [separator, item] : item))]);
    }
    const type = this.api.typeAt(origin);
    if (isOperation(origin, ts.SyntaxKind.PlusToken) && type.flags & ts.TypeFlags.StringLike)
      return joined([origin.left, origin.right]);
    return (type.isUnion() ? type.types : [type]).map((each) => (each.isStringLiteral() ? each.value : ANY_TEXT));
  }

  private resolve(expression: ts.Expression, isTable: boolean = false): Origin[] {
    return leavesOf(expression).flatMap((leaf): Origin[] => {
      if (ts.isElementAccessExpression(leaf)) return this.membersOf(leaf.expression, leaf);
      const slot = this.flow.slotRead(leaf);
      if (!slot) return [leaf];
      if (slot.reads.some(isAssigned) || (isTable && !this.isUnchanged(slot))) return [leaf];
      return this.unlessCircular(leaf, [], () => this.contentsOf(slot, leaf, isTable));
    });
  }

  private contentsOf(slot: Slot, read: ts.Expression, isTable: boolean): Origin[] {
    const written = this.flow.writesTo(slot, this.via).flatMap((write) => this.resolve(write, isTable));
    const implicit = slot.declarations.flatMap((declaration) => this.givenTo(declaration, read) ?? []);
    return slot.writes.length + implicit.length > 0 ? [...written, ...implicit] : [read];
  }

  /** What a declaration gets other than by assignment or as an argument: from a loop, an array's pattern or `forEach`. */
  private givenTo(declaration: ts.Node, lost: ts.Node): Origin[] | undefined {
    const { parent } = declaration;
    if (ts.isBindingElement(declaration) && ts.isArrayBindingPattern(parent)) {
      const whole = parent.parent;
      const lists = this.givenTo(whole, lost) ?? (whole.initializer ? this.resolve(whole.initializer, true) : [lost]);
      const index = declaration.dotDotDotToken ? -1 : parent.elements.indexOf(declaration);
      return lists.flatMap((list) => this.itemOf(list, index, lost));
    }
    if (ts.isParameter(declaration) && this.passedOn.has(parent)) {
      const callee = ts.isExpression(parent) ? calleeOf(wrapped(parent).parent) : undefined;
      const isItem = callee?.name.text === 'forEach' && declaration === declaration.parent.parameters[0];
      return isItem ? this.itemsOf(callee.expression, lost, true) : [lost];
    }
    const loop = ts.isVariableDeclaration(declaration) && parent.parent;
    if (loop && ts.isForInStatement(loop)) return this.entriesOf(loop.expression, lost).map(([name]) => name);
    return loop && ts.isForOfStatement(loop) ? this.itemsOf(loop.expression, lost) : undefined;
  }

  private itemOf(list: Origin, index: number, lost: ts.Node): Origin[] {
    const items = 'kind' in list ? ts.isArrayLiteralExpression(list) && list.elements : list;
    const item = items && !items.some(ts.isSpreadElement) && items[index];
    return item ? this.resolve(item as ts.Expression) : [lost];
  }

  /** What a loop over an expression gives. A Map's `forEach` gives something else, so it takes `onlyLists`. */
  private itemsOf(expression: ts.Expression, lost: ts.Node, onlyLists: boolean = false): Origin[] {
    return this.resolve(expression, true).flatMap((table): Origin[] => {
      if (!('kind' in table)) return [lost];
      if (ts.isArrayLiteralExpression(table))
        return table.elements.flatMap((item) =>
          ts.isSpreadElement(item) ? this.itemsOf(item.expression, lost) : this.resolve(item),
        );
      const [given] = isCall(table) ? argumentsOf(table) : [];
      const target = isCall(table) ? this.api.targetOf(table) : undefined;
      if (target?.home !== 'standard' || !given) return [lost];
      if (target.name === 'Map' && !onlyLists) return this.itemsOf(given, lost);
      const entries = target.owner === 'Object' ? this.entriesOf(given, lost) : [];
      if (target.name === 'entries') return entries;
      if (target.name === 'keys') return entries.map(([name]) => name);
      return target.name === 'values' ? this.membersOf(given, lost) : [lost];
    });
  }

  private entriesOf(expression: ts.Expression, lost: ts.Node): (readonly [ts.Node, ts.Node])[] {
    return this.resolve(expression, true).flatMap((table) => {
      if (!('kind' in table) || !ts.isObjectLiteralExpression(table)) return [[lost, lost] as const];
      return table.properties.flatMap((property) => {
        if (ts.isSpreadAssignment(property)) return this.entriesOf(property.expression, lost);
        if (!ts.isPropertyAssignment(property)) return [[lost, lost] as const];
        const name = ts.isComputedPropertyName(property.name) ? property.name.expression : property.name;
        return [[name, property.initializer] as const];
      });
    });
  }

  /** Any of the values in an array or an object. */
  private membersOf(table: ts.Expression, lost: ts.Node): Origin[] {
    if (this.api.checker.isArrayLikeType(this.api.typeAt(table))) return this.itemsOf(table, lost, true);
    return this.entriesOf(table, lost).flatMap(([, value]) =>
      value === lost ? lost : this.resolve(value as ts.Expression),
    );
  }

  private isUnchanged(table: Slot): boolean {
    return ensure(this.unchanged, table, () => {
      const { changes, losses } = effectsOn(this.api, this.flow, table.reads);
      return changes.length + losses.length === 0;
    });
  }

  private unlessCircular<T>(node: ts.Node, otherwise: T, work: () => T): T {
    if (this.underWay.has(node)) return otherwise;
    this.underWay.add(node);
    const result = work();
    this.underWay.delete(node);
    return result;
  }
}
