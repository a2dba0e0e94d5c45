import type { InputStream } from '../../io/streams/streams.js';
import { NoSuchElementException, NumberFormatException } from '../../java-base/errors.js';
import { Character } from '../lang/character.js';
import { InputMismatchException } from '../lang/exceptions.js';
import { Double, Float } from '../lang/floats.js';
import { Integer, Long } from '../lang/integers.js';
import type { JavaIterator } from '../lang/iterator.js';
import { Pattern } from '../util/regex.js';
import type { Charset } from './charset.js';
import { JavaFile } from './file.js';
import { InputStreamReader, Reader, StringReader } from './readers.js';

const NUMERAL = '(?:\\d+|[1-9]\\d{0,2}(?:,\\d{3})+)';
const WHOLE = /* @__PURE__ */ new RegExp(`^[+-]?${NUMERAL}$`);
const DECIMAL = /* @__PURE__ */ new RegExp(
  `^[+-]?(?:(?:${NUMERAL}(?:\\.\\d*)?|\\.\\d+)(?:[eE][+-]?\\d+)?|NaN|Infinity)$`,
);

/** Reads tokens and lines. It takes in all of its source at the first read. */
export class Scanner implements JavaIterator<string> {
  readonly #reader: Reader;
  #content: string | undefined;
  #position = 0;
  #delimiter = Pattern.compile('\\p{javaWhitespace}+');

  /** Reads a text, a file, a stream or a reader. */
  constructor(source: string | JavaFile | InputStream | Reader, charset?: Charset | string) {
    if (typeof source === 'string') this.#reader = new StringReader(source);
    else if (source instanceof Reader) this.#reader = source;
    else this.#reader = new InputStreamReader(source instanceof JavaFile ? source.openToRead() : source, charset);
  }

  /** Sets what stands between tokens. */
  useDelimiter(pattern: string | Pattern): this {
    this.#delimiter = typeof pattern === 'string' ? Pattern.compile(pattern) : pattern;
    return this;
  }

  hasNext(): boolean {
    return this.#tokenStart() < this.#text().length;
  }

  next(): string {
    const text = this.#text();
    const start = this.#tokenStart();
    if (start === text.length) throw new NoSuchElementException();
    const { regex } = this.#delimiter;
    const found = regex.find(text, start);
    this.#position =
      (found?.index === start && found[0] === '' ? regex.findNext(text, found) : found)?.index ?? text.length;
    return text.slice(start, this.#position);
  }

  /** Whether there is another line. */
  hasNextLine(): boolean {
    return this.#position < this.#text().length;
  }

  /** The rest of the line. */
  nextLine(): string {
    if (!this.hasNextLine()) throw new NoSuchElementException('No line found');
    const ends = /\r\n|[\n\r\x85\u2028\u2029]|$/g;
    ends.lastIndex = this.#position;
    const line = this.#text().slice(this.#position, ends.exec(this.#text())?.index);
    this.#position = ends.lastIndex;
    return line;
  }

  /** The next token as an int. */
  nextInt(): number {
    return this.#nextNumber(WHOLE, Integer.parseInt);
  }

  /** The next token as a long. */
  nextLong(): bigint {
    return this.#nextNumber(WHOLE, Long.parseLong);
  }

  /** The next token as a double. */
  nextDouble(): number {
    return this.#nextNumber(DECIMAL, Double.parseDouble);
  }

  /** The next token as a float. */
  nextFloat(): number {
    return this.#nextNumber(DECIMAL, Float.parseFloat);
  }

  /** Whether the next token is a number of this type: Java's `hasNextInt` and its kin. */
  hasNextNumber(type: 'Int' | 'Long' | 'Double' | 'Float'): boolean {
    const position = this.#position;
    try {
      this[`next${type}`]();
      return true;
    } catch (error) {
      if (error instanceof NoSuchElementException) return false;
      throw error;
    } finally {
      this.#position = position;
    }
  }

  /** Releases the source. */
  close(): void {
    this.#reader.close();
  }

  #text(): string {
    this.#content ??= this.#reader.readAll();
    return this.#content;
  }

  #tokenStart(): number {
    const found = this.#delimiter.regex.find(this.#text(), this.#position);
    return this.#position + (found?.index === this.#position ? found[0].length : 0);
  }

  #nextNumber<T>(syntax: RegExp, parse: (text: string) => T): T {
    const start = this.#tokenStart();
    const token = this.next().replace(/\p{Nd}/gu, (digit) => `${Character.digit(digit, 10)}`);
    try {
      if (syntax.test(token)) return parse(token.replaceAll(',', ''));
    } catch (error) {
      if (!(error instanceof NumberFormatException)) throw error;
    }
    this.#position = start;
    throw new InputMismatchException();
  }
}
