import { IllegalArgumentException } from '../../java-base/errors.js';
import { arraycopy, newBytes, paddedCopy } from '../lang/array.js';
import { ArrayIndexOutOfBoundsException } from '../lang/exceptions.js';
import { compare, equals, hashCode, hashOfAll, str } from '../lang/object.js';
import { ArrayView } from './array-list.js';
import { bisect } from './collections.js';
import { type Comparator, nullsFirst } from './comparator.js';
import type { List } from './list.js';
import { sortInPlace } from './sort.js';

function checkRange(length: number, from: number, to: number): void {
  if (from > to) throw new IllegalArgumentException(`fromIndex(${from}) > toIndex(${to})`);
  if (from < 0 || to > length)
    throw new ArrayIndexOutOfBoundsException(`Array index out of range: ${from < 0 ? from : to}`);
}

function copyInto(source: Uint8Array, from: number, target: Uint8Array): Uint8Array {
  arraycopy(source, from, target, 0, Math.min(target.length, source.length - from));
  return target;
}

function rangeLength(from: number, to: number): number {
  if (from > to) throw new IllegalArgumentException(`${from} > ${to}`);
  return to - from;
}

/** Java's `Arrays`. An array does not know its item type, so for doubles and floats the caller says how to treat one. */
export class Arrays {
  /** A list of fixed size that shows the array. */
  static asList<T>(items: T[]): List<T> {
    return new ArrayView(items);
  }

  /** Sorts, keeping equal items in order; by default in their natural order. */
  static sort<T>(items: T[], order: Comparator<T> | null = null): void {
    sortInPlace(items, order);
  }

  /** Sorts a range. */
  static sortRange<T>(items: T[], from: number, to: number, order: Comparator<T> | null = null): void {
    checkRange(items.length, from, to);
    arraycopy(sortInPlace(items.slice(from, to), order), 0, items, from, to - from);
  }

  /** The index of an item in a sorted array, or `-(insertion point) - 1`. */
  static binarySearch<T>(items: readonly T[], item: T, order: Comparator<T> | null = null): number {
    return bisect(items.length, (index) => (order ?? compare)(items[index], item));
  }

  /** The same within a sorted range. */
  static searchRange<T>(
    items: readonly T[],
    from: number,
    to: number,
    item: T,
    order: Comparator<T> = compare,
  ): number {
    checkRange(items.length, from, to);
    const found = bisect(to - from, (index) => order(items[from + index], item));
    return found < 0 ? found - from : found + from;
  }

  /** Orders by the first items that differ, or else by length. A null item comes first. */
  static compare<T>(a: readonly T[], b: readonly T[], order: Comparator<T> = nullsFirst<T>(compare)): number {
    for (let index = 0; index < Math.min(a.length, b.length); index++) {
      const side = order(a[index], b[index]);
      if (side !== 0) return side;
    }
    return a.length - b.length;
  }

  /** Sets each item to what `make` gives for its index. */
  static setAll<T>(items: T[], make: (index: number) => T): void {
    for (let index = 0; index < items.length; index++) items[index] = make(index);
  }

  /** Sets each item of a range. */
  static fill<T>(items: T[], from: number, to: number, value: T): void {
    checkRange(items.length, from, to);
    items.fill(value, from, to);
  }

  /** A copy that is cut, or padded with `zero`. */
  static copyOf<T>(items: readonly T[], length: number, zero: T | null = null): T[] {
    return paddedCopy(items, 0, length, zero as T);
  }

  /** A copy of a range, padded with `zero`. */
  static copyOfRange<T>(items: readonly T[], from: number, to: number, zero: T | null = null): T[] {
    return paddedCopy(items, from, rangeLength(from, to), zero as T);
  }

  /** A copy of bytes that is cut, or padded with zeros. */
  static copyOfBytes(bytes: Uint8Array, length: number): Uint8Array {
    return copyInto(bytes, 0, newBytes(length));
  }

  /** A copy of a range of bytes, padded with zeros. */
  static copyOfByteRange(bytes: Uint8Array, from: number, to: number): Uint8Array {
    return copyInto(bytes, from, newBytes(rangeLength(from, to)));
  }

  /** Whether two arrays have equal items. */
  static equals<T>(a: ArrayLike<T> | null, b: ArrayLike<T> | null, same: (a: T, b: T) => boolean = equals): boolean {
    if (a === null || b === null) return a === b;
    return a.length === b.length && Array.from(a).every((item, index) => same(item, b[index]));
  }

  /** Java's hash of the items. */
  static hashCode<T>(items: Iterable<T> | null, hash: (item: T) => number = hashCode): number {
    return items === null ? 0 : hashOfAll(items, hash);
  }

  /** The items as `[a, b]`. */
  static toText<T>(items: Iterable<T> | null, text: (item: T) => string = str): string {
    return items === null ? 'null' : `[${Array.from(items, (item) => text(item)).join(', ')}]`;
  }

  /** Nested arrays as `[[a, b], [c]]`. */
  static deepToString(items: readonly unknown[] | null, text: (item: never) => string = str): string {
    return Arrays.toText(items, (item) =>
      Array.isArray(item) ? Arrays.deepToString(item, text) : text(item as never),
    );
  }
}
