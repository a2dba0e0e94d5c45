import { builtIn, type Class } from '../../java-base/classes.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import { longFromBits } from '../../java-base/long.js';
import { checkedRange, compareBytes, int32At } from '../bytes/bytes.js';
import { encodeCesu8 } from '../bytes/cesu8.js';
import type { DataInput } from '../bytes/data-input.js';
import type { DataOutput } from '../bytes/data-output.js';
import { digest as digestOf } from '../bytes/digest.node.js';
import type { WritableComparator } from '../order/comparator.js';
import { contentComparator } from '../order/radix-comparator.js';
import type { WritableComparable } from '../writable.js';
import { UTF8 } from './utf8-writable.js';

const LENGTH = 16;

/**
 * An MD5 digest, as a short key that stands for a long one.
 *
 * @example
 * ```ts
 * context.write(MD5Hash.digest(page.getBytes()), url);
 * ```
 */
export class MD5Hash implements WritableComparable<MD5Hash> {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.MD5Hash');
  /** Orders serialized digests without reading them. */
  static readonly Comparator: Class<WritableComparator<MD5Hash>> = contentComparator(this, () => 0);
  /** The bytes in a digest. */
  static readonly MD5_LEN: number = LENGTH;

  private bytes: Uint8Array;

  /** Holds a digest that is given as 32 hex digits, or as an array of 16 bytes, which is not copied. */
  constructor(digest: string | Uint8Array = new Uint8Array(LENGTH)) {
    this.bytes = typeof digest === 'string' ? parse(digest) : digest;
    if (this.bytes.length !== LENGTH)
      throw new IllegalArgumentException(`A digest has 16 bytes, not ${digest.length}. To hash, call MD5Hash.digest.`);
  }

  /** The digest of a string, as a UTF8 encodes it, or of a range of bytes, by default all. */
  static digest(data: string | UTF8 | Uint8Array, start?: number, length?: number): MD5Hash {
    if (typeof data === 'string') return new MD5Hash(digestOf('md5', encodeCesu8(data)));
    return new MD5Hash(digestOf('md5', checkedRange(data instanceof UTF8 ? data.getBytes() : data, start, length)));
  }

  /** Reads a new digest. */
  static read(input: DataInput): MD5Hash {
    const hash = new MD5Hash();
    hash.readFields(input);
    return hash;
  }

  /** Replaces the digest with a copy of another's. */
  set(other: MD5Hash): void {
    this.bytes = other.bytes.slice();
  }

  /** Replaces the digest with the one that 32 hex digits spell. */
  setDigest(hex: string): void {
    this.bytes = parse(hex);
  }

  /** The 16 bytes themselves. */
  getDigest(): Uint8Array {
    return this.bytes;
  }

  /** The first eight bytes, as a signed long. */
  halfDigest(): bigint {
    return BigInt(longFromBits(int32At(this.bytes, 0), int32At(this.bytes, 4)));
  }

  /** The first four bytes, as a signed int. */
  quarterDigest(): number {
    return int32At(this.bytes, 0);
  }

  /** Writes the 16 bytes. */
  write(output: DataOutput): void {
    output.writeRange(this.bytes, 0, LENGTH);
  }

  /** Reads what {@link write} wrote. */
  readFields(input: DataInput): void {
    input.readFully(this.bytes);
  }

  /** Orders by unsigned bytes. */
  compareTo(other: MD5Hash): number {
    return compareBytes(this.bytes, 0, LENGTH, other.bytes, 0, LENGTH);
  }

  /** Whether `other` is the same digest. */
  equals(other: unknown): boolean {
    return other instanceof MD5Hash && this.compareTo(other) === 0;
  }

  /** The same as {@link quarterDigest}. */
  hashCode(): number {
    return this.quarterDigest();
  }

  /** The 32 hex digits. */
  toString(): string {
    return Array.from(this.bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  }
}

function parse(hex: string): Uint8Array {
  if (/^[\da-f]{32}$/i.test(hex)) return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  throw new IllegalArgumentException(`${JSON.stringify(hex)} is not 32 hex digits. To hash it, call MD5Hash.digest.`);
}
