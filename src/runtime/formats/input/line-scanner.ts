import { copyBytes, indexOfBytes, NO_BYTES, withWords } from '../../../io/bytes/bytes.js';
import { MAX_RECORD_BYTES } from '../../../io/bytes/limits.js';
import { expectLinesFrom } from '../../../io/bytes/line-strings.js';
import { newReadBuffer } from '../../../io/bytes/retention.js';
import { fillFrom, type InputStream } from '../../../io/streams/streams.js';
import { IOException } from '../../../java-base/errors.js';
import { indexOfByte } from '../../../util/platform.node.js';

const CHUNK_BYTES = 64 << 10;
const [LF, CR] = [10, 13];

/** Finds the lines of a stream. Each is a range of a chunk that is never refilled, so a Text may keep a view of it. */
export class LineScanner {
  /** The line found last is `bytes[start, end)`. */
  bytes: Uint8Array = NO_BYTES;
  start = 0;
  end = 0;
  /** Whether that line was longer than `keepAtMost`, so that its start is gone. */
  truncated = false;
  /** Asked about a last line without a terminator, which is passed over if its writer may not have finished it. */
  isUnfinished = (): boolean => false;
  private next = 0;
  /** Where the chunk has the next of each, or its length if nowhere. */
  private nextLf = -1;
  private nextCr = -1;
  private exhausted = false;
  private chunkOffset: number;

  /**
   * @param offset The stream's position in its file.
   * @param delimiter What ends a line. Without it: LF, CR or CRLF.
   * @param keepAtMost Longer lines are passed over without being held in memory.
   */
  constructor(
    private readonly stream: InputStream,
    offset: number,
    private readonly delimiter: Uint8Array | undefined,
    public keepAtMost: number = Number.POSITIVE_INFINITY,
  ) {
    this.chunkOffset = offset;
  }

  /** Where in the file the next line starts. */
  get position(): number {
    return this.chunkOffset + this.next;
  }

  /** Finds the next line. A last line needs no terminator, and a final terminator starts none. */
  scan(): boolean {
    this.start = this.next;
    this.truncated = false;
    let from = this.next;
    while (!(this.delimiter ? this.findDelimiter(this.delimiter, from) : this.findLineEnd(from))) {
      if (this.exhausted) {
        this.end = this.next = this.bytes.length;
        return (this.end > this.start || this.truncated) && !this.isUnfinished();
      }
      from = this.refill();
    }
    return true;
  }

  /** What ended the line found last. */
  terminator(): string {
    return String.fromCharCode(...this.bytes.subarray(this.end, this.next));
  }

  private findLineEnd(from: number): boolean {
    const bytes = this.bytes;
    if (this.nextLf < from) this.nextLf = this.find(LF, from);
    if (this.nextCr < from) this.nextCr = this.find(CR, from);
    const at = Math.min(this.nextLf, this.nextCr);
    if (at === bytes.length) return false;
    const isCr = at === this.nextCr;
    const last = at + 1 === bytes.length;
    if (isCr && last && !this.exhausted) return false;
    this.end = at;
    this.next = isCr && !last && this.nextLf === at + 1 ? at + 2 : at + 1;
    return true;
  }

  private find(byte: number, from: number): number {
    const found = indexOfByte(this.bytes, byte, from);
    return found < 0 ? this.bytes.length : found;
  }

  private findDelimiter(delimiter: Uint8Array, from: number): boolean {
    const found = indexOfBytes(this.bytes, from, this.bytes.length, delimiter);
    if (found < 0) return false;
    this.end = found;
    this.next = found + delimiter.length;
    return true;
  }

  /** Moves the unfinished line to a new chunk and reads on. Returns where to go on searching. */
  private refill(): number {
    const old = this.bytes;
    const unsearched = Math.min(old.length - this.start, this.delimiter?.length ?? 1);
    if (old.length - this.start > this.keepAtMost) {
      this.start = old.length - unsearched;
      this.truncated = true;
    }
    const kept = old.length - this.start;
    if (kept > MAX_RECORD_BYTES) {
      throw new IOException(
        `A line is longer than the limit of ${MAX_RECORD_BYTES >> 20} MB. Is the file text, and is its delimiter right?`,
      );
    }
    const chunk = newReadBuffer(kept + Math.max(CHUNK_BYTES, Math.min(kept, MAX_RECORD_BYTES - kept)));
    const filled = fillFrom(this.stream, chunk, copyBytes(old, this.start, old.length, chunk, 0));
    this.exhausted = filled < chunk.length;
    this.chunkOffset += this.start;
    this.bytes = withWords(chunk.subarray(0, filled));
    expectLinesFrom(this.bytes);
    this.start = this.next = 0;
    this.nextLf = this.nextCr = -1;
    return kept - unsearched;
  }
}
