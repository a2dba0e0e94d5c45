import { NO_BYTES } from '../../io/bytes/bytes.js';
import type { SeekableInputStream } from '../../io/streams/streams.js';
import { IOException } from '../../java-base/errors.js';
import type { Path } from '../path.js';
import type { Connection, Operation, WebHdfsClient } from './client.js';
import { Fault } from './faults.js';

/** The start of a file is often read only for its header. */
const FIRST_RANGE_BYTES = 256 << 10;
/** Each range is served by a DataNode that holds its start, and bounds what is sent in vain after an early close. */
const RANGE_BYTES = 32 << 20;

/** An open response, which has the bytes from `next` to `end` still to give. The last range of a file has no set end. */
interface Range {
  connection: Connection;
  next: number;
  end: number;
}

/** Reads a file range by range. After a failure it goes on from the same byte, through another DataNode. */
export class WebHdfsInputStream implements SeekableInputStream {
  private position = 0;
  private store: Uint8Array = NO_BYTES;
  /** The file's bytes from `bufferStart` on. */
  private buffer: Uint8Array = NO_BYTES;
  private bufferStart = 0;
  private range: Range | undefined;
  private hasRead = false;
  /** Where the file ends, once a response has shown it. */
  private end = Number.POSITIVE_INFINITY;
  private closed = false;

  /**
   * @param length The NameNode's length. A file that is still being written has more.
   * @param isSameFile Whether the path still names the file that was opened. Each range is asked for by name.
   */
  constructor(
    private readonly client: WebHdfsClient,
    private readonly path: Path,
    private readonly length: number,
    private readonly isSameFile: () => boolean,
  ) {}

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

  /** Gets the next bytes at the position or on the way to it, or finds the end. */
  private fill(): void {
    const { client, position } = this;
    // The NameNode refuses an offset past its own length.
    const offset = Math.min(position, Math.max(0, this.length - 1));
    const size = position === 0 ? FIRST_RANGE_BYTES : RANGE_BYTES;
    const length = offset + size < this.length ? size : undefined;
    const parameters = { offset, length };
    const operation: Operation = { method: 'GET', op: 'OPEN', path: this.path, parameters, repeatable: true };
    if (this.range && (this.range.next < offset || this.range.next > position)) this.dropRange();
    client.retrying(operation, (avoid) => {
      if (!this.range && this.hasRead && !this.isSameFile()) {
        throw new IOException(`${this.path} was replaced or removed while it was being read.`);
      }
      const end = offset + (length ?? Number.POSITIVE_INFINITY);
      const range = this.range ?? { connection: client.request(operation, avoid), next: offset, end };
      this.range = undefined;
      this.receive(range);
    });
  }

  private receive(range: Range): void {
    const { connection, next, end } = range;
    const bytes = this.client.on(connection, (exchange) => exchange.receive()).subarray(0, end - next);
    if (bytes.length === 0) {
      connection.exchange.close();
      const message = `The data ended at byte ${next} of ${this.length}. Has the file changed?`;
      if (next < this.length) throw new Fault(message, connection.server, 'unknown', '');
      this.end = next;
      return;
    }
    if (bytes.length > this.store.length) this.store = new Uint8Array(bytes.length);
    this.store.set(bytes);
    this.buffer = this.store.subarray(0, bytes.length);
    this.bufferStart = next;
    this.hasRead = true;
    range.next += bytes.length;
    if (range.next < end) this.range = range;
    else connection.exchange.close();
  }

  private dropRange(): void {
    this.range?.connection.exchange.close();
    this.range = undefined;
  }
}
