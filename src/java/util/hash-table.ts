import { compare, equals, hashCode } from '../lang/object.js';
import { type EntryChain, MapEntry } from './map.js';
import { RedBlackTree, type Side, type TreeNode } from './red-black-tree.js';

/** A bucket that grows past this many entries gets a tree, unless the table is small enough to double instead. */
const LONGEST_LIST = 8;
const SMALLEST_TABLE_WITH_TREES = 64;
/** When the table doubles, a half with no more than this many entries goes back to being a list. */
const LONGEST_SPLIT_LIST = 6;
/** Jobs make a small map for each record or key, and copying this is far faster than `fill`. */
const NEW_BUCKETS: readonly null[] = /* @__PURE__ */ new Array(16).fill(null);

export class HashEntry<K, V> extends MapEntry<K, V> {
  next: HashEntry<K, V> | null = null;
  /** Set while the bucket has a tree. */
  crowd: Crowd<K, V> | null = null;

  constructor(
    key: K,
    value: V,
    readonly hash: number,
  ) {
    super(key, value);
  }
}

interface Crowd<K, V> {
  readonly tree: RedBlackTree<HashEntry<K, V>>;
  readonly node: TreeNode<HashEntry<K, V>>;
  previous: HashEntry<K, V> | null;
}

export function spreadHash(key: unknown): number {
  const hash = hashCode(key);
  return hash ^ (hash >>> 16);
}

export function powerOfTwoFrom(size: number): number {
  return size <= 1 ? 1 : (1 << (32 - Math.clz32(size - 1))) >>> 0;
}

/** Orders a tree by hash, then by key where Java can. At zero Java goes by address, so any side will do. */
function treeOrder(hash: number, key: unknown, entry: HashEntry<unknown, unknown>): number {
  if (hash !== entry.hash) return hash - entry.hash;
  const comparable =
    key !== null && key?.constructor === entry.key?.constructor && (typeof key !== 'object' || 'compareTo' in key);
  return comparable ? compare(key, entry.key) : 0;
}

function search<K, V>(node: TreeNode<HashEntry<K, V>> | null, hash: number, key: unknown): HashEntry<K, V> | null {
  while (node) {
    if (node.item.hash === hash && equals(key, node.item.key)) return node.item;
    const order = treeOrder(hash, key, node.item);
    const found = order === 0 ? search(node.right, hash, key) : null;
    if (found) return found;
    node = order > 0 ? node.right : node.left;
  }
  return null;
}

/** The buckets of a `HashMap`. They grow and are ordered as Java's are, since jobs write out what they loop over. */
export class HashTable<K, V> implements EntryChain<HashEntry<K, V>> {
  size = 0;
  modCount = 0;
  private buckets: (HashEntry<K, V> | null)[] = [];
  private threshold = 0;

  constructor(
    private firstCapacity: number,
    private readonly loadFactor: number,
  ) {}

  find(key: unknown, hash: number): HashEntry<K, V> | null {
    if (this.size === 0) return null;
    let entry = this.buckets[hash & (this.buckets.length - 1)];
    if (entry?.crowd) return search(entry.crowd.tree.root, hash, key);
    while (entry !== null && !(entry.hash === hash && equals(key, entry.key))) entry = entry.next;
    return entry;
  }

  /** Adds an entry as `put` does: last in its bucket, and then the table grows. */
  append(entry: HashEntry<K, V>): void {
    if (this.buckets.length === 0) this.grow();
    this.add(entry, false);
    this.growIfFull();
  }

  /** Adds an entry as `compute` does: first in its bucket, and the table has grown before. */
  prepend(entry: HashEntry<K, V>): void {
    this.add(entry, true);
  }

  growIfFull(): void {
    if (this.size > this.threshold || this.buckets.length === 0) this.grow();
  }

  /** Makes room for a whole map of `count` entries. */
  expect(count: number): void {
    if (count === 0) return;
    if (this.buckets.length > 0) while (count > this.threshold) this.grow();
    else
      this.firstCapacity = Math.max(
        this.firstCapacity,
        powerOfTwoFrom(Math.trunc(Math.fround(count / this.loadFactor) + 1)),
      );
  }

  clear(): void {
    this.modCount++;
    if (this.size > 0) this.buckets.fill(null);
    this.size = 0;
  }

  first(from = 0): HashEntry<K, V> | null {
    for (let index = from; index < this.buckets.length; index++) if (this.buckets[index]) return this.buckets[index];
    return null;
  }

  after(entry: HashEntry<K, V>): HashEntry<K, V> | null {
    return entry.next ?? this.first(this.indexOf(entry) + 1);
  }

