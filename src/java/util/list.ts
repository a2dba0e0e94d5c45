import { IllegalArgumentException, IllegalStateException, NoSuchElementException } from '../../java-base/errors.js';
import {
  ConcurrentModificationException,
  IndexOutOfBoundsException,
  UnsupportedOperationException,
} from '../lang/exceptions.js';
import { arrayOf, type JavaIterator } from '../lang/iterator.js';
import { equals, hashOfAll } from '../lang/object.js';
import { Collection } from './collection.js';
import type { Comparator } from './comparator.js';
import { sortInPlace } from './sort.js';

/** Items in order, reached by index. */
export abstract class List<E> extends Collection<E> {
  /** @internal Counts changes of size, so that iterators notice them. */
  modCount = 0;

  /** The item at an index. */
  abstract get(index: number): E;

  /** Replaces the item at an index, and gives the old one. */
  set(_index: number, _item: E): E {
    throw new UnsupportedOperationException();
  }

  /** Inserts an item: Java's `add(int, E)`. */
  addAt(_index: number, _item: E): void {
    throw new UnsupportedOperationException();
  }

  /** Removes the item at an index, and gives it: Java's `remove(int)`. */
  removeAt(_index: number): E {
    throw new UnsupportedOperationException();
  }

  override add(item: E): boolean {
    this.addAt(this.size(), item);
    return true;
  }

  /** Inserts items: Java's `addAll(int, Collection)`. */
  addAllAt(index: number, items: Iterable<E>): boolean {
    this.checkPosition(index);
    const added = arrayOf(items);
    for (const item of added) this.addAt(index++, item);
    return added.length > 0;
  }

  override removeIf(test: (item: E) => boolean): boolean {
    const kept = arrayOf(this).filter((item) => !test(item));
    const changed = kept.length < this.size();
    while (this.size() > kept.length) this.removeAt(this.size() - 1);
    if (changed) this.setAll(kept);
    return changed;
  }

  /** The index of the first item that equals this one, or -1. */
  indexOf(item: unknown): number {
    for (let index = 0; index < this.size(); index++) if (equals(item, this.get(index))) return index;
    return -1;
  }

  /** The index of the last item that equals this one, or -1. */
  lastIndexOf(item: unknown): number {
    return arrayOf(this).findLastIndex((other) => equals(item, other));
  }

  override contains(item: unknown): boolean {
    return this.indexOf(item) >= 0;
  }

  /** Sorts, keeping equal items in order; by default in their natural order. */
  sort(comparator: Comparator<E> | null = null): void {
    this.setAll(sortInPlace(arrayOf(this), comparator));
  }

  /** Replaces each item with what `change` makes of it. */
  replaceAll(change: (item: E) => E): void {
    this.setAll(Array.from(this, (item) => change(item)));
  }

  /** A range of this list; changes to it show here. */
  subList(from: number, to: number): List<E> {
    if (from < 0) throw new IndexOutOfBoundsException(`fromIndex = ${from}`);
    if (to > this.size()) throw new IndexOutOfBoundsException(`toIndex = ${to}`);
    if (from > to) throw new IllegalArgumentException(`fromIndex(${from}) > toIndex(${to})`);
    return new SubList(this, from, to - from);
  }

  iterator(): JavaIterator<E> {
    return new IndexIterator(this, 0);
  }

  /** An iterator that can go both ways and change the list. */
  listIterator(index: number = 0): ListIterator<E> {
    this.checkPosition(index);
    return new IndexIterator(this, index);
  }

  /** Whether the other is a list of equal items in the same order. */
  equals(other: unknown): boolean {
    if (!(other instanceof List) || other.size() !== this.size()) return false;
    return arrayOf(this).every((item, index) => equals(item, other.get(index)));
  }

  /** Java's hash. */
  hashCode(): number {
    return hashOfAll(this);
  }

  /** @internal */
  setAll(items: readonly E[]): void {
    for (let index = 0; index < items.length; index++) this.set(index, items[index]);
  }

  /** @internal */
  checkIndex(index: number): number {
    if (index >= 0 && index < this.size()) return index;
    throw new IndexOutOfBoundsException(`Index ${index} out of bounds for length ${this.size()}`);
  }

  /** @internal Allows the index after the last. */
  checkPosition(index: number): number {
    if (index >= 0 && index <= this.size()) return index;
    throw new IndexOutOfBoundsException(`Index: ${index}, Size: ${this.size()}`);
  }
}

/** A position between two items of a list. */
export interface ListIterator<E> extends JavaIterator<E> {
  /** Whether there is an item before this position. */
  hasPrevious(): boolean;
  /** Steps back over an item, and gives it. */
  previous(): E;
  /** The index of the item after this position. */
  nextIndex(): number;
  /** Removes the item that was given last. */
  remove(): void;
  /** Replaces the item that was given last. */
  set(item: E): void;
  /** Inserts an item before this position. */
  add(item: E): void;
}

class IndexIterator<E> implements ListIterator<E> {
  readonly #list: List<E>;
  #cursor: number;
  #current = -1;
  #modCount: number;

  constructor(list: List<E>, index: number) {
    this.#list = list;
    this.#cursor = index;
    this.#modCount = list.modCount;
  }

  hasNext(): boolean {
    return this.#cursor !== this.#list.size();
  }

  next(): E {
    return this.#move(this.#cursor, this.#cursor + 1);
  }

  hasPrevious(): boolean {
    return this.#cursor > 0;
  }

  previous(): E {
    return this.#move(this.#cursor - 1, this.#cursor - 1);
  }

  nextIndex(): number {
    return this.#cursor;
  }

  remove(): void {
    this.#list.removeAt(this.#checkedCurrent());
    this.#resume(this.#current);
  }

  set(item: E): void {
    this.#list.set(this.#checkedCurrent(), item);
  }

  add(item: E): void {
    this.#list.addAt(this.#cursor, item);
    this.#resume(this.#cursor + 1);
  }

  #move(index: number, cursor: number): E {
    if (this.#modCount !== this.#list.modCount) throw new ConcurrentModificationException();
    if (index < 0 || index >= this.#list.size()) throw new NoSuchElementException();
    this.#current = index;
    this.#cursor = cursor;
    return this.#list.get(index);
  }

  #checkedCurrent(): number {
    if (this.#current < 0) throw new IllegalStateException();
    if (this.#modCount !== this.#list.modCount) throw new ConcurrentModificationException();
    return this.#current;
  }

  #resume(cursor: number): void {
    this.#cursor = cursor;
    this.#current = -1;
    this.#modCount = this.#list.modCount;
  }
}

class SubList<E> extends List<E> {
  constructor(
    private readonly whole: List<E>,
    private readonly offset: number,
    private length: number,
  ) {
    super();
    this.modCount = whole.modCount;
  }

  size(): number {
    if (this.modCount !== this.whole.modCount) throw new ConcurrentModificationException();
    return this.length;
  }

  get(index: number): E {
    return this.whole.get(this.offset + this.checkIndex(index));
  }

  override set(index: number, item: E): E {
    return this.whole.set(this.offset + this.checkIndex(index), item);
  }

  override addAt(index: number, item: E): void {
    this.whole.addAt(this.offset + this.checkPosition(index), item);
    this.resized(1);
  }

  override removeAt(index: number): E {
    const item = this.whole.removeAt(this.offset + this.checkIndex(index));
    this.resized(-1);
    return item;
  }

  private resized(change: number): void {
    this.length += change;
    this.modCount = this.whole.modCount;
  }
}
