import { NumberFormatException } from '../../java-base/errors.js';
import { highBits, lowBits, toBigInt } from '../../java-base/long.js';
import { longShl, longUshr } from './arithmetic.js';
import { Character } from './character.js';

/** The value of a sign and up to 15 ASCII digits, which a double holds exactly. NaN for any other text. */
function shortDecimal(text: string | null): number {
  if (text === null || text.length > 15) return Number.NaN;
  const negative = text.charCodeAt(0) === 45;
  let index = negative ? 1 : 0;
  let value = index < text.length ? 0 : Number.NaN;
  for (; index < text.length; index++) {
    const digit = text.charCodeAt(index) - 48;
    if (digit < 0 || digit > 9) return Number.NaN;
    value = value * 10 + digit;
  }
  return negative ? 0 - value : value;
}

/** Parses a sign and digits of any script. Without `bits`, any size will do. */
export function parseWhole(text: string | null, radix: number, bits?: number): bigint {
  if (text === null) throw new NumberFormatException('Cannot parse null string');
  if (radix < 2) throw new NumberFormatException(`radix ${radix} less than Character.MIN_RADIX`);
  if (radix > 36) throw new NumberFormatException(`radix ${radix} greater than Character.MAX_RADIX`);
  const fail = (): never => {
    throw new NumberFormatException(`For input string: "${text}"${radix === 10 ? '' : ` under radix ${radix}`}`);
  };
  if (radix === 10 && bits && text.length <= 20 && !/[^\0-\x7f]/.test(text)) {
    // Long ids and dirty fields come here, and need not be taken digit by digit.
    const whole = /^[+-]?\d+$/.test(text) ? BigInt(text) : fail();
    return BigInt.asIntN(bits, whole) === whole ? whole : fail();
  }
  const digits = text.replace(/^[+-]/, '') || fail();
  let value = 0n;
  for (let index = 0; index < digits.length; index++) {
    const digit = Character.digit(digits[index], radix);
    if (digit < 0) fail();
    value = value * BigInt(radix) + BigInt(text[0] === '-' ? -digit : digit);
    if (bits && BigInt.asIntN(bits, value) !== value) fail();
  }
  return value;
}

function parseNarrow(text: string | null, radix: number, limit: number): number {
  const value = Integer.parseInt(text, radix);
  if (value >= -limit && value < limit) return value;
  throw new NumberFormatException(`Value out of range. Value:"${text}" Radix:${radix}`);
}