  /** Removes an entry. Only with `mayReorder`, which iterators do not give, is a bucket's tree tidied. */
  unlink(entry: HashEntry<K, V>, mayReorder = false): void {
    this.size--;
    this.modCount++;
    this.detach(entry);
    const index = this.indexOf(entry);
    if (!entry.crowd || !this.buckets[index]) return;
    const { tree, node } = entry.crowd;
    if (mayReorder && !(tree.root?.right && tree.root.left?.left)) {
      this.dropTree(index);
      return;
    }
    tree.delete(node);
    if (mayReorder) this.moveRootFirst(tree);
  }

  private indexOf(entry: HashEntry<K, V>): number {
    return entry.hash & (this.buckets.length - 1);
  }

  private add(entry: HashEntry<K, V>, atFront: boolean): void {
    this.size++;
    this.modCount++;
    const index = this.indexOf(entry);
    const tree = this.buckets[index]?.crowd?.tree;
    if (tree) {
      this.attach(entry, this.plant(tree, entry, null));
      this.moveRootFirst(tree);
      return;
    }
    let last: HashEntry<K, V> | null = null;
    let length = 1;
    for (let other = this.buckets[index]; other; other = other.next, length++) last = other;
    this.attach(entry, atFront ? null : last);
    if (length + Number(atFront) <= LONGEST_LIST) return;
    if (this.buckets.length < SMALLEST_TABLE_WITH_TREES) this.grow();
    else this.buildTree(index);
  }

  private attach(entry: HashEntry<K, V>, previous: HashEntry<K, V> | null): void {
    entry.next = previous ? previous.next : this.buckets[this.indexOf(entry)];
    this.link(previous, entry, this.indexOf(entry));
    if (entry.next?.crowd) entry.next.crowd.previous = entry;
  }

  private detach(entry: HashEntry<K, V>): void {
    const index = this.indexOf(entry);
    let previous = entry.crowd?.previous ?? null;
    if (!entry.crowd)
      for (let other = this.buckets[index]; other && other !== entry; other = other.next) previous = other;
    this.link(previous, entry.next, index);
  }

  private link(previous: HashEntry<K, V> | null, entry: HashEntry<K, V> | null, index: number): void {
    if (previous) previous.next = entry;
    else this.buckets[index] = entry;
    if (entry?.crowd) entry.crowd.previous = previous;
  }

  /** Puts an entry into a tree, and gives the entry that it was hung under. */
  private plant(
    tree: RedBlackTree<HashEntry<K, V>>,
    entry: HashEntry<K, V>,
    previous: HashEntry<K, V> | null,
  ): HashEntry<K, V> | null {
    let parent: TreeNode<HashEntry<K, V>> | null = null;
    let side: Side = 'left';
    for (let node = tree.root; node; node = node.child(side)) {
      parent = node;
      side = treeOrder(entry.hash, entry.key, node.item) > 0 ? 'right' : 'left';
    }
    entry.crowd = { tree, node: tree.insert(entry, parent, side), previous };
    return parent?.item ?? null;
  }

  private buildTree(index: number): void {
    const tree = new RedBlackTree<HashEntry<K, V>>();
    let previous: HashEntry<K, V> | null = null;
    for (let entry = this.buckets[index]; entry; previous = entry, entry = entry.next)
      this.plant(tree, entry, previous);
    this.moveRootFirst(tree);
  }

  private dropTree(index: number): void {
    for (let entry = this.buckets[index]; entry; entry = entry.next) entry.crowd = null;
  }

  private moveRootFirst({ root }: RedBlackTree<HashEntry<K, V>>): void {
    if (!root) return;
    this.detach(root.item);
    this.attach(root.item, null);
  }

  private grow(): void {
    const old = this.buckets;
    const capacity = old.length * 2 || this.firstCapacity || 16;
    this.threshold = old.length >= 16 ? this.threshold * 2 : Math.trunc(Math.fround(capacity * this.loadFactor));
    this.buckets = capacity === 16 ? NEW_BUCKETS.slice() : new Array(capacity).fill(null);
    for (let index = 0; index < old.length; index++) {
      const head = old[index];
      let low: HashEntry<K, V> | null = null;
      let high: HashEntry<K, V> | null = null;
      for (let entry = head, next = head; entry; entry = next) {
        next = entry.next;
        const moves = (entry.hash & old.length) !== 0;
        this.attach(entry, moves ? high : low);
        if (moves) high = entry;
        else low = entry;
      }
      if (!head?.crowd) continue;
      for (const half of [index, index + old.length]) {
        let length = 0;
        for (let entry = this.buckets[half]; entry; entry = entry.next) length++;
        if (length <= LONGEST_SPLIT_LIST) this.dropTree(half);
        else if (low && high) this.buildTree(half);
      }
    }
  }
}
