/**
 * Proves that an index is within its array, so that ported code needs no check. An array's length never changes, so
 * whatever was learnt of it holds for as long as its variable is not assigned: the size that it was made with, and the
 * tests of its `length` that control has passed.
 */
import type { Field, Variable } from '../../java-source/model/symbols.js';
import { isLoop, writesTo } from '../../java-source/syntax/flow.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { type Test, testsBefore } from './conditions.js';

/** What the translator knows of a name or a literal, if it is an `int` or an array. */
export interface Known {
  readonly variable?: Variable;
  readonly constant?: unknown;
}

/** An `int` as a variable or the array's length, if either, plus a constant. */
interface Term {
  readonly base?: Variable | 'length';
  readonly offset: number;
}

/** That `less` is below `more` by `gap` at least. */
interface Order {
  readonly less: SyntaxNode;
  readonly more: SyntaxNode;
  readonly gap: number;
}

/** Offsets stay this small, so that no sum with a length or an index wraps. */
const MAX_OFFSET = 2 ** 20;
const NEGATIONS: Readonly<Record<string, string>> = {
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
  '!=': '==',
  '==': '!=',
};

/** Whether `array[index]` is within bounds, given the least and greatest value of its index. */
export function isWithinBounds(
  access: SyntaxNode,
  [lowest, highest]: readonly [number, number],
  know: (node: SyntaxNode) => Known | undefined,
): boolean {
  const array = lowest >= 0 && isName(access.get('array')) ? know(access.get('array'))?.variable : undefined;
  return array !== undefined && isSteady(array) && new Proof(access, array, know).holds(highest);
}

function isName(node: SyntaxNode): boolean {
  return node.type === 'identifier' || (node.type === 'field_access' && node.get('object').type === 'this');
}

/** The code in which a local variable or a parameter can be assigned. */
function scopeOf({ node }: Variable): SyntaxNode | undefined {
  if (node?.type !== 'variable_declarator')
    return node?.ancestors().find(({ type }) => /^(method|constructor)_declaration$|^program$/.test(type));
  const scope = node.parent?.parent;
  return scope?.type === 'switch_block_statement_group' ? scope.parent : scope;
}

/** Whether a variable keeps its first value. */
function isSteady(variable: Variable): boolean {
  if (variable.kind === 'field') return (variable as Field).isFinal && variable.node !== undefined;
  const scope = scopeOf(variable);
  return scope !== undefined && writesTo(variable.name, scope).length === 0;
}

class Proof {
  private readonly size: SyntaxNode | undefined;

  constructor(
    private readonly access: SyntaxNode,
    private readonly array: Variable,
    private readonly know: (node: SyntaxNode) => Known | undefined,
  ) {
    this.size = this.creation()?.ofType('dimensions_expr')[0]?.children.at(-1);
  }

  holds(highest: number): boolean {
    const orders = testsBefore(this.access).flatMap(ordersOf);
    if (highest < Math.max(this.madeLength(), ...orders.map((order) => this.leastLength(order)))) return true;
    const index = this.term(this.access.get('index'));
    if (index?.base === 'length') return index.offset < 0;
    if (!index?.base) return false;
    const { base, offset } = index;
    return orders.some((order) => this.room(base, order) > offset) || this.countsDown(base) > offset;
  }

  private creation(): SyntaxNode | undefined {
    const { node } = this.array;
    return node?.type === 'variable_declarator' ? node.find('value') : undefined;
  }

  /** The length that the array was made with, if that is a constant. */
  private madeLength(): number {
    const made = this.creation();
    const items = made?.type === 'array_creation_expression' ? made.find('value') : made;
    if (items?.type === 'array_initializer') return items.children.length;
    // The names in a field's initializer may mean something else here.
    const isReadable = this.array.kind !== 'field' || this.size?.type === 'decimal_integer_literal';
    const size = this.size && isReadable ? this.term(this.size) : undefined;
    return size && !size.base ? size.offset : 0;
  }

  /** The least length that a comparison with a constant leaves. */
  private leastLength({ less, more, gap }: Order): number {
    const [low, high] = [this.term(less), this.term(more)];
    return low && !low.base && high?.base === 'length' ? low.offset + gap - high.offset : 0;
  }

  /** How far below the length a comparison puts a variable, unless it may have been assigned since. */
  private room(variable: Variable, { less, more, gap }: Order): number {
    const [low, high] = [this.term(less), this.term(more)];
    if (low?.base !== variable || low.offset !== 0 || high?.base !== 'length') return Number.NEGATIVE_INFINITY;
    return this.mayChangeAfter(variable, less) ? Number.NEGATIVE_INFINITY : gap - high.offset;
  }

