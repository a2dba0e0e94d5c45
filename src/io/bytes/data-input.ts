import { EOFException } from '../../java-base/errors.js';
import { doubleFromBits, floatFromBits } from '../../java-base/float-bits.js';
import { checkedInt, type Long, longFromBits, longToNumber } from '../../java-base/long.js';
import { copyBytes, int32At, NO_BYTES } from './bytes.js';
import { DataOutputBuffer } from './data-output.js';
import { checkedLength } from './limits.js';
import { asciiOf, decodeUtf8 } from './utf8.js';
import { vintSize, vlongAt } from './vint.js';

const [LF, CR] = [10, 13];

/** What a Writable reads itself from: Java's big-endian `DataInput`, plus Hadoop's variable-length integers. */
export class DataInput {
  /** @internal */ bytes: Uint8Array = NO_BYTES;
  /** @internal */ position = 0;
  /** @internal */ limit = 0;
  /** @internal Whether `bytes` is never overwritten, so that a Writable may keep a view of it. */
  stable = true;

  /** @internal Reads `bytes[start, end)` next. */
  view(bytes: Uint8Array, start: number, end: number): this {
    this.bytes = bytes;
    this.position = start;
    this.limit = end;
    return this;
  }

  /** @internal Passes over `count` bytes and returns where they start. It may replace `bytes`. */
  take(count: number): number {
    if (count > this.limit - this.position) this.refill(count);
    const start = this.position;
    this.position = start + count;
    return start;
  }

  /** @internal Makes `count` bytes available, or throws. */
  protected refill(count: number): void {
    const left = this.limit - this.position;
    throw new EOFException(`Wanted ${count} bytes, but ${left} are left. Does readFields mirror write?`);
  }

  /** Whether every byte has been read. */
  atEnd(): boolean {
    return this.position >= this.limit;
  }

  /** Reads one byte; any but zero is true. */
  readBoolean(): boolean {
    return this.readUnsignedByte() !== 0;
  }

  /** Reads one byte, -128 to 127. */
  readByte(): number {
    return (this.readUnsignedByte() << 24) >> 24;
  }

  /** Reads one byte, 0 to 255. */
  readUnsignedByte(): number {
    const at = this.take(1);
    return this.bytes[at];
  }

  /** Reads two bytes, signed. */
  readShort(): number {
    return (this.readUnsignedShort() << 16) >> 16;
  }

  /** Reads two bytes, unsigned. */
  readUnsignedShort(): number {
    const at = this.take(2);
    return (this.bytes[at] << 8) | this.bytes[at + 1];
  }

  /** Reads a UTF-16 code unit. */
  readChar(): number {
    return this.readUnsignedShort();
  }

  /** Reads four bytes, signed. */
  readInt(): number {
    const at = this.take(4);
    return int32At(this.bytes, at);
  }

  /** Reads eight bytes. It throws past 2^53 rather than round: see {@link readExactLong}. */
  readLong(): number {
    return longToNumber(this.readExactLong(), 'readExactLong()');
  }

  /** Reads eight bytes, as a bigint if a number cannot hold them. */
  readExactLong(): Long {
    return longFromBits(this.readInt(), this.readInt());
  }

  /** Reads a 32-bit float. */
  readFloat(): number {
    return floatFromBits(this.readInt());
  }

  /** Reads a 64-bit float. */
  readDouble(): number {
    return doubleFromBits(this.readInt(), this.readInt());
  }

  /** Reads a variable-length integer of at most 32 bits. */
  readVInt(): number {
    const first = this.readByte();
    if (first >= -112) return first;
    this.position--;
    const value = this.readExactVLong();
    return checkedInt(typeof value === 'number' ? value : Number(value), 'a VInt');
  }

  /** Reads a variable-length integer, as a bigint if a number cannot hold it. */
  readExactVLong(): Long {
    const first = this.readByte();
    if (first >= -112) return first;
    this.position--;
    const at = this.take(vintSize(first));
    return vlongAt(this.bytes, at);
  }

  /** Reads what `DataOutput.writeUTF` wrote. */
  readUTF(): string {
    const length = this.readUnsignedShort();
    let at = this.take(length);
    const bytes = this.bytes;
    const ascii = asciiOf(bytes, at, at + length);
    if (ascii !== undefined) return ascii;
    let text = '';
    // Java's modified UTF-8 encodes each UTF-16 unit alone, which no standard decoder accepts.
    for (const end = at + length; at < end; ) {
      let unit = bytes[at++];
      if (unit >= 0xe0) unit = ((unit & 0xf) << 12) | ((bytes[at++] & 0x3f) << 6) | (bytes[at++] & 0x3f);
      else if (unit >= 0x80) unit = ((unit & 0x1f) << 6) | (bytes[at++] & 0x3f);
      text += String.fromCharCode(unit);
    }
    return text;
  }

  /** Reads up to LF, CR or CRLF, or returns null at the end. It decodes UTF-8, where Java makes each byte a character. */
  readLine(): string | null {
    if (this.atEnd()) return null;
    const line = new DataOutputBuffer();
    while (!this.atEnd()) {
      const byte = this.readUnsignedByte();
      if (byte === CR && !this.atEnd() && this.bytes[this.position] === LF) this.position++;
      if (byte === CR || byte === LF) break;
      line.writeByte(byte);
      checkedLength(line.position);
    }
    return decodeUtf8(line.bytes, 0, line.position);
  }

  /** Fills a range of `target`, by default all of it. */
  readFully(target: Uint8Array, offset: number = 0, length: number = target.length - offset): void {
    const start = this.take(length);
    copyBytes(this.bytes, start, start + length, target, offset);
  }

  /** Passes over `count` bytes and returns that count. */
  skipBytes(count: number): number {
    this.take(count);
    return count;
  }
}

/** A {@link DataInput} over bytes in memory. */
export class DataInputBuffer extends DataInput {
  /** @internal */ override stable = false;

  /** Reads the first `length` bytes next, by default all. */
  reset(bytes: Uint8Array, length?: number): void;
  /** Reads the given range next. */
  reset(bytes: Uint8Array, start: number, length: number): void;
  reset(bytes: Uint8Array, first: number = bytes.length, length?: number): void {
    if (length === undefined) this.view(bytes, 0, first);
    else this.view(bytes, first, first + length);
  }

  /** The array being read. */
  getData(): Uint8Array {
    return this.bytes;
  }

  /** The index of the next byte. */
  getPosition(): number {
    return this.position;
  }

  /** The index at which the data ends. */
  getLength(): number {
    return this.limit;
  }
}
