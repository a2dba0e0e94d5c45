import { IOException } from '../../java-base/errors.js';
import { taskScope } from '../../util/task-scope.js';
import { type Exchange, NetworkError } from '../http/blocking-http.js';
import { RangeInputStream } from '../http/range-input-stream.js';
import type { Path } from '../path.js';
import type { Bucket, StoredObject } from './bucket.js';
import { hasStatus } from './faults.js';

// Ranges grow while a reader goes on in order, which bounds what is sent in vain after a seek or an early close.
const FIRST_RANGE_BYTES = 256 << 10;
const LARGEST_RANGE_BYTES = 64 << 20;
const GROWTH = 8;

/** An open response, which has the bytes from `next` to `end` still to give. */
interface Range {
  exchange: Exchange;
  next: number;
  end: number;
}

/** Reads one version of an object, range by range. After a failure it goes on from the same byte. */
export class S3InputStream extends RangeInputStream {
  private range: Range | undefined;
  private rangeBytes = FIRST_RANGE_BYTES;
  /** Where the bytes that came last end. */
  private reached = -1;

  constructor(
    private readonly bucket: Bucket,
    path: Path,
    private readonly object: StoredObject,
  ) {
    super(path);
    this.end = object.length;
  }

  protected fill(): void {
    const { range, position } = this;
    if (range && (position < range.next || position >= Math.min(range.end, range.next + FIRST_RANGE_BYTES)))
      this.dropRange();
    try {
      this.bucket.client.retrying(`Reading ${this.path}`, () => {
        const open = this.range ?? this.request();
        this.range = undefined;
        this.receive(open);
      });
    } catch (error) {
      throw hasStatus(error, 404, 412, 416) ? this.changed() : error;
    }
  }

  protected dropRange(): void {
    this.range?.exchange.close();
    this.range = undefined;
  }

  private request(): Range {
    const { bucket, object, position } = this;
    this.rangeBytes =
      position === this.reached ? Math.min(this.rangeBytes * GROWTH, LARGEST_RANGE_BYTES) : FIRST_RANGE_BYTES;
    const end = Math.min(position + this.rangeBytes, object.length);
    const range = `bytes=${position}-${end - 1}`;
    const asked = { range, ...(object.etag && { 'if-match': object.etag }), ...bucket.settings.keyHeaders() };
    const { exchange, headers } = bucket.client.open(bucket.request('Reading', 'GET', object.key, { headers: asked }));
    // Not every store heeds the condition, or the range.
    const isSame = (headers.etag ?? object.etag) === object.etag;
    const start = Number(/\d+/.exec(headers['content-range'] ?? '0'));
    if (isSame && start === position) return { exchange, next: position, end };
    exchange.close();
    throw isSame ? new IOException(`Reading ${this.path} failed. The store does not serve ranges.`) : this.changed();
  }

  private receive(range: Range): void {
    const { exchange, next, end } = range;
    const bytes = exchange.receive().subarray(0, end - next);
    if (bytes.length === 0) {
      exchange.close();
      throw new NetworkError('EOF', true);
    }
    this.keep(bytes, next);
    taskScope()?.progress?.();
    range.next += bytes.length;
    this.reached = range.next;
    if (range.next < end) this.range = range;
    else exchange.close();
  }

  private changed(): IOException {
    return new IOException(`${this.path} was replaced or removed while it was being read.`);
  }
}
