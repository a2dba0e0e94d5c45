/** The parts of a Java pattern that match one character. Each becomes a class in the syntax of the `v` flag. */
import type { Cursor } from './syntax.js';

/** The characters of `Character.isWhitespace`, as the inside of a class. */
export const JAVA_WHITESPACE = '\\t-\\r\\x1c-\\x20\\u1680\\u2000-\\u2006\\u2008-\\u200a\\u2028\\u2029\\u205f\\u3000';

const CONTROLS: Record<string, number> = { t: 9, n: 10, r: 13, f: 12, a: 7, e: 27 };

const SHORTHANDS: Record<string, [ascii: string, unicode?: string]> = {
  d: ['0-9', '\\p{Nd}'],
  s: ['\\t-\\r ', '\\p{White_Space}'],
  w: ['0-9A-Z_a-z', '\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}\\p{Join_Control}'],
  h: ['\\t \\xa0\\u1680\\u180e\\u2000-\\u200a\\u202f\\u205f\\u3000'],
  v: ['\\n-\\r\\x85\\u2028\\u2029'],
};

const POSIX: Record<string, [ascii: string, unicode?: string]> = {
  Lower: ['a-z', '\\p{Lowercase}'],
  Upper: ['A-Z', '\\p{Uppercase}'],
  Alpha: ['A-Za-z', '\\p{Alphabetic}'],
  Digit: ['0-9', '\\p{Nd}'],
  Alnum: ['0-9A-Za-z', '\\p{Alphabetic}\\p{Nd}'],
  Punct: ['\\x21-\\x2f\\x3a-\\x40\\x5b-\\x60\\x7b-\\x7e', '\\p{P}'],
  Space: ['\\t-\\r ', '\\p{White_Space}'],
  Blank: ['\\t ', '\\t\\p{Zs}'],
  Cntrl: ['\\x00-\\x1f\\x7f', '\\p{Cc}'],
  Graph: ['\\x21-\\x7e'],
  Print: ['\\x20-\\x7e'],
  XDigit: ['0-9A-Fa-f'],
};

const PROPERTIES: Record<string, string> = {
  ASCII: '\\x00-\\x7f',
  IsAlphabetic: '\\p{Alphabetic}',
  IsDigit: '\\p{Nd}',
  IsIdeographic: '\\p{Ideographic}',
  IsLetter: '\\p{L}',
  IsLowercase: '\\p{Lowercase}',
  IsUppercase: '\\p{Uppercase}',
  IsPunctuation: '\\p{P}',
  IsControl: '\\p{Cc}',
  IsWhite_Space: '\\p{White_Space}',
  IsWhiteSpace: '\\p{White_Space}',
  InBasicLatin: '\\x00-\\x7f',
  InCombiningDiacriticalMarks: '\\u0300-\\u036f',
  InGreek: '\\u0370-\\u03ff',
  InCyrillic: '\\u0400-\\u04ff',
  InArabic: '\\u0600-\\u06ff',
  InHiragana: '\\u3040-\\u309f',
  InKatakana: '\\u30a0-\\u30ff',
  InCJKUnifiedIdeographs: '\\u4e00-\\u9fff',
  javaDigit: '\\p{Nd}',
  javaLetter: '\\p{L}',
  javaLetterOrDigit: '\\p{L}\\p{Nd}',
  javaLowerCase: '\\p{Lowercase}',
  javaUpperCase: '\\p{Uppercase}',
  javaSpaceChar: '\\p{Z}',
  javaWhitespace: JAVA_WHITESPACE,
};

/** Every character. Node 20 miscompiles the shorter `[^]` under the `v` flag. */
export const ANY = '[\\x00-\\u{10ffff}]';

function escaped(code: number): string {
  const char = String.fromCodePoint(code);
  return /\w/.test(char) ? char : `\\u{${code.toString(16)}}`;
}

/** The inside of a class for a range, with the other letter case where the flags ask for it. */
export function range(cursor: Cursor, first: number, last = first): string {
  let source = first === last ? escaped(first) : `${escaped(first)}-${escaped(last)}`;
  if (!cursor.has('i')) return source;
  const unicode = cursor.has('u') || cursor.has('U');
  for (const [code, folded] of casedLetters(unicode)) {
    if (code >= first && code <= last && first !== last) continue;
    const matches =
      first === last
        ? folded.lower === (casedLetters(unicode).get(first)?.lower ?? first)
        : [folded.upper, folded.lower].some((other) => other >= first && other <= last);
    if (matches) source += escaped(code);
  }
  return source;
}

type Cases = Map<number, { upper: number; lower: number }>;
const casesByReach = new Map<boolean, Cases>();

/** Each letter that has another case, with its upper case and the lower case of that. */
function casedLetters(unicode: boolean): Cases {
  let cases = casesByReach.get(unicode);
  if (cases) return cases;
  cases = new Map();
  for (let code = 0x41; code < (unicode ? 0x1f000 : 0x7b); code++) {
    const char = String.fromCodePoint(code);
    const upper = [...char.toUpperCase()].length === 1 ? char.toUpperCase() : char;
    const lower = upper.toLowerCase();
    if (upper !== lower) cases.set(code, { upper: upper.codePointAt(0) ?? 0, lower: lower.codePointAt(0) ?? 0 });
  }
  casesByReach.set(unicode, cases);
  return cases;
}

