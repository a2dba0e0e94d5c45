import { IllegalStateException, NoSuchElementException } from '../../java-base/errors.js';
import { UnsupportedOperationException } from '../lang/exceptions.js';
import { arrayOf, iterate, type JavaIterator, removeCurrent } from '../lang/iterator.js';
import { equals, hashCode, str } from '../lang/object.js';

/** The base of lists, sets and queues. A subclass gives its size and an iterator, and overrides what it can do faster. */
export abstract class Collection<E> implements Iterable<E> {
  /** The number of items. */
  abstract size(): number;

  /** Goes through the items. */
  abstract iterator(): JavaIterator<E>;

  /** Goes through the items in a `for…of` loop. */
  [Symbol.iterator](): Iterator<E> {
    return iterate(this.iterator());
  }

  /** @internal The items, without the cost of JavaScript's iterators. */
  copyOfItems(): E[] {
    const items: E[] = [];
    for (const iterator = this.iterator(); iterator.hasNext(); ) items[items.length] = iterator.next();
    return items;
  }

  /** Whether there are no items. */
  isEmpty(): boolean {
    return this.size() === 0;
  }

  /** Whether an item equals this one. */
  contains(item: unknown): boolean {
    for (const other of this) if (equals(item, other)) return true;
    return false;
  }

  /** Whether each of these items is here. */
  containsAll(items: Iterable<unknown>): boolean {
    return arrayOf(items).every((item) => this.contains(item));
  }

  /** Adds an item, and tells whether that changed anything. */
  add(_item: E): boolean {
    throw new UnsupportedOperationException();
  }

  /** Adds each item, and tells whether that changed anything. */
  addAll(items: Iterable<E>): boolean {
    let changed = false;
    for (const item of arrayOf(items)) changed = this.add(item) || changed;
    return changed;
  }

  /** Removes the first item that equals this one, and tells whether there was one. */
  remove(item: unknown): boolean {
    for (const iterator = this.iterator(); iterator.hasNext(); ) {
      if (!equals(item, iterator.next())) continue;
      removeCurrent(iterator);
      return true;
    }
    return false;
  }

  /** Removes the items that pass a test, and tells whether there were any. */
  removeIf(test: (item: E) => boolean): boolean {
    const before = this.size();
    for (const iterator = this.iterator(); iterator.hasNext(); ) if (test(iterator.next())) removeCurrent(iterator);
    return this.size() !== before;
  }

  /** Removes the items that the other collection has. */
  removeAll(other: Collection<unknown>): boolean {
    return this.removeIf((item) => other.contains(item));
  }

  /** Removes the items that the other collection lacks. */
  retainAll(other: Collection<unknown>): boolean {
    return this.removeIf((item) => !other.contains(item));
  }

  /** Removes every item. */
  clear(): void {
    this.removeIf(() => true);
  }

  /** Calls `action` with each item. */
  forEach(action: (item: E) => void): void {
    for (const item of this) action(item);
  }

  /** The items in an array: in `target` if they fit, followed by a null if there is room. */
  toArray<T = E>(target?: (T | null)[]): T[] {
    const items = arrayOf(this) as unknown as T[];
    if (!target || target.length < items.length) return items;
    for (let index = 0; index <= items.length && index < target.length; index++) target[index] = items[index] ?? null;
    return target as T[];
  }

  /** Java's `toArray()`, under a name that a subclass can override alone. */
  toObjects(): unknown[] {
    return this.toArray();
  }

  /** The same for `toArray(T[])`. */
  toArrayOf<T>(target: T[]): T[] {
    return this.toArray(target);
  }

  /** The items as `[a, b]`. */
  toString(): string {
    return `[${arrayOf(this).map(str).join(', ')}]`;
  }
}

/** A collection without duplicates: Java's `Set`. */
export abstract class JavaSet<E> extends Collection<E> {
  override removeAll(other: Collection<unknown>): boolean {
    const before = this.size();
    if (before <= other.size()) return super.removeAll(other);
    for (const item of other) this.remove(item);
    return this.size() !== before;
  }

  /** Whether the other is a set of the same items. */
  equals(other: unknown): boolean {
    return other instanceof JavaSet && other.size() === this.size() && this.containsAll(other);
  }

  /** The sum of the items' hashes. */
  hashCode(): number {
    return arrayOf(this).reduce((sum, item) => (sum + hashCode(item)) | 0, 0);
  }
}

/** A collection that hands out its items in some order. */
export interface Queue<E> extends Collection<E> {
  /** Adds an item. */
  offer(item: E): boolean;
  /** The next item, or null. */
  peek(): E | null;
  /** Removes the next item and gives it, or null. */
  poll(): E | null;
  /** The next item, which must exist. */
  element(): E;
  /** Removes the next item, which must exist, and gives it: Java's `remove()`. */
  removeFirst(): E;
}

/** The base of a program's own queues. */
export abstract class AbstractQueue<E> extends Collection<E> implements Queue<E> {
  abstract offer(item: E): boolean;
  abstract peek(): E | null;
  abstract poll(): E | null;

  override add(item: E): boolean {
    if (!this.offer(item)) throw new IllegalStateException('Queue full');
    return true;
  }

  element(): E {
    return existing(this.peek());
  }

  removeFirst(): E {
    return existing(this.poll());
  }

  override clear(): void {
    while (this.poll() !== null);
  }
}

function existing<E>(item: E | null): E {
  if (item === null) throw new NoSuchElementException();
  return item;
}
