import { compareDoubles } from '../../java-base/float-bits.js';
import { compare } from '../lang/object.js';
import type { MapEntry } from './map.js';

/** Negative, zero or positive as `a` comes before, with or after `b`. */
export type Comparator<T> = (a: T, b: T) => number;

/** The opposite order; by default, of the natural one. */
export function reversed<T>(order: Comparator<T> | null = null): Comparator<T> {
  const forward = order ?? compare;
  return (a, b) => forward(b, a);
}

/** Orders by a key. */
export function comparing<T, K = unknown>(key: (item: T) => K, order: Comparator<K> = compare): Comparator<T> {
  return (a, b) => order(key(a), key(b));
}

/** Orders by a key that is a double. */
export function comparingDouble<T>(key: (item: T) => number): Comparator<T> {
  return comparing(key, compareDoubles);
}

/** Orders map entries by key. */
export function comparingByKey<E extends MapEntry<unknown, unknown>>(
  order: Comparator<ReturnType<E['getKey']>> = compare,
): Comparator<E> {
  return comparing((entry) => entry.getKey() as ReturnType<E['getKey']>, order);
}

/** Orders map entries by value. */
export function comparingByValue<E extends MapEntry<unknown, unknown>>(
  order: Comparator<ReturnType<E['getValue']>> = compare,
): Comparator<E> {
  return comparing((entry) => entry.getValue() as ReturnType<E['getValue']>, order);
}

/** Orders by `first`, and its ties by `second`. */
export function thenComparing<T>(first: Comparator<T>, second: Comparator<T>): Comparator<T> {
  return (a, b) => first(a, b) || second(a, b);
}

/** Puts null before all else. */
export function nullsFirst<T>(order: Comparator<T>): Comparator<T> {
  return (a, b) => (a === null || b === null ? Number(b === null) - Number(a === null) : order(a, b));
}

/** Puts null after all else. */
export function nullsLast<T>(order: Comparator<T>): Comparator<T> {
  return (a, b) => (a === null || b === null ? Number(a === null) - Number(b === null) : order(a, b));
}