/** Splits a literal such as `-0x1f`, `#ff` or `017` into its signed digits and their radix. */
function splitRadix(text: string): [digits: string, radix: number] {
  if (text === '') throw new NumberFormatException('Zero length string');
  const [, sign, prefix = '', digits] = /^([+-]?)(0[xX]|#|0(?=.))?(.*)$/s.exec(text) as RegExpExecArray;
  if (/^[+-]/.test(digits)) throw new NumberFormatException('Sign character in wrong position');
  return [sign === '-' ? sign + digits : digits, prefix === '' ? 10 : prefix === '0' ? 8 : 16];
}

function parseUnsigned(text: string | null, radix: number, bits: number): bigint {
  if (text?.startsWith('-')) throw new NumberFormatException(`Illegal leading minus sign on unsigned string ${text}.`);
  // Two spare bits end the parse of an overlong text early.
  const value = parseWhole(text, radix, bits + 2);
  if (BigInt.asUintN(bits, value) === value) return BigInt.asIntN(bits, value);
  throw new NumberFormatException(`String value ${text} exceeds range of unsigned ${bits === 32 ? 'int' : 'long'}.`);
}

/** An unsigned int in hexadecimal, which V8 writes slowly. Jobs do it for each byte of a digest. */
function hexOf(value: number): string {
  const last = '0123456789abcdef'[value & 15];
  return value < 16 ? last : hexOf(value >>> 4) + last;
}

/** A whole number's digits. Java takes an impossible radix for 10. */
export function inRadix(value: number | bigint, radix: number): string {
  if (radix === 16 && typeof value === 'number' && value >= 0) return hexOf(value);
  return value.toString(radix >= 2 && radix <= 36 ? radix : 10);
}

/** The static methods of Java's `Integer`. Its values are plain numbers. */
export class Integer {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.lang.Integer';
  /** The least int. */
  static readonly MIN_VALUE: number = -2147483648;
  /** The greatest int. */
  static readonly MAX_VALUE: number = 2147483647;

  /** Parses a sign and digits; anything else, or an overflow, throws. */
  static parseInt(text: string | null, radix: number = 10): number {
    const value = radix === 10 ? shortDecimal(text) : Number.NaN;
    return (value | 0) === value ? value | 0 : Number(parseWhole(text, radix, 32));
  }

  /** Parses a decimal, hexadecimal (`0x`, `#`) or octal (`0`) literal. */
  static decode(text: string): number {
    return Integer.parseInt(...splitRadix(text));
  }

  /** Parses digits without a minus sign. The upper half of the range comes out negative. */
  static parseUnsignedInt(text: string | null, radix: number = 10): number {
    return Number(parseUnsigned(text, radix, 32));
  }

  /** The digits of the value taken as unsigned. */
  static toUnsignedString(value: number, radix: number = 10): string {
    return inRadix(value >>> 0, radix);
  }

  /** The number of one bits. */
  static bitCount(value: number): number {
    let count = 0;
    for (let rest = value | 0; rest !== 0; rest &= rest - 1) count++;
    return count;
  }

  /** The number of zero bits below the lowest one. */
  static numberOfTrailingZeros(value: number): number {
    return value === 0 ? 32 : 31 - Math.clz32(value & -value);
  }

  /** The value with only its highest one bit. */
  static highestOneBit(value: number): number {
    return value & (0x80000000 >>> Math.clz32(value));
  }

  /** The value with only its lowest one bit. */
  static lowestOneBit(value: number): number {
    return value & -value;
  }

  /** Moves the bits left, and those that fall off in again at the right. */
  static rotateLeft(value: number, bits: number): number {
    return (value << bits) | (value >>> -bits);
  }
}

/** The static methods of Java's `Long`. Its values are bigints. */
export class Long {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.lang.Long';
  /** The least long. */
  static readonly MIN_VALUE: bigint = -9223372036854775808n;
  /** The greatest long. */
  static readonly MAX_VALUE: bigint = 9223372036854775807n;

  /** Parses a sign and digits; anything else, or an overflow, throws. */
  static parseLong(text: string | null, radix: number = 10): bigint {
    const value = radix === 10 ? shortDecimal(text) : Number.NaN;
    return Number.isNaN(value) ? parseWhole(text, radix, 64) : toBigInt(value);
  }

  /** Parses a decimal, hexadecimal (`0x`, `#`) or octal (`0`) literal. */
  static decode(text: string): bigint {
    return Long.parseLong(...splitRadix(text));
  }

  /** Parses digits without a minus sign. The upper half of the range comes out negative. */
  static parseUnsignedLong(text: string | null, radix: number = 10): bigint {
    return parseUnsigned(text, radix, 64);
  }

  /** The digits of the value taken as unsigned. */
  static toUnsignedString(value: bigint, radix: number = 10): string {
    return inRadix(BigInt.asUintN(64, value), radix);
  }

  /** The number of one bits. */
  static bitCount(value: bigint): number {
    return Integer.bitCount(highBits(value)) + Integer.bitCount(lowBits(value));
  }

  /** The value with only its highest one bit. */
  static highestOneBit(value: bigint): bigint {
    return value === 0n ? 0n : longShl(1n, 63 - Long.numberOfLeadingZeros(value));
  }

  /** Moves the bits left, and those that fall off in again at the right. */
  static rotateLeft(value: bigint, bits: number): bigint {
    return longShl(value, bits) | longUshr(value, -bits);
  }

  /** The number of zero bits above the highest one. */
  static numberOfLeadingZeros(value: bigint): number {
    return value === 0n ? 64 : 64 - Long.toUnsignedString(value, 2).length;
  }

  /** The number of zero bits below the lowest one. */
  static numberOfTrailingZeros(value: bigint): number {
    return value === 0n ? 64 : 63 - Long.numberOfLeadingZeros(value & -value);
  }
}

/** The static methods of Java's `Short`. */
export class Short {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.lang.Short';

  /** Parses a number from -32768 to 32767. */
  static parseShort(text: string | null, radix: number = 10): number {
    return parseNarrow(text, radix, 0x8000);
  }
}

/** The static methods of Java's `Byte`. */
export class Byte {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.lang.Byte';

  /** Parses a number from -128 to 127. */
  static parseByte(text: string | null, radix: number = 10): number {
    return parseNarrow(text, radix, 0x80);
  }
}
