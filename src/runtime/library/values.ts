import { IllegalStateException, NoSuchElementException } from '../../java-base/errors.js';
import type { Groups } from '../model/ports.js';

/** One group's values, which can be read once: with `hasNext` and `next`, or with `for…of`. */
export class Values<V> implements Iterable<V> {
  private readonly serial: number;
  private spent = false;
  private asked = false;

  constructor(private readonly groups: Groups) {
    this.serial = groups.serial;
  }

  hasNext(): boolean {
    const found = this.hasValue();
    // After a yes, a no ends a loop. A first no may only follow the taking of one value.
    if (found) this.asked = true;
    else this.spent ||= this.asked;
    return found;
  }

  private hasValue(): boolean {
    return this.serial === this.groups.serial ? this.groups.hasValue() : refuseStale();
  }

  next(): V {
    if (!this.hasValue()) throw new NoSuchElementException('iterate past last value');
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
    const done = !this.hasValue();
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
