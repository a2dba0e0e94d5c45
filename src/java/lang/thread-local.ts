/** A value that is made on first use. Ported code has one thread, so there is one value. */
export class ThreadLocal<T> {
  #value: T | undefined;

  /** One whose first value comes from `make`. */
  static withInitial<T>(make: () => T): ThreadLocal<T> {
    const local = new ThreadLocal<T>();
    local.initialValue = make;
    return local;
  }

  /** Makes the first value, by default null. */
  initialValue(): T {
    return null as T;
  }

  /** The value. */
  get(): T {
    if (this.#value === undefined) this.#value = this.initialValue();
    return this.#value;
  }

  /** Replaces the value. */
  set(value: T): void {
    this.#value = value;
  }

  /** Forgets the value, so that it is made again. */
  remove(): void {
    this.#value = undefined;
  }
}
