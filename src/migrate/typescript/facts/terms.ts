import { ts } from 'ts-morph';
import type { Range } from './key-fields.js';

/** The code does something that the proof has no rule for. */
export class Unprovable extends Error {}

/** A value that depends on at most one of the two keys. Pieces with one path are the same function of their keys. */
export interface Piece {
  is: 'piece';
  side: 0 | 1 | undefined;
  path: string;
  range: Range;
  isObject?: boolean;
  cls?: ts.Symbol;
}

/** A number of which only the sign is known. It may be NaN. */
interface Sign {
  is: 'sign';
  value: number;
  isInt: boolean;
}

/** What an expression gives while two unknown keys are compared. True and false are the numbers 1 and 0. */
export type Term = Piece | Sign | { is: 'number'; value: number } | { is: 'list'; items: Term[] };

/** Tells how a piece of the first key compares with that of the second: -1, 0, 1, or NaN if that is possible. */
export type Ask = (path: string, mayBeNaN: boolean) => number;

const { SyntaxKind: kind } = ts;

const TESTS: ReadonlyMap<ts.SyntaxKind, (order: number) => boolean> = new Map([
  [kind.LessThanToken, (order: number) => order < 0],
  [kind.LessThanEqualsToken, (order: number) => order <= 0],
  [kind.GreaterThanToken, (order: number) => order > 0],
  [kind.GreaterThanEqualsToken, (order: number) => order >= 0],
  [kind.EqualsEqualsToken, (order: number) => order === 0],
  [kind.EqualsEqualsEqualsToken, (order: number) => order === 0],
  [kind.ExclamationEqualsToken, (order: number) => order !== 0],
  [kind.ExclamationEqualsEqualsToken, (order: number) => order !== 0],
]);

const BITWISE: readonly ts.SyntaxKind[] = [
  kind.BarToken,
  kind.AmpersandToken,
  kind.CaretToken,
  kind.LessThanLessThanToken,
  kind.GreaterThanGreaterThanToken,
];

export function isTrue(term: Term): boolean {
  if (term.is === 'piece' || term.is === 'list') throw new Unprovable();
  return Boolean(term.value);
}

export function signOf({ value }: Sign): Sign {
  return { is: 'sign', value, isInt: true };
}

/** The result of some function of values that are all of one key. */
export function derived(name: string, operands: Term[], shape: Pick<Piece, 'range' | 'cls' | 'isObject'>): Piece {
  const sides = new Set(operands.flatMap((each) => (each.is === 'piece' ? (each.side ?? []) : [])));
  const paths = operands.map((each) =>
    each.is === 'piece' ? each.path : each.is === 'number' ? each.value : undefined,
  );
  if (sides.size > 1 || paths.includes(undefined)) throw new Unprovable();
  return { is: 'piece', side: [...sides][0], path: `${name}(${paths.join(';')})`, ...shape };
}

/** Compares the same piece of the two keys: `totally`, as `compareTo` does, or with JavaScript's operators. */
export function compared(ask: Ask, one: Term | undefined, other: Term | undefined, how: 'totally' | 'natively'): Sign {
  if (one?.is !== 'piece' || other?.is !== 'piece' || one.path !== other.path) throw new Unprovable();
  if (one.side === undefined || other.side !== 1 - one.side) throw new Unprovable();
  const order = ask(one.path, how === 'natively' && one.range === 'any');
  if (how === 'totally' && Number.isNaN(order)) throw new Unprovable();
  return { is: 'sign', value: one.side === 0 ? order : -order, isInt: how === 'totally' || one.range === 'int' };
}

export function operate(ask: Ask, operator: ts.SyntaxKind, left: Term, right: Term): Term {
  const test = TESTS.get(operator);
  if (operator >= kind.FirstAssignment && operator <= kind.LastAssignment) throw new Unprovable();
  if (left.is === 'piece' && right.is === 'piece' && (left.side ?? right.side) !== (right.side ?? left.side)) {
    const isSubtraction = operator === kind.MinusToken && left.range !== 'text';
    if (left.isObject || !(test || isSubtraction)) throw new Unprovable();
    const order = compared(ask, left, right, 'natively');
    return test ? { is: 'number', value: Number(test(order.value)) } : order;
  }
  if (left.is === 'piece' || right.is === 'piece')
    return derived(kind[operator], [left, right], { range: rangeAfter(operator, left, right) });
  if (left.is === 'list' || right.is === 'list') throw new Unprovable();

  const [sign, constant] = left.is === 'sign' ? [left, right] : [right, left];
  if (constant.is !== 'number') throw new Unprovable();
  if (test && (sign.is === 'number' || constant.value === 0))
    return { is: 'number', value: Number(test(left.value - right.value)) };
  if (operator === kind.AsteriskToken && Math.abs(constant.value) === 1)
    return { ...sign, value: sign.value * constant.value };
  // Cutting to 32 bits would make zero of a fraction, or of a large difference.
  if (operator === kind.BarToken && constant.value === 0 && sign.is === 'sign' && sign.isInt)
    return { ...sign, value: sign.value | 0 };
  throw new Unprovable();
}

function rangeAfter(operator: ts.SyntaxKind, left: Term, right: Term): Range {
  const ranges = [left, right].map((each) => (each.is === 'piece' ? each.range : 'whole'));
  if (BITWISE.includes(operator)) return ranges.includes('int') || ranges.includes('any') ? 'int' : 'whole';
  if (operator === kind.PlusToken && ranges.includes('text')) return 'text';
  const divides = operator === kind.SlashToken || operator === kind.PercentToken;
  const isSafe = !divides || (right.is === 'number' && right.value !== 0);
  return isSafe && ranges.every((range) => range === 'int' || range === 'whole') ? 'whole' : 'any';
}
