import { IllegalArgumentException } from '../../java-base/errors.js';
import { twoTo } from '../../java-base/float-bits.js';
import { long } from '../lang/arithmetic.js';
import { Double } from '../lang/floats.js';
import {
  type DoubleStream,
  doubleStream,
  type IntStream,
  intStream,
  type LongStream,
  longStream,
  Stream,
} from './stream/stream.js';

const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;
const HALF = 2 ** 24;

function checkBounds<T extends number | bigint>(origin: T, bound: T): void {
  if (!(origin < bound && Number(bound) - Number(origin) < Infinity))
    throw new IllegalArgumentException('bound must be greater than origin');
}

/** JDK 17's way from whole numbers of some width to those in a range. `nextInt(bound)` keeps an older one. */
function bounded(origin: bigint, bound: bigint, width: number, next: () => bigint): bigint {
  checkBounds(origin, bound);
  const [size, half] = [bound - origin, 1n << BigInt(width - 1)];
  if ((size & (size - 1n)) === 0n) return origin + (next() & (size - 1n));
  for (;;) {
    const value = next();
    const bits = BigInt.asUintN(width, value) >> 1n;
    if (size < half && bits - (bits % size) + size <= half) return origin + (bits % size);
    if (size > half && value >= origin && value < bound) return value;
  }
}

function drawn<T>(count: bigint | null, next: () => T): Stream<T> {
  return count === null ? Stream.generate(next) : Stream.generate(next).limit(count);
}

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

  /** An int from `origin` up to `bound`. */
  nextIntBetween(origin: number, bound: number): number {
    return Number(bounded(BigInt(origin), BigInt(bound), 32, () => BigInt(this.nextInt())));
  }

  /** A long from `origin` up to `bound`. */
  nextLongBetween(origin: bigint, bound: bigint): bigint {
    return bounded(origin, bound, 64, () => this.nextLong());
  }

  /** A double from `origin` up to `bound`. */
  nextDoubleBetween(origin: number, bound: number): number {
    checkBounds(origin, bound);
    const value = this.nextDouble() * (bound - origin) + origin;
    if (value < bound) return value;
    // Rounding reached the bound, so take the double below it.
    if (bound === 0) return -Number.MIN_VALUE;
    return Double.longBitsToDouble(Double.doubleToLongBits(bound) - (bound > 0 ? 1n : -1n));
  }

  /** Fills an array. */
  nextBytes(bytes: Uint8Array): void {
    for (let index = 0, bits = 0; index < bytes.length; index++, bits >>= 8) {
      if (index % 4 === 0) bits = this.nextInt();
      bytes[index] = bits;
    }
  }

  /** Streams ints, in a range if one is given. A null count means without end. */
  ints(count: bigint | null = null, range?: [origin: number, bound: number]): IntStream {
    if (range) checkBounds(...range);
    return intStream(drawn(count, () => (range ? this.nextIntBetween(...range) : this.nextInt())));
  }

  /** Streams longs, in a range if one is given. A null count means without end. */
  longs(count: bigint | null = null, range?: [origin: bigint, bound: bigint]): LongStream {
    if (range) checkBounds(...range);
    return longStream(drawn(count, () => (range ? this.nextLongBetween(...range) : this.nextLong())));
  }

  /** Streams doubles, in a range if one is given. A null count means without end. */
  doubles(count: bigint | null = null, range?: [origin: number, bound: number]): DoubleStream {
    if (range) checkBounds(...range);
    return doubleStream(drawn(count, () => (range ? this.nextDoubleBetween(...range) : this.nextDouble())));
  }

  #next(bits: number): number {
    const low = this.#low * MULTIPLIER_LOW + 11;
    this.#high = (this.#high * MULTIPLIER_LOW + this.#low * MULTIPLIER_HIGH + Math.floor(low / HALF)) % HALF;
    this.#low = low % HALF;
    return Math.floor((this.#high * HALF + this.#low) / twoTo(48 - bits));
  }
}
