import { IllegalArgumentException, IllegalStateException } from '../../java-base/errors.js';
import { JavaRegex, RegexSyntaxError } from '../../java-base/regex/index.js';
import { keptByText } from '../lang/by-text.js';
import { IndexOutOfBoundsException, PatternSyntaxException } from '../lang/exceptions.js';
import { type CharSequence, StringBuilder, textOf } from '../lang/string-builder.js';
import { type PlainPattern, plainPattern } from './plain-patterns.js';

/** A compiled regular expression in Java's dialect. */
export class Pattern {
  /** Only `\n` ends a line. */
  static readonly UNIX_LINES = 1;
  /** ASCII letters match in either case. */
  static readonly CASE_INSENSITIVE = 2;
  /** White space and comments are ignored. */
  static readonly COMMENTS = 4;
  /** `^` and `$` match at each line. */
  static readonly MULTILINE = 8;
  /** No character is special. */
  static readonly LITERAL = 16;
  /** `.` matches line ends too. */
  static readonly DOTALL = 32;
  /** Ignoring case covers all letters. */
  static readonly UNICODE_CASE = 64;
  /** `\w`, `\d` and the like cover all scripts. */
  static readonly UNICODE_CHARACTER_CLASS = 256;

  static readonly #withoutFlags = /* @__PURE__ */ keptByText((pattern) => new Pattern(pattern, 0));
  static readonly #withFlags = /* @__PURE__ */ keptByText(
    (key) => new Pattern(key.slice(key.indexOf(' ') + 1), Number.parseInt(key, 10)),
  );

  /** @internal */ readonly regex: JavaRegex;
  readonly #plain: PlainPattern | undefined;

  private constructor(pattern: string, flags: number) {
    try {
      this.regex = new JavaRegex(pattern, flags);
    } catch (error) {
      if (!(error instanceof RegexSyntaxError)) throw error;
      const pointer = error.index < pattern.length ? `\n${' '.repeat(Math.max(error.index, 0))}^` : '';
      throw new PatternSyntaxException(`${error.description} near index ${error.index}\n${pattern}${pointer}`);
    }
    this.#plain = plainPattern(this.regex);
  }

  /** Compiles a pattern. One whose results JavaScript cannot reproduce throws. */
  static compile(pattern: string, flags: number = 0): Pattern {
    return flags === 0 ? Pattern.#withoutFlags(pattern) : Pattern.#withFlags(`${flags} ${pattern}`);
  }

  /** A pattern that matches just this text. */
  static quote(text: string): string {
    return `\\Q${text.replaceAll('\\E', '\\E\\\\E\\Q')}\\E`;
  }

  /** Starts matching against a text. */
  matcher(text: CharSequence): Matcher {
    return new Matcher(this, text);
  }

  /** Cuts text at each match, into at most `limit` fields. With no limit, empty fields at the end are dropped. */
  split(input: CharSequence, limit: number = 0): string[] {
    const text = textOf(input);
    const fields = this.#plain?.split(text, limit) ?? this.#splitAtMatches(text, limit);
    if (limit === 0 && text !== '') while (fields.length > 0 && fields[fields.length - 1] === '') fields.pop();
    return fields;
  }

  /** @internal Whether all of a text matches. */
  matches(text: string): boolean {
    return this.#plain?.matches(text) ?? this.regex.matchesWhole(text);
  }

  /** A test of whether some of a text matches. */
  asPredicate(): (text: string) => boolean {
    return (text) => this.matcher(text).find();
  }

  /** A test of whether all of a text matches. */
  asMatchPredicate(): (text: string) => boolean {
    return (text) => this.matcher(text).matches();
  }

  /** The source of the pattern. */
  toString(): string {
    return this.regex.pattern;
  }

  #splitAtMatches(text: string, most: number): string[] {
    const { regex } = this;
    if (regex.native && most <= 0) return text.split(regex.native);
    const fields: string[] = [];
    let start = 0;
    for (let match = regex.find(text, 0); match && fields.length + 1 !== most; match = regex.findNext(text, match)) {
      if (match.index === 0 && match[0] === '') continue;
      fields.push(text.slice(start, match.index));
      start = match.index + match[0].length;
    }
    fields.push(text.slice(start));
    return fields;
  }
}

function isLiteral(replacement: string): boolean {
  return replacement === '' || !(replacement.includes('$') || replacement.includes('\\'));
}

/** Cuts a replacement into text and references to groups. A part with neither is malformed. */
const partsOf = /* @__PURE__ */ keptByText((replacement): { literal?: string; digits?: string; name?: string }[] =>
  Array.from(replacement.matchAll(/([^\\$]+)|\\(.?)|\$(?:(\d+)|\{(\w+)\})?/gs), ([, text, escaped, digits, name]) => ({
    literal: text ?? escaped,
    digits,
    name,
  })),
);

/** Matches a pattern against one text. */
export class Matcher {
  readonly #pattern: Pattern;
  readonly #regex: JavaRegex;
  #text: string;
  #match: RegExpExecArray | null = null;
  #searchFrom = 0;
  #appendedTo = 0;

  /** Starts at the beginning of the text. */
  constructor(pattern: Pattern, text: CharSequence) {
    this.#pattern = pattern;
    this.#regex = pattern.regex;
    this.#text = textOf(text);
  }

  /** A replacement in which no character is special. */
  static quoteReplacement(text: string): string {
    return text.replace(/[\\$]/g, '\\$&');
  }

