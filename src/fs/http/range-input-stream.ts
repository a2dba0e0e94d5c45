import { NO_BYTES } from '../../io/bytes/bytes.js';
import type { SeekableInputStream } from '../../io/streams/streams.js';
import { IOException } from '../../java-base/errors.js';
import type { Path } from '../path.js';

/** Reads a file from HTTP responses, each of a range of it, and keeps the piece that came last. */
export abstract class RangeInputStream implements SeekableInputStream {
  protected position = 0;
  /** Where the file ends, once that is known. */
  protected end = Number.POSITIVE_INFINITY;
  private store: Uint8Array = NO_BYTES;
  /** The file's bytes from `bufferStart` on. */
  private buffer: Uint8Array = NO_BYTES;
  private bufferStart = 0;
  private closed = false;

  constructor(protected readonly path: Path) {}

  /** Keeps the next bytes at the position or on the way to it, or finds the end. */
  protected abstract fill(): void;
  /** Closes the open response, if there is one. */
  protected abstract dropRange(): void;

  read(target: Uint8Array, offset: number, length: number): number {
    if (this.closed) throw new IOException(`${this.path} is closed.`);
    while (this.position < this.bufferStart || this.position >= this.bufferStart + this.buffer.length) {
      if (this.position >= this.end) return -1;
      this.fill();
    }
    const start = this.position - this.bufferStart;
    const piece = this.buffer.subarray(start, start + length);
    target.set(piece, offset);
    this.position += piece.length;
    return piece.length;
  }

  seek(position: number): void {
    this.position = position;
  }

  close(): void {
    this.closed = true;
    this.dropRange();
  }

  /** Copies what has been received, which is the file's bytes from `start` on. */
  protected keep(bytes: Uint8Array, start: number): void {
    if (bytes.length > this.store.length) this.store = new Uint8Array(bytes.length);
    this.store.set(bytes);
    this.buffer = this.store.subarray(0, bytes.length);
    this.bufferStart = start;
  }
}
