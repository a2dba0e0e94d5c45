import { compareDoubles } from '../../../java-base/float-bits.js';
import { doubleToString } from '../../../java-base/float-text.js';
import { long } from '../../lang/arithmetic.js';
import { Double } from '../../lang/floats.js';
import { Integer, Long } from '../../lang/integers.js';
import { longMax, longMin } from '../../lang/math.js';
import { compare, str } from '../../lang/object.js';
import { format } from '../format.js';

/** A running total. */
export interface Total<T, S> {
  /** Adds a value. */
  add(value: T): void;
  /** The total so far. */
  sum(): S;
}

/** What tells the streams of ints, longs and doubles apart: items are `T`, boxes `B`, and wide totals `S`. */
export interface NumberKind<T, B, S> {
  /** As in Java's class names. */
  readonly name: 'Int' | 'Long' | 'Double';
  /** The least and the greatest value. */
  readonly range: readonly [T, T];
  /** Orders two values. */
  order(a: T, b: T): number;
  /** The lesser value. */
  min(a: T, b: T): T;
  /** The greater value. */
  max(a: T, b: T): T;
  /** Boxes a value. */
  box(value: T): B;
  /** Prints a value. */
  text(value: T): string;
  /** Starts a total. */
  total(): Total<T, S>;
  /** Wraps a total to the item type. */
  narrow(sum: S): T;
}

function wholeTotal(): Total<number | bigint, bigint> {
  let sum = 0n;
  return {
    add(value: number | bigint): void {
      sum = long(sum + BigInt(value));
    },
    sum: () => sum,
  };
}

/** Kahan's summation, which Java's streams use; it often differs from a plain loop in the last digit. */
function compensatedTotal(): Total<number, number> {
  let [sum, excess, plain] = [0, 0, 0];
  return {
    add(value: number): void {
      const corrected = value - excess;
      const next = sum + corrected;
      excess = next - sum - corrected;
      sum = next;
      plain += value;
    },
    sum: () => (Number.isNaN(sum - excess) && Double.isInfinite(plain) ? plain : sum - excess),
  };
}

const same = <T>(value: T): T => value;

export const INTS: NumberKind<number, number, bigint> = {
  name: 'Int',
  range: [Integer.MIN_VALUE, Integer.MAX_VALUE],
  order: compare,
  min: Math.min,
  max: Math.max,
  box: same,
  text: str,
  total: wholeTotal,
  narrow: (sum) => Number(BigInt.asIntN(32, sum)),
};

export const LONGS: NumberKind<bigint, bigint, bigint> = {
  name: 'Long',
  range: [Long.MIN_VALUE, Long.MAX_VALUE],
  order: compare,
  min: longMin,
  max: longMax,
  box: same,
  text: str,
  total: wholeTotal,
  narrow: same,
};

export const DOUBLES: NumberKind<number, Double, number> = {
  name: 'Double',
  range: [-Infinity, Infinity],
  order: compareDoubles,
  min: Math.min,
  max: Math.max,
  box: Double.valueOf,
  text: doubleToString,
  total: compensatedTotal,
  narrow: same,
};

/** The count, sum, least and greatest of some numbers. */
export class SummaryStatistics<T, S> {
  readonly #kind: NumberKind<T, unknown, S>;
  readonly #total: Total<T, S>;
  #count = 0;
  #min: T;
  #max: T;

  /** Starts with no numbers. */
  constructor(kind: NumberKind<T, unknown, S>) {
    this.#kind = kind;
    this.#total = kind.total();
    [this.#max, this.#min] = kind.range;
  }

  /** Takes in a number. */
  accept(value: T): void {
    this.#count++;
    this.#total.add(value);
    this.#min = this.#kind.min(this.#min, value);
    this.#max = this.#kind.max(this.#max, value);
  }

  /** How many there were. */
  getCount(): bigint {
    return BigInt(this.#count);
  }

  /** Their sum. */
  getSum(): S {
    return this.#total.sum();
  }

  /** The least. */
  getMin(): T {
    return this.#min;
  }

  /** The greatest. */
  getMax(): T {
    return this.#max;
  }

  /** Their mean, or 0. */
  getAverage(): number {
    return this.#count === 0 ? 0 : Number(this.getSum()) / this.#count;
  }

  /** Java's text. */
  toString(): string {
    const { name } = this.#kind;
    const value = name === 'Double' ? '%f' : '%d';
    const layout = `${name}SummaryStatistics{count=%d, sum=${value}, min=${value}, average=%f, max=${value}}`;
    return format(layout, this.#count, this.getSum(), this.#min, this.getAverage(), this.#max);
  }
}

/** Statistics of ints. */
export class IntSummaryStatistics extends SummaryStatistics<number, bigint> {
  constructor() {
    super(INTS);
  }
}

/** Statistics of longs. */
export class LongSummaryStatistics extends SummaryStatistics<bigint, bigint> {
  constructor() {
    super(LONGS);
  }
}

/** Statistics of doubles. */
export class DoubleSummaryStatistics extends SummaryStatistics<number, number> {
  constructor() {
    super(DOUBLES);
  }
}
