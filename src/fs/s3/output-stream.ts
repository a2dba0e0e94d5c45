import { DataOutput } from '../../io/bytes/data-output.js';
import { IOException } from '../../java-base/errors.js';
import type { Path } from '../path.js';
import type { PendingUpload } from '../uploads.js';
import type { WholeFile } from '../whole-file.js';
import { type Bucket, keyOf, MARK } from './bucket.js';
import { abandonUpload, addPart, completeUploads, newMark, startUpload, throwUnlessWritten } from './multipart.js';

/** An upload has at most 10,000 parts, so their size doubles after this many. */
const PARTS_OF_ONE_SIZE = 1000;
const LARGEST_PART_BYTES = 1 << 30;

/** Writes an object, which appears when it is closed. One part is held in memory, so each can be sent again. */
export class S3OutputStream implements WholeFile {
  private readonly buffer = new DataOutput();
  private partBytes: number;
  private upload: PendingUpload | undefined;
  private failure: unknown;
  private closed = false;

  constructor(
    private readonly bucket: Bucket,
    private readonly path: Path,
    private readonly overwrite: boolean,
  ) {
    this.partBytes = bucket.settings.partBytes;
  }

  write(bytes: Uint8Array, offset: number, length: number): void {
    if (this.closed && !this.failure) throw new IOException(`${this.path} is closed.`);
    this.unlessFailed(() => {
      const { buffer } = this;
      for (let [at, end] = [offset, offset + length]; at < end; ) {
        if (buffer.position === this.partBytes) this.sendPart();
        const until = Math.min(end, at + this.partBytes - buffer.position);
        buffer.writeRange(bytes, at, until);
        at = until;
      }
    });
  }

  close(): void {
    if (this.closed && !this.failure) return;
    this.unlessFailed(() => {
      if (this.upload) completeUploads(this.bucket, [this.sendPart()], this.overwrite);
      else this.sendWhole();
      this.closed = true;
    });
  }

  /** Ends the stream like {@link close}, but the object does not appear yet. */
  leavePending(): PendingUpload {
    const upload = this.unlessFailed(() => this.sendPart());
    this.closed = true;
    return upload;
  }

  abandon(): void {
    if (!this.closed && this.upload) abandonUpload(this.bucket, this.upload);
    this.closed = true;
  }

  private sendPart(): PendingUpload {
    this.upload ??= startUpload(this.bucket, this.path);
    addPart(this.bucket, this.upload, this.takeBuffer());
    if (this.upload.parts.length % PARTS_OF_ONE_SIZE === 0)
      this.partBytes = Math.min(this.partBytes * 2, LARGEST_PART_BYTES);
    return this.upload;
  }

  private sendWhole(): void {
    const { bucket, path } = this;
    const { settings } = bucket;
    const mark = newMark();
    const headers = { ...settings.creationHeaders, ...(this.overwrite ? {} : settings.exclusiveHeaders), [MARK]: mark };
    try {
      bucket.client.send(bucket.request('Writing', 'PUT', keyOf(path), { headers, body: this.takeBuffer() }));
    } catch (error) {
      throwUnlessWritten(bucket, { path: `${path}`, mark }, error);
    }
  }

  private takeBuffer(): Uint8Array {
    const length = this.buffer.position;
    this.buffer.position = 0;
    return this.buffer.bytes.subarray(0, length);
  }

  /** After one failure every call fails, so that an object with a hole in it never appears. */
  private unlessFailed<T>(action: () => T): T {
    if (this.failure) throw this.failure;
    try {
      return action();
    } catch (error) {
      this.failure = error;
      this.abandon();
      throw error;
    }
  }
}