/** Reads what follows a backslash: a code point, or the source of a class. */
export function readEscape(cursor: Cursor): number | string {
  const char = cursor.take();
  const shorthand = SHORTHANDS[char.toLowerCase()];
  if (shorthand) return `[${char < 'a' ? '^' : ''}${(cursor.has('U') && shorthand[1]) || shorthand[0]}]`;
  if (char in CONTROLS) return CONTROLS[char];
  switch (char) {
    case '':
      return cursor.fail('Unexpected internal error');
    case 'p':
    case 'P':
      return `[${char === 'P' ? '^' : ''}${readProperty(cursor)}]`;
    case '0': {
      const digits = cursor.takeWhile(/[0-7]/, cursor.ahead(0) <= '3' ? 3 : 2);
      return digits ? Number.parseInt(digits, 8) : cursor.fail('Illegal octal escape sequence');
    }
    case 'x':
      return cursor.ahead(0) === '{' ? readBracedHex(cursor) : readHex(cursor, 2);
    case 'u':
      return readUnicode(cursor);
    case 'c':
      return (cursor.take().codePointAt(0) ?? cursor.fail('Illegal control escape sequence')) ^ 64;
    case 'N':
      return cursor.refuse('a character given by name');
    default:
      return /[a-zA-Z0-9]/.test(char) ? cursor.fail('Illegal/unsupported escape sequence', -1) : codeOf(char);
  }
}

function codeOf(char: string): number {
  return char.codePointAt(0) ?? 0;
}

function readHex(cursor: Cursor, length: number): number {
  const digits = cursor.takeWhile(/[\da-f]/i, length);
  return digits.length === length ? Number.parseInt(digits, 16) : cursor.fail('Illegal hexadecimal escape sequence');
}

function readBracedHex(cursor: Cursor): number {
  cursor.take();
  const code = Number.parseInt(cursor.takeWhile(/[\da-f]/i), 16);
  return cursor.take() === '}' && code <= 0x10ffff ? code : cursor.fail('Illegal hexadecimal escape sequence');
}

function readUnicode(cursor: Cursor): number {
  const code = readHex(cursor, 4);
  const next = [0, 1, 2, 3].map((distance) => cursor.ahead(distance)).join('');
  if (code >> 10 !== 0x36 || !/\\u[dD][c-fC-F]/.test(next)) return code;
  cursor.eat('\\u');
  return codeOf(String.fromCharCode(code, readHex(cursor, 4)));
}

function readProperty(cursor: Cursor): string {
  const braced = cursor.eat('{');
  const name = braced ? cursor.takeWhile(/[^}]/) : cursor.take();
  if (braced && cursor.take() !== '}') cursor.fail('Unclosed character family');
  const source = propertySource(name, cursor.has('U')) ?? cursor.refuse(`the character property ${name}`);
  if (!cursor.has('i')) return source;
  if (source === 'a-z' || source === 'A-Z') return 'A-Za-z';
  if (/^\\p\{L[ult]\}$/.test(source)) return '\\p{LC}';
  return /^\\p\{(Lower|Upper)case\}$/.test(source) ? '\\p{Cased}' : source;
}

function propertySource(name: string, unicode: boolean): string | undefined {
  if (Object.hasOwn(POSIX, name)) return POSIX[name][unicode ? 1 : 0];
  if (Object.hasOwn(PROPERTIES, name)) return PROPERTIES[name];
  const category = /^(?:Is|gc=|general_category=)?([CLMNPSZ][a-z]?)$/.exec(name);
  const script = /^(?:Is|sc=|script=)(\w)(\w*)$/.exec(name);
  const source = category
    ? `\\p{${category[1]}}`
    : script && `\\p{sc=${script[1].toUpperCase()}${script[2].toLowerCase()}}`;
  try {
    return source ? new RegExp(source, 'u').source : undefined;
  } catch {
    return undefined;
  }
}

/** Reads a class, after its opening bracket. */
export function readClass(cursor: Cursor): string {
  const negated = cursor.ahead(0) === '^' && cursor.eat('^');
  const operands = [''];
  // A closing bracket that comes first is an ordinary character.
  while (operands[0] === '' || !cursor.eat(']')) {
    if (cursor.eat('&&')) {
      if (operands.at(-1) === '' || /[\]&]/.test(cursor.peek())) cursor.refuse('an intersection with an empty side');
      operands.push('');
    } else operands[operands.length - 1] += cursor.eat('[') ? readClass(cursor) : readRange(cursor);
  }
  const inside = operands.length === 1 ? operands[0] : operands.map((operand) => `[${operand}]`).join('&&');
  return `[${negated ? '^' : ''}${inside}]`;
}

function readRange(cursor: Cursor): string {
  const first = readMember(cursor);
  if (typeof first === 'string') return first;
  if (cursor.peek() !== '-' || /[[\]]/.test(cursor.ahead(1))) return range(cursor, first);
  cursor.take();
  const last = readMember(cursor);
  if (typeof last === 'string' || last < first) cursor.fail('Illegal character range', -1);
  return range(cursor, first, last);
}

function readMember(cursor: Cursor): number | string {
  if (cursor.peek() === '') cursor.fail('Unclosed character class', -1);
  const char = cursor.take();
  return char === '\\' ? readEscape(cursor) : codeOf(char);
}
