// The commonest stages of a stream. Jobs make a stream for each record, and V8 inlines no generator.

/** Takes its items from a source, which it opens when the first is asked for. */
abstract class Stage<T, R> implements IterableIterator<R> {
  private source: Iterator<T> | undefined;

  constructor(private readonly items: Iterable<T>) {}

  abstract next(): IteratorResult<R>;

  protected pull(): IteratorResult<T> {
    this.source ??= this.items[Symbol.iterator]();
    return this.source.next();
  }

  return(): IteratorResult<R> {
    this.source?.return?.();
    return { done: true, value: undefined };
  }

  [Symbol.iterator](): this {
    return this;
  }
}

class Mapped<T, R> extends Stage<T, R> {
  constructor(
    items: Iterable<T>,
    private readonly change: (item: T) => R,
  ) {
    super(items);
  }

  next(): IteratorResult<R> {
    const { change } = this;
    const { done, value } = this.pull();
    return { done, value: done ? undefined : change(value) } as IteratorResult<R>;
  }
}

class Filtered<T> extends Stage<T, T> {
  constructor(
    items: Iterable<T>,
    private readonly test: (item: T) => boolean,
  ) {
    super(items);
  }

  next(): IteratorResult<T> {
    const { test } = this;
    for (;;) {
      const result = this.pull();
      if (result.done || test(result.value)) return result;
    }
  }
}

export function mapped<T, R>(items: Iterable<T>, change: (item: T) => R): IterableIterator<R> {
  return new Mapped(items, change);
}

export function filtered<T>(items: Iterable<T>, test: (item: T) => boolean): IterableIterator<T> {
  return new Filtered(items, test);
}
