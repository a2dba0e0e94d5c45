import { NoSuchElementException } from '../../java-base/errors.js';
import { equals, hashCode, nonNull, str } from '../lang/object.js';

/** A value or nothing. It also stands for `OptionalInt`, `OptionalLong` and `OptionalDouble`. */
export class Optional<T> {
  readonly #value: T | null;
  readonly #className: string;
  readonly #text: (value: never) => string;

  /** Holds `value` unless it is null. The class name and `text` are for printing. */
  constructor(value: T | null, className: string = 'Optional', text: (value: T) => string = str) {
    this.#value = value;
    this.#className = className;
    this.#text = text;
  }

  /** Holds a value, which must not be null. */
  static of<T>(value: T): Optional<T> {
    return new Optional(nonNull(value));
  }

  /** Holds a value, or nothing for null. */
  static ofNullable<T>(value: T | null): Optional<T> {
    return new Optional(value);
  }

  /** Holds nothing. */
  static empty<T>(): Optional<T> {
    return new Optional<T>(null);
  }

  /** Whether there is a value. */
  isPresent(): boolean {
    return this.#value !== null;
  }

  /** Whether there is none. */
  isEmpty(): boolean {
    return this.#value === null;
  }

  /** The value, which must exist. */
  get(): T {
    return this.orElseThrow();
  }

  /** The value, or `fallback`. */
  orElse<D = T>(fallback: D): T | D {
    return this.#value ?? fallback;
  }

  /** The value, or what `make` gives. */
  orElseGet(make: () => T): T {
    return this.#value ?? make();
  }

  /** This, or without a value the optional that `make` gives. */
  or(make: () => Optional<T>): Optional<T> {
    return this.#value === null ? make() : this;
  }

  /** The value; without one, throws what `make` gives. */
  orElseThrow(make: () => Error = () => new NoSuchElementException('No value present')): T {
    if (this.#value === null) throw make();
    return this.#value;
  }

  /** Calls `action` with the value, or else `otherwise`. */
  ifPresent(action: (value: T) => void, otherwise?: () => void): void {
    if (this.#value !== null) action(this.#value);
    else otherwise?.();
  }

  /** The value, if it passes a test. */
  filter(test: (value: T) => boolean): Optional<T> {
    return this.#value !== null && test(this.#value) ? this : Optional.empty();
  }

  /** What `change` makes of the value. */
  map<R>(change: (value: T) => R | null): Optional<R> {
    return new Optional(this.#value === null ? null : change(this.#value));
  }

  /** The optional that `change` makes of the value. */
  flatMap<R>(change: (value: T) => Optional<R>): Optional<R> {
    return this.#value === null ? Optional.empty() : change(this.#value);
  }

  /** Whether the other holds an equal value, or also none. */
  equals(other: unknown): boolean {
    return other instanceof Optional && equals(this.#value, other.#value);
  }

  /** The value's hash. */
  hashCode(): number {
    return hashCode(this.#value);
  }

  /** `Optional[value]` or `Optional.empty`. */
  toString(): string {
    return this.#value === null
      ? `${this.#className}.empty`
      : `${this.#className}[${this.#text(this.#value as never)}]`;
  }
}
