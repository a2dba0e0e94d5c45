import { IllegalArgumentException, NoSuchElementException } from '../../java-base/errors.js';
import { iterate, type JavaIterator } from '../lang/iterator.js';
import { compare, nonNull } from '../lang/object.js';
import { type Comparator, reversed } from './comparator.js';
import { ChainIterator, type EntryChain, JavaMap, MapEntry, PartIterator } from './map.js';
import { neighbour, opposite, outermost, RedBlackTree, type Side, type TreeNode } from './red-black-tree.js';

type Node<K, V> = TreeNode<MapEntry<K, V>>;

/** What a map shares with its views. */
class Store<K, V> extends RedBlackTree<MapEntry<K, V>> {
  size = 0;
  modCount = 0;
  readonly order: Comparator<K>;

  constructor(readonly comparator: Comparator<K> | null) {
    super();
    this.order = comparator ?? compare;
  }

  add(key: K, value: V, parent: Node<K, V> | null, side: Side): void {
    this.insert(new MapEntry(key, value), parent, side);
    this.size++;
    this.modCount++;
  }

  /** Takes sorted entries without comparing them, as Java does. An order that never gives 0 would move their ties. */
  appendAll(entries: Iterable<MapEntry<K, V>>): void {
    for (const { key, value } of entries) this.add(key, value, outermost(this.root, 'right'), 'right');
  }

  override delete(node: Node<K, V>): void {
    super.delete(node);
    this.size--;
    this.modCount++;
  }

  /** The closest node to one side of a key. */
  closest(key: K, side: Side, inclusive: boolean): Node<K, V> | null {
    let best: Node<K, V> | null = null;
    for (let node = this.root; node; ) {
      const order = this.order(key, node.item.key);
      if (order === 0 && inclusive) return node;
      const qualifies: boolean = side === 'right' ? order < 0 : order > 0;
      if (qualifies) best = node;
      node = node.child(qualifies ? opposite(side) : side);
    }
    return best;
  }
}

/** The nodes of a map or a view, in its order. */
class Walk<K, V> implements EntryChain<Node<K, V>> {
  constructor(
    private readonly store: Store<K, V>,
    readonly after: (node: Node<K, V>) => Node<K, V> | null,
  ) {}

  get modCount(): number {
    return this.store.modCount;
  }

  unlink(node: Node<K, V>): void {
    this.store.delete(node);
  }
}

const itemOf = <T>(node: TreeNode<T>): T => node.item;

type Bounds<K> = Partial<Record<Side, { key: K; inclusive: boolean }>>;

function keyOf<K>(entry: MapEntry<K, unknown> | null): K {
  if (entry === null) throw new NoSuchElementException();
  return entry.key;
}

/** A map sorted by key. Its ranges and its reverse are views of the same class. */
export class TreeMap<K, V> extends JavaMap<K, V> {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.util.TreeMap';
  #store: Store<K, V>;
  #bounds: Bounds<K> = {};
  #forward: Side = 'right';

  /** Takes an order (by default the natural one), or entries to copy. */
  constructor(source: Comparator<K> | JavaMap<K, V> | null = null) {
    super();
    this.#store = new Store(source instanceof JavaMap ? null : source);
    if (source instanceof JavaMap) this.putAll(source);
  }

  /** Copies a sorted map with its order. */
  static copyOf<K, V>(source: TreeMap<K, V>): TreeMap<K, V> {
    const copy = new TreeMap<K, V>(source.comparator());
    copy.#store.appendAll(source.entrySet());
    return copy;
  }

  /** The order of the keys, or null for the natural one. */
  comparator(): Comparator<K> | null {
    return this.#forward === 'right' ? this.#store.comparator : reversed(this.#store.comparator);
  }

  size(): number {
    return this.#bounds.left || this.#bounds.right ? [...iterate(this.entryIterator())].length : this.#store.size;
  }

  override isEmpty(): boolean {
    return this.#end('left') === null;
  }

