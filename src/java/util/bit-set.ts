import { longToInt } from '../lang/arithmetic.js';
import { IndexOutOfBoundsException, NegativeArraySizeException } from '../lang/exceptions.js';
import { Integer } from '../lang/integers.js';

import { hashCode } from '../lang/object.js';

function wordOf(index: number): number {
  if (index < 0) throw new IndexOutOfBoundsException(`bitIndex < 0: ${index}`);
  return index >>> 5;
}

function checkRange(from: number, to: number): void {
  if (from < 0 || from > to) throw new IndexOutOfBoundsException(`fromIndex: ${from}, toIndex: ${to}`);
}

/** A row of bits that grows as needed. */
export class BitSet {
  #words = new Int32Array(2);

  /** A capacity makes no difference. */
  constructor(capacity: number = 0) {
    if (capacity < 0) throw new NegativeArraySizeException(`nbits < 0: ${capacity}`);
  }

  /** The bits of bytes or longs, lowest first. */
  static valueOf(parts: Uint8Array | bigint[]): BitSet {
    const bits = new BitSet();
    if (parts instanceof Uint8Array) {
      bits.#reach(Math.ceil(parts.length / 4));
      for (const [index, byte] of parts.entries()) bits.#words[index >>> 2] |= byte << (8 * index);
    } else {
      bits.#words = Int32Array.from(parts.flatMap((part) => [part, part >> 32n].map(longToInt)));
    }
    return bits;
  }

  /** Whether a bit is set. */
  get(index: number): boolean {
    return (this.#words[wordOf(index)] & (1 << index)) !== 0;
  }

  /** Sets or clears a bit. */
  set(index: number, value: boolean = true): void {
    this.#reach(wordOf(index) + 1);
    if (value) this.#words[wordOf(index)] |= 1 << index;
    else this.#words[wordOf(index)] &= ~(1 << index);
  }

  /** Sets or clears the bits from one index up to another. */
  setRange(from: number, to: number, value: boolean = true): void {
    checkRange(from, to);
    // Clearing up to `Integer.MAX_VALUE` must not grow the set.
    const end = value ? to : Math.min(to, this.length());
    for (let index = from; index < end; index++) this.set(index, value);
  }

  /** Inverts a bit, or those up to another. */
  flip(from: number, to: number = from + 1): void {
    checkRange(from, to);
    for (let index = from; index < to; index++) this.set(index, !this.get(index));
  }

  /** A copy of a range of the bits, by default all. */
  slice(from: number = 0, to: number = this.length()): BitSet {
    checkRange(from, to);
    const bits = new BitSet();
    for (let index = this.nextSetBit(from); index >= 0 && index < to; index = this.nextSetBit(index + 1))
      bits.set(index - from);
    return bits;
  }

  /** Clears a bit, or all. */
  clear(index?: number): void {
    if (index === undefined) this.#words.fill(0);
    else this.set(index, false);
  }

  /** Sets the bits that the other has. */
  or(other: BitSet): void {
    this.#reach(other.#words.length);
    this.#words = this.#words.map((word, index) => word | other.#words[index]);
  }

  /** Clears the bits that the other lacks. */
  and(other: BitSet): void {
    this.#words = this.#words.map((word, index) => word & other.#words[index]);
  }

  /** Inverts the bits that the other has. */
  xor(other: BitSet): void {
    this.#reach(other.#words.length);
    this.#words = this.#words.map((word, index) => word ^ other.#words[index]);
  }

  /** Clears the bits that the other has. */
  andNot(other: BitSet): void {
    this.#words = this.#words.map((word, index) => word & ~other.#words[index]);
  }

  /** Whether some bit is set in both. */
  intersects(other: BitSet): boolean {
    return this.#words.some((word, index) => (word & other.#words[index]) !== 0);
  }

  /** How many bits are set. */
  cardinality(): number {
    return this.#words.reduce((sum, word) => sum + Integer.bitCount(word), 0);
  }

  /** One more than the index of the last set bit. */
  length(): number {
    const last = this.#words.findLastIndex((word) => word !== 0);
    return last < 0 ? 0 : 32 * last + 32 - Math.clz32(this.#words[last]);
  }

  /** The first set bit from an index on, or -1. */
  nextSetBit(from: number): number {
    for (let index = wordOf(from), mask = -1 << from; index < this.#words.length; index++, mask = -1) {
      if (this.#words[index] & mask) return 32 * index + Integer.numberOfTrailingZeros(this.#words[index] & mask);
    }
    return -1;
  }

  /** The first clear bit from an index on. */
  nextClearBit(from: number): number {
    let index = from;
    while (this.get(index)) index++;
    return index;
  }

  /** The last bit with a value at or before an index, or -1. */
  previousBit(from: number, value: boolean): number {
    let index = value ? Math.min(from, this.length() - 1) : from;
    while (index !== -1 && this.get(index) !== value) index--;
    return index;
  }

  /** The indexes of the set bits. */
  *indexes(): Generator<number> {
    for (let index = this.nextSetBit(0); index >= 0; index = this.nextSetBit(index + 1)) yield index;
  }

  /** The bits up to the last set one, as bytes. */
  toByteArray(): Uint8Array {
    const length = Math.ceil(this.length() / 8);
    return Uint8Array.from({ length }, (_, index) => this.#words[index >>> 2] >>> (8 * index));
  }

  /** The bits up to the last set one, as longs. */
  toLongArray(): bigint[] {
    return Array.from(
      { length: Math.ceil(this.length() / 64) },
      (_, index) => (BigInt(this.#words[2 * index + 1] ?? 0) << 32n) | BigInt(this.#words[2 * index] >>> 0),
    );
  }

  /** Whether the other has the same bits set. */
  equals(other: unknown): boolean {
    return other instanceof BitSet && `${other}` === `${this}`;
  }

  /** Java's hash, which weighs words of 64 bits. */
  hashCode(): number {
    return hashCode(this.toLongArray().reduce((hash, word, index) => hash ^ (word * BigInt(index + 1)), 1234n));
  }

  /** The set bits as `{1, 5}`. */
  toString(): string {
    return `{${[...this.indexes()].join(', ')}}`;
  }

  #reach(length: number): void {
    if (length <= this.#words.length) return;
    const words = new Int32Array(Math.max(length, 2 * this.#words.length));
    words.set(this.#words);
    this.#words = words;
  }
}