  private mayChangeAfter(variable: Variable, test: SyntaxNode): boolean {
    const scope = variable.kind === 'field' ? undefined : scopeOf(variable);
    if (!scope) return true;
    const { access } = this;
    const innerLoops = access.ancestors().filter((node) => isLoop(node) && !isTestedEachTurn(node, test));
    return writesTo(variable.name, scope).some(
      (write) =>
        innerLoops.some((loop) => loop.contains(write)) ||
        (write.start > test.start && write.start < access.end && !isStepAround(write, access)),
    );
  }

  /** How far below the length the variable of `for (int i = a.length - 1; …; i--)` starts. */
  private countsDown(variable: Variable): number {
    const [scope, start] = [scopeOf(variable), variable.node?.find('value')];
    const writes = scope?.type === 'for_statement' ? writesTo(variable.name, scope) : [];
    const first = start && writes.length === 1 && writes[0].operator === '--' ? this.term(start) : undefined;
    return first?.base === 'length' ? -first.offset : Number.NEGATIVE_INFINITY;
  }

  private term({ bare }: SyntaxNode): Term | undefined {
    if (bare.type === 'binary_expression' && /^[+-]$/.test(bare.operator)) {
      const [left, right] = [this.term(bare.get('left')), this.term(bare.get('right'))];
      if (!left || !right || right.base) return undefined;
      return small({ base: left.base, offset: left.offset + (bare.operator === '+' ? right.offset : -right.offset) });
    }
    if (bare.type === 'field_access' && bare.get('field').text === 'length') {
      const isOurs = isName(bare.get('object')) && this.meaning(bare.get('object'))?.variable === this.array;
      return isOurs ? { base: 'length', offset: 0 } : undefined;
    }
    const known = isName(bare) || bare.type === 'decimal_integer_literal' ? this.meaning(bare) : undefined;
    if (typeof known?.constant === 'number') return small({ offset: known.constant });
    return known?.variable && { base: this.isLength(known.variable) ? 'length' : known.variable, offset: 0 };
  }

  /** Names are looked up at the access, where a local variable may hide what they meant further up. */
  private meaning(node: SyntaxNode): Known | undefined {
    const known = this.know(node);
    const { kind, node: declaration } = known?.variable ?? {};
    return kind !== 'field' && declaration && declaration.start > node.start ? undefined : known;
  }

  /** Whether a local variable was set to the length, or the array was made with it. */
  private isLength(variable: Variable): boolean {
    if (variable.kind === 'field' || !isSteady(variable)) return false;
    const { array, size } = this;
    if (array.kind !== 'field' && size?.type === 'identifier' && size.text === variable.name)
      return (variable.node?.start ?? size.end) < size.start;
    const value = variable.node?.type === 'variable_declarator' ? variable.node.find('value') : undefined;
    const isLocal = array.kind !== 'field' && (array.node?.start ?? Number.POSITIVE_INFINITY) < (value?.start ?? 0);
    return isLocal && value?.text === `${array.name}.length`;
  }
}

function small(term: Term): Term | undefined {
  return Number.isInteger(term.offset) && Math.abs(term.offset) <= MAX_OFFSET ? term : undefined;
}

function isTestedEachTurn(loop: SyntaxNode, test: SyntaxNode): boolean {
  return !!(loop.find('body')?.contains(test) || loop.find('condition')?.contains(test));
}

/** The step of a `for` is written before its body, but runs after it. */
function isStepAround(write: SyntaxNode, access: SyntaxNode): boolean {
  return write.role === 'update' && !!write.parent?.find('body')?.contains(access);
}

function ordersOf({ condition, outcome }: Test): Order[] {
  const operator = outcome ? condition.operator : NEGATIONS[condition.operator];
  const [left, right] = [condition.get('left'), condition.get('right')];
  const gap = Number(operator === '<' || operator === '>');
  if (operator === '!=')
    return right.text === '0' && left.text.endsWith('.length') ? [{ less: right, more: left, gap: 1 }] : [];
  return [
    ...(/^(<=?|==)$/.test(operator) ? [{ less: left, more: right, gap }] : []),
    ...(/^(>=?|==)$/.test(operator) ? [{ less: right, more: left, gap }] : []),
  ];
}
