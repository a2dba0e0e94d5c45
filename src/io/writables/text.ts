import { builtIn, type Class } from '../../java-base/classes.js';
import { IOException } from '../../java-base/errors.js';
import { checkedRange, compareBytes, copyBytes, hashBytes, indexOfBytes, NO_BYTES, withWords } from '../bytes/bytes.js';
import type { DataInput } from '../bytes/data-input.js';
import type { DataOutput } from '../bytes/data-output.js';
import { checkedLength } from '../bytes/limits.js';
import { slicedString } from '../bytes/line-strings.js';
import { keepable, newReadBuffer, retention } from '../bytes/retention.js';
import { decodeUtf8, encodeUtf8, isUtf8, previewUtf8, putUtf8, wellFormed } from '../bytes/utf8.js';
import { MAX_VLONG_BYTES, vintSize } from '../bytes/vint.js';
import type { WritableComparator } from '../order/comparator.js';
import { contentComparator } from '../order/radix-comparator.js';
import type { WritableComparable } from '../writable.js';

/** The `length` of a Text that holds only a string so far. */
const NOT_ENCODED = -1;
/** The same once it has been written. One that is written again is worth keeping as bytes. */
const WRITTEN_ONCE = -2;

/** Small contents share a slab, because allocating a typed array costs more than the rest of a record's trip. */
const SLAB_BYTES = 8192;
let slab = NO_BYTES;
let slabUsed = 0;

/** How far each array made by `append` is filled. The Text that ends there may go on in place. */
const appendedTo = new WeakMap<Uint8Array, number>();

/**
 * A string as UTF-8 bytes, which sort by their unsigned values. Bytes that are not UTF-8 pass through untouched;
 * only decoding them is an error.
 *
 * @example
 * ```ts
 * const word = new Text('hello');
 * word.set('world');
 * ```
 */
export class Text implements WritableComparable<Text> {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.Text');
  /** Orders serialized Texts without reading them. */
  static readonly Comparator: Class<WritableComparator<Text>> = contentComparator(this, vintSize);

  // The content is a view of bytes that never change, a string, or both. Each is made from the other on demand.
  private bytes: Uint8Array = NO_BYTES;
  private start = 0;
  private length = 0;
  private string: string | undefined = undefined;

  /** @param given What to hold, or nothing for an empty Text. Another Text or an array is copied. */
  constructor(...given: [] | [content: string | Text | Uint8Array]) {
    if (given.length > 0) this.initialize(given[0] as string | Text | Uint8Array);
  }

  /** Reads a string that {@link writeString} wrote. */
  static readString(input: DataInput): string {
    const text = new Text();
    text.readFields(input);
    return text.toString();
  }

  /** Writes a string as a Text would. */
  static writeString(output: DataOutput, string: string): void {
    new Text(string).write(output);
  }

  /** Decodes a range of UTF-8, by default all. */
  static decode(bytes: Uint8Array, start: number = 0, length: number = bytes.length - start): string {
    return decodeUtf8(bytes, start, start + length);
  }

  /** Throws an IOException unless a range, by default all, is UTF-8. Catching that lets the task go on. */
  static validateUTF8(bytes: Uint8Array, start?: number, length?: number): void {
    if (!isUtf8(checkedRange(bytes, start, length))) throw new IOException('The bytes are not UTF-8.');
  }

  /** Replaces the content. `start` and `length` select a range of an array. */
  set(content: string | Text | Uint8Array, start?: number, length?: number): void {
    if (typeof content === 'string') {
      this.string = content;
      this.length = NOT_ENCODED;
    } else if (content instanceof Text) {
      const string = content.string;
      this.hold(content.bytes, content.start, content.start + content.length).string = string;
    } else {
      const range = checkedRange(content, start, length);
      this.copy(range, 0, range.length);
    }
  }

  /** @internal Holds `bytes[start, end)`, which must never change. */
  view(bytes: Uint8Array, start: number, end: number): this {
    return retention.copying ? this.hold(keepable(bytes, start, end), 0, end - start) : this.hold(bytes, start, end);
  }

  private hold(bytes: Uint8Array, start: number, end: number): this {
    this.bytes = bytes;
    this.start = start;
    this.length = end - start;
    this.string = undefined;
    return this;
  }

  /** Adds a range of bytes at the end. */
  append(bytes: Uint8Array, start?: number, length?: number): void {
    const added = checkedRange(bytes, start, length);
    const end = this.getLength() + this.start;
    if (appendedTo.get(this.bytes) !== end || end + added.length > this.bytes.length) {
      const roomy = new Uint8Array(2 * (this.length + added.length));
      this.hold(roomy, 0, copyBytes(this.bytes, this.start, end, roomy, 0));
    }
    this.bytes.set(added, this.start + this.length);
    this.hold(this.bytes, this.start, this.start + this.length + added.length);
    appendedTo.set(this.bytes, this.start + this.length);
  }

