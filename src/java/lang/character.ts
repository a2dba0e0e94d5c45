import { JAVA_WHITESPACE } from '../../java-base/regex/characters.js';
import { unported } from './caught.js';

/** A `char`, or a code point as an `int`. */
export type CharOrCodePoint = string | number;

/** A class of characters. Jobs ask about each character of a line, so the answers for ASCII are kept. */
class Kind {
  readonly #pattern: RegExp;
  #ascii: Uint8Array | undefined;

  constructor(pattern: RegExp) {
    this.#pattern = pattern;
  }

  has(char: CharOrCodePoint): boolean {
    const code = codeOf(char);
    if (!(code >= 0 && code < 128)) return this.#pattern.test(textOf(char));
    this.#ascii ??= this.#testAscii();
    return this.#ascii[code] === 1;
  }

  #testAscii(): Uint8Array {
    return Uint8Array.from({ length: 128 }, (_, code) => Number(this.#pattern.test(textOf(code))));
  }
}

const WHITESPACE = /* @__PURE__ */ new Kind(/* @__PURE__ */ new RegExp(`[${JAVA_WHITESPACE}]`));
const DIGIT = /* @__PURE__ */ new Kind(/\p{Nd}/u);
const LETTER = /* @__PURE__ */ new Kind(/\p{L}/u);
const ALPHABETIC = /* @__PURE__ */ new Kind(/\p{Alphabetic}/u);
const UPPER_CASE = /* @__PURE__ */ new Kind(/\p{Uppercase}/u);
const LOWER_CASE = /* @__PURE__ */ new Kind(/\p{Lowercase}/u);

/** Unicode's general categories, at the numbers that Java gives them. No category has number 17. */
const CATEGORIES = 'Cn Lu Ll Lt Lm Lo Mn Me Mc Nd Nl No Zs Zl Zp Cc Cf Cn Co Cs Pd Ps Pe Pc Po Sm Sc Sk So Pi Pf';
let categoryTests: RegExp[] | undefined;

function codeOf(char: CharOrCodePoint): number {
  return typeof char === 'string' ? char.charCodeAt(0) : char;
}

/** Moves an ASCII character by `step` if it is one of the 26 letters from `first`. */
function shifted(char: CharOrCodePoint, first: number, step: number): CharOrCodePoint {
  const code = codeOf(char);
  if (code < first || code >= first + 26) return char;
  return typeof char === 'string' ? String.fromCharCode(code + step) : code + step;
}

function textOf(char: CharOrCodePoint): string {
  if (typeof char === 'string') return char;
  return char >= 0 && char <= 0x10ffff ? String.fromCodePoint(char) : '';
}

function like<T extends CharOrCodePoint>(model: T, text: string): T {
  return (typeof model === 'string' ? text : (text.codePointAt(0) ?? model)) as T;
}

/** The static methods of Java's `Character`. */
export class Character {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.lang.Character';

  /** The form that starts a word. It is the upper case, but for a few double letters and Georgian. */
  static toTitleCase(char: string): string {
    if (/[\u10d0-\u10ff]/.test(char)) return char;
    return (
      [...'\u01c5\u01c8\u01cb\u01f2'].find((title) => title.toLowerCase() === char.toLowerCase()) ??
      Character.toUpperCase(char)
    );
  }

  /** Whether it may start a name in Java. */
  static isJavaIdentifierStart(char: CharOrCodePoint): boolean {
    return /[\p{L}\p{Nl}\p{Sc}\p{Pc}]/u.test(textOf(char));
  }

  /** Whether it may continue a name in Java. */
  static isJavaIdentifierPart(char: CharOrCodePoint): boolean {
    const isIgnorable = Character.isISOControl(char) && !Character.isWhitespace(char);
    return isIgnorable || /[\p{L}\p{Nl}\p{Sc}\p{Pc}\p{Nd}\p{Mc}\p{Mn}\p{Cf}]/u.test(textOf(char));
  }

  /** Whether it is a decimal digit of any script. */
  static isDigit(char: CharOrCodePoint): boolean {
    return DIGIT.has(char);
  }

  /** Whether it is a letter of any script. */
  static isLetter(char: CharOrCodePoint): boolean {
    return LETTER.has(char);
  }

