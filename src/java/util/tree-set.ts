import { Collection } from './collection.js';
import type { Comparator } from './comparator.js';
import { KeySet } from './map.js';
import { TreeMap } from './tree-map.js';

/** A sorted set. Its ranges and its reverse are views of the same class. */
export class TreeSet<E> extends KeySet<E> {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.util.TreeSet';
  readonly #map: TreeMap<E, unknown>;

  /** Takes an order (by default the natural one), items to copy, or a map whose keys it is to show. */
  constructor(source: Comparator<E> | Collection<E> | TreeMap<E, unknown> | null = null) {
    const map =
      source instanceof TreeMap ? source : new TreeMap<E, unknown>(source instanceof Collection ? null : source);
    super(map);
    this.#map = map;
    if (source instanceof Collection) this.addAll(source);
  }

  /** Copies a sorted set with its order. */
  static copyOf<E>(source: TreeSet<E>): TreeSet<E> {
    return new TreeSet(TreeMap.copyOf(source.#map));
  }

  override add(item: E): boolean {
    return this.#map.put(item, true) === null;
  }

  override addAll(items: Iterable<E>): boolean {
    if (!(items instanceof TreeSet && this.isEmpty())) return super.addAll(items);
    this.#map.putAll(items.#map);
    return !this.isEmpty();
  }

  override isEmpty(): boolean {
    return this.#map.isEmpty();
  }

  /** The order of the items, or null for the natural one. */
  comparator(): Comparator<E> | null {
    return this.#map.comparator();
  }

  /** The first item, which must exist. */
  first(): E {
    return this.#map.firstKey();
  }

  /** The last item, which must exist. */
  last(): E {
    return this.#map.lastKey();
  }

  /** Removes the first item and gives it, or null. */
  pollFirst(): E | null {
    return this.#map.pollFirstEntry()?.key ?? null;
  }

  /** Removes the last item and gives it, or null. */
  pollLast(): E | null {
    return this.#map.pollLastEntry()?.key ?? null;
  }

  /** The last item before this one, or null. */
  lower(item: E): E | null {
    return this.#map.lowerKey(item);
  }

  /** The last item at or before this one, or null. */
  floor(item: E): E | null {
    return this.#map.floorKey(item);
  }

  /** The first item at or after this one, or null. */
  ceiling(item: E): E | null {
    return this.#map.ceilingKey(item);
  }

  /** The first item after this one, or null. */
  higher(item: E): E | null {
    return this.#map.higherKey(item);
  }

  /** A view in the opposite order. */
  descendingSet(): TreeSet<E> {
    return new TreeSet(this.#map.descendingMap());
  }

  /** A view of the items before this one. */
  headSet(item: E, inclusive: boolean = false): TreeSet<E> {
    return new TreeSet(this.#map.headMap(item, inclusive));
  }

  /** A view of the items from this one on. */
  tailSet(item: E, inclusive: boolean = true): TreeSet<E> {
    return new TreeSet(this.#map.tailMap(item, inclusive));
  }

  /** A view of the items from one up to, but not including, another. */
  between(from: E, to: E): TreeSet<E> {
    return this.subSet(from, true, to, false);
  }

  /** A view of the items between two. */
  subSet(from: E, fromInclusive: boolean, to: E, toInclusive: boolean): TreeSet<E> {
    return new TreeSet(this.#map.subMap(from, fromInclusive, to, toInclusive));
  }
}
