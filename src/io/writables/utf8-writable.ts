import { builtIn, type Class } from '../../java-base/classes.js';
import { IOException } from '../../java-base/errors.js';
import { compareBytes, hashBytes, NO_BYTES } from '../bytes/bytes.js';
import { decodeCesu8, encodeCesu8 } from '../bytes/cesu8.js';
import type { DataInput } from '../bytes/data-input.js';
import type { DataOutput } from '../bytes/data-output.js';
import type { WritableComparator } from '../order/comparator.js';
import { contentComparator } from '../order/radix-comparator.js';
import type { WritableComparable } from '../writable.js';

const MAX_BYTES = 0xffff;

/** Hadoop's first string type, of 65,535 bytes at most, which old SequenceFiles hold. New code uses Text. */
export class UTF8 implements WritableComparable<UTF8> {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.UTF8');
  /** Orders serialized UTF8s without reading them. */
  static readonly Comparator: Class<WritableComparator<UTF8>> = contentComparator(this, () => 2);

  /** Replaced, and never changed. */
  private bytes: Uint8Array = NO_BYTES;

  /** @param content What to hold, or nothing for an empty string. */
  constructor(content?: string | UTF8) {
    if (content !== undefined) this.set(content);
  }

  /** A string's bytes as a UTF8 has them: each half of a surrogate pair is encoded alone. */
  static getBytes(string: string): Uint8Array {
    return encodeCesu8(string);
  }

  /** The string of such bytes. */
  static fromBytes(bytes: Uint8Array): string {
    return decodeCesu8(bytes);
  }

  /** Writes a string as a UTF8 would, and returns how many bytes follow the length. */
  static writeString(output: DataOutput, string: string): number {
    const utf8 = new UTF8(string);
    utf8.write(output);
    return utf8.getLength();
  }

  /** Reads what {@link writeString} wrote. */
  static readString(input: DataInput): string {
    const utf8 = new UTF8();
    utf8.readFields(input);
    return utf8.toString();
  }

  /** Passes over one UTF8. */
  static skip(input: DataInput): void {
    input.skipBytes(input.readUnsignedShort());
  }

  /** Replaces the content. A string that is too long is an error, where Hadoop cuts it short. */
  set(content: string | UTF8): void {
    const bytes = typeof content === 'string' ? encodeCesu8(content) : content.bytes;
    if (bytes.length > MAX_BYTES)
      throw new IOException(`A UTF8 holds 65,535 bytes at most, not ${bytes.length}. Use a Text.`);
    this.bytes = bytes;
  }

  /** A copy of exactly the content. */
  getBytes(): Uint8Array {
    return this.bytes.slice();
  }

  /** The length in bytes. */
  getLength(): number {
    return this.bytes.length;
  }

  /** Writes the length in two bytes, then the content. */
  write(output: DataOutput): void {
    output.writeShort(this.bytes.length);
    output.write(this.bytes);
  }

  /** Reads what {@link write} wrote. */
  readFields(input: DataInput): void {
    const bytes = new Uint8Array(input.readUnsignedShort());
    input.readFully(bytes);
    this.bytes = bytes;
  }

  /** Orders by unsigned bytes. */
  compareTo(other: UTF8): number {
    return compareBytes(this.bytes, 0, this.bytes.length, other.bytes, 0, other.bytes.length);
  }

  /** Whether `other` is a UTF8 with the same bytes. */
  equals(other: unknown): boolean {
    return other instanceof UTF8 && this.compareTo(other) === 0;
  }

  /** Hadoop's hash of the bytes. */
  hashCode(): number {
    return hashBytes(this.bytes, 0, this.bytes.length);
  }

  /** Decodes the bytes. */
  toString(): string {
    return decodeCesu8(this.bytes);
  }
}
