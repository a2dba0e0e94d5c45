import { NO_BYTES } from '../../io/bytes.js';
import { IOException } from '../../io/errors.js';
import type { SeekableInputStream } from '../../io/streams.js';
import type { Path } from '../path.js';
import type { Connection, Operation, WebHdfsClient } from './client.js';
import { Fault } from './faults.js';

/** The start of a file is often read only for its header. */
const FIRST_RANGE_BYTES = 256 << 10;
/** Each range is served by a DataNode that holds its start, and bounds what is sent in vain after an early close. */
const RANGE_BYTES = 32 << 20;

/** Reads a file range by range. After a failure it goes on from the same byte, through another DataNode. */
export class WebHdfsInputStream implements SeekableInputStream {
  private position = 0;
  private store: Uint8Array = NO_BYTES;
  /** The file's bytes from `bufferStart` on. */
  private buffer: Uint8Array = NO_BYTES;
  private bufferStart = 0;
  /** The open response, which has the bytes from `next` to `end` still to give. */
  private range: { connection: Connection; next: number; end: number } | undefined;
  private closed = false;

  constructor(
    private readonly client: WebHdfsClient,
    private readonly path: Path,
    private readonly length: number,
  ) {}

  read(target: Uint8Array, offset: number, length: number): number {
    if (this.closed) throw new IOException(`${this.path} is closed.`);
    if (this.position >= this.length) return -1;
    if (this.position < this.bufferStart || this.position >= this.bufferStart + this.buffer.length) this.fill();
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

  private fill(): void {
    const { client, position } = this;
    const length = Math.min(position === 0 ? FIRST_RANGE_BYTES : RANGE_BYTES, this.length - position);
    const parameters = { offset: position, length };
    const operation: Operation = { method: 'GET', op: 'OPEN', path: this.path, parameters, repeatable: true };
    client.retrying(operation, (avoid) => {
      if (this.range?.next !== position) this.dropRange();
      const range = this.range ?? {
        connection: client.request(operation, avoid),
        next: position,
        end: position + length,
      };
      this.range = undefined;
      const bytes = client.on(range.connection, (exchange) => exchange.receive()).subarray(0, range.end - position);
      if (bytes.length > this.store.length) this.store = new Uint8Array(bytes.length);
      this.store.set(bytes);
      this.buffer = this.store.subarray(0, bytes.length);
      this.bufferStart = position;
      range.next += bytes.length;
      if (bytes.length > 0 && range.next < range.end) this.range = range;
      else range.connection.exchange.close();
      if (bytes.length > 0) return;
      const message = `The data ended at byte ${position} of ${this.length}. Has the file changed?`;
      throw new Fault(message, range.connection.server, 'unknown', '');
    });
  }

  private dropRange(): void {
    this.range?.connection.exchange.close();
    this.range = undefined;
  }
}