  /** Empties the Text. */
  clear(): void {
    this.hold(NO_BYTES, 0, 0);
  }

  /** The length in bytes. */
  getLength(): number {
    if (this.length < 0) this.encode(this.string as string);
    return this.length;
  }

  /** A copy of exactly the content. */
  getBytes(): Uint8Array {
    const length = this.getLength();
    return this.bytes.slice(this.start, this.start + length);
  }

  /** The same as {@link getBytes}. */
  copyBytes(): Uint8Array {
    return this.getBytes();
  }

  /** The code point that starts at a byte position, or -1 if none does. */
  charAt(position: number): number {
    if (position < 0 || position >= this.getLength()) return -1;
    const at = this.start + position;
    const first = this.bytes[at];
    if (first < 0xc0) return first < 0x80 ? first : -1;
    const end = Math.min(at + Math.clz32(~(first << 24)), this.start + this.length);
    return decodeUtf8(this.bytes, at, end).codePointAt(0) as number;
  }

  /** The byte position of the first `what` at or after `from`, or -1. */
  find(what: string, from: number = 0): number {
    const length = this.getLength();
    const found = indexOfBytes(this.bytes, this.start + from, this.start + length, encodeUtf8(what));
    return found < 0 ? -1 : found - this.start;
  }

  /** Writes the length as a VInt, then the bytes. */
  write(output: DataOutput): void {
    if (this.length === NOT_ENCODED) {
      const string = this.string as string;
      const at = output.reserve(MAX_VLONG_BYTES + 3 * string.length);
      output.position = putUtf8(output.bytes, at + 1, string);
      output.closeLength(at);
      this.length = WRITTEN_ONCE;
    } else {
      output.writeVInt(this.getLength());
      output.writeRange(this.bytes, this.start, this.start + this.length);
    }
  }

  /** @internal Writes the bytes alone. */
  writeContent(output: DataOutput): void {
    if (this.length < 0) output.writeUtf8(this.string as string);
    else output.writeRange(this.bytes, this.start, this.start + this.length);
  }

  /** Reads what {@link write} wrote. */
  readFields(input: DataInput): void {
    const length = checkedLength(input.readVInt());
    const start = input.take(length);
    if (input.stable) this.view(input.bytes, start, start + length);
    else this.copy(input.bytes, start, start + length);
  }

  /** Orders by unsigned bytes. */
  compareTo(other: Text): number {
    const length = this.getLength();
    const otherLength = other.getLength();
    return compareBytes(this.bytes, this.start, length, other.bytes, other.start, otherLength);
  }

  /** Whether `other` is a Text with the same bytes. */
  equals(other: unknown): boolean {
    return other instanceof Text && this.compareTo(other) === 0;
  }

  /** Hadoop's hash of the bytes. */
  hashCode(): number {
    const length = this.getLength();
    return hashBytes(this.bytes, this.start, length);
  }

  /** Whether the bytes are UTF-8, so that {@link toString} will neither fail the task nor replace any. */
  isValidUtf8(): boolean {
    const { bytes, start, length } = this;
    return length < 0 || isUtf8(bytes.subarray(start, start + length));
  }

  /** Decodes the bytes. It fails the task if they are not UTF-8, unless `dualmr.text.malformed` is `replace`. */
  toString(): string {
    if (this.string !== undefined) return wellFormed(this.string);
    const { bytes, start, length } = this;
    this.string = slicedString(bytes, start, start + length) ?? decodeUtf8(bytes, start, start + length);
    return this.string;
  }

  /** @internal Spares a template literal the search for `toString`. */
  [Symbol.toPrimitive](): string {
    return this.toString();
  }

  /** @internal Shows the content in `console.log` and test failures, rather than the buffer behind it. */
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return `Text(${JSON.stringify(previewUtf8(this.getBytes()))})`;
  }

  private initialize(content: string | Text | Uint8Array): void {
    // A kept copy must not pin the read buffer that the original is a view of.
    if (content instanceof Text && content.length > 0)
      this.copy(content.bytes, content.start, content.start + content.length);
    else this.set(content);
  }

  private encode(string: string): void {
    this.allocate(3 * string.length);
    this.claim(putUtf8(this.bytes, this.start, string));
  }

  private copy(bytes: Uint8Array, start: number, end: number): void {
    this.allocate(end - start);
    this.claim(copyBytes(bytes, start, end, this.bytes, this.start));
    this.string = undefined;
  }

  private allocate(capacity: number): void {
    const small = capacity <= SLAB_BYTES / 4 && !retention.copying;
    if (small && slabUsed + capacity > slab.length) {
      slab = withWords(newReadBuffer(SLAB_BYTES));
      slabUsed = 0;
    }
    this.bytes = small ? slab : new Uint8Array(capacity);
    this.start = small ? slabUsed : 0;
  }

  private claim(end: number): void {
    this.length = end - this.start;
    if (this.bytes === slab) slabUsed = end;
  }
}
