import { IllegalArgumentException, IllegalStateException } from '../../../java-base/errors.js';
import type { Double } from '../../lang/floats.js';
import { arrayOf, iteratorOf, type JavaIterator } from '../../lang/iterator.js';
import { nonNull } from '../../lang/object.js';
import { ArrayView, ListView } from '../array-list.js';
import type { Comparator } from '../comparator.js';
import { greaterBy, lesserBy } from '../functions.js';
import { HashSet } from '../hash-set.js';
import type { List } from '../list.js';
import { Optional } from '../optional.js';
import { sortInPlace } from '../sort.js';
import type { Collector } from './collectors.js';
import { filtered, mapped } from './stages.js';
import { DOUBLES, INTS, LONGS, type NumberKind, SummaryStatistics } from './statistics.js';

function* flattened<T>(groups: Iterable<Iterable<T> | null>): Generator<T> {
  for (const group of groups) yield* group ?? [];
}

function* leading<T>(items: Iterable<T>, test: (item: T) => boolean, most = Infinity): Generator<T> {
  if (most === 0) return;
  for (const item of items) {
    if (!test(item)) return;
    yield item;
    if (--most === 0) return;
  }
}

function* lazily<T>(make: () => Iterable<T>): Generator<T> {
  yield* make();
}

function* iterated<T>(seed: T, test: (item: T) => boolean, step: (item: T) => T): Generator<T> {
  for (let item = seed; test(item); item = step(item)) yield item;
}

function* generated<T>(make: () => T): Generator<T> {
  for (;;) yield make();
}

function checkedCount(count: bigint): number {
  if (count < 0n) throw new IllegalArgumentException(`${count}`);
  return Number(count);
}

/** A lazy, sequential pipeline that can be run once. */
export abstract class BaseStream<T> implements Iterable<T> {
  #items: Iterable<T> | undefined;

  /** Streams the given items. */
  constructor(items: Iterable<T>) {
    this.#items = items;
  }

  /** @internal A stream of the same kind. */ abstract like(items: Iterable<T>): this;
  /** @internal */ abstract optional(value: T | null): Optional<T>;
  /** @internal */ abstract box(item: T): unknown;

  /** Uses the stream up. */
  [Symbol.iterator](): Iterator<T> {
    const items = this.#items;
    if (!items) throw new IllegalStateException('stream has already been operated upon or closed');
    this.#items = undefined;
    return items[Symbol.iterator]();
  }

  /** Goes through the items. */
  iterator(): JavaIterator<T> {
    return iteratorOf(lazily(() => this));
  }

  /** The items that pass a test. */
  filter(test: (item: T) => boolean): this {
    return this.like(filtered(this, test));
  }

  /** Shows each item to `action` on its way. */
  peek(action: (item: T) => void): this {
    return this.filter((item) => {
      action(item);
      return true;
    });
  }

  /** The first of each set of equal items. */
  distinct(): this {
    const seen = new HashSet();
    return this.filter((item) => seen.add(this.box(item)));
  }

  /** The items in order, with equal ones as they came. */
  sorted(order: Comparator<T> | null = null): this {
    return this.like(lazily(() => sortInPlace(this.toArray(), order)));
  }

  /** At most `count` items. */
  limit(count: bigint): this {
    return this.like(leading(this, () => true, checkedCount(count)));
  }

  /** All but the first `count` items. */
  skip(count: bigint): this {
    let left = checkedCount(count);
    return this.dropWhile(() => left-- > 0);
  }

  /** The items before the first that fails a test. */
  takeWhile(test: (item: T) => boolean): this {
    return this.like(leading(this, test));
  }

  /** The items from the first that fails a test. */
  dropWhile(test: (item: T) => boolean): this {
    let started = false;
    return this.filter((item) => {
      started ||= !test(item);
      return started;
    });
  }

  /** These items, and then those of another stream. */
  concat(other: BaseStream<T>): this {
    return this.like(flattened([this, other]));
  }

  /** What `change` makes of each item, as objects. */
  mapToObj<R>(change: (item: T) => R): Stream<R> {
    return new Stream(mapped(this, change));
  }

  /** What `change` makes of each item, as ints. */
  mapToInt(change: (item: T) => number): IntStream {
    return new NumberStream(mapped(this, change), INTS);
  }

  /** What `change` makes of each item, as longs. */
  mapToLong(change: (item: T) => bigint): LongStream {
    return new NumberStream(mapped(this, change), LONGS);
  }

  /** What `change` makes of each item, as doubles. */
  mapToDouble(change: (item: T) => number): DoubleStream {
    return new NumberStream(mapped(this, change), DOUBLES);
  }

  /** Calls `action` with each item. */
  forEach(action: (item: T) => void): void {
    for (const item of this) action(item);
  }

  /** The number of items. */
  count(): bigint {
    return BigInt(this.fold(0, (count) => count + 1));
  }

  /** Whether some item passes a test. */
  anyMatch(test: (item: T) => boolean): boolean {
    return !filtered(this, test).next().done;
  }

  /** Whether every item passes a test. */
  allMatch(test: (item: T) => boolean): boolean {
    return !this.anyMatch((item) => !test(item));
  }

  /** Whether no item passes a test. */
  noneMatch(test: (item: T) => boolean): boolean {
    return !this.anyMatch(test);
  }

  /** The first item. */
  findFirst(): Optional<T> {
    const first = this[Symbol.iterator]().next();
    return this.optional(first.done ? null : nonNull(first.value));
  }

  /** Combines the items from the left. */
  reduce(combine: (result: T, item: T) => T): Optional<T> {
    return this.optional(
      this.fold<T | undefined>(undefined, (result, item) => (result === undefined ? item : combine(result, item))) ??
        null,
    );
  }

