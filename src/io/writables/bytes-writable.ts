import { builtIn, type Class } from '../../java-base/classes.js';
import { checkedRange, compareBytes, hashBytes, NO_BYTES } from '../bytes/bytes.js';
import type { DataInput } from '../bytes/data-input.js';
import type { DataOutput } from '../bytes/data-output.js';
import { checkedLength } from '../bytes/limits.js';
import { keepable } from '../bytes/retention.js';
import type { WritableComparator } from '../order/comparator.js';
import { contentComparator } from '../order/radix-comparator.js';
import type { WritableComparable } from '../writable.js';

/** A sequence of bytes, which sort by their unsigned values. */
export class BytesWritable implements WritableComparable<BytesWritable> {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.BytesWritable');
  /** Orders serialized BytesWritables without reading them. */
  static readonly Comparator: Class<WritableComparator<BytesWritable>> = contentComparator(this, () => 4);

  private bytes: Uint8Array;
  /** Whether `bytes` is a view of a read buffer, which must not change. */
  private borrowed = false;

  /** Holds the first `length` bytes of the array itself, not a copy. */
  constructor(bytes: Uint8Array = NO_BYTES, length?: number) {
    this.bytes = bytes === NO_BYTES ? bytes : checkedRange(bytes, 0, length);
  }

  /** Exactly the content. Changing it changes this Writable. */
  getBytes(): Uint8Array {
    if (this.borrowed) this.bytes = this.copyBytes();
    this.borrowed = false;
    return this.bytes;
  }

  /** @internal The content, to be read at once and not changed. */
  get content(): Uint8Array {
    return this.bytes;
  }

  /** @internal Holds `bytes[start, end)`, which must never change. */
  view(bytes: Uint8Array, start: number, end: number): this {
    this.bytes = keepable(bytes, start, end);
    this.borrowed = true;
    return this;
  }

  /** A copy of the content. */
  copyBytes(): Uint8Array {
    return new Uint8Array(this.bytes);
  }

  /** The number of bytes. */
  getLength(): number {
    return this.bytes.length;
  }

  /** Cuts the content to `size` bytes, or pads it with zeros. */
  setSize(size: number): void {
    const resized = new Uint8Array(size);
    resized.set(this.bytes.subarray(0, size));
    this.bytes = resized;
  }

  /** Replaces the content with a copy of another's, or of a range of an array. */
  set(content: BytesWritable | Uint8Array, start?: number, length?: number): void {
    this.bytes = new Uint8Array(
      content instanceof BytesWritable ? content.bytes : checkedRange(content, start, length),
    );
  }

  /** Writes the length as an int, then the bytes. */
  write(output: DataOutput): void {
    output.writeInt(this.bytes.length);
    output.writeRange(this.bytes, 0, this.bytes.length);
  }

  /** Reads what {@link write} wrote. */
  readFields(input: DataInput): void {
    const length = checkedLength(input.readInt());
    const start = input.take(length);
    const view = keepable(input.bytes, start, start + length);
    this.bytes = input.stable ? view : new Uint8Array(view);
    this.borrowed = input.stable;
  }

  /** Orders by unsigned bytes. */
  compareTo(other: BytesWritable): number {
    return compareBytes(this.bytes, 0, this.bytes.length, other.bytes, 0, other.bytes.length);
  }

  /** Whether `other` is a BytesWritable with the same bytes. */
  equals(other: unknown): boolean {
    return other instanceof BytesWritable && this.compareTo(other) === 0;
  }

  /** Hadoop's hash of the bytes. */
  hashCode(): number {
    return hashBytes(this.bytes, 0, this.bytes.length);
  }

  /** The bytes as pairs of hex digits, with spaces between. */
  toString(): string {
    return Array.from(this.bytes, (byte) => byte.toString(16).padStart(2, '0')).join(' ');
  }
}
