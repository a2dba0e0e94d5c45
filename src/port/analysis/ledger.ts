/** A piece of work that reads facts. */
export type Reader = object;

/** Remembers who has asked for what, so that a new fact outdates only the work that it would have changed. */
export class Ledger {
  private reader: Reader | undefined;
  private readonly outdated = new Set<Reader>();

  /** Does the work of each reader, and again whenever it is outdated, until none is. */
  settle<T extends Reader>(readers: Iterable<T>, work: (reader: T) => void): void {
    for (const reader of readers) this.outdated.add(reader);
    // A set's loop also visits what is added meanwhile.
    for (const reader of this.outdated) {
      this.outdated.delete(reader);
      this.reader = reader;
      work(reader as T);
    }
    this.reader = undefined;
  }

  /** Notes that the current reader depends on what is known of a key. */
  watch<K>(watchers: Map<K, Set<Reader>>, key: K): void {
    if (this.reader && !watchers.get(key)?.add(this.reader)) watchers.set(key, new Set([this.reader]));
  }

  /** Outdates the readers that depend on a key. */
  announce<K>(watchers: Map<K, Set<Reader>>, key: K): void {
    for (const reader of watchers.get(key) ?? []) this.outdated.add(reader);
    watchers.delete(key);
  }
}

/** A set that only grows. With a ledger, the text depends on it. */
export class Flag<T> {
  private readonly items = new Set<T>();
  private readonly watchers = new Map<T, Set<Reader>>();

  constructor(private readonly ledger?: Ledger) {}

  add(item: T): void {
    if (this.items.has(item)) return;
    this.items.add(item);
    this.ledger?.announce(this.watchers, item);
  }

  has(item: T): boolean {
    if (this.items.has(item)) return true;
    this.ledger?.watch(this.watchers, item);
    return false;
  }

  /** What it holds so far. Later items outdate nobody. */
  values(): T[] {
    return [...this.items];
  }
}

/** A map of sets that only grow. With a ledger, the text depends on it. */
export class Relation<K, V> {
  private readonly sets = new Map<K, Set<V>>();
  private readonly watchers = new Map<K, Set<Reader>>();

  constructor(private readonly ledger?: Ledger) {}

  add(key: K, value: V): void {
    const set = this.sets.get(key) ?? new Set();
    if (set.has(value)) return;
    this.sets.set(key, set.add(value));
    this.ledger?.announce(this.watchers, key);
  }

  get(key: K): V[] {
    this.ledger?.watch(this.watchers, key);
    return [...(this.sets.get(key) ?? [])];
  }

  /** The values of all keys so far. Later ones outdate nobody. */
  values(): V[] {
    return [...this.sets.values()].flatMap((set) => [...set]);
  }
}
