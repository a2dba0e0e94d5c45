import type { Utf8 } from '../avro/generic.js';
import { NegativeArraySizeException, StringIndexOutOfBoundsException } from './exceptions.js';
import { str } from './object.js';

/** Java's `CharSequence`. */
export type CharSequence = string | StringBuilder | Utf8;

/** The text of a `CharSequence`. V8 makes a call for a string's own `toString`. */
export function textOf(text: CharSequence): string {
  return typeof text === 'string' ? text : text.toString();
}

/** Text that can change: Java's `StringBuilder` and `StringBuffer`. */
export class StringBuilder {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.lang.StringBuilder';
  // Reading a string that was built by `+=` copies all of it. Keeping the settled text apart from the recent makes
  // loops that append and then look at or drop the last character take linear time.
  #settled = '';
  #recent: string;

  /** Starts with the given text. A capacity makes no difference. */
  constructor(text: CharSequence | number = '') {
    if (typeof text === 'number' && text < 0) throw new NegativeArraySizeException(`${text}`);
    this.#recent = typeof text === 'number' ? '' : text.toString();
  }

  /** Adds a value's text at the end. */
  append(value: unknown): this {
    this.#recent += typeof value === 'string' ? value : str(value);
    return this;
  }

  /** The number of characters. */
  length(): number {
    return this.#settled.length + this.#recent.length;
  }

  /** The character at an index. */
  charAt(index: number): string {
    this.#checkIndex(index);
    this.#openAt(index);
    return this.#recent[index - this.#settled.length] ?? this.#settled[index];
  }

  /** Changes the character at an index. */
  setCharAt(index: number, char: string): void {
    this.#checkIndex(index);
    this.replace(index, index + 1, char);
  }

  /** Removes the character at an index. */
  deleteCharAt(index: number): this {
    this.#checkIndex(index);
    return this.replace(index, index + 1, '');
  }

  /** Removes a range, whose end may lie past the text's. */
  delete(start: number, end: number): this {
    return this.replace(start, end, '');
  }

  /** Puts a value's text before an index. */
  insert(offset: number, value: unknown): this {
    if (offset < 0 || offset > this.length()) this.#fail(`offset ${offset}`);
    return this.replace(offset, offset, str(value));
  }

  /** Replaces a range, whose end may lie past the text's. */
  replace(start: number, end: number, text: string): this {
    const stop = Math.min(end, this.length());
    if (start < 0 || start > stop) this.#fail(`start ${start}, end ${stop}`);
    this.#openAt(start);
    if (start < this.#settled.length) [this.#settled, this.#recent] = ['', this.toString()];
    const shift = this.#settled.length;
    this.#recent = this.#recent.slice(0, start - shift) + text + this.#recent.slice(stop - shift);
    return this;
  }

  /** Cuts the text, or pads it with NUL. */
  setLength(length: number): void {
    if (length < 0) throw new StringIndexOutOfBoundsException(`String index out of range: ${length}`);
    if (length === 0) [this.#settled, this.#recent] = ['', ''];
    else if (length < this.length()) this.delete(length, this.length());
    else this.#recent += '\0'.repeat(length - this.length());
  }

  /** The text of a range. */
  substring(start: number, end: number = this.length()): string {
    if (start < 0 || start > end || end > this.length()) this.#fail(`start ${start}, end ${end}`);
    return this.toString().slice(start, end);
  }

  /** Reverses the text, but not its surrogate pairs. */
  reverse(): this {
    return this.replace(0, this.length(), [...this.toString()].reverse().join(''));
  }

  /** The text. */
  toString(): string {
    return this.#settled + this.#recent;
  }

  /** Settles all but the text shortly before `index` and after it. */
  #openAt(index: number): void {
    const surplus = index - this.#settled.length - 256;
    if (surplus < 256) return;
    this.#settled += this.#recent.slice(0, surplus);
    this.#recent = this.#recent.slice(surplus);
  }

  #checkIndex(index: number): void {
    if (index < 0 || index >= this.length()) this.#fail(`index ${index}`);
  }

  #fail(place: string): never {
    throw new StringIndexOutOfBoundsException(`${place}, length ${this.length()}`);
  }
}

/** A builder or a writer. */
export interface Appendable {
  /** Adds a value's text. */
  append(value: unknown): Appendable;
}
