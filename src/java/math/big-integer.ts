import { NumberFormatException } from '../../java-base/errors.js';
import { long, longToInt } from '../lang/arithmetic.js';
import { unported } from '../lang/caught.js';
import { ArithmeticException } from '../lang/exceptions.js';
import { Float } from '../lang/floats.js';
import { inRadix, parseWhole } from '../lang/integers.js';
import { NumberObject } from '../lang/number.js';
import { abs, sign } from '../lang/scaled.js';

/** A whole number of any size. It wraps a bigint, which on its own stands for a `Long`. */
export class BigInteger extends NumberObject {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.math.BigInteger';
  /** The number 0. */
  static readonly ZERO: BigInteger = /* @__PURE__ */ new BigInteger(0n);
  /** The number 1. */
  static readonly ONE: BigInteger = /* @__PURE__ */ new BigInteger(1n);
  /** The number 2. */
  static readonly TWO: BigInteger = /* @__PURE__ */ new BigInteger(2n);
  /** The number 10. */
  static readonly TEN: BigInteger = /* @__PURE__ */ new BigInteger(10n);
  /** The number. */
  readonly value: bigint;

  /** Takes a bigint, or digits in a radix. */
  constructor(value: bigint | string, radix: number = 10) {
    super();
    this.value = typeof value === 'bigint' ? value : parseWhole(value.toString(), radix);
  }

  /** Reads big-endian bytes: as a size with the given sign, or else in two's complement. */
  static fromBytes(signum: number | null, bytes: Uint8Array): BigInteger {
    const size = bytes.reduce((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
    const fits = signum === null ? bytes.length > 0 : Math.abs(signum) === 1 || (signum === 0 && size === 0n);
    if (!fits) throw new NumberFormatException('The sign does not suit the bytes');
    return new BigInteger(signum === null ? BigInt.asIntN(8 * bytes.length, size) : BigInt(signum) * size);
  }

  /** The sum. */
  add(other: BigInteger): BigInteger {
    return new BigInteger(this.value + other.value);
  }

  /** The difference. */
  subtract(other: BigInteger): BigInteger {
    return new BigInteger(this.value - other.value);
  }

  /** The product. */
  multiply(other: BigInteger): BigInteger {
    return new BigInteger(this.value * other.value);
  }

  /** The quotient, truncated. */
  divide(other: BigInteger): BigInteger {
    if (other.value === 0n) throw new ArithmeticException('BigInteger divide by zero');
    return new BigInteger(this.value / other.value);
  }

  /** The remainder, with this number's sign. */
  remainder(other: BigInteger): BigInteger {
    return this.subtract(this.divide(other).multiply(other));
  }

  /** The remainder that is not negative. */
  mod({ value: modulus }: BigInteger): BigInteger {
    if (modulus <= 0n) throw new ArithmeticException('BigInteger: modulus not positive');
    return new BigInteger(((this.value % modulus) + modulus) % modulus);
  }

  /** This number to a power. */
  pow(exponent: number): BigInteger {
    if (exponent < 0) throw new ArithmeticException('Negative exponent');
    return new BigInteger(this.value ** BigInt(exponent));
  }

  /** This number to a power that is not negative, modulo another. */
  modPow({ value: exponent }: BigInteger, modulus: BigInteger): BigInteger {
    let result = BigInteger.ONE.mod(modulus);
    if (exponent < 0n) unported('a negative exponent in modPow');
    for (const bit of exponent.toString(2)) {
      result = result
        .multiply(result)
        .multiply(bit === '1' ? this : BigInteger.ONE)
        .mod(modulus);
    }
    return result;
  }

  /** The square root, rounded down. */
  sqrt(): BigInteger {
    if (this.value < 0n) throw new ArithmeticException('Negative BigInteger');
    // Newton's steps fall towards the root from any start above it.
    let root = 1n << BigInt((this.bitLength() >> 1) + 1);
    while (root * root > this.value) root = (root + this.value / root) >> 1n;
    return new BigInteger(root);
  }

  /** The fewest big-endian bytes that hold the number in two's complement. */
  toByteArray(): Uint8Array {
    const last = this.bitLength() >> 3;
    return Uint8Array.from({ length: last + 1 }, (_, i) => Number((this.value >> BigInt(8 * (last - i))) & 0xffn));
  }

  /** The greatest common divisor. */
  gcd(other: BigInteger): BigInteger {
    let [a, b] = [abs(this.value), abs(other.value)];
    while (b !== 0n) [a, b] = [b, a % b];
    return new BigInteger(a);
  }

  /** The number with the other sign. */
  negate(): BigInteger {
    return new BigInteger(-this.value);
  }

  /** The size. */
  abs(): BigInteger {
    return new BigInteger(abs(this.value));
  }

  /** The lesser of the two. */
  min(other: BigInteger): BigInteger {
    return this.value < other.value ? this : other;
  }

  /** The greater of the two. */
  max(other: BigInteger): BigInteger {
    return this.value > other.value ? this : other;
  }

  /** -1, 0 or 1. */
  signum(): number {
    return sign(this.value);
  }

  /** The bits that the number needs, apart from its sign. */
  bitLength(): number {
    const size = this.value < 0n ? ~this.value : this.value;
    return size === 0n ? 0 : size.toString(2).length;
  }

  doubleValue(): number {
    return Number(this.value);
  }

  override floatValue(): number {
    return Float.parseFloat(this.toString());
  }

  override intValue(): number {
    return longToInt(this.value);
  }

  override longValue(): bigint {
    return long(this.value);
  }

  /** Orders by value. */
  compareTo(other: BigInteger): number {
    return sign(this.value - other.value);
  }

  /** Whether the other is a `BigInteger` of this value. */
  equals(other: unknown): boolean {
    return other instanceof BigInteger && other.value === this.value;
  }

  /** Java's hash, which weighs the 32-bit words of the size. */
  hashCode(): number {
    let hash = 0;
    for (let rest = abs(this.value), weight = 1; rest > 0n; rest >>= 32n, weight = Math.imul(weight, 31)) {
      hash = (hash + Math.imul(longToInt(rest), weight)) | 0;
    }
    return Math.imul(hash, this.signum());
  }

  /** The digits. */
  override toString(radix: number = 10): string {
    return inRadix(this.value, radix);
  }
}
