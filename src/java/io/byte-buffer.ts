import { IllegalArgumentException } from '../../java-base/errors.js';
import { newBytes, signedBytes } from '../lang/array.js';
import { BufferOverflowException, BufferUnderflowException, IndexOutOfBoundsException } from '../lang/exceptions.js';
import { Double, Float } from '../lang/floats.js';
import { hashOfAll } from '../lang/object.js';

function rangeOf(bytes: Uint8Array, offset: number, length: number): Uint8Array {
  if (offset < 0 || length < 0 || offset + length > bytes.length) throw new IndexOutOfBoundsException();
  return bytes.subarray(offset, offset + length);
}

/** `ByteOrder.BIG_ENDIAN`, which is held as its name. */
export const BIG_ENDIAN: string = 'BIG_ENDIAN';
/** `ByteOrder.LITTLE_ENDIAN`. */
export const LITTLE_ENDIAN: string = 'LITTLE_ENDIAN';

/** Reads and writes numbers in an array of bytes. */
export class ByteBuffer {
  /** Whether a number's lowest byte comes first. */
  isLittleEndian = false;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  #position: number;
  #limit: number;

  private constructor(bytes: Uint8Array, position: number, limit: number) {
    if (position < 0 || position > limit || limit > bytes.length) throw new IndexOutOfBoundsException();
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#position = position;
    this.#limit = limit;
  }

  /** A buffer of zeros. */
  static allocate(capacity: number): ByteBuffer {
    return ByteBuffer.wrap(newBytes(capacity));
  }

  /** A buffer over a range of an array, by default all. */
  static wrap(bytes: Uint8Array, offset: number = 0, length: number = bytes.length): ByteBuffer {
    return new ByteBuffer(bytes, offset, offset + length);
  }

  /** The whole array. */
  array(): Uint8Array {
    return this.#bytes;
  }

  /** The index of the next byte. */
  position(): number {
    return this.#position;
  }

  /** The index at which the data ends. */
  limit(): number {
    return this.#limit;
  }

  /** How many bytes are left. */
  remaining(): number {
    return this.#limit - this.#position;
  }

  /** Gets ready to read what was written. */
  flip(): this {
    [this.#position, this.#limit] = [0, this.#position];
    return this;
  }

  /** Moves to an index. */
  setPosition(position: number): this {
    if (position < 0 || position > this.#limit) throw new IllegalArgumentException(`Bad position ${position}`);
    this.#position = position;
    return this;
  }

  /** Ends the data at an index. */
  setLimit(limit: number): this {
    if (limit < 0 || limit > this.#bytes.length) throw new IllegalArgumentException(`Bad limit ${limit}`);
    [this.#position, this.#limit] = [Math.min(this.#position, limit), limit];
    return this;
  }

  /** Sets the order of a number's bytes. */
  order(isLittleEndian: boolean): this {
    this.isLittleEndian = isLittleEndian;
    return this;
  }

  /** Writes what another buffer has left. */
  putBuffer(source: ByteBuffer): this {
    this.putBytes(source.#bytes, source.#position, source.remaining());
    source.#position = source.#limit;
    return this;
  }

  /** Gets ready to write from the start. */
  clear(): this {
    return this.setLimit(this.#bytes.length).setPosition(0);
  }

  /** Fills a range of an array, by default all. */
  getBytes(target: Uint8Array, offset: number = 0, length: number = target.length): this {
    const range = rangeOf(target, offset, length);
    const start = this.#take(length, BufferUnderflowException);
    range.set(this.#bytes.subarray(start, start + length));
    return this;
  }

  /** Writes a range of an array, by default all. */
  putBytes(source: Uint8Array, offset: number = 0, length: number = source.length): this {
    this.#bytes.set(rangeOf(source, offset, length), this.#take(length, BufferOverflowException));
    return this;
  }

  /** Reads a byte: the next, or that at an index. */
  get(index?: number): number {
    return this.#view.getInt8(this.#take(1, BufferUnderflowException, index));
  }

  /** Reads a short: the next, or that at an index. */
  getShort(index?: number): number {
    return this.#view.getInt16(this.#take(2, BufferUnderflowException, index), this.isLittleEndian);
  }

  /** Reads an int: the next, or that at an index. */
  getInt(index?: number): number {
    return this.#view.getInt32(this.#take(4, BufferUnderflowException, index), this.isLittleEndian);
  }

  /** Reads a long: the next, or that at an index. */
  getLong(index?: number): bigint {
    return this.#view.getBigInt64(this.#take(8, BufferUnderflowException, index), this.isLittleEndian);
  }

  /** Reads a float: the next, or that at an index. */
  getFloat(index?: number): number {
    return this.#view.getFloat32(this.#take(4, BufferUnderflowException, index), this.isLittleEndian);
  }

  /** Reads a double: the next, or that at an index. */
  getDouble(index?: number): number {
    return this.#view.getFloat64(this.#take(8, BufferUnderflowException, index), this.isLittleEndian);
  }

  /** Writes a byte, next or at an index. */
  put(value: number, index?: number): this {
    this.#view.setInt8(this.#take(1, BufferOverflowException, index), value);
    return this;
  }

  /** Writes a short, next or at an index. */
  putShort(value: number, index?: number): this {
    this.#view.setInt16(this.#take(2, BufferOverflowException, index), value, this.isLittleEndian);
    return this;
  }

  /** Writes an int, next or at an index. */
  putInt(value: number, index?: number): this {
    this.#view.setInt32(this.#take(4, BufferOverflowException, index), value, this.isLittleEndian);
    return this;
  }

  /** Writes a long, next or at an index. */
  putLong(value: bigint, index?: number): this {
    this.#view.setBigInt64(this.#take(8, BufferOverflowException, index), value, this.isLittleEndian);
    return this;
  }

  /** Writes a float, next or at an index. */
  putFloat(value: number, index?: number): this {
    return this.putInt(Float.floatToIntBits(value), index);
  }

  /** Writes a double, next or at an index. */
  putDouble(value: number, index?: number): this {
    return this.putLong(Double.doubleToLongBits(value), index);
  }

  /** Orders by the bytes that are left, taken as signed. */
  compareTo(other: ByteBuffer): number {
    for (let index = 0; index < this.remaining() && index < other.remaining(); index++) {
      const difference = this.#view.getInt8(this.#position + index) - other.#view.getInt8(other.#position + index);
      if (difference !== 0) return difference;
    }
    return this.remaining() - other.remaining();
  }

  /** Whether the other has the same bytes left. */
  equals(other: unknown): boolean {
    return other instanceof ByteBuffer && this.compareTo(other) === 0;
  }

  /** Java's hash of the bytes that are left. */
  hashCode(): number {
    return hashOfAll(signedBytes(this.#bytes.subarray(this.#position, this.#limit)).toReversed());
  }

  /** Java's text. */
  toString(): string {
    return `java.nio.HeapByteBuffer[pos=${this.#position} lim=${this.#limit} cap=${this.#bytes.length}]`;
  }

  #take(count: number, failure: new () => Error, index?: number): number {
    if (index !== undefined) {
      if (index < 0 || index + count > this.#limit) throw new IndexOutOfBoundsException();
      return index;
    }
    if (count > this.remaining()) throw new failure();
    this.#position += count;
    return this.#position - count;
  }
}
