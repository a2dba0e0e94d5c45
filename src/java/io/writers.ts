import type { OutputStream } from '../../io/streams/streams.js';
import { IOException } from '../../java-base/errors.js';
import { Character } from '../lang/character.js';
import { IndexOutOfBoundsException } from '../lang/exceptions.js';
import { str } from '../lang/object.js';
import { substring } from '../lang/string.js';
import { StringBuilder } from '../lang/string-builder.js';
import { Charset } from './charset.js';
import { JavaFile } from './file.js';

/** A sink of text. */
export abstract class Writer {
  /** Writes a text. */
  abstract write(text: string): void;

  /** Writes a range of a text. */
  writePart(text: string, offset: number, length: number): void {
    if (offset < 0 || length < 0 || offset + length > text.length) throw new IndexOutOfBoundsException();
    this.write(text.slice(offset, offset + length));
  }

  /** Passes on what is buffered. */
  flush(): void {}

  /** Flushes and releases the sink. */
  close(): void {}

  /** Writes a value's text. */
  append(value: unknown): this {
    this.write(str(value));
    return this;
  }
}

/** The base of a program's own writers. Each of Java's overloads has a name, and all end in `writeRange`. */
export abstract class ExtensibleWriter extends Writer {
  /** Java's `write(char[], int, int)`. */
  abstract writeRange(chars: string[], offset: number, length: number): void;

  /** Java's `write(char[])`. */
  writeChars(chars: string[]): void {
    this.writeRange(chars, 0, chars.length);
  }

  /** Java's `write(int)`. */
  writeUnit(unit: number): void {
    this.writeRange([String.fromCharCode(unit)], 0, 1);
  }

  /** Java's `write(String)`. */
  writeText(text: string): void {
    this.writePart(text, 0, text.length);
  }

  /** Java's `append(char)`. */
  appendChar(char: string): Writer {
    this.writeUnit(char.charCodeAt(0));
    return this;
  }

  /** Java's `append(CharSequence)`. */
  appendText(text: unknown): Writer {
    this.writeText(str(text));
    return this;
  }

  /** Java's `append(CharSequence, int, int)`. */
  appendPart(text: unknown, start: number, end: number): Writer {
    return this.appendText(substring(str(text), start, end));
  }

  write(text: string): void {
    this.writeText(text);
  }

  override writePart(text: string, offset: number, length: number): void {
    this.writeRange(substring(text, offset, offset + length).split(''), 0, length);
  }
}

/** Collects text in memory. */
export class StringWriter extends Writer {
  readonly #text = new StringBuilder();

  write(text: string): void {
    this.#text.append(text);
  }

  /** What was written. Changes to it show here. */
  getBuffer(): StringBuilder {
    return this.#text;
  }

  /** What was written. */
  override toString(): string {
    return this.#text.toString();
  }
}

/** Writes text as bytes. As in Java, the last of it is lost unless the writer is flushed or closed. */
export class OutputStreamWriter extends Writer {
  readonly #sink: OutputStream & { flush?(): void };
  #charset: Charset;
  #pending = '';
  #closed = false;

  /** The encoding is UTF-8 by default. */
  constructor(sink: OutputStream, charset?: Charset | string) {
    super();
    this.#sink = sink;
    this.#charset = Charset.from(charset);
  }

  write(text: string): void {
    if (this.#closed) throw new IOException('Stream closed');
    this.#pending += text.toString();
    if (this.#pending.length > 8192 && !Character.isHighSurrogate(text.slice(-1))) this.#drain();
  }

  override flush(): void {
    this.#drain();
    this.#sink.flush?.();
  }

  override close(): void {
    this.#drain();
    this.#closed = true;
    this.#sink.close();
  }

  #drain(): void {
    if (this.#pending === '') return;
    const bytes = this.#charset.encode(this.#pending);
    this.#pending = '';
    // Only the first piece has a byte order mark.
    if (`${this.#charset}` === 'UTF-16') this.#charset = Charset.forName('UTF-16BE');
    this.#sink.write(bytes, 0, bytes.length);
  }
}

/** Writes a text file on this machine. */
export class FileWriter extends OutputStreamWriter {
  /** Makes or empties the file, unless it is to be added to. */
  constructor(file: string | JavaFile, append: boolean = false, charset?: Charset | string) {
    super(new JavaFile(file).openToWrite(append), charset);
  }
}

/** Writes to another writer. */
export class BufferedWriter extends Writer {
  readonly #sink: Writer;

  constructor(sink: Writer) {
    super();
    this.#sink = sink;
  }

  write(text: string): void {
    this.#sink.write(text);
  }

  /** Writes a line feed. */
  newLine(): void {
    this.write('\n');
  }

  override flush(): void {
    this.#sink.flush();
  }

  override close(): void {
    this.#sink.close();
  }
}

/** Writes values as text. Unlike Java's, it throws when writing fails. */
export class PrintWriter extends BufferedWriter {
  readonly #autoFlush: boolean;

  /** With `autoFlush`, each line is flushed. */
  constructor(sink: Writer | OutputStream, autoFlush: boolean = false) {
    super(sink instanceof Writer ? sink : new OutputStreamWriter(sink));
    this.#autoFlush = autoFlush;
  }

  /** Writes a value's text. */
  print(value: unknown): this {
    if (this.append(value).#autoFlush) this.flush();
    return this;
  }

  /** Writes a value's text and a line feed. */
  println(value: unknown = ''): void {
    this.print(`${str(value)}\n`);
  }
}
