import { IllegalArgumentException } from '../../java-base/errors.js';
import { long } from '../lang/arithmetic.js';
import { Long } from '../lang/integers.js';
import { compare, hashCode } from '../lang/object.js';
import { ByteBuffer } from './byte-buffer.js';
import { MessageDigest } from './digests.js';

const GROUP_BITS = [32, 16, 16, 16, 48];

/** An identifier of 128 bits. */
export class UUID {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.util.UUID';

  /** Takes the two halves. */
  constructor(
    private readonly high: bigint,
    private readonly low: bigint,
  ) {}

  /** A random one, of version 4. */
  static randomUUID(): UUID {
    return UUID.fromString(crypto.randomUUID());
  }

  /** The one of version 3 that stands for a name. */
  static nameUUIDFromBytes(name: Uint8Array): UUID {
    const bytes = MessageDigest.getInstance('MD5').digest(name);
    bytes[6] = (bytes[6] & 0x0f) | 0x30;
    bytes[8] = (bytes[8] & 0x3f) | 0x80;
    const buffer = ByteBuffer.wrap(bytes);
    return new UUID(buffer.getLong(), buffer.getLong());
  }

  /** Reads five hexadecimal groups. Like Java, it takes groups that are too short or too long. */
  static fromString(text: string): UUID {
    if (text.length > 36) throw new IllegalArgumentException('UUID string too large');
    const groups = text.split('-');
    if (groups.length !== 5) throw new IllegalArgumentException(`Invalid UUID string: ${text}`);
    const bits = GROUP_BITS.reduce(
      (all, width, index) => (all << BigInt(width)) | BigInt.asUintN(width, Long.parseLong(groups[index], 16)),
      0n,
    );
    return new UUID(long(bits >> 64n), long(bits));
  }

  /** The first half. */
  getMostSignificantBits(): bigint {
    return this.high;
  }

  /** The second half. */
  getLeastSignificantBits(): bigint {
    return this.low;
  }

  /** The number of the method that made it. */
  version(): number {
    return Number((this.high >> 12n) & 15n);
  }

  /** Orders by the halves, taken as signed. */
  compareTo(other: UUID): number {
    return compare(this.high, other.high) || compare(this.low, other.low);
  }

  /** Whether the other has the same bits. */
  equals(other: unknown): boolean {
    return other instanceof UUID && this.compareTo(other) === 0;
  }

  /** Java's hash. */
  hashCode(): number {
    return hashCode(this.high ^ this.low);
  }

  /** The five hexadecimal groups. */
  toString(): string {
    const digits = [this.high, this.low].map((half) => BigInt.asUintN(64, half).toString(16).padStart(16, '0'));
    return digits.join('').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  }
}