  /** Whether it is a letter or a decimal digit. */
  static isLetterOrDigit(char: CharOrCodePoint): boolean {
    return LETTER.has(char) || DIGIT.has(char);
  }

  /** Whether Unicode calls it alphabetic. */
  static isAlphabetic(char: CharOrCodePoint): boolean {
    return ALPHABETIC.has(char);
  }

  /** Whether it is in upper case. */
  static isUpperCase(char: CharOrCodePoint): boolean {
    return UPPER_CASE.has(char);
  }

  /** Whether it is in lower case. */
  static isLowerCase(char: CharOrCodePoint): boolean {
    return LOWER_CASE.has(char);
  }

  /** Whether it is white space. No-break spaces are not. */
  static isWhitespace(char: CharOrCodePoint): boolean {
    return WHITESPACE.has(char);
  }

  /** Whether it is one of Unicode's separators. */
  static isSpaceChar(char: CharOrCodePoint): boolean {
    return /\p{Z}/u.test(textOf(char));
  }

  /** Whether it is a control character. */
  static isISOControl(char: CharOrCodePoint): boolean {
    return /\p{Cc}/u.test(textOf(char));
  }

  /** The number of its general category. */
  static getType(char: CharOrCodePoint): number {
    categoryTests ??= CATEGORIES.split(' ').map((name) => new RegExp(`\\p{${name}}`, 'u'));
    const text = textOf(char);
    return text === '' ? 0 : categoryTests.findIndex((test) => test.test(text));
  }

  /** Whether it is the first half of a surrogate pair. */
  static isHighSurrogate(char: string): boolean {
    return char >= '\ud800' && char <= '\udbff';
  }

  /** Whether it is the second half of a surrogate pair. */
  static isLowSurrogate(char: string): boolean {
    return char >= '\udc00' && char <= '\udfff';
  }

  /** Its upper case, where that is one character. */
  static toUpperCase(char: string): string;
  static toUpperCase(char: number): number;
  static toUpperCase(char: CharOrCodePoint): CharOrCodePoint {
    if (codeOf(char) < 128) return shifted(char, 97, -32);
    const text = textOf(char);
    const upper = text.toUpperCase();
    if (upper.length === text.length) return like(char, upper);
    // Greek vowels with an iota below have a capital form of one character, which strings do not use.
    const code = text.charCodeAt(0);
    const step = /[\u1f80-\u1f87\u1f90-\u1f97\u1fa0-\u1fa7]/.test(text) ? 8 : /[\u1fb3\u1fc3\u1ff3]/.test(text) ? 9 : 0;
    return like(char, String.fromCharCode(code + step));
  }

  /** Its lower case. */
  static toLowerCase(char: string): string;
  static toLowerCase(char: number): number;
  static toLowerCase(char: CharOrCodePoint): CharOrCodePoint {
    if (codeOf(char) < 128) return shifted(char, 65, 32);
    const text = textOf(char);
    return like(char, text.toLowerCase().slice(0, text.length));
  }

  /** Its value as a digit in a radix, or -1. */
  static digit(char: CharOrCodePoint, radix: number): number {
    const text = textOf(char);
    let value = Number.parseInt(/[\uff21-\uff5a]/.test(text) ? text.normalize('NFKC') : text, 36);
    if (text > '\x7f' && DIGIT.has(text)) {
      // Each script's digits are ten code points in a row.
      const code = text.codePointAt(0) ?? 0;
      for (value = 0; Character.isDigit(code - value - 1); ) value++;
      value %= 10;
    }
    return value < radix && radix >= 2 && radix <= 36 ? value : -1;
  }

  /** The character of a digit in a radix, or NUL. */
  static forDigit(digit: number, radix: number): string {
    return digit >= 0 && digit < radix && radix >= 2 && radix <= 36 ? digit.toString(36) : '\0';
  }

  /** The value of a digit or a Latin letter (from 10), or -1. */
  static getNumericValue(char: CharOrCodePoint): number {
    const value = Character.digit(char, 36);
    if (value < 0 && /[\p{N}\uf96b\uf973\uf978\uf9b2\uf9d1\uf9d3\uf9fd]/u.test(textOf(char)))
      unported(`the numeric value of ${textOf(char)}`);
    return value;
  }
}
