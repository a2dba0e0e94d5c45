import { IllegalArgumentException } from '../../io/errors.js';
import { long } from '../lang/arithmetic.js';

const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;
const HALF = 2 ** 24;

/** Java's 48-bit linear congruential generator: the same seed gives the same numbers. */
export class Random {
  // The state is held in two halves of 24 bits, whose products a double keeps exact.
  #high = 0;
  #low = 0;
  #spareGaussian: number | undefined;

  /** Starts from a seed, by default a random one. */
  constructor(seed: bigint = BigInt(Math.floor(Math.random() * 2 ** 48))) {
    this.setSeed(seed);
  }

  /** Starts again from a seed. */
  setSeed(seed: bigint): void {
    this.#high = Number(BigInt.asUintN(24, seed >> 24n)) ^ MULTIPLIER_HIGH;
    this.#low = Number(BigInt.asUintN(24, seed)) ^ MULTIPLIER_LOW;
    this.#spareGaussian = undefined;
  }

  /** Any int, or one from 0 up to `bound`. */
  nextInt(bound?: number): number {
    if (bound === undefined) return this.#next(32) | 0;
    if (bound <= 0) throw new IllegalArgumentException('bound must be positive');
    if ((bound & -bound) === bound) return Math.floor((this.#next(31) / 2 ** 31) * bound);
    for (;;) {
      const bits = this.#next(31);
      // The last, partial run of remainders would favour small ones.
      if (bits - (bits % bound) + bound <= 2 ** 31) return bits % bound;
    }
  }

  /** Any long. */
  nextLong(): bigint {
    return long((BigInt(this.nextInt()) << 32n) + BigInt(this.nextInt()));
  }

  /** True or false. */
  nextBoolean(): boolean {
    return this.#next(1) !== 0;
  }

  /** A float from 0 up to 1. */
  nextFloat(): number {
    return this.#next(24) / HALF;
  }

  /** A double from 0 up to 1. */
  nextDouble(): number {
    return (this.#next(26) * 2 ** 27 + this.#next(27)) / 2 ** 53;
  }

  /** A normally distributed double, by the polar method, which makes two at a time. */
  nextGaussian(): number {
    const spare = this.#spareGaussian;
    this.#spareGaussian = undefined;
    if (spare !== undefined) return spare;
    for (;;) {
      const [x, y] = [2 * this.nextDouble() - 1, 2 * this.nextDouble() - 1];
      const square = x * x + y * y;
      if (square >= 1 || square === 0) continue;
      const scale = Math.sqrt((-2 * Math.log(square)) / square);
      this.#spareGaussian = y * scale;
      return x * scale;
    }
  }

  #next(bits: number): number {
    const low = this.#low * MULTIPLIER_LOW + 11;
    this.#high = (this.#high * MULTIPLIER_LOW + this.#low * MULTIPLIER_HIGH + Math.floor(low / HALF)) % HALF;
    this.#low = low % HALF;
    return Math.floor((this.#high * HALF + this.#low) / 2 ** (48 - bits));
  }
}
