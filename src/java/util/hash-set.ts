import type { Collection } from './collection.js';
import { HashMap, LinkedHashMap } from './hash-map.js';
import { type JavaMap, KeySet } from './map.js';

/** A set that uses its items' `hashCode` and `equals`, and lists them in Java's order. */
export class HashSet<E> extends KeySet<E> {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.util.HashSet';
  /** @internal */ static readonly mapClass: typeof HashMap = HashMap;
  readonly #map: JavaMap<E, boolean>;

  /** Takes items, or a capacity and a load factor. Each affects the order. */
  constructor(source: Collection<E> | number = 16, loadFactor: number = 0.75) {
    const capacity =
      typeof source === 'number' ? source : Math.max(Math.trunc(Math.fround(source.size() / 0.75)) + 1, 16);
    const map = new new.target.mapClass<E, boolean>(capacity, loadFactor);
    super(map);
    this.#map = map;
    if (typeof source !== 'number') this.addAll(source);
  }

  override add(item: E): boolean {
    return this.#map.put(item, true) === null;
  }
}

/** A hash set that lists its items in the order in which they came. */
export class LinkedHashSet<E> extends HashSet<E> {
  static override readonly javaName: string = 'java.util.LinkedHashSet';
  /** @internal */ static override readonly mapClass: typeof HashMap = LinkedHashMap;
}
