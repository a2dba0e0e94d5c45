import { bigIntFromBits, highBits, longToDouble, lowBits, toBigInt } from '../../java-base/long.js';
import { ArithmeticException } from './exceptions.js';

/** `a / b` on ints: truncates, and throws on zero. */
export function intDiv(a: number, b: number): number {
  if (b === 0) throw new ArithmeticException('/ by zero');
  return (a / b) | 0;
}

/** `a % b` on ints: throws on zero. */
export function intRem(a: number, b: number): number {
  if (b === 0) throw new ArithmeticException('/ by zero');
  return (a % b) | 0;
}

/** Wraps to 64 bits. */
export function long(value: bigint): bigint {
  return BigInt.asIntN(64, value);
}

/** `a / b` on longs. */
export function longDiv(a: bigint, b: bigint): bigint {
  if (b === 0n) throw new ArithmeticException('/ by zero');
  return BigInt.asIntN(64, a / b);
}

/** `a % b` on longs. */
export function longRem(a: bigint, b: bigint): bigint {
  if (b === 0n) throw new ArithmeticException('/ by zero');
  return a % b;
}

/** `value << bits` on a long. */
export function longShl(value: bigint, bits: number): bigint {
  const low = lowBits(value);
  if (bits & 32) return bigIntFromBits(low << bits, 0);
  // In two steps, since a shift by 32 does nothing.
  return bigIntFromBits((highBits(value) << bits) | ((low >>> 1) >>> ~bits), low << bits);
}

/** `value >> bits` on a long. */
export function longShr(value: bigint, bits: number): bigint {
  const high = highBits(value);
  return bits & 32 ? bigIntFromBits(high >> 31, high >> bits) : bigIntFromBits(high >> bits, shiftedLow(value, bits));
}

/** `value >>> bits` on a long. */
export function longUshr(value: bigint, bits: number): bigint {
  const high = highBits(value) >>> bits;
  return bits & 32 ? bigIntFromBits(0, high) : bigIntFromBits(high, shiftedLow(value, bits));
}

/** The lower half after a shift to the right by less than 32. */
function shiftedLow(value: bigint, bits: number): number {
  return (lowBits(value) >>> bits) | ((highBits(value) << 1) << ~bits);
}

/** `(int) value`: truncates and saturates; NaN gives 0. */
export function doubleToInt(value: number): number {
  return Math.max(-0x80000000, Math.min(0x7fffffff, value)) | 0;
}

/** `(long) value`: truncates and saturates; NaN gives 0. */
export function doubleToLong(value: number): bigint {
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return toBigInt(Math.trunc(value));
  if (value >= 2 ** 63) return 0x7fffffffffffffffn;
  return Number.isNaN(value) ? 0n : BigInt(Math.trunc(Math.max(value, -(2 ** 63))));
}

/** `(int) value`: keeps the low 32 bits. */
export function longToInt(value: bigint): number {
  return lowBits(value);
}

/** `(float) value`. */
export function longToFloat(value: bigint): number {
  const double = longToDouble(value);
  if (Number.isSafeInteger(double)) return Math.fround(double);
  // Folding the low bits into one keeps the step through a double exact, so that only the float rounds.
  return Math.fround(Number(value & 0x7ffn ? (value & ~0x7ffn) | 0x800n : value));
}

/** `(byte) value`. */
export function toByte(value: number): number {
  return (value << 24) >> 24;
}

/** `(short) value`. */
export function toShort(value: number): number {
  return (value << 16) >> 16;
}

/** `(char) value`. */
export function toChar(value: number): string {
  return String.fromCharCode(value);
}
