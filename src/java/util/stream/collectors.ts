import { IllegalStateException } from '../../../java-base/errors.js';
import { Double } from '../../lang/floats.js';
import { nonNull, str } from '../../lang/object.js';
import { join } from '../../lang/string.js';
import type { CharSequence } from '../../lang/string-builder.js';
import { ArrayList } from '../array-list.js';
import type { Collection, JavaSet } from '../collection.js';
import type { Comparator } from '../comparator.js';
import { HashMap, LinkedHashMap } from '../hash-map.js';
import { HashSet } from '../hash-set.js';
import type { List } from '../list.js';
import type { JavaMap } from '../map.js';
import type { Optional } from '../optional.js';
import type { SummaryStatistics } from './statistics.js';
import { Stream } from './stream.js';

/** Makes a result from a stream. */
export type Collector<T, R> = (items: Stream<T>) => R;

/** Java's `Collectors`. Their maps and sets are filled as Java's are, which decides their order. */
export class Collectors {
  /** Collects into a list. */
  static toList<T>(): Collector<T, List<T>> {
    return (items) => new ArrayList(items);
  }

  /** Collects into a hash set. */
  static toSet<T>(): Collector<T, JavaSet<T>> {
    return Collectors.toCollection(() => new HashSet<T>());
  }

  /** Collects into what `make` gives. */
  static toCollection<T, C extends Collection<T>>(make: () => C): Collector<T, C> {
    return (items) => items.collectInto(make, (collection, item) => collection.add(item));
  }

  /** Joins texts. */
  static joining<T>(
    separator: CharSequence = '',
    prefix: CharSequence = '',
    suffix: CharSequence = '',
  ): Collector<T, string> {
    return (items) => `${prefix}${join(separator, items)}${suffix}`;
  }

  /** Counts. */
  static counting<T>(): Collector<T, bigint> {
    return (items) => items.count();
  }

  /** Sums ints. */
  static summingInt<T>(value: (item: T) => number): Collector<T, number> {
    return (items) => items.mapToInt(value).sum();
  }

  /** Sums longs. */
  static summingLong<T>(value: (item: T) => bigint): Collector<T, bigint> {
    return (items) => items.mapToLong(value).sum();
  }

  /** Sums doubles. */
  static summingDouble<T>(value: (item: T) => number): Collector<T, Double> {
    return (items) => new Double(items.mapToDouble(value).sum());
  }

  /** The mean of ints or longs, or 0. */
  static averagingLong<T>(value: (item: T) => number | bigint): Collector<T, Double> {
    return (items) =>
      new Double(
        items
          .mapToLong((item) => BigInt(value(item)))
          .summaryStatistics()
          .getAverage(),
      );
  }

  /** The mean of doubles, or 0. */
  static averagingDouble<T>(value: (item: T) => number): Collector<T, Double> {
    return (items) => new Double(items.mapToDouble(value).summaryStatistics().getAverage());
  }

  /** Statistics of ints. */
  static summarizingInt<T>(value: (item: T) => number): Collector<T, SummaryStatistics<number, bigint>> {
    return (items) => items.mapToInt(value).summaryStatistics();
  }

  /** Statistics of longs. */
  static summarizingLong<T>(value: (item: T) => bigint): Collector<T, SummaryStatistics<bigint, bigint>> {
    return (items) => items.mapToLong(value).summaryStatistics();
  }

  /** Statistics of doubles. */
  static summarizingDouble<T>(value: (item: T) => number): Collector<T, SummaryStatistics<number, number>> {
    return (items) => items.mapToDouble(value).summaryStatistics();
  }

  /** The first of the least items. */
  static minBy<T>(order: Comparator<T>): Collector<T, Optional<T>> {
    return (items) => items.min(order);
  }

  /** The first of the greatest items. */
  static maxBy<T>(order: Comparator<T>): Collector<T, Optional<T>> {
    return (items) => items.max(order);
  }

