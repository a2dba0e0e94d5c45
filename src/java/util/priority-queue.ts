import { IllegalArgumentException, IllegalStateException, NoSuchElementException } from '../../java-base/errors.js';
import { ConcurrentModificationException } from '../lang/exceptions.js';
import type { JavaIterator } from '../lang/iterator.js';
import { compare, nonNull } from '../lang/object.js';
import { Collection, type Queue } from './collection.js';
import type { Comparator } from './comparator.js';
import { TreeSet } from './tree-set.js';

/** A binary heap that moves its items as Java's does, so that ties and loops come out in the same order. */
export class PriorityQueue<E> extends Collection<E> implements Queue<E> {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.util.PriorityQueue';
  readonly #order: Comparator<E>;
  #heap: E[] = [];
  #modCount = 0;

  /** Takes an order (by default the natural one), a capacity and an order, or items. */
  constructor(first: Comparator<E> | Collection<E> | number | null = null, order: Comparator<E> | null = null) {
    super();
    if (typeof first === 'number' && first < 1) throw new IllegalArgumentException();
    if (first instanceof PriorityQueue) order = first.#order;
    if (first instanceof TreeSet) order = first.comparator();
    this.#order = typeof first === 'function' ? first : (order ?? compare);
    if (first instanceof Collection) this.#build(Array.from(first, (item) => nonNull(item)));
  }

  size(): number {
    return this.#heap.length;
  }

  override add(item: E): boolean {
    this.#modCount++;
    this.#raise(this.#heap.length, nonNull(item));
    return true;
  }

  offer(item: E): boolean {
    return this.add(item);
  }

  peek(): E | null {
    return this.#heap[0] ?? null;
  }

  poll(): E | null {
    const least = this.peek();
    if (least !== null) this.#removeAt(0);
    return least;
  }

  element(): E {
    if (this.isEmpty()) throw new NoSuchElementException();
    return this.#heap[0];
  }

  removeFirst(): E {
    this.element();
    return this.poll() as E;
  }

  override removeIf(test: (item: E) => boolean): boolean {
    const before = this.size();
    const kept = this.#heap.filter((item) => !test(item));
    if (kept.length < before) this.#build(kept);
    return kept.length < before;
  }

  /** Goes through the items in the heap's order, which is not sorted. */
  iterator(): JavaIterator<E> {
    // A removal can lift an unseen item above the cursor; those come last.
    const lifted: E[] = [];
    let cursor = 0;
    let modCount = this.#modCount;
    let current: E | undefined;
    let inHeapOrder = true;
    return {
      hasNext: (): boolean => cursor < this.#heap.length || lifted.length > 0,
      next: (): E => {
        if (modCount !== this.#modCount) throw new ConcurrentModificationException();
        inHeapOrder = cursor < this.#heap.length;
        current = inHeapOrder ? this.#heap[cursor++] : lifted.shift();
        if (current === undefined) throw new NoSuchElementException();
        return current;
      },
      remove: (): void => {
        if (current === undefined) throw new IllegalStateException();
        const moved = this.#removeAt(inHeapOrder ? cursor - 1 : this.#heap.indexOf(current));
        if (inHeapOrder && moved === undefined) cursor--;
        else if (inHeapOrder) lifted.push(moved as E);
        current = undefined;
        modCount = this.#modCount;
      },
    };
  }

  #build(items: E[]): void {
    this.#modCount++;
    this.#heap = items;
    for (let index = (items.length >> 1) - 1; index >= 0; index--) this.#sink(index, items[index]);
  }

  /** Fills the gap with the last item, and gives that item if it went above the gap. */
  #removeAt(index: number): E | undefined {
    this.#modCount++;
    const last = this.#heap.pop() as E;
    if (index === this.#heap.length || this.#sink(index, last) !== index) return undefined;
    return this.#raise(index, last) === index ? undefined : last;
  }

  #raise(index: number, item: E): number {
    const heap = this.#heap;
    for (; index > 0 && this.#order(item, heap[(index - 1) >> 1]) < 0; index = (index - 1) >> 1) {
      heap[index] = heap[(index - 1) >> 1];
    }
    heap[index] = item;
    return index;
  }

  #sink(index: number, item: E): number {
    const heap = this.#heap;
    for (let child = 2 * index + 1; child < heap.length; child = 2 * index + 1) {
      if (child + 1 < heap.length && this.#order(heap[child], heap[child + 1]) > 0) child++;
      if (this.#order(item, heap[child]) <= 0) break;
      heap[index] = heap[child];
      index = child;
    }
    heap[index] = item;
    return index;
  }
}
