import { BufferOverflowException, BufferUnderflowException } from '../lang/exceptions.js';
import { checkRegion } from '../lang/string.js';
import { ByteBuffer } from './byte-buffer.js';
/** Stands for `IntBuffer`, `FloatBuffer` and their kin: a view of a ByteBuffer's remaining bytes as numbers. */
export class NumberBuffer<T> {
  readonly #bytes: ByteBuffer;

  /** @param size The bytes of one number. */
  constructor(
    source: ByteBuffer,
    private readonly kind: 'Short' | 'Int' | 'Long' | 'Float' | 'Double',
    private readonly size: number,
  ) {
    const start = source.position();
    this.#bytes = ByteBuffer.wrap(source.array().subarray(start, source.limit() - (source.remaining() % size)));
  }

  /** How many numbers are left. */
  remaining(): number {
    return this.#bytes.remaining() / this.size;
  }

  /** Goes back to the first number. */
  rewind(): this {
    this.#bytes.setPosition(0);
    return this;
  }

  /** Reads a number: the next, or that at an index. */
  get(index?: number): T {
    return this.#bytes[`get${this.kind}`](index && index * this.size) as T;
  }

  /** Writes the next number. */
  put(value: T): this {
    this.#bytes[`put${this.kind}`](value as never);
    return this;
  }

  /** Fills a range of an array, by default all. */
  getAll(target: T[], offset: number = 0, length: number = target.length): this {
    checkRegion(offset, length, target.length);
    if (length > this.remaining()) throw new BufferUnderflowException();
    for (let index = offset; index < offset + length; index++) target[index] = this.get();
    return this;
  }

  /** Writes a range of an array, by default all. */
  putAll(source: readonly T[], offset: number = 0, length: number = source.length): this {
    checkRegion(offset, length, source.length);
    if (length > this.remaining()) throw new BufferOverflowException();
    for (let index = offset; index < offset + length; index++) this.put(source[index]);
    return this;
  }
}
