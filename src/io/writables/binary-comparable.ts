import { compareBytes, hashBytes } from '../bytes/bytes.js';

/** A key that is a run of bytes, as a Text, a BytesWritable and a {@link BinaryComparable} are. */
export interface BinaryKey {
  /** An array that starts with the content. */
  getBytes(): Uint8Array;
  /** How many of its bytes count. */
  getLength(): number;
}

/** The base of your own keys that sort, hash and compare as their bytes do. */
export abstract class BinaryComparable implements BinaryKey {
  abstract getBytes(): Uint8Array;

  abstract getLength(): number;

  /** Orders by unsigned bytes. */
  compareTo(other: BinaryKey): number {
    return compareBytes(this.getBytes(), 0, this.getLength(), other.getBytes(), 0, other.getLength());
  }

  /** Whether `other` is such a key with the same bytes. */
  equals(other: unknown): boolean {
    return other instanceof BinaryComparable && this.getLength() === other.getLength() && this.compareTo(other) === 0;
  }

  /** Hadoop's hash of the bytes. */
  hashCode(): number {
    return hashBytes(this.getBytes(), 0, this.getLength());
  }
}
