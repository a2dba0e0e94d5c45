import type { Configuration } from '../../../../conf/index.js';
import { copyBytes, NO_BYTES, withWords } from '../../../../io/bytes/bytes.js';
import { MAX_RECORD_BYTES } from '../../../../io/bytes/limits.js';
import { newReadBuffer } from '../../../../io/bytes/retention.js';
import { encodeUtf8 } from '../../../../io/bytes/utf8.js';
import { Text } from '../../../../io/index.js';
import { fillFrom, type SeekableInputStream } from '../../../../io/streams/streams.js';
import { IOException } from '../../../../java-base/errors.js';
import { describeBytes } from '../../../model/failure.js';
import type { RecordSource } from '../../../model/ports.js';
import type { FileSplit } from '../../../model/split.js';
import { SplitMeter } from '../split-meter.js';
import { openText, type TextStream } from '../text-stream.js';
import { type Mark, type Marks, marksOf } from './marks.js';

const CHUNK_BYTES = 64 << 10;

/**
 * The records that run from a begin mark to the next end mark, each as a key with an empty value. A record belongs to
 * the split in which it begins. Where a split cannot tell its first record, the one at 0 reads the whole file.
 */
export class XmlSource implements RecordSource<Text, Text> {
  key: Text = new Text();
  value: Text = new Text();
  private readonly marks: Marks;
  private readonly text: TextStream;
  private readonly meter: SplitMeter;
  /** No record of this split begins at or after this position. */
  private readonly limit: number;
  /** A chunk of the text, which is never refilled, and its position in that. */
  private bytes: Uint8Array = NO_BYTES;
  private chunkOffset = 0;
  private exhausted = false;
  /** Where in the chunk the search goes on. What lies before it may be dropped, unless a record is being read. */
  private at = 0;
  private recordOffset = 0;
  /** Whether the first begin mark that is found may lie inside a record of an earlier split. */
  private unsure: boolean;

  constructor(
    private readonly split: FileSplit,
    conf: Configuration,
  ) {
    this.marks = marksOf(conf);
    this.text = openText(split.getPath(), conf);
    const { seekable, decoded, filePosition } = this.text;
    const [start, end] = [split.getStart(), split.getStart() + split.getLength()];
    const splits = seekable !== undefined && this.marks.splittable;
    this.limit = splits ? end : start === 0 ? Number.POSITIVE_INFINITY : 0;
    this.unsure = splits && start > 0;
    if (this.unsure) seekable?.seek(start);
    this.chunkOffset = start;
    this.meter = new SplitMeter(
      split,
      () => ({ offset: this.recordOffset, decoded, text: `The record: ${describeBytes(this.key.getBytes())}` }),
      splits ? () => Math.min(this.position(), end) : filePosition,
    );
  }

  next(): boolean {
    const { begin, end } = this.marks;
    while (this.findBegin()) {
      this.recordOffset = this.chunkOffset + begin.start;
      this.at = begin.start;
      const inherited = this.unsure && this.startsInsideRecord();
      this.unsure = false;
      if (!this.findEnd(inherited)) {
        // The split in which that record begins says what is wrong with it.
        if (inherited) return false;
        throw this.failure(`ends inside the record that begins at byte ${this.recordOffset}: ${end.text} is missing`);
      }
      const start = this.at;
      this.at = end.end;
      if (inherited) continue;
      this.key = new Text().view(this.bytes, start, end.end);
      this.value = new Text();
      return true;
    }
    return false;
  }

  position(): number {
    return this.chunkOffset + this.at;
  }

  progress(): number {
    return this.meter.progress();
  }

  close(): void {
    this.meter.count();
    this.text.stream.close();
  }

  private findBegin(): boolean {
    const { begin } = this.marks;
    while (this.position() < this.limit) {
      const found = begin.find(this.bytes, this.at, this.exhausted);
      this.at = found || !this.exhausted ? begin.start : this.bytes.length;
      if (found || this.exhausted) return found && this.position() < this.limit;
      this.refill();
    }
    return false;
  }

  /** Leaves `at` on the record's start, unless the record is passed over. */
  private findEnd(passOver: boolean): boolean {
    const { end } = this.marks;
    for (let from = this.at; !end.find(this.bytes, from, this.exhausted); ) {
      if (passOver) this.at = end.start;
      if (this.exhausted || this.position() >= this.limit) return false;
      from = end.start - this.at;
      this.refill();
    }
    return true;
  }

  /** Moves what is left of the chunk to a new one, and reads on. */
  private refill(): void {
    const kept = this.bytes.length - this.at;
    if (kept > MAX_RECORD_BYTES)
      throw this.failure(
        `has a record at byte ${this.position()} that is longer than the limit of ${MAX_RECORD_BYTES >> 20} MB`,
      );
    const chunk = newReadBuffer(kept + Math.max(CHUNK_BYTES, Math.min(kept, MAX_RECORD_BYTES - kept)));
    const filled = fillFrom(this.text.stream, chunk, copyBytes(this.bytes, this.at, this.bytes.length, chunk, 0));
    this.exhausted = filled < chunk.length;
    this.chunkOffset += this.at;
    this.bytes = withWords(chunk.subarray(0, filled));
    this.at = 0;
    this.meter.task?.progress();
  }

  /**
   * Whether the mark before the record at hand is a begin mark too, as with nested elements. After any end mark a reader
   * is between records, and after any begin mark inside one, so the search goes back no further than the nearest.
   */
  private startsInsideRecord(): boolean {
    const file = this.text.seekable as SeekableInputStream;
    const { begin, end } = this.marks;
    const overlap = Math.max(encodeUtf8(begin.text).length, encodeUtf8(end.text).length);
    let [lastBegin, lastEnd] = [-1, -1];
    for (let to = this.recordOffset; to > 0 && lastBegin === lastEnd; to -= CHUNK_BYTES) {
      const from = Math.max(0, to - CHUNK_BYTES - overlap);
      const window = new Uint8Array(to - from);
      file.seek(from);
      fillFrom(file, window, 0);
      [lastBegin, lastEnd] = [lastIndexOf(begin, window), lastIndexOf(end, window)];
      this.meter.task?.progress();
    }
    file.seek(this.chunkOffset + this.bytes.length);
    return lastBegin > lastEnd;
  }

  private failure(problem: string): IOException {
    return new IOException(`${this.split.getPath()} ${problem}. Is the file whole, and is the end mark right?`);
  }
}

function lastIndexOf(mark: Mark, bytes: Uint8Array): number {
  let last = -1;
  while (mark.find(bytes, last + 1, true)) last = mark.start;
  return last;
}
