import { IllegalStateException, NoSuchElementException } from '../../java-base/errors.js';
import { ConcurrentModificationException, UnsupportedOperationException } from '../lang/exceptions.js';
import { type JavaIterator, removeCurrent } from '../lang/iterator.js';
import { equals, hashCode, nonNull, str } from '../lang/object.js';
import { Collection, JavaSet } from './collection.js';

/** A key and its value: Java's `Map.Entry` and `SimpleEntry`. */
export class MapEntry<K, V> {
  /** @internal */ declare readonly key: K;
  /** @internal */ declare value: V;

  /** Pairs a key with a value. */
  constructor(key: K, value: V) {
    this.key = key;
    this.value = value;
  }

  /** Copies an entry, which then no longer follows its map. */
  static copyOf<K, V>(entry: MapEntry<K, V>): MapEntry<K, V> {
    return new MapEntry(entry.key, entry.value);
  }

  /** The key. */
  getKey(): K {
    return this.key;
  }

  /** The value. */
  getValue(): V {
    return this.value;
  }

  /** Replaces the value, in the map too, and gives the old one. */
  setValue(value: V): V {
    const old = this.value;
    this.value = value;
    return old;
  }

  /** Whether the other is an entry with an equal key and value. */
  equals(other: unknown): boolean {
    return other instanceof MapEntry && equals(this.key, other.key) && equals(this.value, other.value);
  }

  /** Java's hash. */
  hashCode(): number {
    return hashCode(this.key) ^ hashCode(this.value);
  }

  /** The entry as `key=value`. */
  toString(): string {
    return `${str(this.key)}=${str(this.value)}`;
  }
}

/** The base of maps: Java's `Map`. A subclass finds, adds and lists entries. */
export abstract class JavaMap<K, V> {
  /** The number of entries. */
  abstract size(): number;

  /** @internal */
  abstract findEntry(key: unknown): MapEntry<K, V> | null;

  /** @internal */
  abstract entryIterator(): JavaIterator<MapEntry<K, V>>;

  /** Sets a key's value, and gives the old one or null. */
  put(_key: K, _value: V): V | null {
    throw new UnsupportedOperationException();
  }

  /** Removes a key, and gives its value or null. */
  remove(_key: unknown): V | null {
    throw new UnsupportedOperationException();
  }

  /** Whether there are no entries. */
  isEmpty(): boolean {
    return this.size() === 0;
  }

  /** A key's value, or null. */
  get(key: unknown): V | null {
    const entry = this.accessEntry(key);
    return entry === null ? null : entry.value;
  }

  /** A key's value, or `fallback`. */
  getOrDefault<D = V>(key: unknown, fallback: D): V | D {
    const entry = this.accessEntry(key);
    return entry === null ? fallback : entry.value;
  }

  /** Whether the key is here. */
  containsKey(key: unknown): boolean {
    return this.findEntry(key) !== null;
  }

  /** Whether some key has this value. */
  containsValue(value: unknown): boolean {
    return this.values().contains(value);
  }

  /** Puts each entry of another map. */
  putAll(other: JavaMap<K, V>): void {
    for (const { key, value } of other.entrySet()) this.put(key, value);
  }

  /** Sets a key's value unless it has one, which it then gives. */
  putIfAbsent(key: K, value: V): V | null {
    return this.get(key) ?? this.put(key, value);
  }

  /** Sets the value of a key that is here, and gives the old one or null. */
  replace(key: K, value: V): V | null {
    return this.containsKey(key) ? this.put(key, value) : null;
  }

  /** Replaces a key's value if it is the expected one, and tells whether it was. */
  replaceIfEqual(key: K, expected: V, value: V): boolean {
    const holds = this.holdsEntry(key, expected);
    if (holds) this.put(key, value);
    return holds;
  }

  /** Removes a key if it has the expected value, and tells whether it had. */
  removeIfEqual(key: unknown, expected: unknown): boolean {
    const holds = this.holdsEntry(key, expected);
    if (holds) this.remove(key);
    return holds;
  }

  private holdsEntry(key: unknown, value: unknown): boolean {
    const entry = this.findEntry(key);
    return entry !== null && equals(entry.value, value);
  }

  /** Sets a key's value to what `change` makes of the old one, which is null for a new key. Null removes it. */
  compute(key: K, change: (key: K, old: V) => V | null): V | null {
    const entry = this.entryToCompute(key);
    return this.storeEntry(entry, key, change(key, entry === null ? (null as V) : entry.value));
  }

  /** A key's value, which `make` supplies if there is none. */
  computeIfAbsent(key: K, make: (key: K) => V): V {
    const entry = this.entryToCompute(key);
    if (entry !== null && entry.value !== null) return entry.value;
    const size = this.size();
    const value = make(key);
    if (size !== this.size()) throw new ConcurrentModificationException();
    return value === null ? value : (this.storeEntry(entry, key, value) as V);
  }

  /** Changes a key's value if it has one; null removes it. */
  computeIfPresent(key: K, change: (key: K, old: V) => V | null): V | null {
    const entry = this.accessEntry(key);
    return entry === null || entry.value === null ? null : this.storeEntry(entry, key, change(key, entry.value));
  }

  /** Sets a key's value, or combines it with the old one; null removes it. */
  merge(key: K, value: V, combine: (old: V, value: V) => V | null): V | null {
    nonNull(value);
    const entry = this.entryToCompute(key);
    return this.storeEntry(entry, key, entry === null || entry.value === null ? value : combine(entry.value, value));
  }

