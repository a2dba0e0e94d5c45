import { NumberFormatException } from '../../java-base/errors.js';
import {
  compareDoubles,
  doubleFromBits,
  doubleHighBits,
  doubleLowBits,
  floatBits,
  floatFromBits,
} from '../../java-base/float-bits.js';
import { doubleToString, floatToString } from '../../java-base/float-text.js';
import { longToInt } from './arithmetic.js';
import { unported } from './caught.js';
import { NumberObject } from './number.js';
import { compareScaled, exactDecimal, parseScaled, shortFraction } from './scaled.js';
import { trim } from './string.js';

const PLAIN = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?$/;

/** Checks a number in Java's syntax, and gives it in JavaScript's. */
function literal(text: string): string {
  if (PLAIN.test(text)) return text;
  const trimmed = trim(text);
  if (/^[+-]?(?:NaN|Infinity)$/.test(trimmed)) return trimmed;
  const bare = trimmed.replace(/[fFdD]$/, '');
  if (PLAIN.test(bare)) return bare;
  if (/^[+-]?0x[\da-f.]+p[+-]?\d+$/i.test(bare)) unported(`parsing the hexadecimal number ${trimmed}`);
  if (trimmed === '') throw new NumberFormatException('empty String');
  throw new NumberFormatException(
    /^[+-]?\d*\.\d*\./.test(trimmed) ? 'multiple points' : `For input string: "${trimmed}"`,
  );
}

/** What `Double` and `Float` share. */
export abstract class FloatingBox extends NumberObject {
  readonly #value: number;

  /** Wraps a number. */
  constructor(value: number) {
    super();
    this.#value = value;
  }

  doubleValue(): number {
    return this.#value;
  }

  /** Unlike `==`, takes NaN for equal to itself and tells 0 from -0. */
  equals(other: unknown): boolean {
    return other instanceof this.constructor && Object.is(this.#value, (other as this).#value);
  }

  /** Orders -0 before 0, and NaN last. */
  compareTo(other: this): number {
    return compareDoubles(this.#value, other.#value);
  }

  /** Orders two numbers with -0 before 0, and NaN last. */
  static compare(a: number, b: number): number {
    return compareDoubles(a, b);
  }

  /** Whether the number is either infinity. */
  static isInfinite(value: number): boolean {
    return Math.abs(value) === Infinity;
  }
}

/** A boxed double. It is an object so that it prints and hashes unlike an `Integer`. */
export class Double extends FloatingBox {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.lang.Double';

  /** Boxes a number, or parses one. */
  static override valueOf(value: number | string): Double {
    return new Double(typeof value === 'number' ? value : Double.parseDouble(value));
  }

  /** Parses a Java literal; white space around it is allowed. */
  static parseDouble(text: string): number {
    const short = shortFraction(text);
    return Number.isNaN(short) ? Number(literal(text)) : short;
  }

  /** The IEEE 754 bits. */
  static doubleToLongBits(value: number): bigint {
    return (BigInt(doubleHighBits(value)) << 32n) | BigInt(doubleLowBits(value) >>> 0);
  }

  /** The double with these IEEE 754 bits. */
  static longBitsToDouble(bits: bigint): number {
    return doubleFromBits(Number(bits >> 32n), longToInt(bits));
  }

  /** The hash of a double. */
  static hashCode(value: number): number {
    return doubleHighBits(value) ^ doubleLowBits(value);
  }

  /** Java's hash. */
  hashCode(): number {
    return Double.hashCode(this.doubleValue());
  }

  /** Java's text: `3.0`, `1.0E7`. */
  override toString(): string {
    return doubleToString(this.doubleValue());
  }
}

/** A boxed float. */
export class Float extends FloatingBox {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.lang.Float';

  /** Boxes a number, or parses one. */
  static override valueOf(value: number | string): Float {
    return new Float(typeof value === 'number' ? Math.fround(value) : Float.parseFloat(value));
  }

  /** Parses a Java literal to the nearest float. */
  static parseFloat(text: string): number {
    const double = Double.parseDouble(text);
    const below = Math.fround(double * (1 - Number.EPSILON));
    const above = Math.fround(double * (1 + Number.EPSILON));
    if (below === above || Number.isNaN(double)) return below;
    // The double may lie halfway between two floats although the text does not.
    const halfway = Number.isFinite(above) ? (below + above) / 2 : below + Math.sign(below) * 2 ** 103;
    const side = compareScaled(parseScaled(literal(text)), exactDecimal(halfway)) * Math.sign(double);
    return side === 0 ? Math.fround(halfway) : side < 0 ? below : above;
  }

  /** The IEEE 754 bits, which are also the hash. */
  static floatToIntBits(value: number): number {
    return floatBits(value);
  }

  /** The float with these IEEE 754 bits. */
  static intBitsToFloat(bits: number): number {
    return floatFromBits(bits);
  }

  /** Java's hash. */
  hashCode(): number {
    return floatBits(this.doubleValue());
  }

  /** Java's text, with the digits of a float. */
  override toString(): string {
    return floatToString(this.doubleValue());
  }
}
