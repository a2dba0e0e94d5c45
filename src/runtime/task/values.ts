import { IllegalStateException, NoSuchElementException } from '../../io/errors.js';
import type { Groups } from './groups.js';

/** One group's values, which can be read once: with `hasNext` and `next`, or with `for…of`. */
export class Values<V> implements Iterable<V> {
  private readonly serial: number;
  private spent = false;

  constructor(private readonly groups: Groups) {
    this.serial = groups.serial;
  }

  hasNext(): boolean {
    return this.serial === this.groups.serial ? this.groups.hasValue() : refuseStale();
  }

  next(): V {
    if (!this.hasNext()) throw new NoSuchElementException('iterate past last value');
    return this.groups.nextValue() as V;
  }

  [Symbol.iterator](): Iterator<V> {
    if (this.spent) {
      throw new IllegalStateException(
        "A key's values can be read only once. To loop twice, keep them with [...values].",
      );
    }
    return new ValueLoop(this);
  }

  /** The step of a `for…of` loop. */
  step(): IteratorResult<V> {
    const done = !this.hasNext();
    if (done) this.spent = true;
    return { done, value: done ? undefined : this.groups.nextValue() } as IteratorResult<V>;
  }
}

function refuseStale(): never {
  throw new IllegalStateException('These values belong to an earlier key. To keep them, copy them with [...values].');
}

class ValueLoop<V> implements IterableIterator<V> {
  constructor(private readonly values: Values<V>) {}

  next(): IteratorResult<V> {
    return this.values.step();
  }

  [Symbol.iterator](): this {
    return this;
  }
}
