import { NoSuchElementException } from '../java-base/errors.js';

/** A listing, to go through with `hasNext` and `next` as in Hadoop, or with `for…of`. */
export class RemoteIterator<T> implements Iterable<T> {
  private taken = 0;

  /** @internal */
  constructor(private readonly items: T[]) {}

  /** Whether an item is left. */
  hasNext(): boolean {
    return this.taken < this.items.length;
  }

  /** The next item. */
  next(): T {
    if (!this.hasNext()) throw new NoSuchElementException('The listing has no more entries.');
    return this.items[this.taken++];
  }

  /** The items that are left. */
  *[Symbol.iterator](): Iterator<T> {
    while (this.hasNext()) yield this.next();
  }
}
