import { NoSuchElementException } from '../../java-base/errors.js';
import { UnsupportedOperationException } from './exceptions.js';

/** Java's `Iterator`. */
export interface JavaIterator<T> {
  /** Whether there is another item. */
  hasNext(): boolean;
  /** The next item. */
  next(): T;
  /** Removes the item that `next` gave last. */
  remove?(): void;
}

/** An iterable that can be read only once keeps its iterator, so that an item which was looked ahead at is not lost. */
const lookAheads = /* @__PURE__ */ new WeakMap<Iterator<unknown>, JavaIterator<unknown>>();

/** A Java iterator that a `for…of` loop can also finish. */
export type LoopableIterator<T> = JavaIterator<T> & Iterable<T>;

/** `iterable.iterator()`. */
export function iteratorOf<T>(iterable: Iterable<T>): LoopableIterator<T> {
  const own = iterable as { iterator?(): JavaIterator<T> } & Partial<JavaIterator<T>>;
  // A reducer's values are their own iterator, which Hadoop hands out each time that one is asked for.
  const iterator =
    typeof own.iterator === 'function'
      ? own.iterator()
      : typeof own.hasNext === 'function'
        ? (own as JavaIterator<T>)
        : lookingAhead(iterable[Symbol.iterator]());
  return new Loopable(iterator);
}

class Loopable<T> implements JavaIterator<T>, Iterable<T> {
  constructor(private readonly source: JavaIterator<T>) {}

  hasNext(): boolean {
    return this.source.hasNext();
  }

  next(): T {
    return this.source.next();
  }

  remove(): void {
    removeCurrent(this.source);
  }

  [Symbol.iterator](): Iterator<T> {
    return iterate(this.source);
  }
}

function lookingAhead<T>(source: Iterator<T>): JavaIterator<T> {
  let ahead: IteratorResult<T> | undefined;
  const iterator = (lookAheads.get(source) as JavaIterator<T> | undefined) ?? {
    hasNext(): boolean {
      ahead ??= source.next();
      return !ahead.done;
    },
    next(): T {
      const result = ahead ?? source.next();
      ahead = undefined;
      if (result.done) throw new NoSuchElementException();
      return result.value;
    },
  };
  lookAheads.set(source, iterator);
  return iterator;
}

/** A Java iterator as JavaScript's. */
export function iterate<T>(iterator: JavaIterator<T>): IterableIterator<T> {
  return new IteratorAdapter(iterator);
}

/** The items in a new array. Spreading does the same, but takes several times as long over a collection. */
export function arrayOf<T>(items: Iterable<T>): T[] {
  if (Array.isArray(items)) return [...items];
  const copy = (items as { copyOfItems?(): T[] }).copyOfItems?.();
  if (copy) return copy;
  const array: T[] = [];
  for (const item of items) array[array.length] = item;
  return array;
}

class IteratorAdapter<T> implements IterableIterator<T> {
  constructor(private readonly source: JavaIterator<T>) {}

  next(): IteratorResult<T> {
    // With one place that makes the result, V8 need not make it at all.
    const done = !this.source.hasNext();
    return { done, value: done ? undefined : this.source.next() } as IteratorResult<T>;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

/** `iterator.remove()`. */
export function removeCurrent(iterator: JavaIterator<unknown>): void {
  if (!iterator.remove) throw new UnsupportedOperationException('remove');
  iterator.remove();
}

/** `iterable.forEach(action)`. */
export function forEach<T>(iterable: Iterable<T>, action: (item: T) => void): void {
  for (const item of iterable) action(item);
}
