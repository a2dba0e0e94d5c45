/**
 * Logarithms, powers and trigonometry, rounded correctly. Java allows an error in the last place, but HotSpot's
 * routines nearly always give the correctly rounded result, and JavaScript's often do not.
 */
import { twoTo } from '../../java-base/float-bits.js';
import { add, divide, multiply, polynomial, sumOf, type Wide, wide } from './double-double.js';

const LN2: Wide = { high: Math.LN2, low: 2.3190468138462996e-17 };
const LOG10E: Wide = { high: Math.LOG10E, low: 1.098319650216765e-17 };
const HALF_PI_PARTS = [1.5707963267948966, 6.123233995736766e-17, -1.4973849048591698e-33];

function series(length: number, denominator: (index: number) => number): Wide[] {
  return Array.from({ length }, (_, index) => divide(wide(1), wide(denominator(index))));
}

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
const ATANH = /* @__PURE__ */ series(17, (index) => 2 * index + 1);
const EXP = /* @__PURE__ */ series(20, factorial);
const SIN = /* @__PURE__ */ series(12, (index) => (-1) ** index * factorial(2 * index + 1));
const COS = /* @__PURE__ */ series(12, (index) => (-1) ** index * factorial(2 * index));

/** `value × 2^power`, in two steps so that no factor overflows. */
function scaled(value: number, power: number): number {
  return value * twoTo(power >> 1) * twoTo(power - (power >> 1));
}

function wideLog(value: number): Wide {
  const power = Math.round(Math.log2(value));
  const near1 = scaled(value, -power);
  const ratio = divide(wide(near1 - 1), sumOf(near1, 1));
  const half = multiply(ratio, polynomial(ATANH, multiply(ratio, ratio), 5));
  return add(multiply(LN2, wide(power)), add(half, half));
}

function roundedExp(value: Wide): number {
  const power = Math.round(value.high / Math.LN2);
  return scaled(polynomial(EXP, add(value, multiply(LN2, wide(-power))), 8).high, power);
}

/** The sine of `angle` plus some quarter turns. */
function wideSin(angle: number, quarters: number): Wide {
  const turns = Math.round(angle / HALF_PI_PARTS[0]);
  let rest = wide(angle);
  if (turns !== 0) for (const part of HALF_PI_PARTS) rest = add(rest, multiply(wide(part), wide(-turns)));
  const square = multiply(rest, rest);
  const quadrant = (turns + quarters) & 3;
  const value = quadrant & 1 ? polynomial(COS, square, 5) : multiply(rest, polynomial(SIN, square, 5));
  return quadrant & 2 ? wide(-value.high, -value.low) : value;
}

function isOrdinaryAngle(angle: number): boolean {
  return Math.abs(angle) > 1e-9 && Math.abs(angle) < 1e9;
}

/** The natural logarithm. */
export function log(value: number): number {
  return value > 0 && value < Infinity ? wideLog(value).high : Math.log(value);
}

/** The logarithm to base 10. */
export function log10(value: number): number {
  return value > 0 && value < Infinity ? multiply(wideLog(value), LOG10E).high : Math.log10(value);
}

/** e to a power. */
export function exp(value: number): number {
  return Math.abs(value) < 750 ? roundedExp(wide(value)) : Math.exp(value);
}

/** `base` to a power. */
export function pow(base: number, exponent: number): number {
  if (exponent === 2) return base * base;
  const rough = base ** exponent;
  if (rough === 0 || !Number.isFinite(rough) || Math.abs(base) === 1 || exponent === 0) return rough;
  // A whole power can lie exactly between two doubles, as 10^23 does.
  if (Number.isInteger(base) && Number.isInteger(exponent) && exponent > 0)
    return Number(BigInt(base) ** BigInt(exponent));
  return Math.sign(rough) * roundedExp(multiply(wideLog(Math.abs(base)), wide(exponent)));
}

/** The sine. */
export function sin(angle: number): number {
  return isOrdinaryAngle(angle) ? wideSin(angle, 0).high : Math.sin(angle);
}

/** The cosine. */
export function cos(angle: number): number {
  return isOrdinaryAngle(angle) ? wideSin(angle, 1).high : Math.cos(angle);
}

/** The tangent. */
export function tan(angle: number): number {
  return isOrdinaryAngle(angle) ? divide(wideSin(angle, 0), wideSin(angle, 1)).high : Math.tan(angle);
}
