import { Character } from '../lang/character.js';
import { str } from '../lang/object.js';
import { equalsIgnoreCase, isBlank, stripLeading, stripTrailing, trim } from '../lang/string.js';

/** Null for null, and a string for a string. */
export type LikeText<T extends string | null, R = string> = T extends string ? R : null;

/** Applies `change` unless the text is null. */
function ifText<T extends string | null, R>(text: T, change: (text: string) => R): LikeText<T, R> {
  return (text === null ? null : change(text)) as LikeText<T, R>;
}

function among(chars: string | null): (char: string) => boolean {
  return chars === null ? Character.isWhitespace : (char) => chars.includes(char);
}

/**
 * The common methods of Commons Lang's `StringUtils`. Each takes null calmly.
 *
 * @deprecated Port Commons Lang from its sources, with `--sources`.
 */
export class StringUtils {
  /** Whether it is null or has no characters. */
  static isEmpty(text: string | null): boolean {
    return !text;
  }

  /** Whether it has characters. */
  static isNotEmpty(text: string | null): boolean {
    return Boolean(text);
  }

  /** Whether it is null or all white space. */
  static isBlank(text: string | null): boolean {
    return text === null || isBlank(text);
  }

  /** Whether it has more than white space. */
  static isNotBlank(text: string | null): boolean {
    return !StringUtils.isBlank(text);
  }

  /** Whether every character passes a test. For no characters, version 2 says yes and version 3 no. */
  static consistsOf(text: string | null, test: (char: string) => boolean, ifEmpty: boolean): boolean {
    return text === '' ? ifEmpty : (text?.split('').every(test) ?? false);
  }

  /** Whether both are null, or differ in letter case at most. */
  static equalsIgnoreCase(a: string | null, b: string | null): boolean {
    return a === null ? b === null : equalsIgnoreCase(a, b);
  }

  /** Whether `part` is in it. */
  static contains(text: string | null, part: string | null): boolean {
    return text !== null && part !== null && text.includes(part);
  }

  /** Whether it starts with `part`, or both are null. */
  static startsWith(text: string | null, part: string | null): boolean {
    return text === null || part === null ? text === part : text.startsWith(part);
  }

  /** Whether it ends with `part`, or both are null. */
  static endsWith(text: string | null, part: string | null): boolean {
    return text === null || part === null ? text === part : text.endsWith(part);
  }

  /** How often `part` is in it, without overlaps. */
  static countMatches(text: string | null, part: string | null): number {
    return text && part ? text.split(part).length - 1 : 0;
  }

  /** The text, or `fallback` if the text fails a test or is null. */
  static unless(text: string | null, fallback: string, unfit: (text: string) => boolean): string {
    return text === null || unfit(text) ? fallback : text;
  }

  /** As `String.trim`. */
  static trim<T extends string | null>(text: T): LikeText<T> {
    return ifText(text, trim);
  }

  /** Without the given characters, or white space, at its start. */
  static stripStart<T extends string | null>(text: T, chars: string | null): LikeText<T> {
    return ifText(text, (given) => stripLeading(given, among(chars)));
  }

  /** Without the given characters, or white space, at its end. */
  static stripEnd<T extends string | null>(text: T, chars: string | null): LikeText<T> {
    return ifText(text, (given) => stripTrailing(given, among(chars)));
  }

  /** Without the given characters, or white space, at both ends. */
  static strip<T extends string | null>(text: T, chars: string | null = null): LikeText<T> {
    return ifText(text, (given) => stripLeading(stripTrailing(given, among(chars)), among(chars)));
  }

  /** In lower case. */
  static lowerCase<T extends string | null>(text: T): LikeText<T> {
    return ifText(text, (given) => given.toLowerCase());
  }

  /** In upper case. */
  static upperCase<T extends string | null>(text: T): LikeText<T> {
    return ifText(text, (given) => given.toUpperCase());
  }

  /** With a capital first letter. */
  static capitalize<T extends string | null>(text: T): LikeText<T> {
    return ifText(text, (given) => given && Character.toUpperCase(given[0]) + given.slice(1));
  }

  /** Backwards. */
  static reverse<T extends string | null>(text: T): LikeText<T> {
    return ifText(text, (given) => [...given].reverse().join(''));
  }

