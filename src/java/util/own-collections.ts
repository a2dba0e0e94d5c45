/** What a program's own maps and collections are built on. */

import type { AnyClass } from '../../java-base/classes.js';
import { implementing, isMarked } from '../lang/interfaces.js';
import type { JavaIterator } from '../lang/iterator.js';
import { removeCurrent } from '../lang/iterator.js';
import { equals } from '../lang/object.js';
import type { JavaSet } from './collection.js';
import { JavaMap, MapEntry } from './map.js';

/** A map whose subclass gives its entries. */
export abstract class AbstractMap<K, V> extends JavaMap<K, V> {
  abstract override entrySet(): JavaSet<MapEntry<K, V>>;

  size(): number {
    return this.entrySet().size();
  }

  override remove(key: unknown): V | null {
    for (const entries = this.entryIterator(); entries.hasNext(); ) {
      const entry = entries.next();
      if (!equals(key, entry.key)) continue;
      const { value } = entry;
      removeCurrent(entries);
      return value;
    }
    return null;
  }

  override clear(): void {
    this.entrySet().clear();
  }

  override getOrDefault<D = V>(key: unknown, fallback: D): V | D {
    return this.get(key) ?? (this.containsKey(key) ? (null as V) : fallback);
  }

  /** @internal */
  findEntry(key: unknown): MapEntry<K, V> | null {
    for (const entry of this.entrySet()) if (equals(key, entry.key)) return entry;
    return null;
  }

  /** @internal */
  entryIterator(): JavaIterator<MapEntry<K, V>> {
    return this.entrySet().iterator();
  }

  /** @internal The subclass may hand out copies, so `compute` and its kin change the map through its own methods. */
  override entryToCompute(key: K): MapEntry<K, V> | null {
    if (!this.containsKey(key)) return null;
    const [get, set] = [(): V | null => this.get(key), (value: V): unknown => this.put(key, value)];
    return Object.defineProperty(new MapEntry(key, null as V), 'value', { get, set });
  }
}

/** The library reads an entry's parts as fields. */
const ENTRY_PARTS: ThisType<MapEntry<unknown, unknown>> = {
  get key(): unknown {
    return this.getKey();
  },
  get value(): unknown {
    return this.getValue();
  },
  set value(value: unknown) {
    this.setValue(value);
  },
};

/** Java's interfaces leave these to `Object`. */
const NOT_MIXED = new Set<PropertyKey>(['constructor', 'equals', 'hashCode']);

/**
 * Makes a class a `List`, `Map` or the like, which are interfaces in Java and classes here. It gets the methods that it
 * lacks, and passes `instanceof`.
 */
export function mixIn(type: AnyClass, base: AnyClass): void {
  const copy = (source: object): void => {
    for (const key of Reflect.ownKeys(source)) {
      if (NOT_MIXED.has(key) || key in type.prototype) continue;
      Object.defineProperty(type.prototype, key, Object.getOwnPropertyDescriptor(source, key) as PropertyDescriptor);
    }
  };
  if (base === MapEntry) copy(ENTRY_PARTS);
  for (let link = base === JavaMap ? AbstractMap : base; link.prototype; link = Object.getPrototypeOf(link)) {
    copy(link.prototype);
    admit(type, link);
  }
}

/** The test is replaced only now, as JavaScript's own is faster. */
function admit(type: AnyClass, base: AnyClass): void {
  implementing(type.prototype, base.name);
  Object.defineProperty(base, Symbol.hasInstance, {
    configurable: true,
    value(this: AnyClass, value: unknown): boolean {
      return Function.prototype[Symbol.hasInstance].call(this, value) || (this === base && isMarked(value, base.name));
    },
  });
}
