/**
 * Floating-point numbers as JDK 17 prints them. It generates digits until they tell the value from its neighbours
 * (Steele and White's method), which usually gives the shortest text, as JavaScript does. It departs from that for
 * large whole numbers, powers of two, values on a rounding boundary, and when its fixed-width arithmetic overflows.
 */
import { twoTo } from './float-bits.js';

/** The positive number `d.ddd × 10^exponent`. */
export interface Decimal {
  /** The significant digits, with no zero at either end. */
  digits: string;
  /** The power of ten of the first digit. */
  exponent: number;
}

/** The positive number `odd × 2^shift`, whose highest bit is worth `2^top`, in a format with `precision` bits. */
interface Binary {
  odd: number;
  shift: number;
  top: number;
  precision: number;
}

/** `value / unit` is the number over `10^exponent`, and `margin / unit` is how far the digits may be from it. */
interface Ratio<T> {
  value: T;
  unit: T;
  margin: T;
}

const SMALLEST_NORMAL = 2 ** -1022;
/** The powers of five that a double holds exactly. */
const FIVES = /* @__PURE__ */ Array.from({ length: 23 }, (_, power) => Number(5n ** BigInt(power)));
const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** The text of Java's `Double.toString`. */
export function doubleToString(value: number): string {
  const size = Math.abs(value);
  if (size >= 0.1 && size < 1e7) return Number.isInteger(value) ? `${value}.0` : `${value}`;
  if (size === 0 || !Number.isFinite(size)) return specialText(value);
  return layOut(value < 0, doubleDigits(size));
}

/** The text of Java's `Float.toString`, after rounding `value` to a float. */
export function floatToString(value: number): string {
  const size = Math.fround(Math.abs(value));
  if (size === 0 || !Number.isFinite(size)) return specialText(Math.fround(value));
  return layOut(value < 0, generate(size, 24, -149));
}

/** The digits that Java prints for a positive, finite double. Its number formats round these. */
export function doubleDigits(size: number): Decimal {
  if (size > SMALLEST_NORMAL && size < 2 ** 53 && (size >= 0.1 || !isPowerOfTwo(size))) {
    const text = size.toExponential();
    const mark = text.indexOf('e');
    const mayOverflow = mark > 16 && size >= 0.001 && size < 0.1;
    if (!mayOverflow) return { digits: text[0] + text.slice(2, mark), exponent: Number(text.slice(mark + 1)) };
  }
  return generate(size, 53, -1074);
}

function specialText(value: number): string {
  if (value !== 0) return `${value}`;
  return Object.is(value, 0) ? '0.0' : '-0.0';
}

function layOut(negative: boolean, { digits, exponent }: Decimal): string {
  const sign = negative ? '-' : '';
  if (exponent < -3 || exponent >= 7) return `${sign}${digits[0]}.${digits.slice(1) || '0'}E${exponent}`;
  if (exponent < 0) return `${sign}0.${'0'.repeat(-exponent - 1)}${digits}`;
  return `${sign}${digits.slice(0, exponent + 1).padEnd(exponent + 1, '0')}.${digits.slice(exponent + 1) || '0'}`;
}

function isPowerOfTwo(size: number): boolean {
  bits.setFloat64(0, size);
  return bits.getUint32(4) === 0 && (bits.getUint32(0) & 0xfffff) === 0;
}

function decompose(size: number, formatBits: number, lowestBit: number): Binary {
  bits.setFloat64(0, size);
  const biased = bits.getUint32(0) >>> 20;
  const high = (bits.getUint32(0) & 0xfffff) | (biased === 0 ? 0 : 0x100000);
  const low = bits.getUint32(4);
  const zeros = low === 0 ? 63 - Math.clz32(high & -high) : 31 - Math.clz32(low & -low);
  const base = Math.max(biased, 1) - 1075;
  const top = base + (high === 0 ? 31 - Math.clz32(low) : 63 - Math.clz32(high));
  const precision = Math.min(formatBits, top - lowestBit + 1);
  return { odd: (high * 2 ** 32 + low) / twoTo(zeros), shift: base + zeros, top, precision };
}

