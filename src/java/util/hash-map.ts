import { IllegalArgumentException } from '../../java-base/errors.js';
import type { JavaIterator } from '../lang/iterator.js';
import { HashEntry, HashTable, powerOfTwoFrom, spreadHash } from './hash-table.js';
import { ChainIterator, type EntryChain, JavaMap, type MapEntry } from './map.js';

/** A map that uses its keys' `hashCode` and `equals`, and lists them in Java's order. */
export class HashMap<K, V> extends JavaMap<K, V> {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.util.HashMap';
  /** @internal */ readonly hashTable: HashTable<K, V>;

  /** Takes entries to copy, or a capacity and a load factor. Each affects the order. */
  constructor(source?: JavaMap<K, V> | number, loadFactor: number = 0.75) {
    super();
    if (typeof source === 'number' && source < 0)
      throw new IllegalArgumentException(`Illegal initial capacity: ${source}`);
    if (!(loadFactor > 0)) throw new IllegalArgumentException(`Illegal load factor: ${loadFactor}`);
    this.hashTable = new HashTable(typeof source === 'number' ? powerOfTwoFrom(source) : 0, loadFactor);
    if (typeof source === 'object') this.putAll(source);
  }

  size(): number {
    return this.hashTable.size;
  }

  override put(key: K, value: V): V | null {
    const hash = spreadHash(key);
    const entry = this.hashTable.find(key, hash);
    if (entry !== null) return entry.setValue(value);
    this.hashTable.append(this.createEntry(key, value, hash));
    return null;
  }

  override putAll(other: JavaMap<K, V>): void {
    this.hashTable.expect(other.size());
    super.putAll(other);
  }

  override remove(key: unknown): V | null {
    const entry = this.findEntry(key);
    if (entry === null) return null;
    this.hashTable.unlink(entry, true);
    return entry.value;
  }

  override clear(): void {
    this.hashTable.clear();
  }

  /** @internal */
  findEntry(key: unknown): HashEntry<K, V> | null {
    return this.hashTable.find(key, spreadHash(key));
  }

  /** @internal */
  entryIterator(): JavaIterator<MapEntry<K, V>> {
    return new ChainIterator(this.hashTable, this.hashTable.first());
  }

  /** @internal */
  override entryToCompute(key: K): MapEntry<K, V> | null {
    this.hashTable.growIfFull();
    return this.accessEntry(key);
  }

  /** @internal */
  override addComputed(key: K, value: V): void {
    this.hashTable.prepend(this.createEntry(key, value, spreadHash(key)));
  }

  /** @internal */
  createEntry(key: K, value: V, hash: number): HashEntry<K, V> {
    return new HashEntry(key, value, hash);
  }
}

class LinkedEntry<K, V> extends HashEntry<K, V> {
  older: LinkedEntry<K, V> = this;
  newer: LinkedEntry<K, V> = this;
}

/** The entries of a table in a ring, oldest first. */
class History<K, V> implements EntryChain<LinkedEntry<K, V>> {
  readonly ends = new LinkedEntry(null as K, null as V, 0);
  modCount = 0;

  constructor(private readonly table: HashTable<K, V>) {}

  after(entry: LinkedEntry<K, V>): LinkedEntry<K, V> | null {
    return entry.newer === this.ends ? null : entry.newer;
  }

  unlink(entry: LinkedEntry<K, V>): void {
    this.table.unlink(entry, true);
    this.forget(entry);
  }

  makeNewest(entry: LinkedEntry<K, V>): LinkedEntry<K, V> {
    if (entry.newer === this.ends) return entry;
    this.forget(entry);
    entry.older = this.ends.older;
    entry.newer = this.ends;
    entry.older.newer = this.ends.older = entry;
    return entry;
  }

  private forget(entry: LinkedEntry<K, V>): void {
    entry.older.newer = entry.newer;
    entry.newer.older = entry.older;
    this.modCount++;
  }
}

/** A hash map that lists its keys in the order in which they came, or were last used. */
export class LinkedHashMap<K, V> extends HashMap<K, V> {
  static override readonly javaName: string = 'java.util.LinkedHashMap';
  readonly #history = new History(this.hashTable);
  readonly #accessOrder: boolean;

  /** With `accessOrder`, using a key moves it to the end. */
  constructor(source?: JavaMap<K, V> | number, loadFactor: number = 0.75, accessOrder: boolean = false) {
    super(typeof source === 'number' ? source : undefined, loadFactor);
    this.#accessOrder = accessOrder;
    if (typeof source === 'object') this.putAll(source);
  }

  override put(key: K, value: V): V | null {
    const entry = this.accessEntry(key);
    if (entry !== null) return entry.setValue(value);
    super.put(key, value);
    this.#evict();
    return null;
  }

  override remove(key: unknown): V | null {
    const entry = this.findEntry(key);
    if (entry === null) return null;
    this.#history.unlink(entry as LinkedEntry<K, V>);
    return entry.value;
  }

  override clear(): void {
    this.entrySet().clear();
  }

  /** Asked after each new key. A cache overrides it to drop its oldest entry. */
  removeEldestEntry(_eldest: MapEntry<K, V>): boolean {
    return false;
  }

  /** @internal */
  override accessEntry(key: unknown): MapEntry<K, V> | null {
    const entry = this.findEntry(key) as LinkedEntry<K, V> | null;
    return entry && this.#accessOrder ? this.#history.makeNewest(entry) : entry;
  }

  /** @internal */
  override entryIterator(): JavaIterator<MapEntry<K, V>> {
    return new ChainIterator(this.#history, this.#history.after(this.#history.ends));
  }

  /** @internal */
  override addComputed(key: K, value: V): void {
    this.put(key, value);
  }

  /** @internal */
  override createEntry(key: K, value: V, hash: number): HashEntry<K, V> {
    return this.#history.makeNewest(new LinkedEntry(key, value, hash));
  }

  #evict(): void {
    const eldest = this.#history.ends.newer;
    if (this.removeEldestEntry(eldest)) this.remove(eldest.key);
  }
}

/** A `HashMap` of the given pairs, put one by one. */
export function hashMapOf<K, V>(pairs: Iterable<readonly [K, V]>): HashMap<K, V> {
  const map = new HashMap<K, V>();
  for (const [key, value] of pairs) map.put(key, value);
  return map;
}
