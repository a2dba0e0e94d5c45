import { NO_BYTES } from '../../io/bytes/bytes.js';
import { DataOutput } from '../../io/bytes/data-output.js';
import type { OutputStream } from '../../io/streams/streams.js';
import { IOException } from '../../java-base/errors.js';
import { type Connection, explain, type Operation, type WebHdfsClient } from './client.js';

/** A file that ends within this many bytes goes in one request, which can be repeated. */
const BUFFER_BYTES = 256 << 10;

/** Does a two-step write of bytes that are all at hand. */
export function writeWhole(client: WebHdfsClient, operation: Operation, bytes: Uint8Array = NO_BYTES): void {
  client.retrying(operation, (avoid) => {
    const connection = client.upload(operation, avoid);
    client.send(connection, bytes);
    client.finish(connection);
  });
}

/** Streams a file as the body of one request. What has been sent is not kept, so a failure after that is final. */
export class WebHdfsOutputStream implements OutputStream {
  private readonly buffer = new DataOutput();
  private connection: Connection | undefined;
  private failure: unknown;
  private closed = false;

  /** @param operation What writes the data. The file exists already. */
  constructor(
    private readonly client: WebHdfsClient,
    private readonly operation: Operation,
  ) {}

  write(bytes: Uint8Array, offset: number, length: number): void {
    if (this.closed) throw new IOException(`${this.operation.path} is closed.`);
    this.unlessFailed(() => {
      if (this.buffer.position + length <= BUFFER_BYTES) return this.buffer.writeRange(bytes, offset, offset + length);
      const { client, operation } = this;
      this.connection ??= client.retrying(operation, (avoid) => client.upload(operation, avoid));
      client.send(this.connection, this.takeBuffer());
      if (length > BUFFER_BYTES) client.send(this.connection, bytes.subarray(offset, offset + length));
      else this.buffer.writeRange(bytes, offset, offset + length);
    });
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.unlessFailed(() => {
      const { client, connection } = this;
      const rest = this.takeBuffer();
      if (connection) {
        client.send(connection, rest);
        client.finish(connection);
      } else if (rest.length > 0) writeWhole(client, this.operation, rest);
    });
  }

  private takeBuffer(): Uint8Array {
    const length = this.buffer.position;
    this.buffer.position = 0;
    return this.buffer.bytes.subarray(0, length);
  }

  /** After one failure every call fails, so that a file with a hole in it is never closed as if it were whole. */
  private unlessFailed(action: () => void): void {
    try {
      if (!this.failure) action();
    } catch (error) {
      this.failure = explain(error, this.operation.op, this.operation.path);
    }
    if (this.failure) throw this.failure;
  }
}
