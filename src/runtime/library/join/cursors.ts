import type { Writable } from '../../../io/index.js';
import type { Operator } from './expression.js';
import type { TupleWritable } from './tuple.js';

export type Compare = (a: Writable, b: Writable) => number;

/** The values of one key. A join's are the product of its sources', which is never laid out in memory. */
export interface Group {
  readonly size: number;
  /** @param copy Whether it will be asked for again, so that the mapper must not get the original. */
  at(index: number, copy: boolean): Writable;
}

/** Sorted records, a key at a time. A join of such cursors is again one. */
export interface Cursor {
  /** The next key that has values, or undefined at the end. */
  readonly key: Writable | undefined;
  /** Moves past that key, and gives its values. */
  take(): Group;
  /** Moves past that key, without keeping its values. */
  skip(): void;
  /** What stands in a tuple where this source lacks the key. */
  empty(): Writable;
}

export class JoinCursor implements Cursor {
  key: Writable | undefined;
  /** Which sources are at that key. */
  private readonly atKey: boolean[];

  constructor(
    private readonly operator: Operator,
    private readonly sources: Cursor[],
    private readonly compare: Compare,
    private readonly Tuple: typeof TupleWritable,
  ) {
    this.atKey = sources.map(() => false);
    this.settle();
  }

  take(): Group {
    const group = this.operator === 'override' ? this.takeLast() : this.takeProduct();
    this.settle();
    return group;
  }

  skip(): void {
    this.skipKey();
    this.settle();
  }

  empty(): Writable {
    const { sources } = this;
    if (this.operator === 'override') return sources[sources.length - 1].empty();
    return new this.Tuple(
      sources.map((source) => source.empty()),
      sources.map(() => false),
    );
  }

  /** Finds the next key. An inner join too reads every source to its end, where one may turn out to be unsorted. */
  private settle(): void {
    const { sources, atKey } = this;
    for (;;) {
      let least: Writable | undefined;
      let count = 0;
      for (let index = 0; index < sources.length; index++) {
        const key = sources[index].key;
        const order = key === undefined ? 1 : least === undefined ? -1 : this.compare(key, least);
        if (order < 0) {
          least = key;
          count = 0;
          for (let before = 0; before < index; before++) atKey[before] = false;
        }
        atKey[index] = order <= 0;
        if (order <= 0) count++;
      }
      this.key = least;
      if (least === undefined || this.operator !== 'inner' || count === sources.length) return;
      this.skipKey();
    }
  }

  private skipKey(): void {
    for (let index = 0; index < this.sources.length; index++) if (this.atKey[index]) this.sources[index].skip();
  }

  private takeLast(): Group {
    const last = this.atKey.lastIndexOf(true);
    this.atKey[last] = false;
    this.skipKey();
    return this.sources[last].take();
  }

  private takeProduct(): Group {
    const groups = this.sources.map((source, index) => (this.atKey[index] ? source.take() : undefined));
    return new Product(groups, this.sources, this.Tuple);
  }
}

/** Each choice of one value from every source that has the key. The last source's changes fastest. */
class Product implements Group {
  readonly size: number = 1;

  constructor(
    private readonly groups: (Group | undefined)[],
    private readonly sources: Cursor[],
    private readonly Tuple: typeof TupleWritable,
  ) {
    for (const group of groups) this.size *= group?.size ?? 1;
  }

  at(index: number, copy: boolean): Writable {
    const { groups } = this;
    const values: Writable[] = [];
    const present: boolean[] = [];
    let stride = this.size;
    for (let place = 0; place < groups.length; place++) {
      const group = groups[place];
      present.push(group !== undefined);
      if (group === undefined) values.push(this.sources[place].empty());
      else {
        stride /= group.size;
        values.push(group.at(Math.floor(index / stride) % group.size, copy || group.size < this.size));
      }
    }
    return new this.Tuple(values, present);
  }
}