  /** Starts again, if need be on another text. */
  reset(text: CharSequence = this.#text): this {
    this.#text = textOf(text);
    this.#match = null;
    this.#searchFrom = this.#appendedTo = 0;
    return this;
  }

  /** Whether all the text matches. */
  matches(): boolean {
    return this.#record(this.#regex.matchWhole(this.#text));
  }

  /** Whether the start of the text matches. */
  lookingAt(): boolean {
    return this.#record(this.#regex.matchPrefix(this.#text));
  }

  /** Looks for the next match, or for the first from an index. */
  find(from?: number): boolean {
    if (from !== undefined) {
      if (from < 0 || from > this.#text.length) throw new IndexOutOfBoundsException('Illegal start index');
      return this.reset().#record(this.#regex.find(this.#text, from));
    }
    if (this.#searchFrom > this.#text.length) return false;
    return this.#record(this.#regex.find(this.#text, this.#searchFrom));
  }

  /** The pattern that is matched. */
  pattern(): Pattern {
    return this.#pattern;
  }

  /** The present match, which later searches leave alone. */
  toMatchResult(): Matcher {
    const result = new Matcher(this.#pattern, this.#text);
    result.#match = this.#match;
    return result;
  }

  /** The matches that are left. */
  *results(): Generator<Matcher> {
    while (this.find()) yield this.toMatchResult();
  }

  /** The text of the match. */
  group(): string;
  /** The text of a group, or null if it took no part. */
  group(group: number | string): string | null;
  group(group: number | string = 0): string | null {
    return this.#regex.group(this.#matched(), this.#number(group));
  }

  /** The number of capturing groups. */
  groupCount(): number {
    return this.#regex.groupCount;
  }

  /** Where the match or a group starts, or -1. */
  start(group: number | string = 0): number {
    return this.#regex.groupStart(this.#matched(), this.#number(group));
  }

  /** Where the match or a group ends, or -1. */
  end(group: number | string = 0): number {
    return this.start(group) + (this.group(group)?.length ?? 0);
  }

  /** Appends the text before the match, and a replacement in which `$1` and `${name}` stand for groups. */
  appendReplacement(target: StringBuilder, replacement: string): this {
    const start = this.start();
    const expanded = isLiteral(replacement) ? replacement : this.#expand(replacement);
    target.append(this.#text.slice(this.#appendedTo, start)).append(expanded);
    this.#appendedTo = this.end();
    return this;
  }

  /** Appends the text after the last replacement. */
  appendTail(target: StringBuilder): StringBuilder {
    return target.append(this.#text.slice(this.#appendedTo));
  }

  /** The text with every match replaced. */
  replaceAll(replacement: string | ((match: Matcher) => string)): string {
    const { native } = this.reset().#regex;
    if (native && typeof replacement === 'string' && isLiteral(replacement)) {
      this.#searchFrom = this.#text.length;
      return this.#text.replace(native, replacement);
    }
    if (!this.find()) return this.#text;
    const result = new StringBuilder();
    do this.appendReplacement(result, typeof replacement === 'string' ? replacement : replacement(this));
    while (this.find());
    return this.appendTail(result).toString();
  }

  /** The text with the first match replaced. */
  replaceFirst(replacement: string | ((match: Matcher) => string)): string {
    const result = new StringBuilder();
    if (this.find(0)) this.appendReplacement(result, typeof replacement === 'string' ? replacement : replacement(this));
    return this.appendTail(result).toString();
  }

  #expand(replacement: string): string {
    let text = '';
    for (const { literal, digits, name } of partsOf(replacement)) {
      if (literal) text += literal;
      else if (name) text += this.group(name) ?? '';
      else if (digits) {
        let length = 1;
        while (length < digits.length && Number(digits.slice(0, length + 1)) <= this.groupCount()) length++;
        text += (this.group(Number(digits.slice(0, length))) ?? '') + digits.slice(length);
      } else
        throw new IllegalArgumentException(
          literal === '' ? 'character to be escaped is missing' : 'Illegal group reference',
        );
    }
    return text;
  }

  #record(match: RegExpExecArray | null): boolean {
    const previous = this.#match;
    this.#match = match;
    if (match) this.#searchFrom = match.index + (match[0].length || 1);
    // Once a search has failed, Java forgets that the match before it was empty.
    else if (previous) this.#searchFrom = previous.index + previous[0].length;
    return match !== null;
  }

  #matched(): RegExpExecArray {
    if (!this.#match) throw new IllegalStateException('No match found');
    return this.#match;
  }

  #number(group: number | string): number {
    const number = typeof group === 'string' ? this.#regex.groupNamed(group) : group;
    if (number === undefined) throw new IllegalArgumentException(`No group with name <${group}>`);
    if (number < 0 || number > this.groupCount()) throw new IndexOutOfBoundsException(`No group ${group}`);
    return number;
  }
}

/** `String.split`: cuts at a regular expression, and with no limit drops the empty fields at the end. */
export function split(text: string, pattern: string, limit: number = 0): string[] {
  return Pattern.compile(pattern).split(text, limit);
}

/** `String.matches`: whether all the text matches. */
export function matches(text: string, pattern: string): boolean {
  return Pattern.compile(pattern).matches(textOf(text));
}

/** `String.replaceAll`. */
export function replaceAll(text: string, pattern: string, replacement: string): string {
  return Pattern.compile(pattern).matcher(text).replaceAll(replacement);
}

/** `String.replaceFirst`. */
export function replaceFirst(text: string, pattern: string, replacement: string): string {
  return Pattern.compile(pattern).matcher(text).replaceFirst(replacement);
}
