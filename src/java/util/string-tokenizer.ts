import { NoSuchElementException } from '../../java-base/errors.js';
import { keptByText } from '../lang/by-text.js';

const WHITE_SPACE = ' \t\n\r\f';

/** Marks the ASCII characters among the delimiters. */
const asciiTable = /* @__PURE__ */ keptByText((delimiters) =>
  Uint8Array.from({ length: 128 }, (_, code) => Number(delimiters.includes(String.fromCharCode(code)))),
);

/** Cuts text at any of a set of characters, and skips empty tokens. */
export class StringTokenizer {
  readonly #text: string;
  readonly #returnDelimiters: boolean;
  #delimiters: string;
  #table: Uint8Array;
  #position = 0;

  /** With `returnDelimiters`, each delimiter is a token too. */
  constructor(text: string, delimiters: string = WHITE_SPACE, returnDelimiters: boolean = false) {
    this.#text = text.toString();
    this.#delimiters = delimiters;
    this.#table = asciiTable(delimiters);
    this.#returnDelimiters = returnDelimiters;
  }

  /** Whether there is another token. */
  hasMoreTokens(): boolean {
    return this.#tokenStart(this.#position) < this.#text.length;
  }

  /** The next token, if need be after changing the delimiters for good. */
  nextToken(delimiters?: string): string {
    if (delimiters !== undefined) {
      this.#delimiters = delimiters;
      this.#table = asciiTable(delimiters);
    }
    const start = this.#tokenStart(this.#position);
    if (start >= this.#text.length) throw new NoSuchElementException();
    this.#position = this.#tokenEnd(start);
    return this.#text.slice(start, this.#position);
  }

  /** How many tokens are left. */
  countTokens(): number {
    let count = 0;
    for (let at = this.#tokenStart(this.#position); at < this.#text.length; count++)
      at = this.#tokenStart(this.#tokenEnd(at));
    return count;
  }

  #tokenStart(from: number): number {
    return this.#returnDelimiters ? from : this.#skip(from, 1);
  }

  #tokenEnd(start: number): number {
    const end = this.#skip(start, 0);
    return end > start ? end : start + this.#characterAt(start).length;
  }

  /** Passes over delimiters (1), or over other characters (0). */
  #skip(from: number, kind: number): number {
    const text = this.#text;
    const table = this.#table;
    let at = from;
    while (at < text.length) {
      const code = text.charCodeAt(at);
      if (code < 128) {
        if (table[code] !== kind) break;
        at++;
      } else {
        const character = this.#characterAt(at);
        if (Number(this.#delimiters.includes(character)) !== kind) break;
        at += character.length;
      }
    }
    return at;
  }

  #characterAt(index: number): string {
    return String.fromCodePoint(this.#text.codePointAt(index) ?? 0);
  }
}
