import { IllegalArgumentException } from '../../java-base/errors.js';
import { newArray } from '../lang/array.js';
import { UnsupportedOperationException } from '../lang/exceptions.js';
import type { JavaIterator } from '../lang/iterator.js';
import { compare, equals, nonNull, str } from '../lang/object.js';
import { ArrayView, ListView } from './array-list.js';
import { type Collection, JavaSet } from './collection.js';
import type { Comparator } from './comparator.js';
import { LinkedHashMap } from './hash-map.js';
import type { List } from './list.js';
import { JavaMap, KeySet, type MapEntry } from './map.js';
import { Random } from './random.js';

function withoutRemove<T>(iterator: JavaIterator<T>): JavaIterator<T> {
  return { hasNext: () => iterator.hasNext(), next: () => iterator.next() };
}

class MapView<K, V> extends JavaMap<K, V> {
  constructor(private readonly source: JavaMap<K, V>) {
    super();
  }

  size(): number {
    return this.source.size();
  }

  findEntry(key: unknown): MapEntry<K, V> | null {
    return this.source.findEntry(key);
  }

  entryIterator(): JavaIterator<MapEntry<K, V>> {
    return withoutRemove(this.source.entryIterator());
  }

  override entryToCompute(): never {
    throw new UnsupportedOperationException();
  }
}

class SetView<E> extends JavaSet<E> {
  constructor(private readonly source: Collection<E>) {
    super();
  }

  size(): number {
    return this.source.size();
  }

  iterator(): JavaIterator<E> {
    return withoutRemove(this.source.iterator());
  }

  override contains(item: unknown): boolean {
    return this.source.contains(item);
  }
}

/** `Map.ofEntries`: a map that cannot change. Java's order differs from run to run; this keeps the given one. */
export function mapOf<K, V>(entries: Iterable<MapEntry<K, V> | readonly [K, V]>): JavaMap<K, V> {
  const map = new LinkedHashMap<K, V>();
  for (const entry of entries) {
    const [key, value] = 'getKey' in entry ? [entry.key, entry.value] : entry;
    if (map.put(nonNull(key), nonNull(value)) !== null)
      throw new IllegalArgumentException(`duplicate key: ${str(key)}`);
  }
  return new MapView(map);
}

/** `Set.of`: a set that cannot change. Java's order differs from run to run; this keeps the given one. */
export function setOf<E>(items: Iterable<E>): JavaSet<E> {
  return new KeySet(mapOf(Array.from(items, (item) => [item, true] as const)));
}

/** Finds where `order`, given an index, answers zero; or else gives `-(insertion point) - 1`. */
export function bisect(length: number, order: (index: number) => number): number {
  let low = 0;
  for (let high = length - 1; low <= high; ) {
    const middle = (low + high) >>> 1;
    const side = order(middle);
    if (side === 0) return middle;
    if (side < 0) low = middle + 1;
    else high = middle - 1;
  }
  return -low - 1;
}

function best<T>(items: Collection<T>, beats: (item: T, leader: T) => boolean): T {
  const iterator = items.iterator();
  let leader = iterator.next();
  while (iterator.hasNext()) {
    const item = iterator.next();
    if (beats(item, leader)) leader = item;
  }
  return leader;
}

/** Java's `Collections`. */
export class Collections {
  /** The first of the greatest items. */
  static max<T>(items: Collection<T>, order: Comparator<T> | null = null): T {
    return best(items, (item, leader) => (order ?? compare)(item, leader) > 0);
  }

  /** The first of the least items. */
  static min<T>(items: Collection<T>, order: Comparator<T> | null = null): T {
    return best(items, (item, leader) => (order ?? compare)(item, leader) < 0);
  }

  /** Reverses a list. */
  static reverse(list: List<unknown>): void {
    list.setAll([...list].reverse());
  }

  /** Replaces every item with this one. */
  static fill<T>(list: List<T>, item: T): void {
    list.replaceAll(() => item);
  }

  /** Moves each item towards the end, and those that fall off in again at the start. */
  static rotate(list: List<unknown>, distance: number): void {
    const items = [...list];
    list.setAll(items.map((_, index) => items[(((index - distance) % items.length) + items.length) % items.length]));
  }

  /** Exchanges two items. */
  static swap(list: List<unknown>, a: number, b: number): void {
    list.set(a, list.set(b, list.get(a)));
  }

  /** Puts a list in random order: Java's, for the same seed. */
  static shuffle(list: List<unknown>, random: Random = new Random()): void {
    for (let count = list.size(); count > 1; count--) Collections.swap(list, count - 1, random.nextInt(count));
  }

  /** The index of an item in a sorted list, or `-(insertion point) - 1`. */
  static binarySearch<T>(list: List<T>, item: T, order: Comparator<T> | null = null): number {
    return bisect(list.size(), (index) => (order ?? compare)(list.get(index), item));
  }

  /** How many items equal this one. */
  static frequency(items: Collection<unknown>, item: unknown): number {
    return [...items].filter((other) => equals(item, other)).length;
  }

  /** Whether no item is in both. */
  static disjoint(a: Collection<unknown>, b: Collection<unknown>): boolean {
    return ![...b].some((item) => a.contains(item));
  }

  /** A list of one item many times, which cannot change. */
  static nCopies<T>(count: number, item: T): List<T> {
    if (count < 0) throw new IllegalArgumentException(`List length = ${count}`);
    return new ListView(new ArrayView(newArray(count, item)));
  }

  /** A view that cannot change the list. */
  static unmodifiableList<T>(list: List<T>): List<T> {
    return new ListView(list);
  }

  /** A view that cannot change the set. */
  static unmodifiableSet<T>(set: Collection<T>): JavaSet<T> {
    return new SetView(set);
  }

  /** A view that cannot change the map. */
  static unmodifiableMap<K, V>(map: JavaMap<K, V>): JavaMap<K, V> {
    return new MapView(map);
  }
}