function generate(size: number, formatBits: number, lowestBit: number): Decimal {
  const { odd, shift, top, precision } = decompose(size, formatBits, lowestBit);
  if (shift >= 0 && top < 63) return wholeDigits(size, top - precision - 1);

  // A tangent to log10 at 1.5 guesses the exponent; the guess is right or one too high.
  const exponent = Math.floor((odd / twoTo(top - shift) - 1.5) * 0.289529654 + 0.176091259 + top * 0.301029995663981);
  // Half the gap to the next number. Below a power of two the gap is half as wide, and Java takes that for both sides.
  const marginTwos = top - precision - (odd === 1 ? 1 : 0);
  const common = Math.min(marginTwos, exponent);
  const twos: Ratio<number> = { value: shift - common, unit: exponent - common, margin: marginTwos - common };
  const upperFives = Math.max(-exponent, 0);
  const lowerFives = Math.max(exponent, 0);
  const width = Math.max(top - common + 1 + bitsOfFives(upperFives), twos.unit + 1 + bitsOfFives(lowerFives + 1));

  if (width < 48) {
    const scale = FIVES[upperFives];
    const value = odd * scale * twoTo(twos.value);
    const ratio = { value, unit: FIVES[lowerFives] * twoTo(twos.unit), margin: scale * twoTo(twos.margin) };
    return narrowDigits(ratio, exponent, width < 32);
  }
  const scale = 5n ** BigInt(upperFives);
  const value = (BigInt(odd) * scale) << BigInt(twos.value);
  const unit = (5n ** BigInt(lowerFives)) << BigInt(twos.unit);
  return wideDigits({ value, unit, margin: scale << BigInt(twos.margin) }, exponent, width < 64);
}

function bitsOfFives(count: number): number {
  return Math.ceil(count * Math.log2(5));
}

/** A whole number below 2^63 is printed in full, less the digits that fit into `2^noiseBits`. */
function wholeDigits(size: number, noiseBits: number): Decimal {
  if (noiseBits < 4 && size < 2 ** 53) return trimmed(`${size}`, 0);
  const dropped = Math.max(Math.floor(noiseBits * Math.log10(2)), 0);
  const unit = 10n ** BigInt(dropped);
  return trimmed(`${(BigInt(size) + unit / 2n) / unit}`, dropped);
}

/** The decimal form of `whole × 10^scale`. */
function trimmed(whole: string, scale: number): Decimal {
  let end = whole.length;
  while (whole[end - 1] === '0') end--;
  return { digits: whole.slice(0, end), exponent: whole.length - 1 + scale };
}

/** Whether the digits must go on past the first, as they do in scientific notation. */
function needsSecondDigit(exponent: number, leadingZero: boolean): boolean {
  const actual = leadingZero ? exponent - 1 : exponent;
  return actual < -3 || actual >= 8;
}

/** Generates digits in doubles, which is exact here and many times faster than {@link wideDigits}. */
function narrowDigits({ value, unit, margin }: Ratio<number>, exponent: number, wraps: boolean): Decimal {
  let whole = 0;
  for (let place = exponent; ; place--) {
    const digit = Math.floor(value / unit);
    whole = whole * 10 + digit;
    value = (value - digit * unit) * 10;
    margin = wraps ? (margin * 10) | 0 : margin * 10;
    const down = margin <= 0 || value < margin;
    const up = margin <= 0 || (wraps ? (value + margin) | 0 : value + margin) > unit * 10;
    if (!(down || up) || (place === exponent && needsSecondDigit(exponent, digit === 0 && !up))) continue;
    const nearerUp = value > unit * 5 || (value === unit * 5 && digit % 2 === 1);
    return trimmed(`${up && (!down || nearerUp) ? whole + 1 : whole}`, place);
  }
}

/** Generates digits in 64 bits that wrap, or without limit; only then does the upper boundary count as inside. */
function wideDigits({ value, unit, margin }: Ratio<bigint>, exponent: number, wraps: boolean): Decimal {
  const ten = unit * 10n;
  let whole = 0n;
  for (let place = exponent; ; place--) {
    const digit = value / unit;
    whole = whole * 10n + digit;
    value = (value - digit * unit) * 10n;
    margin = wraps ? BigInt.asIntN(64, margin * 10n) : margin * 10n;
    const down = margin <= 0n || value < margin;
    const up = margin <= 0n || (wraps ? BigInt.asIntN(64, value + margin) > ten : value + margin >= ten);
    if (!(down || up) || (place === exponent && needsSecondDigit(exponent, digit === 0n && !up))) continue;
    const nearerUp = value * 2n > ten || (value * 2n === ten && digit % 2n === 1n);
    return trimmed(`${up && (!down || nearerUp) ? whole + 1n : whole}`, place);
  }
}
