import { str } from '../lang/object.js';
import type { CharSequence } from '../lang/string-builder.js';

/** Joins texts with a separator, between a prefix and a suffix. */
export class StringJoiner {
  readonly #separator: string;
  readonly #prefix: string;
  readonly #suffix: string;
  #joined: string | undefined;
  #emptyValue: string;

  /** Starts with no texts. */
  constructor(separator: CharSequence, prefix: CharSequence = '', suffix: CharSequence = '') {
    this.#separator = separator.toString();
    this.#prefix = prefix.toString();
    this.#suffix = suffix.toString();
    this.#emptyValue = this.#prefix + this.#suffix;
  }

  /** Adds a text. */
  add(text: CharSequence | null): this {
    this.#joined = this.#joined === undefined ? str(text) : this.#joined + this.#separator + str(text);
    return this;
  }

  /** Sets the result for when nothing was added. */
  setEmptyValue(text: CharSequence): this {
    this.#emptyValue = text.toString();
    return this;
  }

  /** The result so far. */
  toString(): string {
    return this.#joined === undefined ? this.#emptyValue : this.#prefix + this.#joined + this.#suffix;
  }
}
