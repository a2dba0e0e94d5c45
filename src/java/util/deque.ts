import { NoSuchElementException } from '../../java-base/errors.js';
import { IndexOutOfBoundsException } from '../lang/exceptions.js';
import type { JavaIterator } from '../lang/iterator.js';
import { identityHashCode, nonNull } from '../lang/object.js';
import type { Queue } from './collection.js';
import { List } from './list.js';

/** A queue that is open at both ends. It is kept in a ring, so an index is cheap too. */
export abstract class Deque<E> extends List<E> implements Queue<E> {
  #ring: (E | undefined)[] = new Array(8);
  #head = 0;
  #size = 0;

  /** Starts with the given items. A capacity makes no difference. */
  constructor(items: Iterable<E> | number = 0) {
    super();
    if (typeof items !== 'number') for (const item of items) this.addLast(item);
  }

  size(): number {
    return this.#size;
  }

  get(index: number): E {
    return this.#ring[this.#slot(this.checkIndex(index))] as E;
  }

  override set(index: number, item: E): E {
    const old = this.get(index);
    this.#ring[this.#slot(index)] = item;
    return old;
  }

  override addAt(index: number, item: E): void {
    this.checkPosition(index);
    if (this.#size === this.#ring.length) {
      this.#ring = this.#ring.slice(this.#head).concat(this.#ring.slice(0, this.#head), new Array(this.#size));
      this.#head = 0;
    }
    if (index < this.#size / 2) {
      this.#head = this.#slot(-1);
      this.#moveGap(0, index);
    } else this.#moveGap(this.#size, index);
    this.#ring[this.#slot(index)] = item;
    this.#size++;
    this.modCount++;
  }

  override removeAt(index: number): E {
    const item = this.get(index);
    const end = index < this.#size / 2 ? 0 : this.#size - 1;
    this.#moveGap(index, end);
    this.#ring[this.#slot(end)] = undefined;
    if (end === 0) this.#head = this.#slot(1);
    this.#size--;
    this.modCount++;
    return item;
  }

  /** Adds an item at the front. */
  addFirst(item: E): boolean {
    this.addAt(0, item);
    return true;
  }

  /** Adds an item at the back. */
  addLast(item: E): boolean {
    this.addAt(this.#size, item);
    return true;
  }

  offer(item: E): boolean {
    return this.addLast(item);
  }

  peek(): E | null {
    return this.#size === 0 ? null : this.get(0);
  }

  /** The last item, or null. */
  peekLast(): E | null {
    return this.#size === 0 ? null : this.getLast();
  }

  poll(): E | null {
    return this.#size === 0 ? null : this.removeAt(0);
  }

  /** Removes the last item and gives it, or null. */
  pollLast(): E | null {
    return this.#size === 0 ? null : this.removeLast();
  }

  element(): E {
    return this.get(this.#existing(0));
  }

  /** The last item, which must exist. */
  getLast(): E {
    return this.get(this.#existing(this.#size - 1));
  }

  removeFirst(): E {
    return this.removeAt(this.#existing(0));
  }

  /** Removes the last item, which must exist, and gives it. */
  removeLast(): E {
    return this.removeAt(this.#existing(this.#size - 1));
  }

  /** Goes through the items from the back. */
  descendingIterator(): JavaIterator<E> {
    const iterator = this.listIterator(this.#size);
    return { hasNext: () => iterator.hasPrevious(), next: () => iterator.previous(), remove: () => iterator.remove() };
  }

  /** @internal */
  override checkIndex(index: number): number {
    if (index >= 0 && index < this.#size) return index;
    throw new IndexOutOfBoundsException(`Index: ${index}, Size: ${this.#size}`);
  }

  #slot(index: number): number {
    return (this.#head + index) & (this.#ring.length - 1);
  }

  #moveGap(from: number, to: number): void {
    const step = Math.sign(to - from);
    for (let gap = from; gap !== to; gap += step) this.#ring[this.#slot(gap)] = this.#ring[this.#slot(gap + step)];
  }

  #existing(index: number): number {
    if (this.#size === 0) throw new NoSuchElementException();
    return index;
  }
}

/** A list that is also a queue. */
export class LinkedList<E> extends Deque<E> {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.util.LinkedList';
}

/** A queue that holds no null and equals only itself. */
export class ArrayDeque<E> extends Deque<E> {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.util.ArrayDeque';

  override addAt(index: number, item: E): void {
    super.addAt(index, nonNull(item));
  }

  override equals(other: unknown): boolean {
    return other === this;
  }

  override hashCode(): number {
    return identityHashCode(this);
  }
}
