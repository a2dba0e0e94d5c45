import { doubleToInt, doubleToLong, longToFloat, longToInt } from './arithmetic.js';

/** A number that is an object: a `Double`, a `Float`, a `BigDecimal` and the like. */
export abstract class NumberObject {
  /** The nearest double. */
  abstract doubleValue(): number;

  /** The nearest float. */
  floatValue(): number {
    return Math.fround(this.doubleValue());
  }

  /** The value cast to an int. */
  intValue(): number {
    return doubleToInt(this.doubleValue());
  }

  /** The value cast to a long. */
  longValue(): bigint {
    return doubleToLong(this.doubleValue());
  }
}

/** Java's `Number`: an `Integer`, a `Long` or an object. */
export type JavaNumber = number | bigint | NumberObject;

/** `value instanceof Number`. */
export function isNumber(value: unknown): value is JavaNumber {
  return typeof value === 'number' || typeof value === 'bigint' || value instanceof NumberObject;
}

/** `Number.doubleValue`. */
export function doubleValue(value: JavaNumber): number {
  return typeof value === 'object' ? value.doubleValue() : Number(value);
}

/** `Number.floatValue`. */
export function floatValue(value: JavaNumber): number {
  return typeof value === 'object' ? value.floatValue() : longToFloat(BigInt(value));
}

/** `Number.intValue`. */
export function intValue(value: JavaNumber): number {
  return typeof value === 'object' ? value.intValue() : longToInt(BigInt(value));
}

/** `Number.longValue`. */
export function longValue(value: JavaNumber): bigint {
  return typeof value === 'object' ? value.longValue() : BigInt(value);
}
