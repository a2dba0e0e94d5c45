import { IndexOutOfBoundsException } from '../lang/exceptions.js';
import { Integer } from '../lang/integers.js';

import { hashCode } from '../lang/object.js';

function wordOf(index: number): number {
  if (index < 0) throw new IndexOutOfBoundsException(`bitIndex < 0: ${index}`);
  return index >>> 5;
}

/** A row of bits that grows as needed. */
export class BitSet {
  #words = new Int32Array(2);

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

  /** Whether the other has the same bits set. */
  equals(other: unknown): boolean {
    return other instanceof BitSet && `${other}` === `${this}`;
  }

  /** Java's hash, which weighs words of 64 bits. */
  hashCode(): number {
    let hash = 1234n;
    for (let index = 0; index < this.#words.length; index += 2) {
      const word = (BigInt(this.#words[index + 1] ?? 0) << 32n) | BigInt(this.#words[index] >>> 0);
      hash ^= word * BigInt(index / 2 + 1);
    }
    return hashCode(hash);
  }

  /** The set bits as `{1, 5}`. */
  toString(): string {
    const indexes: number[] = [];
    for (let index = this.nextSetBit(0); index >= 0; index = this.nextSetBit(index + 1)) indexes.push(index);
    return `{${indexes.join(', ')}}`;
  }

  #reach(length: number): void {
    if (length <= this.#words.length) return;
    const words = new Int32Array(Math.max(length, 2 * this.#words.length));
    words.set(this.#words);
    this.#words = words;
  }
}