  /** Combines what `change` makes of the items, beginning with `start`. */
  static reducing<T, R>(start: R, change: (item: T) => R, combine: (a: R, b: R) => R): Collector<T, R> {
    return (items) => items.map(change).fold(start, combine);
  }

  /** Collects what `change` makes of the items. */
  static mapping<T, U, R>(change: (item: T) => U, collector: Collector<U, R>): Collector<T, R> {
    return (items) => collector(items.map(change));
  }

  /** Collects the items of the streams that `expand` makes. */
  static flatMapping<T, U, R>(expand: (item: T) => Stream<U>, collector: Collector<U, R>): Collector<T, R> {
    return (items) => collector(items.flatMap(expand));
  }

  /** Collects the items that pass a test. */
  static filtering<T, R>(test: (item: T) => boolean, collector: Collector<T, R>): Collector<T, R> {
    return (items) => collector(items.filter(test));
  }

  /** Combines the items, if there are any. */
  static reducingAll<T>(combine: (a: T, b: T) => T): Collector<T, Optional<T>> {
    return (items) => items.reduce(combine);
  }

  /** Collects, and then changes the result. */
  static collectingAndThen<T, R, S>(collector: Collector<T, R>, finish: (result: R) => S): Collector<T, S> {
    return (items) => finish(collector(items));
  }

  /** Collects the items of each key apart, by default into lists. */
  static groupingBy<T, K, R = List<T>>(key: (item: T) => K, collector?: Collector<T, R>): Collector<T, JavaMap<K, R>> {
    return Collectors.groupingInto(
      key,
      () => new HashMap<K, R>(),
      collector ?? (Collectors.toList() as Collector<T, R>),
    );
  }

  /** Collects the items of each key apart, in the map that `make` gives: Java's `groupingBy` with a factory. */
  static groupingInto<T, K, R, M extends JavaMap<K, R>>(
    key: (item: T) => K,
    make: () => M,
    collector: Collector<T, R>,
  ): Collector<T, M> {
    return (items) => {
      // The map first holds each key's items, so that it is built in one pass.
      const groups = make() as JavaMap<K, unknown>;
      for (const item of items) {
        const group = groups.computeIfAbsent(nonNull(key(item), 'element cannot be mapped to a null key'), () => []);
        (group as T[]).push(item);
      }
      groups.replaceAll((_, group) => collector(new Stream(group as T[])));
      return groups as M;
    };
  }

  /** Collects the items that fail a test and those that pass it apart, by default into lists. */
  static partitioningBy<T, R = List<T>>(
    test: (item: T) => boolean,
    collector?: Collector<T, R>,
  ): Collector<T, JavaMap<boolean, R>> {
    return (items) => {
      const sides: T[][] = [[], []];
      for (const item of items) sides[Number(test(item))].push(item);
      const result = new LinkedHashMap<boolean, R>();
      const collect = collector ?? (Collectors.toList() as Collector<T, R>);
      for (const side of [false, true]) result.put(side, collect(new Stream(sides[Number(side)])));
      return result;
    };
  }

  /** Collects into a map. Without `combine`, a repeated key throws. */
  static toMap<T, K, V, M extends JavaMap<K, V> = JavaMap<K, V>>(
    key: (item: T) => K,
    value: (item: T) => V,
    combine?: (a: V, b: V) => V,
    make?: () => M,
  ): Collector<T, M> {
    const add = (map: JavaMap<K, V>, item: T): void => {
      const [k, v] = [key(item), nonNull(value(item))];
      const old = combine ? map.merge(k, v, combine) : map.putIfAbsent(k, v);
      if (combine || old === null) return;
      throw new IllegalStateException(`Duplicate key ${str(k)} (attempted merging values ${str(old)} and ${str(v)})`);
    };
    return (items) => items.collectInto<JavaMap<K, V>>(make ?? (() => new HashMap()), add) as M;
  }
}
