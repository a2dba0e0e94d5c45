import { IOException } from '../../java-base/errors.js';
import { checkedNumber, doubleHighBits, doubleLowBits, floatBits } from '../../java-base/float-bits.js';
import { checkedInt, checkedLong, highBits, type Long, lowBits } from '../../java-base/long.js';
import { type Bytes, checkedRange, copyBytes, WORDS, withWords } from './bytes.js';
import { putUtf8 } from './utf8.js';
import { MAX_VLONG_BYTES, putVLong } from './vint.js';

/** What a Writable writes itself to: Java's big-endian `DataOutput`, plus Hadoop's variable-length integers. */
export class DataOutput {
  /** @internal */ bytes: Bytes;
  /** @internal */ position = 0;

  /** @param capacity The bytes to set aside at first. */
  constructor(capacity: number = 64) {
    this.bytes = withWords(new Uint8Array(capacity));
  }

  /** @internal Makes room for `count` bytes and returns where they go. It may replace `bytes`. */
  reserve(count: number): number {
    if (count > this.bytes.length - this.position) this.makeRoom(count);
    return this.position;
  }

  /** @internal */
  protected makeRoom(count: number): void {
    const larger = withWords(new Uint8Array(Math.max(this.position + count, 2 * this.bytes.length)));
    larger.set(this.bytes.subarray(0, this.position));
    this.bytes = larger;
  }

  /** @internal Writes `source[start, end)`. */
  writeRange(source: Uint8Array, start: number, end: number): void {
    const at = this.reserve(end - start);
    this.position = copyBytes(source, start, end, this.bytes, at);
  }

  /** @internal Writes a string as plain UTF-8. */
  writeUtf8(text: string): void {
    const at = this.reserve(3 * text.length);
    this.position = putUtf8(this.bytes, at, text);
  }

  /** @internal The same after its length as an int. */
  writeSizedUtf8(text: string): void {
    const at = this.reserve(4 + 3 * text.length);
    this.position = putUtf8(this.bytes, at + 4, text);
    (this.bytes[WORDS] as DataView).setInt32(at, this.position - at - 4);
  }

  /** @internal Puts a VInt length before what was written since one byte was left free at `at`. */
  closeLength(at: number): void {
    const length = this.position - at - 1;
    if (length < 128) this.bytes[at] = length;
    else this.widenLength(at, length);
  }

  private widenLength(at: number, length: number): void {
    const extra = 4 - (Math.clz32(length) >> 3);
    this.reserve(extra);
    this.bytes.copyWithin(at + 1 + extra, at + 1, this.position);
    putVLong(this.bytes, at, length);
    this.position += extra;
  }

  /** Writes one byte, or a range of bytes (by default all). */
  write(data: Uint8Array | number, offset: number = 0, length?: number): void {
    if (typeof data === 'number') {
      this.writeByte(data);
      return;
    }
    const range = checkedRange(data, offset, length);
    this.writeRange(range, 0, range.length);
  }

  /** Writes 1 or 0. */
  writeBoolean(value: boolean): void {
    this.writeByte(value ? 1 : 0);
  }

  /** Writes the low 8 bits. */
  writeByte(value: number): void {
    const at = this.reserve(1);
    this.bytes[at] = value;
    this.position = at + 1;
  }

  /** Writes the low 16 bits. */
  writeShort(value: number): void {
    this.writeByte(value >> 8);
    this.writeByte(value);
  }

  /** Writes a UTF-16 code unit. */
  writeChar(unit: number): void {
    this.writeShort(unit);
  }

  /** Writes four bytes. A number that is no 32-bit integer is an error. */
  writeInt(value: number): void {
    const int = checkedInt(value, 'writeInt');
    const at = this.reserve(4);
    (this.bytes[WORDS] as DataView).setInt32(at, int);
    this.position = at + 4;
  }

  /** Writes eight bytes. A value that is no exact 64-bit integer is an error. */
  writeLong(value: Long): void {
    const long = checkedLong(value, 'writeLong');
    this.writeInt(highBits(long));
    this.writeInt(lowBits(long));
  }

  /** Writes a 32-bit float. */
  writeFloat(value: number): void {
    this.writeInt(floatBits(checkedNumber(value)));
  }

  /** Writes a 64-bit float. */
  writeDouble(value: number): void {
    this.writeInt(doubleHighBits(checkedNumber(value)));
    this.writeInt(doubleLowBits(value));
  }

  /** Writes an integer in one to nine bytes. */
  writeVLong(value: Long): void {
    const at = this.reserve(MAX_VLONG_BYTES);
    this.position = putVLong(this.bytes, at, checkedLong(value, 'writeVLong'));
  }

  /** Writes a 32-bit integer in one to five bytes. */
  writeVInt(value: number): void {
    const int = checkedInt(value, 'writeVInt');
    if (int >= -112 && int <= 127) this.writeByte(int);
    else this.writeVLong(int);
  }

  /** Writes the low byte of each character. */
  writeBytes(text: string): void {
    for (let i = 0; i < text.length; i++) this.writeByte(text.charCodeAt(i));
  }

  /** Writes two bytes for each character. */
  writeChars(text: string): void {
    for (let i = 0; i < text.length; i++) this.writeChar(text.charCodeAt(i));
  }

  /** Writes a two-byte length and Java's modified UTF-8, 65,535 bytes at most. */
  writeUTF(text: string): void {
    if (typeof text !== 'string') throw new TypeError(`writeUTF takes a string, not ${text} (${typeof text}).`);
    const start = this.reserve(2 + 3 * text.length);
    const bytes = this.bytes;
    let at = start + 2;
    for (let i = 0; i < text.length; i++) {
      const unit = text.charCodeAt(i);
      if (unit >= 0x800) {
        bytes[at++] = 0xe0 | (unit >> 12);
        bytes[at++] = 0x80 | ((unit >> 6) & 0x3f);
      } else if (unit >= 0x80 || unit === 0) bytes[at++] = 0xc0 | (unit >> 6);
      bytes[at++] = unit > 0 && unit < 0x80 ? unit : 0x80 | (unit & 0x3f);
    }
    const length = at - start - 2;
    if (length > 0xffff) throw new IOException(`writeUTF takes 65,535 bytes at most, not ${length}. Write a Text.`);
    bytes[start] = length >> 8;
    bytes[start + 1] = length;
    this.position = at;
  }
}

/** A {@link DataOutput} that collects its bytes in memory. */
export class DataOutputBuffer extends DataOutput {
  /** What has been written. Later writes may change it. */
  getData(): Uint8Array {
    return this.bytes.subarray(0, this.position);
  }

  /** How many bytes have been written. */
  getLength(): number {
    return this.position;
  }

  /** Empties the buffer. */
  reset(): this {
    this.position = 0;
    return this;
  }
}
