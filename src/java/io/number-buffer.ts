import { doubleToInt, longToInt } from '../lang/arithmetic.js';
import { BufferOverflowException, BufferUnderflowException, IndexOutOfBoundsException } from '../lang/exceptions.js';
import { hashOfAll } from '../lang/object.js';
import { checkRegion } from '../lang/string.js';
import { Arrays } from '../util/arrays.js';
import { ByteBuffer } from './byte-buffer.js';

/** Where a buffer's numbers are kept. */
export interface NumberStore<T> {
  /** How many there are. */
  readonly length: number;
  /** Reads one. */
  get(index: number): T;
  /** Writes one. */
  set(index: number, value: T): void;
}

/** Stands for `IntBuffer`, `FloatBuffer` and their kin: a position in an array, or in a ByteBuffer's bytes. */
export class NumberBuffer<T> {
  #position = 0;

  constructor(private readonly store: NumberStore<T>) {}

  /** A view of an array. */
  static wrap<T>(array: T[]): NumberBuffer<T> {
    const set = (index: number, value: T): void => {
      array[index] = value;
    };
    return new NumberBuffer({ length: array.length, get: (index) => array[index], set });
  }

  /** A view of the bytes that a buffer has left, as numbers of `size` bytes. */
  static over<T>(
    source: ByteBuffer,
    kind: 'Short' | 'Int' | 'Long' | 'Float' | 'Double',
    size: number,
  ): NumberBuffer<T> {
    const bytes = ByteBuffer.wrap(source.array().subarray(source.position())).order(source.isLittleEndian);
    return new NumberBuffer({
      length: Math.trunc(source.remaining() / size),
      get: (index) => bytes[`get${kind}`](index * size) as T,
      set: (index, value) => bytes[`put${kind}`](value as never, index * size),
    });
  }

  /** How many numbers it holds. */
  limit(): number {
    return this.store.length;
  }

  /** How many numbers are left. */
  remaining(): number {
    return this.limit() - this.#position;
  }

  /** Goes back to the first number. */
  rewind(): this {
    this.#position = 0;
    return this;
  }

  /** Reads a number: the next, or that at an index. */
  get(index?: number): T {
    if (index === undefined) return this.store.get(this.#take(1, BufferUnderflowException));
    if (index < 0 || index >= this.limit()) throw new IndexOutOfBoundsException();
    return this.store.get(index);
  }

  /** Writes the next number. */
  put(value: T): this {
    return this.putAll([value]);
  }

  /** Fills a range of an array, by default all. */
  getAll(target: T[], offset: number = 0, length: number = target.length): this {
    checkRegion(offset, length, target.length);
    const start = this.#take(length, BufferUnderflowException);
    for (let index = 0; index < length; index++) target[offset + index] = this.store.get(start + index);
    return this;
  }

  /** Writes a range of an array, by default all. */
  putAll(source: readonly T[], offset: number = 0, length: number = source.length): this {
    checkRegion(offset, length, source.length);
    const start = this.#take(length, BufferOverflowException);
    for (let index = 0; index < length; index++) this.store.set(start + index, source[offset + index]);
    return this;
  }

  /** Whether the other has the same numbers left. */
  equals(other: unknown): boolean {
    return other instanceof NumberBuffer && Arrays.equals(this.#left(), other.#left());
  }

  /** Java's hash of the numbers that are left, each cast to an int. */
  hashCode(): number {
    return hashOfAll(this.#left().reverse(), (value) =>
      typeof value === 'bigint' ? longToInt(value) : doubleToInt(value as number),
    );
  }

  #left(): T[] {
    return Array.from({ length: this.remaining() }, (_, index) => this.store.get(this.#position + index));
  }

  #take(count: number, failure: new () => Error): number {
    if (count > this.remaining()) throw new failure();
    this.#position += count;
    return this.#position - count;
  }
}
