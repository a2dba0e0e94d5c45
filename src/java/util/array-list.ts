import { IllegalArgumentException } from '../../java-base/errors.js';
import { at, setAt } from '../lang/array.js';
import { ArrayIndexOutOfBoundsException, EmptyStackException } from '../lang/exceptions.js';
import { arrayOf } from '../lang/iterator.js';
import { nonNull } from '../lang/object.js';
import { List } from './list.js';

/** A list in an array that grows. */
export class ArrayList<E> extends List<E> {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.util.ArrayList';
  #items: E[];

  /** Starts with the given items. A capacity makes no difference. */
  constructor(items: Iterable<E> | number = 0) {
    super();
    if (typeof items === 'number' && items < 0) throw new IllegalArgumentException(`Illegal Capacity: ${items}`);
    this.#items = typeof items === 'number' ? [] : arrayOf(items);
  }

  size(): number {
    return this.#items.length;
  }

  get(index: number): E {
    return this.#items[this.checkIndex(index)];
  }

  override set(index: number, item: E): E {
    const old = this.#items[this.checkIndex(index)];
    this.#items[index] = item;
    return old;
  }

  override add(item: E): boolean {
    this.modCount++;
    this.#items[this.#items.length] = item;
    return true;
  }

  override addAt(index: number, item: E): void {
    this.#items.splice(this.checkPosition(index), 0, item);
    this.modCount++;
  }

  override removeAt(index: number): E {
    const [old] = this.#items.splice(this.checkIndex(index), 1);
    this.modCount++;
    return old;
  }

  override clear(): void {
    this.modCount++;
    this.#items = [];
  }

  /** @internal */
  override copyOfItems(): E[] {
    return this.constructor === ArrayList ? this.#items.slice() : super.copyOfItems();
  }
}

/** Java's `Vector`, which throws the exception of an array for a bad index. */
export class Vector<E> extends ArrayList<E> {
  static override readonly javaName: string = 'java.util.Vector';

  /** @internal */
  override checkIndex(index: number): number {
    if (index >= 0 && index < this.size()) return index;
    throw new ArrayIndexOutOfBoundsException(`Array index out of range: ${index}`);
  }

  /** The first item, which must exist. */
  firstElement(): E {
    return this.listIterator().next();
  }

  /** The last item, which must exist. */
  lastElement(): E {
    return this.listIterator(this.size()).previous();
  }
}

/** A list whose last item is its top. */
export class Stack<E> extends Vector<E> {
  static override readonly javaName: string = 'java.util.Stack';

  /** Puts an item on top, and gives it. */
  push(item: E): E {
    this.add(item);
    return item;
  }

  /** The top item. */
  peek(): E {
    if (this.isEmpty()) throw new EmptyStackException();
    return this.lastElement();
  }

  /** Removes the top item, and gives it. */
  pop(): E {
    this.peek();
    return this.removeAt(this.size() - 1);
  }
}

/** An array seen as a list of fixed size. */
export class ArrayView<E> extends List<E> {
  constructor(private readonly items: E[]) {
    super();
  }

  size(): number {
    return this.items.length;
  }

  get(index: number): E {
    return at(this.items, index);
  }

  override set(index: number, item: E): E {
    const old = this.get(index);
    setAt(this.items, index, item);
    return old;
  }

  /** @internal */
  override copyOfItems(): E[] {
    return arrayOf(this.items);
  }
}

/** A list that shows another and cannot change it. */
export class ListView<E> extends List<E> {
  constructor(private readonly source: List<E>) {
    super();
  }

  size(): number {
    return this.source.size();
  }

  get(index: number): E {
    return this.source.get(index);
  }
}

/** `List.of`: a list that cannot change and holds no null. */
export function listOf<E>(items: Iterable<E>): List<E> {
  return new ListView(new ArrayView(Array.from(items, (item) => nonNull(item))));
}
