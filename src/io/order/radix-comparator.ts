import { builtIn, type Class, javaNameOf } from '../../java-base/classes.js';
import { compareBytes, int32At } from '../bytes/bytes.js';
import type { WritableComparable } from '../writable.js';
import { WritableComparator } from './comparator.js';

/**
 * A key order spelt as a sequence of signed 32-bit digits, so that keys can be radix-sorted. Keys whose digits
 * differ sort as their digits do; keys whose digits all agree are left to `compareRaw`.
 */
export interface Radix {
  /** The digit at `depth` of the key serialized in `bytes[start, end)`. */
  digit(bytes: Uint8Array, start: number, end: number, depth: number): number;
  /** The depth from which on a key of this serialized length has only padding. */
  width(length: number): number;
  /** Where the digits start, if they are just the key's bytes from there on. */
  contentStart?: (bytes: Uint8Array, start: number) => number;
}

/** Turns an unsigned digit into a signed one of the same rank. */
export const UNSIGNED = 1 << 31;

/** The order of plain unsigned bytes. */
export const BYTE_ORDER: Radix = {
  digit(bytes: Uint8Array, start: number, end: number, depth: number): number {
    const from = start + 4 * depth;
    if (from + 4 <= end) return int32At(bytes, from) ^ UNSIGNED;
    let padded = 0;
    for (let at = from, shift = 24; at < end; at++, shift -= 8) padded |= bytes[at] << shift;
    return padded ^ UNSIGNED;
  },
  width: (length) => (length + 3) >> 2,
  contentStart: (_bytes, start) => start,
};

/** The radix of each built-in `compareRaw` method. An overriding method has none. */
export const radixes = new WeakMap<object, Radix>();

/** For `compareRaw` methods whose order depends on the instance, and under which different keys may be equal. */
export const looseRadixes = new WeakMap<object, (comparator: never) => Radix>();

type CompareRaw = WritableComparator['compareRaw'];

function defineComparator<T extends WritableComparable<T>>(
  keyClass: Class<T>,
  radix: Radix,
  compareRaw: CompareRaw,
  direction: 1 | -1,
): Class<WritableComparator<T>> {
  class Comparator extends WritableComparator<T> {
    constructor() {
      super(keyClass);
    }

    override compare(a: T, b: T): number {
      return direction === 1 ? a.compareTo(b) : b.compareTo(a);
    }
  }
  Comparator.prototype.compareRaw = compareRaw;
  radixes.set(compareRaw, radix);
  if (direction === 1) WritableComparator.define(keyClass, new Comparator());
  builtIn(Comparator, `${javaNameOf(keyClass)}$${direction === 1 ? '' : 'Decreasing'}Comparator`);
  return Comparator;
}

/** The comparator class of a number type whose order is `width` digits. The ascending one becomes its default. */
export function numberComparator<T extends WritableComparable<T>>(
  keyClass: Class<T>,
  width: 1 | 2,
  ascendingDigit: (bytes: Uint8Array, start: number, depth: number) => number,
  direction: 1 | -1 = 1,
): Class<WritableComparator<T>> {
  const flip = direction === 1 ? 0 : -1;
  const digit: Radix['digit'] = (bytes, start, _end, depth) =>
    depth < width ? ascendingDigit(bytes, start, depth) ^ flip : 0;
  const compareRaw: CompareRaw = (b1, s1, _l1, b2, s2) => {
    for (let depth = 0; depth < width; depth++) {
      const a = ascendingDigit(b1, s1, depth);
      const b = ascendingDigit(b2, s2, depth);
      if (a !== b) return a < b ? -direction : direction;
    }
    return 0;
  };
  return defineComparator(keyClass, { digit, width: () => width }, compareRaw, direction);
}

/** The default comparator class of a type that is a length followed by bytes, which decide the order. */
export function contentComparator<T extends WritableComparable<T>>(
  keyClass: Class<T>,
  headerSize: (firstByte: number) => number,
): Class<WritableComparator<T>> {
  const contentStart = (bytes: Uint8Array, start: number): number => start + headerSize(bytes[start]);
  const digit: Radix['digit'] = (bytes, start, end, depth) =>
    BYTE_ORDER.digit(bytes, contentStart(bytes, start), end, depth);
  const compareRaw: CompareRaw = (b1, s1, l1, b2, s2, l2) => {
    const h1 = headerSize(b1[s1]);
    const h2 = headerSize(b2[s2]);
    return compareBytes(b1, s1 + h1, l1 - h1, b2, s2 + h2, l2 - h2);
  };
  return defineComparator(keyClass, { digit, width: (length) => (length + 2) >> 2, contentStart }, compareRaw, 1);
}