  /** A range; a negative index counts from the end. */
  static substring<T extends string | null>(text: T, start: number, end?: number): LikeText<T> {
    return ifText(text, (given) => given.slice(start, end));
  }

  /** At most `length` characters from the start. */
  static left<T extends string | null>(text: T, length: number): LikeText<T> {
    return StringUtils.substring(text, 0, Math.max(length, 0));
  }

  /** At most `length` characters from the end. */
  static right<T extends string | null>(text: T, length: number): LikeText<T> {
    return ifText(text, (given) => (length > 0 ? given.slice(-length) : ''));
  }

  /** What comes before the first `separator`, or all. */
  static substringBefore<T extends string | null>(text: T, separator: string): LikeText<T> {
    return ifText(text, (given) => (given.includes(separator) ? given.slice(0, given.indexOf(separator)) : given));
  }

  /** What comes before the last `separator`, or all. */
  static substringBeforeLast<T extends string | null>(text: T, separator: string): LikeText<T> {
    return ifText(text, (given) => (given.includes(separator) ? given.slice(0, given.lastIndexOf(separator)) : given));
  }

  /** What comes after the first `separator`, or nothing. */
  static substringAfter<T extends string | null>(text: T, separator: string): LikeText<T> {
    return ifText(text, (given) =>
      given.includes(separator) ? given.slice(given.indexOf(separator) + separator.length) : '',
    );
  }

  /** What comes after the last `separator`, or nothing. */
  static substringAfterLast<T extends string | null>(text: T, separator: string): LikeText<T> {
    return ifText(text, (given) =>
      given.includes(separator) ? given.slice(given.lastIndexOf(separator) + separator.length) : '',
    );
  }

  /** What lies between the first `open` and the next `close`, or null. */
  static substringBetween(text: string | null, open: string, close: string = open): string | null {
    const rest = text?.includes(open) ? StringUtils.substringAfter(text, open) : null;
    return rest?.includes(close) ? StringUtils.substringBefore(rest, close) : null;
  }

  /** Without `part` at its start. */
  static removeStart<T extends string | null>(text: T, part: string): LikeText<T> {
    return ifText(text, (given) => (given.startsWith(part) ? given.slice(part.length) : given));
  }

  /** Without `part` at its end. */
  static removeEnd<T extends string | null>(text: T, part: string): LikeText<T> {
    return ifText(text, (given) => (given.endsWith(part) ? given.slice(0, given.length - part.length) : given));
  }

  /** With every `target` replaced. */
  static replace<T extends string | null>(text: T, target: string | null, replacement: string | null): LikeText<T> {
    return ifText(text, (given) => (target && replacement !== null ? given.split(target).join(replacement) : given));
  }

  /** Padded at the start to a length. */
  static leftPad<T extends string | null>(text: T, length: number, padding: string = ' '): LikeText<T> {
    return ifText(text, (given) => given.padStart(length, padding || ' '));
  }

  /** Padded at the end to a length. */
  static rightPad<T extends string | null>(text: T, length: number, padding: string = ' '): LikeText<T> {
    return ifText(text, (given) => given.padEnd(length, padding || ' '));
  }

  /** Many times over. */
  static repeat<T extends string | null>(text: T, count: number): LikeText<T> {
    return ifText(text, (given) => given.repeat(Math.max(count, 0)));
  }

  /** Cut at any of the given characters, or at white space, with no empty fields. */
  static split<T extends string | null>(text: T, separators: string | null = null): LikeText<T, string[]> {
    return ifText(text, (given) =>
      StringUtils.splitPreserveAllTokens(given, separators).filter((field) => field !== ''),
    );
  }

  /** Cut at any of the given characters, or at white space, with the empty fields. */
  static splitPreserveAllTokens<T extends string | null>(
    text: T,
    separators: string | null = null,
  ): LikeText<T, string[]> {
    return ifText(text, (given) => {
      const separates = among(separators);
      const fields: string[] = [];
      for (let start = 0, end = 0; given !== '' && end <= given.length; end++) {
        if (end < given.length && !separates(given[end])) continue;
        fields.push(given.slice(start, end));
        start = end + 1;
      }
      return fields;
    });
  }

  /** The items' texts with a separator between them; null counts as empty. */
  static join(items: Iterable<unknown>, separator: string | null = ''): string {
    return Array.from(items, (item) => str(item ?? '')).join(separator ?? '');
  }
}
