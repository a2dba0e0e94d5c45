import { long } from '../lang/arithmetic.js';
import { doubleValue, intValue, longValue, NumberObject } from '../lang/number.js';
import { str } from '../lang/object.js';

/** A variable that a lambda can change. It also stands for `AtomicBoolean`. */
export class AtomicReference<T> {
  #value: T;

  /** Starts with a value. */
  constructor(value: T = null as T) {
    this.#value = value;
  }

  /** The value. */
  get(): T {
    return this.#value;
  }

  /** Replaces the value, and gives the old one. */
  set(value: T): T {
    const old = this.#value;
    this.#value = value;
    return old;
  }

  /** The value's text. */
  toString(): string {
    return str(this.#value);
  }
}

/** A counter that a lambda can change. */
export abstract class AtomicNumber<T extends number | bigint> extends NumberObject {
  #value: T;

  /** Starts with a value. */
  constructor(value: T) {
    super();
    this.#value = value;
  }

  /** @internal */ abstract sum(a: T, b: T | number): T;

  /** The value. */
  get(): T {
    return this.#value;
  }

  /** Replaces the value, and gives the old one. */
  set(value: T): T {
    const old = this.#value;
    this.#value = value;
    return old;
  }

  /** Adds, and gives the old value. */
  getAndAdd(amount: T | number): T {
    return this.set(this.sum(this.#value, amount));
  }

  /** Adds, and gives the new value. */
  addAndGet(amount: T | number): T {
    this.getAndAdd(amount);
    return this.#value;
  }

  /** Adds one, and gives the new value. */
  incrementAndGet(): T {
    return this.addAndGet(1);
  }

  doubleValue(): number {
    return doubleValue(this.#value);
  }

  override intValue(): number {
    return intValue(this.#value);
  }

  override longValue(): bigint {
    return longValue(this.#value);
  }

  /** The value's digits. */
  override toString(): string {
    return `${this.#value}`;
  }
}

/** An int that a lambda can change. */
export class AtomicInteger extends AtomicNumber<number> {
  constructor(value: number = 0) {
    super(value);
  }

  /** @internal */
  sum(a: number, b: number): number {
    return (a + b) | 0;
  }
}

/** A long that a lambda can change. */
export class AtomicLong extends AtomicNumber<bigint> {
  constructor(value: bigint = 0n) {
    super(value);
  }

  /** @internal */
  sum(a: bigint, b: bigint | number): bigint {
    return long(a + BigInt(b));
  }
}

/** Any of the atomic variables. */
export interface Atomic<T> {
  /** The value. */
  get(): T;
  /** Replaces the value, and gives the old one. */
  set(value: T): T;
}

/** Replaces the value if it is the expected one, and tells whether it was. */
export function compareAndSet<T>(variable: Atomic<T>, expected: T, value: T): boolean {
  if (variable.get() !== expected) return false;
  variable.set(value);
  return true;
}

/** Replaces the value with what `change` makes of it, and gives the old one. */
export function getAndUpdate<T>(variable: Atomic<T>, change: (value: T) => T): T {
  return variable.set(change(variable.get()));
}

/** Replaces the value with what `change` makes of it, and gives the new one. */
export function updateAndGet<T>(variable: Atomic<T>, change: (value: T) => T): T {
  getAndUpdate(variable, change);
  return variable.get();
}

/** Combines the value with another, and gives the result. */
export function accumulateAndGet<T>(variable: Atomic<T>, other: T, combine: (value: T, other: T) => T): T {
  return updateAndGet(variable, (value) => combine(value, other));
}
