import { type Bytes, copyBytes, indexOfBytes, NO_BYTES, WORDS, withWords } from '../../io/bytes.js';
import { IOException } from '../../io/errors.js';
import { MAX_RECORD_BYTES } from '../../io/limits.js';
import { expectLinesFrom } from '../../io/line-strings.js';
import { fillFrom, type InputStream } from '../../io/streams.js';

const CHUNK_BYTES = 64 << 10;
const [LF, CR] = [10, 13];

/** Finds the lines of a stream. Each is a range of a chunk that is never refilled, so a Text may keep a view of it. */
export class LineScanner {
  /** The line found last is `bytes[start, end)`. */
  bytes: Bytes = NO_BYTES;
  start = 0;
  end = 0;
  /** Whether that line was longer than `keepAtMost`, so that its start is gone. */
  truncated = false;
  private next = 0;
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
        return this.end > this.start || this.truncated;
      }
      from = this.refill();
    }
    return true;
  }

  private findLineEnd(from: number): boolean {
    const bytes = this.bytes;
    const words = bytes[WORDS] as DataView;
    const length = bytes.length;
    for (let at = from; at < length; at++) {
      // Four bytes at a time, while none is as low as CR.
      for (; at + 4 < length; at += 4) {
        const word = words.getInt32(at, true);
        const low = (word - 0x0e0e0e0e) & ~word & 0x80808080;
        if (low === 0) continue;
        at += (31 - Math.clz32(low & -low)) >> 3;
        break;
      }
      const byte = bytes[at];
      if (byte !== LF && byte !== CR) continue;
      const last = at + 1 === length;
      if (byte === CR && last && !this.exhausted) return false;
      this.end = at;
      this.next = byte === CR && !last && bytes[at + 1] === LF ? at + 2 : at + 1;
      return true;
    }
    return false;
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
    const chunk = new Uint8Array(kept + Math.max(CHUNK_BYTES, Math.min(kept, MAX_RECORD_BYTES - kept)));
    const filled = fillFrom(this.stream, chunk, copyBytes(old, this.start, old.length, chunk, 0));
    this.exhausted = filled < chunk.length;
    this.chunkOffset += this.start;
    this.bytes = withWords(chunk.subarray(0, filled));
    expectLinesFrom(this.bytes);
    this.start = this.next = 0;
    return kept - unsearched;
  }
}
