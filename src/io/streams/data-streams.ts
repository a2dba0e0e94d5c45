import { EOFException, IOException } from '../../java-base/errors.js';
import { copyBytes, NO_BYTES, withWords } from '../bytes/bytes.js';
import { DataInput } from '../bytes/data-input.js';
import { DataOutput, DataOutputBuffer } from '../bytes/data-output.js';
import { newReadBuffer } from '../bytes/retention.js';
import { fillFrom, type InputStream, type OutputStream } from './streams.js';

const BUFFER_BYTES = 64 << 10;
/** Jobs make a stream for each record, to turn it into bytes, and allocating a whole buffer takes 15 µs. */
const [FIRST_BYTES, GROWTH] = [1 << 10, 8];

/** A buffered {@link DataInput} over a stream. */
export class DataInputStream extends DataInput implements InputStream {
  /** @internal The stream's position at `limit`. */
  protected fetched = 0;
  /** @internal How much is asked of the source at once. */
  protected fetchBytes = BUFFER_BYTES;
  /** Where `lookAhead` has found the end, so that it does not copy the buffer to find it again. */
  private endsAt = -1;

  /** @param source The stream to read. */
  constructor(private readonly source: InputStream) {
    super();
  }

  /** Reads one byte, or returns -1 at the end. */
  read(): number;
  /** Reads up to `length` bytes. Returns how many, or -1 at the end. */
  read(target: Uint8Array, offset?: number, length?: number): number;
  read(target?: Uint8Array, offset: number = 0, length: number = (target?.length ?? 0) - offset): number {
    if (!target) return this.atEnd() ? -1 : this.readUnsignedByte();
    if (length === 0) return 0;
    if (this.position === this.limit && length >= BUFFER_BYTES / 2) {
      const count = this.source.read(target, offset, length);
      this.view(NO_BYTES, 0, 0).fetched += Math.max(count, 0);
      return count;
    }
    if (this.atEnd()) return -1;
    const count = Math.min(length, this.limit - this.position);
    this.readFully(target, offset, count);
    return count;
  }

  /** Reads all that is left. */
  readAllBytes(): Uint8Array {
    const all = new DataOutputBuffer();
    for (const chunk of this.chunks()) all.write(chunk);
    return all.getData();
  }

  /** What is left, piece by piece. `Readable.from(input.chunks())` is a stream that Node's parsers can read. */
  *chunks(): Generator<Uint8Array, void> {
    while (!this.atEnd()) {
      const start = this.take(this.limit - this.position);
      yield this.bytes.subarray(start, this.limit);
    }
  }

  override atEnd(): boolean {
    return this.position === this.limit && !this.fetch();
  }

  /** @internal Buffers what is left, or at least `most` bytes of it, and returns how many are buffered. */
  lookAhead(most: number): number {
    while (this.endsAt !== this.fetched && this.limit - this.position < most) {
      if (!this.fetch()) this.endsAt = this.fetched;
    }
    return this.limit - this.position;
  }

  /** The position of the next byte in the stream. */
  getPos(): number {
    return this.fetched - (this.limit - this.position);
  }

  /** Closes the stream. */
  close(): void {
    this.source.close();
  }

  /** @internal */
  protected override refill(count: number): void {
    while (this.limit - this.position < count) {
      if (!this.fetch()) throw new EOFException(`The data ends at byte ${this.fetched}, in the middle of a value.`);
    }
  }

  /** Moves on to a new array, since Writables keep views of the old one. It grows by doubling, so that a false length allocates little. */
  private fetch(): boolean {
    const left = this.limit - this.position;
    const bytes = withWords(newReadBuffer(Math.max(this.fetchBytes, 2 * left)));
    const end = fillFrom(this.source, bytes, copyBytes(this.bytes, this.position, this.limit, bytes, 0));
    this.view(bytes, 0, end).fetched += end - left;
    return end > left;
  }
}

/** A buffered {@link DataOutput} over a stream. */
export class DataOutputStream extends DataOutput implements OutputStream {
  private flushed = 0;
  /** @internal */ closed = false;

  /** @param sink The stream to write. */
  constructor(private readonly sink: OutputStream) {
    super(FIRST_BYTES);
  }

  /** How many bytes have been written. */
  getPos(): number {
    return this.flushed + this.position;
  }

  /** Passes the buffered bytes on. */
  flush(): void {
    if (this.position === 0) return;
    this.sink.write(this.bytes, 0, this.position);
    this.flushed += this.position;
    this.position = 0;
  }

  /** Flushes and closes the stream. Closing twice is harmless. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    try {
      this.flush();
    } finally {
      this.bytes = NO_BYTES;
      this.position = 0;
      this.sink.close();
    }
  }

  /** @internal */
  protected override makeRoom(count: number): void {
    if (this.closed) throw new IOException('The stream is closed.');
    while (this.bytes.length < BUFFER_BYTES) {
      super.makeRoom(GROWTH * this.bytes.length - this.position);
      if (count <= this.bytes.length - this.position) return;
    }
    this.flush();
    if (count > this.bytes.length) super.makeRoom(count);
  }
}
