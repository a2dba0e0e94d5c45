import type { Configuration } from '../conf/index.js';
import type { FSDataInputStream, Path } from '../fs/index.js';
import { fileKind, HEAD_BYTES } from '../io/bytes/file-kinds.js';
import { fillFrom } from '../io/streams/streams.js';
import { EOFException, IOException, messageOf } from '../java-base/errors.js';

/** The part of a file to read: the blocks or row groups that belong to these bytes. */
export interface FileRange {
  /** The first byte. */
  start: number;
  /** The byte after the last. */
  end: number;
}

export const WHOLE_FILE: FileRange = { start: 0, end: Number.POSITIVE_INFINITY };

/** What the readers of Avro and Parquet share: an open file, its records, and errors that name it. */
export abstract class RecordFileReader<T> implements Iterable<T> {
  /** The record of the last successful {@link next}. */
  record!: T;
  /** @internal Where the block or row group at hand starts. */
  offset = 0;
  /** @internal How far into the file the records read so far reach. */
  position = 0;
  /** @internal The bytes of the blocks or columns that have been started. */
  bytesRead = 0;
  /** @internal */ protected readonly input: FSDataInputStream;
  /** @internal */ protected readonly length: number;

  /** @internal */
  constructor(
    conf: Configuration,
    private readonly path: Path,
    private readonly format: string,
  ) {
    const fileSystem = path.getFileSystem(conf);
    this.length = fileSystem.getFileStatus(path).getLen();
    this.input = fileSystem.open(path);
  }

  /** Moves to the next record, or returns false at the end. */
  abstract next(): boolean;

  /** The records that are left. The file is closed when the loop ends. */
  *[Symbol.iterator](): Generator<T, void> {
    try {
      while (this.next()) yield this.record;
    } finally {
      this.close();
    }
  }

  /** Closes the file. */
  close(): void {
    this.input.close();
  }

  /** @internal Reads what comes before the records. If that fails, the file is closed. */
  protected opening<R>(read: () => R): R {
    try {
      return read();
    } catch (error) {
      this.close();
      throw this.failure(error);
    }
  }

  /** @internal */
  protected failure(cause: unknown): IOException {
    const place = this.offset > 0 ? `, from byte ${this.offset}` : '';
    // dualmr's own errors say what is wrong. Others come from a library or the engine, when bytes make no sense.
    const isExplained = cause instanceof IOException && !(cause instanceof EOFException);
    const reason = `${isExplained ? '' : 'It is damaged or cut short. '}${messageOf(cause)}`;
    return new IOException(`Cannot read ${this.path} as ${this.format}${place}: ${reason}`, { cause });
  }

  /** @internal The error for a file of another format. */
  protected otherKind(): IOException {
    const kind = fileKind(this.bytesAt(0, Math.min(this.length, HEAD_BYTES)));
    return new IOException(
      this.length === 0 ? 'It is empty.' : kind ? `It is ${kind}.` : 'It is another kind of file.',
    );
  }

  /** @internal A new array of the file's bytes. */
  protected bytesAt(start: number, count: number): Uint8Array {
    if (!(start >= 0 && count >= 0 && start + count <= this.length))
      throw damaged(`${count} bytes from ${start} on lie outside its ${this.length}`);
    const bytes = new Uint8Array(count);
    this.input.seek(start);
    if (fillFrom(this.input, bytes, 0) < count) throw damaged('it has become shorter');
    return bytes;
  }
}

export function damaged(sign: string): IOException {
  return new IOException(`It is damaged or cut short: ${sign}.`);
}
