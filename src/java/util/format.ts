import { keptByText } from '../lang/by-text.js';
import { unported } from '../lang/caught.js';
import { IllegalFormatException } from '../lang/exceptions.js';
import { FloatingBox } from '../lang/floats.js';
import { inRadix } from '../lang/integers.js';
import { hashCode, str } from '../lang/object.js';
import { abs, grouped, nearestDigits, printedDecimal, rescale, type Scaled, splitAtPoint } from '../lang/scaled.js';
import { BigDecimal } from '../math/big-decimal.js';
import { BigInteger } from '../math/big-integer.js';

/** One `%…` of a format string. */
export interface Specifier {
  /** The index of its argument. */
  readonly argument: number;
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  /** The letter, in lower case. */
  readonly conversion: string;
  readonly isUpperCase: boolean;
}

/** The flags that each conversion takes, with a dot if it takes a precision. */
const ALLOWED: Record<string, string> = {
  b: '-.',
  h: '-.',
  s: '-.',
  c: '-',
  d: '-+ 0,(',
  o: '-#+ 0(',
  x: '-#+ 0(',
  e: '-#+ 0(.',
  f: '-#+ 0,(.',
  g: '-+ 0,(.',
  '%': '-',
  n: '',
};
const parsed = /* @__PURE__ */ keptByText(parseFormat);

