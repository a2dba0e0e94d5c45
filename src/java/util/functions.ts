/** `Function.andThen`. */
export function andThen<T, U, R>(first: (value: T) => U, second: (value: U) => R): (value: T) => R {
  return (value) => second(first(value));
}

/** `Predicate.negate`. */
export function not<T>(test: (value: T) => boolean): (value: T) => boolean {
  return (value) => !test(value);
}

/** `Predicate.and`. */
export function both<T>(first: (value: T) => boolean, second: (value: T) => boolean): (value: T) => boolean {
  return (value) => first(value) && second(value);
}

/** `Predicate.or`. */
export function either<T>(first: (value: T) => boolean, second: (value: T) => boolean): (value: T) => boolean {
  return (value) => first(value) || second(value);
}

/** `Function.compose`. */
export function compose<T, U, R>(second: (value: U) => R, first: (value: T) => U): (value: T) => R {
  return andThen(first, second);
}

/** `BinaryOperator.minBy`. */
export function lesserBy<T>(order: (a: T, b: T) => number): (a: T, b: T) => T {
  return (a, b) => (order(a, b) <= 0 ? a : b);
}

/** `BinaryOperator.maxBy`. */
export function greaterBy<T>(order: (a: T, b: T) => number): (a: T, b: T) => T {
  return (a, b) => (order(a, b) >= 0 ? a : b);
}
