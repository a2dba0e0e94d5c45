/** The methods of Java's `String` that differ from JavaScript's. Those that take a pattern are in `regex.ts`. */

import { unitsByLength } from '../../io/bytes/utf8.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import { Character } from './character.js';
import { StringIndexOutOfBoundsException } from './exceptions.js';
import { str } from './object.js';
import type { CharSequence } from './string-builder.js';

/** Java stores such text in bytes, and some of its results show that. */
function isLatin1(text: string): boolean {
  return !/[^\0-\xff]/.test(text);
}

function outOfRange(text: string, index: number): never {
  throw new StringIndexOutOfBoundsException(
    isLatin1(text) ? `String index out of range: ${index}` : `index ${index}, length ${text.length}`,
  );
}

/** The character at an index, which must be inside the text. */
export function charAt(text: string, index: number): string {
  return index >= 0 && index < text.length ? text[index] : outOfRange(text, index);
}

/** The code point at an index, which must be inside the text. */
export function codePointAt(text: string, index: number): number {
  const code = text.codePointAt(index);
  if (code === undefined) throw new StringIndexOutOfBoundsException(`index ${index}, length ${text.length}`);
  return code;
}

/** The text from `begin` to `end`, which must be in order and inside it. */
export function substring(text: string, begin: number, end: number = text.length): string {
  if (begin >= 0 && begin <= end && end <= text.length) return text.slice(begin, end);
  throw new StringIndexOutOfBoundsException(`begin ${begin}, end ${end}, length ${text.length}`);
}

/** Removes spaces and control characters, but no other white space, from both ends. */
export function trim(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && text.charCodeAt(start) <= 32) start++;
  while (end > start && text.charCodeAt(end - 1) <= 32) end--;
  return text.slice(start, end);
}

/** Removes the characters that pass a test, by default Java's white space, from the start. */
export function stripLeading(text: string, test: (char: string) => boolean = Character.isWhitespace): string {
  let start = 0;
  while (start < text.length && test(text[start])) start++;
  return text.slice(start);
}

/** Removes the characters that pass a test, by default Java's white space, from the end. */
export function stripTrailing(text: string, test: (char: string) => boolean = Character.isWhitespace): string {
  let end = text.length;
  while (end > 0 && test(text[end - 1])) end--;
  return text.slice(0, end);
}

/** Removes Java's white space from both ends. */
export function strip(text: string): string {
  return stripLeading(stripTrailing(text));
}

/** Whether the text is all white space. */
export function isBlank(text: string): boolean {
  return stripLeading(text) === '';
}

/** The last place of `part` that is not after `from`, or -1. */
export function lastIndexOf(text: string, part: string, from: number): number {
  return from < 0 ? -1 : text.lastIndexOf(part, from);
}

/** Whether `prefix` is found at `offset`. */
export function startsWith(text: string, prefix: string, offset: number): boolean {
  return offset >= 0 && offset <= text.length && text.startsWith(prefix, offset);
}

/** Replaces every `target`. No character of the replacement is special. */
export function replace(text: string, target: CharSequence, replacement: CharSequence): string {
  const inserted = replacement.toString();
  return inserted.includes('$')
    ? text.replaceAll(target.toString(), () => inserted)
    : text.replaceAll(target.toString(), inserted);
}

/** The text `count` times. */
export function repeat(text: string, count: number): string {
  if (count < 0) throw new IllegalArgumentException(`count is negative: ${count}`);
  return text.repeat(count);
}

/** `String.join`. */
export function join(separator: CharSequence, items: Iterable<unknown>): string {
  const texts: string[] = [];
  for (const item of items) texts.push(str(item));
  return texts.join(separator.toString());
}

function fold(code: number): number {
  if (code < 0x80) return code >= 65 && code <= 90 ? code + 32 : code;
  return Character.toLowerCase(Character.toUpperCase(code));
}

/** Orders two strings whatever their letter case. */
export function compareIgnoreCase(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let index = 0; index < shared; index++) {
    const left = a.charCodeAt(index);
    const right = b.charCodeAt(index);
    if ((left | right) >= 0x80) return compareFolded(a, b);
    if (fold(left) !== fold(right)) return fold(left) - fold(right);
  }
  return a.length - b.length;
}

function compareFolded(a: string, b: string): number {
  // Java joins surrogate pairs only if neither text is all Latin-1.
  const byUnit = isLatin1(a) || isLatin1(b);
  const codeAt = (text: string, index: number): number => (byUnit ? text.charCodeAt(index) : codePointAt(text, index));
  for (let index = 0; index < a.length && index < b.length; index++) {
    const difference = fold(codeAt(a, index)) - fold(codeAt(b, index));
    if (difference !== 0) return difference;
    if (codeAt(a, index) > 0xffff) index++;
  }
  return a.length - b.length;
}

/** Whether two strings differ in letter case at most. */
export function equalsIgnoreCase(a: string, b: string | null): boolean {
  return a.length === b?.length && compareIgnoreCase(a, b) === 0;
}

/** Whether `length` characters at `offset` are those of `other` at `otherOffset`. */
export function regionMatches(
  text: string,
  ignoreCase: boolean,
  offset: number,
  other: string,
  otherOffset: number,
  length: number,
): boolean {
  if (offset < 0 || otherOffset < 0 || offset + length > text.length || otherOffset + length > other.length)
    return false;
  const [a, b] = [text.slice(offset, offset + length), other.slice(otherOffset, otherOffset + length)];
  return length <= 0 || (ignoreCase ? equalsIgnoreCase(a, b) : a === b);
}

/** `new String(chars, offset, count)`. */
export function charsToString(chars: readonly string[], offset: number = 0, count: number = chars.length): string {
  checkRegion(offset, count, chars.length);
  if (count >= unitsByLength.length) return chars.slice(offset, offset + count).join('');
  // Three times as quick as `join`.
  const units = unitsByLength[count];
  for (let index = 0; index < count; index++) units[index] = chars[offset + index].charCodeAt(0);
  return String.fromCharCode.apply(null, units);
}

/** Throws unless `count` items from `offset` lie within `length`. */
export function checkRegion(offset: number, count: number, length: number): void {
  if (offset < 0 || count < 0 || offset + count > length) {
    throw new StringIndexOutOfBoundsException(`offset ${offset}, count ${count}, length ${length}`);
  }
}
