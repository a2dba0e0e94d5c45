/** The JDK's other two hash maps. Each has its own order, and neither takes null. */
import { IllegalArgumentException } from '../../java-base/errors.js';
import { unported } from '../lang/caught.js';
import { iteratorOf, type JavaIterator } from '../lang/iterator.js';
import { equals, hashCode, nonNull } from '../lang/object.js';
import { HashEntry, powerOfTwoFrom, spreadHash } from './hash-table.js';
import { JavaMap, type MapEntry } from './map.js';

/** A map whose buckets are plain lists. */
export abstract class ChainedMap<K, V> extends JavaMap<K, V> {
  /** @internal */ buckets: (HashEntry<K, V>[] | undefined)[] = [];
  #size = 0;

  /** @internal */ abstract hashOf(key: unknown): number;
  /** @internal Adds a new entry, and grows the table when due. */ abstract insert(entry: HashEntry<K, V>): void;
  /** @internal */ abstract entriesInOrder(): HashEntry<K, V>[];

  size(): number {
    return this.#size;
  }

  override put(key: K, value: V): V | null {
    const entry = this.findEntry(key);
    if (entry) return entry.setValue(nonNull(value));
    this.insert(new HashEntry(key, nonNull(value), this.hashOf(key)));
    this.#size++;
    return null;
  }

  override remove(key: unknown): V | null {
    const entry = this.findEntry(key);
    if (!entry) return null;
    const bucket = this.bucketOf(entry.hash);
    bucket.splice(bucket.indexOf(entry), 1);
    this.#size--;
    return entry.value;
  }

  /** @internal */
  findEntry(key: unknown): HashEntry<K, V> | null {
    const hash = this.hashOf(nonNull(key));
    return (
      this.buckets[hash % this.buckets.length]?.find((entry) => entry.hash === hash && equals(key, entry.key)) ?? null
    );
  }

  /** @internal Goes through the entries that there were at its start. */
  entryIterator(): JavaIterator<MapEntry<K, V>> {
    const entries = iteratorOf(this.entriesInOrder());
    let current: MapEntry<K, V>;
    const next = (): MapEntry<K, V> => {
      current = entries.next();
      return current;
    };
    return { hasNext: () => entries.hasNext(), next, remove: () => void this.remove(current.key) };
  }

  /** @internal */
  bucketOf(hash: number): HashEntry<K, V>[] {
    const index = hash % this.buckets.length;
    this.buckets[index] ??= [];
    return this.buckets[index];
  }
}

/** Java's `Hashtable`. */
export class Hashtable<K, V> extends ChainedMap<K, V> {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.util.Hashtable';

  /** Takes entries to copy, or a capacity. */
  constructor(source: JavaMap<K, V> | number = 11) {
    super();
    if (typeof source === 'number' && source < 0) throw new IllegalArgumentException(`Illegal Capacity: ${source}`);
    this.buckets = new Array(typeof source === 'number' ? Math.max(source, 1) : Math.max(2 * source.size(), 11));
    if (typeof source !== 'number') this.putAll(source);
  }

  /** @internal */
  hashOf(key: unknown): number {
    return hashCode(key) & 0x7fffffff;
  }

  /** @internal */
  insert(entry: HashEntry<K, V>): void {
    if (this.size() >= Math.trunc(this.buckets.length * 0.75)) {
      const entries = this.entriesInOrder();
      this.buckets = new Array(2 * this.buckets.length + 1);
      for (const old of entries) this.bucketOf(old.hash).unshift(old);
    }
    this.bucketOf(entry.hash).unshift(entry);
  }

  /** @internal */
  entriesInOrder(): HashEntry<K, V>[] {
    return this.buckets.toReversed().flatMap((bucket) => bucket ?? []);
  }
}

/** Java's `ConcurrentHashMap`, as one thread sees it. */
export class ConcurrentHashMap<K, V> extends ChainedMap<K, V> {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.util.concurrent.ConcurrentHashMap';
  #crowded = false;

  /** Takes the number of entries to expect. */
  constructor(expected: number = 8) {
    super();
    if (expected < 0) throw new IllegalArgumentException();
    this.buckets = new Array(powerOfTwoFrom(Math.trunc(1 + expected / 0.75)));
  }

  override putAll(other: JavaMap<K, V>): void {
    if (other.size() > 0) this.#crowded = true;
    super.putAll(other);
  }

  /** @internal */
  hashOf(key: unknown): number {
    return spreadHash(key) & 0x7fffffff;
  }

  /** @internal */
  insert(entry: HashEntry<K, V>): void {
    if (this.bucketOf(entry.hash).push(entry) >= 8) this.#crowded = true;
    const old = this.buckets;
    if (this.size() + 1 < old.length - (old.length >>> 2)) return;
    this.buckets = new Array(2 * old.length);
    for (const bucket of old) {
      if (!bucket?.length) continue;
      // The run at the end that moves as one keeps its order; the entries before it are reversed.
      const half = bucket[bucket.length - 1].hash & old.length;
      const run = bucket.findLastIndex((other) => (other.hash & old.length) !== half) + 1;
      for (const moved of [...bucket.slice(0, run).reverse(), ...bucket.slice(run)])
        this.bucketOf(moved.hash).push(moved);
    }
  }

  /** @internal */
  entriesInOrder(): HashEntry<K, V>[] {
    if (this.#crowded) unported('the order of a ConcurrentHashMap after putAll, or with eight keys in a bucket');
    return this.buckets.flatMap((bucket) => bucket ?? []);
  }
}
