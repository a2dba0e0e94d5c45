/** Java's streams of bytes. All are data streams, so wrapping one in a buffered or a data stream changes nothing. */
import { DataOutputBuffer } from '../../io/bytes/data-output.js';
import { DataInputStream, DataOutputStream } from '../../io/streams/data-streams.js';
import { type OutputStream, streamOfBytes } from '../../io/streams/streams.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import { str } from '../lang/object.js';
import { type Charset, getBytes, newString } from './charset.js';
import { JavaFile } from './file.js';

/** Reads a file on this machine. */
export class FileInputStream extends DataInputStream {
  /** Opens the file. */
  constructor(file: string | JavaFile) {
    super(new JavaFile(file).openToRead());
  }
}

/** Reads bytes in memory. */
export class ByteArrayInputStream extends DataInputStream {
  /** Reads a range, by default all. */
  constructor(bytes: Uint8Array, offset: number = 0, length: number = bytes.length) {
    super(streamOfBytes(bytes.subarray(offset, offset + length)));
    this.fetchBytes = Math.min(this.fetchBytes, bytes.length + 1);
  }
}

/** A stream that passes on each array at once. */
export class UnbufferedOutputStream extends DataOutputStream {
  override write(data: Uint8Array | number, offset?: number, length?: number): void {
    super.write(data, offset, length);
    this.flush();
  }
}

/** Writes a file on this machine. */
export class FileOutputStream extends UnbufferedOutputStream {
  /** Makes or empties the file, unless it is to be added to. */
  constructor(file: string | JavaFile, append: boolean = false) {
    super(new JavaFile(file).openToWrite(append));
  }
}

/** Collects bytes in memory. */
export class ByteArrayOutputStream extends DataOutputStream {
  readonly #collected: DataOutputBuffer;

  /** A capacity makes no difference. */
  constructor(capacity: number = 0) {
    if (capacity < 0) throw new IllegalArgumentException(`Negative initial size: ${capacity}`);
    const collected = new DataOutputBuffer();
    super({ write: (bytes, offset, length) => collected.write(bytes, offset, length), close: () => {} });
    this.#collected = collected;
  }

  /** A copy of what was written. */
  toByteArray(): Uint8Array {
    this.flush();
    return this.#collected.getData().slice();
  }

  /** Forgets what was written. */
  reset(): void {
    this.flush();
    this.#collected.reset();
  }

  /** Does nothing: the stream can still be written. */
  override close(): void {}

  /** What was written, as text. */
  override toString(charset?: Charset | string): string {
    return newString(this.toByteArray(), charset);
  }
}

/** Writes text as UTF-8, such as `System.out`. */
export class PrintStream extends UnbufferedOutputStream {
  /** Writes to a stream, or to a file. */
  constructor(target: OutputStream | string | JavaFile) {
    super(typeof target === 'string' || target instanceof JavaFile ? new FileOutputStream(target) : target);
  }

  /** Writes a value's text. */
  print(value: unknown): this {
    this.write(getBytes(str(value)));
    return this;
  }

  /** Writes a value's text and a line feed. */
  println(value: unknown = ''): void {
    this.print(`${str(value)}\n`);
  }
}

/** Gives back a stream, reader or writer that Java would buffer. The size makes no difference, but must be positive. */
export function buffered<T>(source: T, size: number): T {
  if (size <= 0) throw new IllegalArgumentException('Buffer size <= 0');
  return source;
}
