/** Exact decimal arithmetic, under `BigDecimal` and the number formats. */

import { NumberFormatException } from '../../java-base/errors.js';
import { doubleDigits } from '../../java-base/float-text.js';
import { toBigInt } from '../../java-base/long.js';
import { ArithmeticException } from './exceptions.js';

/** The number `unscaled / 10^scale`. */
export interface Scaled {
  /** The digits, as a whole number. */
  readonly unscaled: bigint;
  /** How many of them follow the point. */
  readonly scale: number;
}

/** The names of the rounding modes. */
export type Rounding = 'UP' | 'DOWN' | 'CEILING' | 'FLOOR' | 'HALF_UP' | 'HALF_DOWN' | 'HALF_EVEN' | 'UNNECESSARY';

/** Those that leave a double room for a digit more. */
export const POWERS_OF_TEN: readonly number[] = [
  1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
];
const BIG_POWERS = /* @__PURE__ */ Array.from({ length: 40 }, (_, power) => 10n ** BigInt(power));

export function tenTo(power: number): bigint {
  return power >= 0 && power < BIG_POWERS.length ? BIG_POWERS[power] : 10n ** BigInt(power);
}

export function abs(value: bigint): bigint {
  return value < 0n ? -value : value;
}

export function sign(value: bigint): number {
  return value === 0n ? 0 : value < 0n ? -1 : 1;
}

export function roundedQuotient(dividend: bigint, divisor: bigint, mode: Rounding): bigint {
  const quotient = dividend / divisor;
  const rest = dividend % divisor;
  if (rest === 0n) return quotient;
  if (mode === 'UNNECESSARY') throw new ArithmeticException('Rounding necessary');
  const negative = dividend < 0n !== divisor < 0n;
  const pastHalf = sign(2n * abs(rest) - abs(divisor));
  const isPastHalf =
    pastHalf > 0 || (pastHalf === 0 && (mode === 'HALF_UP' || (mode === 'HALF_EVEN' && quotient % 2n !== 0n)));
  const away = mode === 'UP' || mode === (negative ? 'FLOOR' : 'CEILING') || (mode.startsWith('HALF') && isPastHalf);
  return away ? quotient + (negative ? -1n : 1n) : quotient;
}

/** The digits of `value` at another scale. */
export function rescale(value: Scaled, scale: number, mode: Rounding = 'UNNECESSARY'): bigint {
  if (scale === value.scale) return value.unscaled;
  if (scale > value.scale) return value.unscaled * tenTo(scale - value.scale);
  return roundedQuotient(value.unscaled, tenTo(value.scale - scale), mode);
}

export function compareScaled(a: Scaled, b: Scaled): number {
  const scale = Math.max(a.scale, b.scale);
  return sign(rescale(a, scale) - rescale(b, scale));
}

/**
 * The value of a minus sign, a point and up to 15 digits, or NaN for any other text. The digits and the power of ten
 * are exact as doubles, so the one division rounds correctly.
 */
export function shortFraction(text: string): number {
  if (text === null || text.length === 0 || text.length > 16) return Number.NaN;
  const first = text.charCodeAt(0) === 45 ? 1 : 0;
  let digits = 0;
  let point = -1;
  for (let index = first; index < text.length; index++) {
    const digit = text.charCodeAt(index) - 48;
    if (digit >= 0 && digit <= 9) digits = digits * 10 + digit;
    else if (digit === -2 && point < 0) point = index;
    else return Number.NaN;
  }
  const count = text.length - first - (point < 0 ? 0 : 1);
  if (count === 0 || count > 15) return Number.NaN;
  const size = point < 0 ? digits : digits / POWERS_OF_TEN[text.length - 1 - point];
  return first === 1 ? -size : size;
}

export function parseScaled(text: string): Scaled {
  const value = shortFraction(text);
  if (!Number.isNaN(value)) {
    const point = text.indexOf('.');
    const scale = point < 0 ? 0 : text.length - 1 - point;
    return { unscaled: toBigInt(Math.round(value * POWERS_OF_TEN[scale])), scale };
  }
  const parts = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d{1,9}))?$/.exec(text);
  if (!parts) throw new NumberFormatException(`"${text}" is not a decimal number`);
  const [, minus, whole, fraction = '', exponent = '0'] = parts;
  return { unscaled: BigInt(minus + whole + fraction), scale: fraction.length - Number(exponent) };
}

/** Every digit of a finite double. */
export function exactDecimal(value: number): Scaled {
  let scale = 0;
  for (; !Number.isInteger(value); scale++) value *= 2;
  return { unscaled: BigInt(value) * 5n ** BigInt(scale), scale };
}

/** The digits that Java prints for a finite double. */
export function printedDecimal(value: number): Scaled {
  if (value === 0) return { unscaled: 0n, scale: 0 };
  const { digits, exponent } = doubleDigits(Math.abs(value));
  return { unscaled: BigInt(value < 0 ? `-${digits}` : digits), scale: digits.length - 1 - exponent };
}

/** The digits of a number's size, before and after the point. */
export function splitAtPoint({ unscaled, scale }: Scaled): [whole: string, fraction: string] {
  if (scale <= 0) return [`${abs(unscaled) * tenTo(-scale)}`, ''];
  const digits = `${abs(unscaled)}`.padStart(scale + 1, '0');
  return [digits.slice(0, -scale), digits.slice(-scale)];
}

/**
 * The digits of a double's size before and after the point, rounded to the nearest with so many places. It gives nothing
 * near a tie or for many digits, where the error of its own arithmetic, or the rule for ties, could show.
 */
export function nearestDigits(value: number, places: number): [whole: string, fraction: string] | undefined {
  if (places >= POWERS_OF_TEN.length) return undefined;
  const unit = POWERS_OF_TEN[places];
  const scaled = Math.abs(value) * unit;
  const rounded = Math.round(scaled);
  if (!(scaled < 1e12 && Math.abs(scaled - rounded) < 0.499)) return undefined;
  const whole = Math.floor(rounded / unit);
  return [`${whole}`, places === 0 ? '' : `${rounded - whole * unit}`.padStart(places, '0')];
}

/** Puts a comma between groups of digits. */
export function grouped(digits: string, size: number): string {
  let text = digits.slice(0, digits.length % size || size);
  for (let start = digits.length % size || size; start < digits.length; start += size)
    text += `,${digits.slice(start, start + size)}`;
  return text;
}