  override put(key: K, value: V): V | null {
    if (!this.#holds(key)) throw new IllegalArgumentException('key out of range');
    const store = this.#store;
    if (store.root === null) store.order(key, key);
    let parent: Node<K, V> | null = null;
    let order = 0;
    for (let node = store.root; node; node = order < 0 ? node.left : node.right) {
      parent = node;
      order = store.order(key, node.item.key);
      if (order === 0) return node.item.setValue(value);
    }
    store.add(key, value, parent, order < 0 ? 'left' : 'right');
    return null;
  }

  override putAll(other: JavaMap<K, V>): void {
    const store = this.#store;
    const isBlank = store.size === 0 && !this.#bounds.left && !this.#bounds.right;
    if (isBlank && other instanceof TreeMap && other.comparator() === store.comparator)
      store.appendAll(other.entrySet());
    else super.putAll(other);
  }

  override remove(key: unknown): V | null {
    return this.#poll(this.#find(key as K))?.value ?? null;
  }

  /** The first entry, or null. */
  firstEntry(): MapEntry<K, V> | null {
    return this.#copy(this.#end(opposite(this.#forward)));
  }

  /** The last entry, or null. */
  lastEntry(): MapEntry<K, V> | null {
    return this.#copy(this.#end(this.#forward));
  }

  /** The first key, which must exist. */
  firstKey(): K {
    return keyOf(this.firstEntry());
  }

  /** The last key, which must exist. */
  lastKey(): K {
    return keyOf(this.lastEntry());
  }

  /** Removes the first entry and gives it, or null. */
  pollFirstEntry(): MapEntry<K, V> | null {
    return this.#poll(this.#end(opposite(this.#forward)));
  }

  /** Removes the last entry and gives it, or null. */
  pollLastEntry(): MapEntry<K, V> | null {
    return this.#poll(this.#end(this.#forward));
  }

  /** The last entry before a key, or null. */
  lowerEntry(key: K): MapEntry<K, V> | null {
    return this.#closest(key, opposite(this.#forward), false);
  }

  /** The last entry at or before a key, or null. */
  floorEntry(key: K): MapEntry<K, V> | null {
    return this.#closest(key, opposite(this.#forward), true);
  }

  /** The first entry at or after a key, or null. */
  ceilingEntry(key: K): MapEntry<K, V> | null {
    return this.#closest(key, this.#forward, true);
  }

  /** The first entry after a key, or null. */
  higherEntry(key: K): MapEntry<K, V> | null {
    return this.#closest(key, this.#forward, false);
  }

  /** The last key before this one, or null. */
  lowerKey(key: K): K | null {
    return this.lowerEntry(key)?.key ?? null;
  }

  /** The last key at or before this one, or null. */
  floorKey(key: K): K | null {
    return this.floorEntry(key)?.key ?? null;
  }

  /** The first key at or after this one, or null. */
  ceilingKey(key: K): K | null {
    return this.ceilingEntry(key)?.key ?? null;
  }

  /** The first key after this one, or null. */
  higherKey(key: K): K | null {
    return this.higherEntry(key)?.key ?? null;
  }

  /** A view in the opposite order. */
  descendingMap(): TreeMap<K, V> {
    return this.#view(this.#bounds, opposite(this.#forward));
  }

  /** A view of the entries before a key. */
  headMap(key: K, inclusive: boolean = false): TreeMap<K, V> {
    return this.#bounded(this.#forward, key, inclusive);
  }

  /** A view of the entries from a key on. */
  tailMap(key: K, inclusive: boolean = true): TreeMap<K, V> {
    return this.#bounded(opposite(this.#forward), key, inclusive);
  }

  /** A view of the entries from one key up to, but not including, another. */
  between(from: K, to: K): TreeMap<K, V> {
    return this.subMap(from, true, to, false);
  }

  /** A view of the entries between two keys. */
  subMap(from: K, fromInclusive: boolean, to: K, toInclusive: boolean): TreeMap<K, V> {
    if ((this.comparator() ?? compare)(from, to) > 0) throw new IllegalArgumentException('fromKey > toKey');
    const { left, right } = this.tailMap(from, fromInclusive).#bounds;
    const end = this.headMap(to, toInclusive).#bounds[this.#forward];
    return this.#view({ left, right, [this.#forward]: end }, this.#forward);
  }

  /** @internal */
  findEntry(key: unknown): MapEntry<K, V> | null {
    return this.#find(key as K)?.item ?? null;
  }

  /** @internal */
  entryIterator(): JavaIterator<MapEntry<K, V>> {
    const store = this.#store;
    const chain = new Walk(store, (node) => this.#within(neighbour(node, this.#forward)));
    return new PartIterator(new ChainIterator(chain, this.#end(opposite(this.#forward))), itemOf);
  }

  #find(key: K): Node<K, V> | null {
    const store = this.#store;
    if (!store.comparator) nonNull(key);
    let node = store.root;
    while (node) {
      const order = store.order(key, node.item.key);
      if (order === 0) break;
      node = order < 0 ? node.left : node.right;
    }
    return this.#within(node);
  }

  #isPast(key: K, side: Side, strictly = false): boolean {
    const bound = side === 'left' ? this.#bounds.left : this.#bounds.right;
    if (!bound) return false;
    const order = this.#store.order(key, bound.key);
    return order === 0 ? !bound.inclusive && !strictly : order < 0 === (side === 'left');
  }

  #holds(key: K, orTouches = false): boolean {
    return !this.#isPast(key, 'left', orTouches) && !this.#isPast(key, 'right', orTouches);
  }

  #within(node: Node<K, V> | null): Node<K, V> | null {
    return node && this.#holds(node.item.key) ? node : null;
  }

  #end(side: Side): Node<K, V> | null {
    const bound = side === 'left' ? this.#bounds.left : this.#bounds.right;
    const store = this.#store;
    return this.#within(
      bound ? store.closest(bound.key, opposite(side), bound.inclusive) : outermost(store.root, side),
    );
  }

  #closest(key: K, side: Side, inclusive: boolean): MapEntry<K, V> | null {
    if (this.#isPast(key, opposite(side))) return this.#copy(this.#end(opposite(side)));
    return this.#copy(this.#within(this.#store.closest(key, side, inclusive)));
  }

  #copy(node: Node<K, V> | null): MapEntry<K, V> | null {
    return node && MapEntry.copyOf(node.item);
  }

  #poll(node: Node<K, V> | null): MapEntry<K, V> | null {
    if (node) this.#store.delete(node);
    return node?.item ?? null;
  }

  #bounded(side: Side, key: K, inclusive: boolean): TreeMap<K, V> {
    if (!this.#holds(key, !inclusive)) throw new IllegalArgumentException('key out of range');
    return this.#view({ ...this.#bounds, [side]: { key, inclusive } }, this.#forward);
  }

  #view(bounds: Bounds<K>, forward: Side): TreeMap<K, V> {
    const view = new TreeMap<K, V>();
    view.#store = this.#store;
    view.#bounds = bounds;
    view.#forward = forward;
    return view;
  }
}