  /** Combines the items from the left, beginning with `start`: Java's `reduce` with an identity. */
  fold<R>(start: R, combine: (result: R, item: T) => R): R {
    let result = start;
    for (const item of this) result = combine(result, item);
    return result;
  }

  /** Adds each item to a new container: Java's `collect` with a supplier. */
  collectInto<R>(make: () => R, add: (container: R, item: T) => void): R {
    const container = make();
    for (const item of this) add(container, item);
    return container;
  }

  /** The items in an array. */
  toArray(): T[] {
    return arrayOf(this);
  }

  /** Ends the stream. */
  close(): void {
    this.#items = undefined;
  }
}

/** A stream of objects. */
export class Stream<T> extends BaseStream<T> {
  /** Streams the given items. */
  static of<T>(items: Iterable<T>): Stream<T> {
    return new Stream(items);
  }

  /** Streams `seed`, `step(seed)` and so on, while they pass a test. */
  static iterate<T>(seed: T, test: (item: T) => boolean, step: (item: T) => T): Stream<T> {
    return new Stream(iterated(seed, test, step));
  }

  /** Streams what `make` gives, without end. */
  static generate<T>(make: () => T): Stream<T> {
    return new Stream(generated(make));
  }

  /** What `change` makes of each item. */
  map<R>(change: (item: T) => R): Stream<R> {
    return this.mapToObj(change);
  }

  /** The items of the streams that `expand` makes. */
  flatMap<R>(expand: (item: T) => BaseStream<R> | null): Stream<R> {
    return new Stream(flattened(mapped(this, expand)));
  }

  /** The first of the least items. */
  min(order: Comparator<T>): Optional<T> {
    return this.reduce(lesserBy(order));
  }

  /** The first of the greatest items. */
  max(order: Comparator<T>): Optional<T> {
    return this.reduce(greaterBy(order));
  }

  /** What a collector makes of the items. */
  collect<R>(collector: Collector<T, R>): R {
    return collector(this);
  }

  /** The items in a list that cannot change. */
  toList(): List<T> {
    return new ListView(new ArrayView(this.toArray()));
  }

  /** @internal */
  like(items: Iterable<T>): this {
    return new Stream(items) as this;
  }

  /** @internal */
  optional(value: T | null): Optional<T> {
    return new Optional(value);
  }

  /** @internal */
  box(item: T): unknown {
    return item;
  }
}

/** A stream of ints, longs or doubles. */
export class NumberStream<T, B, S> extends BaseStream<T> {
  readonly #kind: NumberKind<T, B, S>;

  /** Streams the given numbers. */
  constructor(items: Iterable<T>, kind: NumberKind<T, B, S>) {
    super(items);
    this.#kind = kind;
  }

  /** What `change` makes of each number. */
  map(change: (item: T) => T): this {
    return this.like(mapped(this, change));
  }

  /** The numbers of the streams that `expand` makes. */
  flatMap(expand: (item: T) => BaseStream<T>): this {
    return this.like(flattened(mapped(this, expand)));
  }

  override sorted(): this {
    return super.sorted(this.#kind.order);
  }

  /** The numbers as objects. */
  boxed(): Stream<B> {
    return this.mapToObj(this.#kind.box);
  }

  /** The count, sum, least and greatest. */
  summaryStatistics(): SummaryStatistics<T, S> {
    return this.collectInto(
      () => new SummaryStatistics(this.#kind),
      (statistics, item) => statistics.accept(item),
    );
  }

  /** The sum. */
  sum(): T {
    return this.#kind.narrow(this.summaryStatistics().getSum());
  }

  /** The mean. */
  average(): Optional<number> {
    const statistics = this.summaryStatistics();
    return new Optional(statistics.getCount() ? statistics.getAverage() : null, 'OptionalDouble', DOUBLES.text);
  }

  /** The least. */
  min(): Optional<T> {
    return this.reduce(this.#kind.min);
  }

  /** The greatest. */
  max(): Optional<T> {
    return this.reduce(this.#kind.max);
  }

  /** @internal */
  like(items: Iterable<T>): this {
    return new NumberStream(items, this.#kind) as this;
  }

  /** @internal */
  optional(value: T | null): Optional<T> {
    return new Optional(value, `Optional${this.#kind.name}`, this.#kind.text);
  }

  /** @internal */
  box(item: T): unknown {
    return this.#kind.box(item);
  }
}

/** A stream of ints. */
export type IntStream = NumberStream<number, number, bigint>;
/** A stream of longs. */
export type LongStream = NumberStream<bigint, bigint, bigint>;
/** A stream of doubles. */
export type DoubleStream = NumberStream<number, Double, number>;

/** Streams ints. */
export function intStream(items: Iterable<number>): IntStream {
  return new NumberStream(items, INTS);
}

/** Streams longs. */
export function longStream(items: Iterable<bigint>): LongStream {
  return new NumberStream(items, LONGS);
}

/** Streams doubles. */
export function doubleStream(items: Iterable<number>): DoubleStream {
  return new NumberStream(items, DOUBLES);
}

/** The ints from `start` up to `end`. */
export function intRange(start: number, end: number): IntStream {
  return intStream(
    iterated(
      start,
      (item) => item < end,
      (item) => item + 1,
    ),
  );
}

/** The longs from `start` up to `end`. */
export function longRange(start: bigint, end: bigint): LongStream {
  return longStream(
    iterated(
      start,
      (item) => item < end,
      (item) => item + 1n,
    ),
  );
}

/** `String.chars`: the UTF-16 units. */
export function chars(text: string): IntStream {
  return intRange(0, text.length).map((index) => text.charCodeAt(index));
}

/** `String.codePoints`. */
export function codePoints(text: string): IntStream {
  return intStream(mapped(text, (char) => char.codePointAt(0) ?? 0));
}
