import { newBytes, signedBytes } from '../lang/array.js';
import { BufferOverflowException, BufferUnderflowException, IndexOutOfBoundsException } from '../lang/exceptions.js';
import { Double } from '../lang/floats.js';
import { hashOfAll } from '../lang/object.js';

/** Reads and writes big-endian numbers in an array of bytes. */
export class ByteBuffer {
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

  /** Reads a byte. */
  get(): number {
    return this.#view.getInt8(this.#take(1, BufferUnderflowException));
  }

  /** Reads an int. */
  getInt(): number {
    return this.#view.getInt32(this.#take(4, BufferUnderflowException));
  }

  /** Reads a long. */
  getLong(): bigint {
    return this.#view.getBigInt64(this.#take(8, BufferUnderflowException));
  }

  /** Reads a double. */
  getDouble(): number {
    return this.#view.getFloat64(this.#take(8, BufferUnderflowException));
  }

  /** Writes a byte, or many. */
  put(data: Uint8Array | number): this {
    const bytes = typeof data === 'number' ? [data] : data;
    this.#bytes.set(bytes, this.#take(bytes.length, BufferOverflowException));
    return this;
  }

  /** Writes an int. */
  putInt(value: number): this {
    this.#view.setInt32(this.#take(4, BufferOverflowException), value);
    return this;
  }

  /** Writes a long. */
  putLong(value: bigint): this {
    this.#view.setBigInt64(this.#take(8, BufferOverflowException), value);
    return this;
  }

  /** Writes a double. */
  putDouble(value: number): this {
    return this.putLong(Double.doubleToLongBits(value));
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

  #take(count: number, failure: new () => Error): number {
    if (count > this.remaining()) throw new failure();
    this.#position += count;
    return this.#position - count;
  }
}
