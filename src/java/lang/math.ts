/** The methods of Java's `Math` that differ from JavaScript's. The transcendental ones are in `precise-math.ts`. */
import { doubleFromBits, doubleHighBits } from '../../java-base/float-bits.js';
import { doubleToInt, doubleToLong, intDiv, intRem, long, longDiv, longRem } from './arithmetic.js';
import { ArithmeticException } from './exceptions.js';

/** `Math.round(double)`. */
export function round(value: number): bigint {
  return doubleToLong(Math.round(value));
}

/** `Math.round(float)`. */
export function roundFloat(value: number): number {
  return doubleToInt(Math.round(value));
}

/** The nearest whole number; the even one at a tie. */
export function rint(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

/** `Math.abs(long)`. */
export function longAbs(value: bigint): bigint {
  return value < 0n ? long(-value) : value;
}

/** `Math.max(long, long)`. */
export function longMax(a: bigint, b: bigint): bigint {
  return a > b ? a : b;
}

/** `Math.min(long, long)`. */
export function longMin(a: bigint, b: bigint): bigint {
  return a < b ? a : b;
}

/** The quotient of two ints, rounded down. */
export function floorDiv(a: number, b: number): number {
  return intDiv(a, b) - (floorMod(a, b) === intRem(a, b) ? 0 : 1);
}

/** The remainder of two ints, with the sign of `b`. */
export function floorMod(a: number, b: number): number {
  const rest = intRem(a, b);
  return rest !== 0 && rest < 0 !== b < 0 ? rest + b : rest;
}

/** The quotient of two longs, rounded down. */
export function longFloorDiv(a: bigint, b: bigint): bigint {
  return longDiv(a, b) - (longFloorMod(a, b) === a % b ? 0n : 1n);
}

/** The remainder of two longs, with the sign of `b`. */
export function longFloorMod(a: bigint, b: bigint): bigint {
  const rest = longRem(a, b);
  return rest !== 0n && rest < 0n !== b < 0n ? rest + b : rest;
}

/** The result of an operation, if it fits an int. */
export function exactInt(value: number | bigint): number {
  if (value < -0x80000000 || value > 0x7fffffff) throw new ArithmeticException('integer overflow');
  return Number(value) | 0;
}

/** The result of an operation, if it fits a long. */
export function exactLong(value: bigint): bigint {
  if (long(value) !== value) throw new ArithmeticException('long overflow');
  return value;
}

/** Degrees as radians. */
export function toRadians(degrees: number): number {
  return degrees * (Math.PI / 180);
}

/** Radians as degrees. */
export function toDegrees(radians: number): number {
  return radians * (180 / Math.PI);
}

/** The angle of the vector. Just left of straight up, Java's is one step greater than JavaScript's. */
export function atan2(y: number, x: number): number {
  const steep = x < 0 && Number.isFinite(y) && Math.abs(y) > -x * 2 ** 59;
  return steep ? Math.sign(y) * (Math.PI / 2 + Number.EPSILON) : Math.atan2(y, x);
}

/** The length of the vector, with the rounding of Java's method, which splits each factor to square it exactly. */
export function hypot(x: number, y: number): number {
  const large = Math.max(Math.abs(x), Math.abs(y));
  const small = Math.min(Math.abs(x), Math.abs(y));
  if (!Number.isFinite(large) || small === 0) return Math.hypot(x, y);
  if (large > small * 2 ** 61) return large;
  const scale = large > 2 ** 500 ? 2 ** 600 : small < 2 ** -500 ? 2 ** -600 : 1;
  const [a, b] = [large / scale, small / scale];
  const head = (value: number): number => doubleFromBits(doubleHighBits(value), 0);
  const gap = a - b;
  if (gap > b) return scale * Math.sqrt(head(a) * head(a) + (b * b + (a - head(a)) * (a + head(a))));
  const twice = head(2 * a);
  return scale * Math.sqrt(twice * head(b) + (gap * gap + (twice * (b - head(b)) + (2 * a - twice) * b)));
}

/** `StrictMath.exp`. V8 departs from fdlibm to give `Math.E` for 1. */
export function strictExp(value: number): number {
  return value === 1 ? Math.E + 2 * Number.EPSILON : Math.exp(value);
}

/** `Math.ulp`: the distance to the next double of larger magnitude. */
export function ulp(value: number): number {
  if (!Number.isFinite(value)) return Math.abs(value);
  const exponent = Number(new BigUint64Array(Float64Array.of(Math.abs(value)).buffer)[0] >> 52n);
  return exponent > 52 ? 2 ** (exponent - 1075) : Number.MIN_VALUE * 2 ** Math.max(exponent - 1, 0);
}

/** `Math.copySign`. */
export function copySign(magnitude: number, sign: number): number {
  return sign < 0 || Object.is(sign, -0) ? -Math.abs(magnitude) : Math.abs(magnitude);
}

/** `Math.IEEEremainder`: what is left of `x` by the nearest multiple of `y`, the even one at a tie. */
export function ieeeRemainder(x: number, y: number): number {
  const step = Math.abs(y);
  // Each step is exact. Taking twice the divisor out first keeps whether the quotient is odd.
  let rest = Math.abs(x % (2 * step));
  if (rest > step - rest) {
    rest -= step;
    if (rest >= step - rest) rest -= step;
  }
  return x < 0 || Object.is(x, -0) ? -rest : rest;
}