/** Cuts a format string into plain text and specifiers. */
export function parseFormat(layout: string): (string | Specifier)[] {
  let [next, previous] = [0, -1];
  const pieces = layout.matchAll(/[^%]+|%(?:(\d+)\$)?([-#+ 0,(<]*)(\d+)?(?:\.(\d+))?([a-zA-Z%])?/g);
  return Array.from(pieces, ([text, index, allFlags, width, precision, conversion]): string | Specifier => {
    if (text[0] !== '%') return text;
    if (/^[aAtT]$/.test(conversion)) unported(`the format conversion %${conversion}`);
    const flags = allFlags.replace('<', '');
    const allowed = /^[DOFN]$/.test(conversion) ? undefined : ALLOWED[conversion?.toLowerCase()];
    const unfit = [...flags, ...(precision ? '.' : '')].some((flag) => !allowed?.includes(flag));
    const clash = /(.).*\1|-.*0|0.*-|\+.* | .*\+/.test(flags) || (/[-0]/.test(flags) && !width);
    if (allowed === undefined || unfit || clash) throw new IllegalFormatException(`${text} is no valid specifier`);
    if (conversion === 'n') return '\n';
    if (conversion === '%') return flags ? '%'.padEnd(Number(width)) : '%'.padStart(Number(width ?? 0));
    if (flags === allFlags) previous = index ? Number(index) - 1 : next++;
    return {
      argument: previous,
      flags,
      width: Number(width ?? 0),
      precision: precision ? Number(precision) : undefined,
      conversion: conversion.toLowerCase(),
      isUpperCase: conversion < 'a',
    };
  });
}

/** `String.format`. A plain number is a double for `%f`, `%e` and `%g`, and an int otherwise. */
export function format(layout: string, ...values: unknown[]): string {
  let result = '';
  for (const piece of parsed(layout)) {
    if (typeof piece === 'string') {
      result += piece;
      continue;
    }
    if (piece.argument < 0 || piece.argument >= values.length)
      throw new IllegalFormatException(`No argument for %${piece.conversion} in ${layout}`);
    const converted = convert(piece, values[piece.argument]);
    const text = piece.isUpperCase ? converted.toUpperCase() : converted;
    if (text.length >= piece.width) result += text;
    else result += piece.flags.includes('-') ? text.padEnd(piece.width) : text.padStart(piece.width);
  }
  return result;
}

function convert(specifier: Specifier, value: unknown): string {
  const { conversion } = specifier;
  if (conversion === 'b') return `${value !== null && value !== false}`.slice(0, specifier.precision);
  if (conversion === 's' || value === null) return str(value).slice(0, specifier.precision);
  if (conversion === 'h') return (hashCode(value) >>> 0).toString(16).slice(0, specifier.precision);
  if (conversion === 'c') {
    if (typeof value === 'number') return String.fromCodePoint(value);
    if (typeof value === 'string' && value.length === 1) return value;
  } else if (conversion === 'd' || conversion === 'x' || conversion === 'o') {
    if (typeof value === 'number' || typeof value === 'bigint' || value instanceof BigInteger)
      return whole(specifier, value);
  } else if (typeof value === 'number' || value instanceof BigDecimal) return fractional(specifier, value);
  else if (value instanceof FloatingBox) return fractional(specifier, value.doubleValue());
  throw new IllegalFormatException(`%${conversion} cannot format ${str(value)}`);
}

function signed({ flags, width }: Specifier, negative: boolean, digits: string, prefix = ''): string {
  if (flags === '') return negative ? `-${digits}` : digits;
  if (flags === '0' && !negative) return digits.padStart(width, '0');
  const after = negative && flags.includes('(') ? ')' : '';
  const before = (negative ? (after ? '(' : '-') : (/[+ ]/.exec(flags)?.[0] ?? '')) + prefix;
  return before + (flags.includes('0') ? digits.padStart(width - before.length - after.length, '0') : digits) + after;
}

function whole(specifier: Specifier, given: number | bigint | BigInteger): string {
  const { conversion, flags } = specifier;
  if (conversion === 'd') {
    const text = `${given}`;
    const negative = text[0] === '-';
    const digits = negative ? text.slice(1) : text;
    return signed(specifier, negative, flags.includes(',') ? grouped(digits, 3) : digits);
  }
  const [radix, prefix] = conversion === 'o' ? [8, '0'] : [16, '0x'];
  if (typeof given === 'number' && (flags === '' || flags === '0'))
    return signed(specifier, false, inRadix(given >>> 0, radix));
  let value = typeof given === 'object' ? given.value : BigInt(given);
  if (typeof given !== 'object') {
    if (/[+ (]/.test(flags)) throw new IllegalFormatException(`%${conversion} takes no sign`);
    value = BigInt.asUintN(typeof given === 'number' ? 32 : 64, value);
  }
  return signed(specifier, value < 0n, abs(value).toString(radix), flags.includes('#') ? prefix : '');
}

/** Java rounds the digits that it would print, half up: 1.005 gives 1.01, although the double is a little less. */
function fractional(specifier: Specifier, value: number | BigDecimal): string {
  if (Number.isNaN(value)) return 'NaN';
  const negative = typeof value === 'number' ? value < 0 || Object.is(value, -0) : value.signum() < 0;
  if (value === Infinity || value === -Infinity) return signed({ ...specifier, width: 0 }, negative, 'Infinity');
  const { conversion, flags, precision = 6 } = specifier;
  const nearest = conversion === 'f' && typeof value === 'number' && nearestDigits(value, precision);
  if (nearest) return signed(specifier, negative, withPoint(nearest, flags));
  const decimal = typeof value === 'number' ? printedDecimal(value) : value.parts;
  if (conversion === 'f') return signed(specifier, negative, fixed(decimal, precision, flags));
  if (typeof value !== 'number') unported(`%${conversion} of a BigDecimal`);
  const general = conversion === 'g';
  const places = general ? Math.max(precision - 1, 0) : precision;
  const exponentOf = ({ unscaled, scale }: Scaled): number =>
    unscaled === 0n ? 0 : `${abs(unscaled)}`.length - 1 - scale;
  const scale = places - exponentOf(decimal);
  const rounded = { unscaled: rescale(decimal, scale, 'HALF_UP'), scale };
  const exponent = exponentOf(rounded);
  if (general && exponent >= -4 && exponent <= places)
    return signed(specifier, negative, fixed(rounded, places - exponent, flags));
  const mantissa = fixed({ unscaled: rounded.unscaled, scale: scale + exponent }, places, flags);
  return signed(
    specifier,
    negative,
    `${mantissa}e${exponent < 0 ? '-' : '+'}${`${Math.abs(exponent)}`.padStart(2, '0')}`,
  );
}

function fixed(value: Scaled, places: number, flags: string): string {
  return withPoint(splitAtPoint({ unscaled: rescale(value, places, 'HALF_UP'), scale: places }), flags);
}

function withPoint([before, after]: [string, string], flags: string): string {
  return (flags.includes(',') ? grouped(before, 3) : before) + (after || flags.includes('#') ? '.' : '') + after;
}
