import { IOException } from '../../java-base/errors.js';
import { RangeInputStream } from '../http/range-input-stream.js';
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
export class WebHdfsInputStream extends RangeInputStream {
  private range: Range | undefined;
  private hasRead = false;

  /**
   * @param length The NameNode's length. A file that is still being written has more.
   * @param isSameFile Whether the path still names the file that was opened. Each range is asked for by name.
   */
  constructor(
    private readonly client: WebHdfsClient,
    path: Path,
    private readonly length: number,
    private readonly isSameFile: () => boolean,
  ) {
    super(path);
  }

  protected fill(): void {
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
    this.keep(bytes, next);
    this.hasRead = true;
    range.next += bytes.length;
    if (range.next < end) this.range = range;
    else connection.exchange.close();
  }

  protected dropRange(): void {
    this.range?.connection.exchange.close();
    this.range = undefined;
  }
}
