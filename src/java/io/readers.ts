import { byteOrderMark } from '../../io/bytes/byte-order-mark.js';
import { DataOutputBuffer } from '../../io/bytes/data-output.js';
import { decodeUtf8 } from '../../io/bytes/utf8.js';
import { fillFrom, type InputStream } from '../../io/streams/streams.js';
import { IOException } from '../../java-base/errors.js';
import { checkRegion } from '../lang/string.js';
import { Stream } from '../util/stream/stream.js';
import { Charset } from './charset.js';
import { JavaFile } from './file.js';

/** A source of text. */
export abstract class Reader {
  #text = '';
  #position = 0;
  #closed = false;

  /** @internal The next piece of text, which ends a line or the input; null at the end. */
  abstract nextPiece(): string | null;

  /** The code of the next character, or -1. */
  read(): number;
  /** Fills a range of an array. Returns how many characters it read, or -1. */
  read(target: string[], offset?: number, length?: number): number;
  read(target?: string[], offset: number = 0, length: number = target?.length ?? 0): number {
    if (target) checkRegion(offset, length, target.length);
    if (target && length === 0) return 0;
    if (!this.ready()) return -1;
    if (!target) return this.#text.charCodeAt(this.#position++);
    let count = 0;
    for (; count < length && this.ready(); count++) target[offset + count] = this.#text[this.#position++];
    return count;
  }

  /** Whether there is more to read. */
  ready(): boolean {
    if (this.#closed) throw new IOException('Stream closed');
    while (this.#position === this.#text.length) {
      const piece = this.nextPiece();
      if (piece === null) return false;
      [this.#text, this.#position] = [piece, 0];
    }
    return true;
  }

  /** The next line without its end (LF, CRLF or CR), or null. */
  readLine(): string | null {
    if (!this.ready()) return null;
    const ends = /\r\n?|\n|$/g;
    ends.lastIndex = this.#position;
    const line = this.#text.slice(this.#position, ends.exec(this.#text)?.index);
    this.#position = ends.lastIndex;
    return line;
  }

  /** The lines that are left. */
  lines(): Stream<string> {
    return new Stream(linesOf(this));
  }

  /** Releases the source. */
  close(): void {
    this.#closed = true;
  }

  /** @internal What is left of the current piece. */
  takePiece(): string | null {
    if (!this.ready()) return null;
    const piece = this.#text.slice(this.#position);
    this.#position = this.#text.length;
    return piece;
  }

  /** @internal */
  readAll(): string {
    let text = '';
    while (this.ready()) text += this.takePiece();
    return text;
  }
}

function* linesOf(reader: Reader): Generator<string> {
  for (let line = reader.readLine(); line !== null; line = reader.readLine()) yield line;
  reader.close();
}

/** Reads a string. */
export class StringReader extends Reader {
  readonly #pieces: string[];

  constructor(text: string) {
    super();
    this.#pieces = [text];
  }

  /** @internal */
  nextPiece(): string | null {
    return this.#pieces.pop() ?? null;
  }
}

/** Reads another reader. */
export class BufferedReader extends Reader {
  readonly #source: Reader;

  constructor(source: Reader) {
    super();
    this.#source = source;
  }

  override close(): void {
    super.close();
    this.#source.close();
  }

  /** @internal */
  nextPiece(): string | null {
    return this.#source.takePiece();
  }
}

/** Reads bytes as text. As with a job's input, a byte order mark is obeyed, and bytes that are not UTF-8 are an error. */
export class InputStreamReader extends Reader {
  readonly #source: InputStream;
  #charset: Charset;
  #started = false;
  /** Bytes after the last line feed. */
  #rest: Uint8Array = new Uint8Array(0);

  /** The encoding is UTF-8 by default. */
  constructor(source: InputStream, charset?: Charset | string) {
    super();
    this.#source = source;
    this.#charset = Charset.from(charset);
  }

  override close(): void {
    super.close();
    this.#source.close();
  }

  /** @internal */
  nextPiece(): string | null {
    const pending = new DataOutputBuffer();
    pending.write(this.#rest);
    let cut = -1;
    for (let block = this.#nextBlock(); block; block = cut < 0 ? this.#nextBlock() : undefined) {
      // In UTF-16 a byte of 10 need not be a line feed, so that is decoded whole.
      const lineFeed = `${this.#charset}`.startsWith('UTF-16') ? -1 : block.lastIndexOf(10);
      if (lineFeed >= 0) cut = pending.getLength() + lineFeed + 1;
      pending.write(block);
    }
    const bytes = pending.getData();
    const end = cut < 0 ? bytes.length : cut;
    this.#rest = bytes.subarray(end);
    if (end === 0) return null;
    return `${this.#charset}` === 'UTF-8' ? decodeUtf8(bytes, 0, end) : this.#charset.decode(bytes.subarray(0, end));
  }

  #nextBlock(): Uint8Array | undefined {
    const space = new Uint8Array(64 << 10);
    const block = space.subarray(0, fillFrom(this.#source, space, 0));
    const mark = this.#started || `${this.#charset}`.startsWith('UTF-16') ? undefined : byteOrderMark(block);
    this.#started = true;
    if (!mark) return block.length > 0 ? block : undefined;
    const name = mark.encoding.toUpperCase();
    if (name === 'UTF-32') throw new IOException('A side file is in UTF-32. Save it as UTF-8.');
    console.warn(
      `A side file starts with a byte order mark, so it is read as ${name}. Java would take the mark for text.`,
    );
    this.#charset = Charset.forName(name);
    return block.subarray(mark.length);
  }
}

/** Reads a text file on this machine. */
export class FileReader extends InputStreamReader {
  /** Opens the file. */
  constructor(file: string | JavaFile, charset?: Charset) {
    super(new JavaFile(file).openToRead(), charset);
  }
}