  /** Replaces each value with what `change` makes of it. */
  replaceAll(change: (key: K, value: V) => V): void {
    for (const entry of this.entrySet()) entry.value = change(entry.key, entry.value);
  }

  /** Calls `action` with each key and value. */
  forEach(action: (key: K, value: V) => void): void {
    for (const { key, value } of this.entrySet()) action(key, value);
  }

  /** Removes every entry. */
  clear(): void {
    this.entrySet().removeIf(() => true);
  }

  /** The keys. Removing one removes its entry. */
  keySet(): JavaSet<K> {
    return new KeySet(this);
  }

  /** The values. Removing one removes its entry. */
  values(): Collection<V> {
    return new Values(this);
  }

  /** The entries. Changes to them show here. */
  entrySet(): JavaSet<MapEntry<K, V>> {
    return new EntrySet(this);
  }

  /** Whether the other is a map of equal entries. */
  equals(other: unknown): boolean {
    return other instanceof JavaMap && other.entrySet().equals(this.entrySet());
  }

  /** The sum of the entries' hashes. */
  hashCode(): number {
    return this.entrySet().hashCode();
  }

  /** The entries as `{a=1, b=2}`. */
  toString(): string {
    return `{${Array.from(this.entrySet(), ({ key, value }) => `${str(key)}=${str(value)}`).join(', ')}}`;
  }

  /** @internal Finds an entry in order to use its value. */
  accessEntry(key: unknown): MapEntry<K, V> | null {
    return this.findEntry(key);
  }

  /** @internal Finds an entry for `compute` and its kin, which grow a hash table at other moments than `put`. */
  entryToCompute(key: K): MapEntry<K, V> | null {
    return this.accessEntry(key);
  }

  /** @internal Adds an entry for `compute` and its kin. */
  addComputed(key: K, value: V): void {
    this.put(key, value);
  }

  private storeEntry(entry: MapEntry<K, V> | null, key: K, value: V | null): V | null {
    if (value === null) this.remove(key);
    else if (entry === null) this.addComputed(key, value);
    else entry.value = value;
    return value;
  }
}

/** How a map's entries follow each other. */
export interface EntryChain<N> {
  /** Counts changes of structure, so that iterators notice them. */
  readonly modCount: number;
  after(entry: N): N | null;
  unlink(entry: N): void;
}

export class ChainIterator<N> implements JavaIterator<N> {
  private current: N | null = null;
  private modCount: number;

  constructor(
    private readonly chain: EntryChain<N>,
    private upcoming: N | null,
  ) {
    this.modCount = chain.modCount;
  }

  hasNext(): boolean {
    return this.upcoming !== null;
  }

  next(): N {
    if (this.modCount !== this.chain.modCount) throw new ConcurrentModificationException();
    if (this.upcoming === null) throw new NoSuchElementException();
    this.current = this.upcoming;
    this.upcoming = this.chain.after(this.current);
    return this.current;
  }

  remove(): void {
    if (this.current === null) throw new IllegalStateException();
    if (this.modCount !== this.chain.modCount) throw new ConcurrentModificationException();
    this.chain.unlink(this.current);
    this.current = null;
    this.modCount = this.chain.modCount;
  }
}

/** Gives a part of each item of another iterator. */
export class PartIterator<W, T> implements JavaIterator<T> {
  constructor(
    private readonly wholes: JavaIterator<W>,
    private readonly part: (whole: W) => T,
  ) {}

  hasNext(): boolean {
    return this.wholes.hasNext();
  }

  next(): T {
    return this.part(this.wholes.next());
  }

  remove(): void {
    removeCurrent(this.wholes);
  }
}

const keyPart = <K>(entry: MapEntry<K, unknown>): K => entry.key;
const valuePart = <V>(entry: MapEntry<unknown, V>): V => entry.value;

/** The keys of a map. */
export class KeySet<E> extends JavaSet<E> {
  readonly #map: JavaMap<E, unknown>;

  /** Shows the keys of `map`. */
  constructor(map: JavaMap<E, unknown>) {
    super();
    this.#map = map;
  }

  size(): number {
    return this.#map.size();
  }

  iterator(): JavaIterator<E> {
    return new PartIterator(this.#map.entryIterator(), keyPart);
  }

  override contains(item: unknown): boolean {
    return this.#map.containsKey(item);
  }

  override remove(item: unknown): boolean {
    const found = this.#map.containsKey(item);
    this.#map.remove(item);
    return found;
  }

  override clear(): void {
    this.#map.clear();
  }
}

class Values<V> extends Collection<V> {
  constructor(private readonly map: JavaMap<unknown, V>) {
    super();
  }

  size(): number {
    return this.map.size();
  }

  iterator(): JavaIterator<V> {
    return new PartIterator(this.map.entryIterator(), valuePart);
  }
}

class EntrySet<K, V> extends JavaSet<MapEntry<K, V>> {
  constructor(private readonly map: JavaMap<K, V>) {
    super();
  }

  size(): number {
    return this.map.size();
  }

  iterator(): JavaIterator<MapEntry<K, V>> {
    return this.map.entryIterator();
  }

  override contains(item: unknown): boolean {
    return item instanceof MapEntry && item.equals(this.map.findEntry(item.key));
  }
}
