import type { Configuration } from '../../../conf/index.js';
import { MAX_RECORD_BYTES } from '../../../io/bytes/limits.js';
import { keepable } from '../../../io/bytes/retention.js';
import { BytesWritable, DataInputStream, LongWritable } from '../../../io/index.js';
import { EOFException, IOException } from '../../../java-base/errors.js';
import { confOf, type JobSettings } from '../../model/job-settings.js';
import type { RecordSource } from '../../model/ports.js';
import type { FileSplit } from '../../model/split.js';
import { openInput } from './input-file.js';
import { SplitMeter } from './split-meter.js';

export const RECORD_LENGTH = 'fixedlengthinputformat.record.length';

/** Sets the bytes in each record. */
export function setRecordLength(job: JobSettings, length: number): void {
  confOf(job).setInt(RECORD_LENGTH, length);
}

/** The bytes in each record, or 0 if they have not been set. */
export function getRecordLength(job: JobSettings): number {
  return confOf(job).getInt(RECORD_LENGTH, 0);
}

/** The records that start in a split, each under its offset. */
export class FixedLengthSource implements RecordSource<LongWritable, BytesWritable> {
  key: LongWritable = new LongWritable();
  value: BytesWritable = new BytesWritable();
  private readonly input: DataInputStream;
  private readonly meter: SplitMeter;
  private readonly length: number;
  private readonly first: number;
  private readonly end: number;
  private offset: number;

  constructor(
    private readonly split: FileSplit,
    conf: Configuration,
  ) {
    const length = getRecordLength(conf);
    if (length <= 0 || length > MAX_RECORD_BYTES) {
      throw new IOException(
        `Fixed record length ${length} is invalid. Call FixedLengthInputFormat.setRecordLength with 1 to ${MAX_RECORD_BYTES}.`,
      );
    }
    const start = split.getStart();
    const { stream, seekable, decoded, filePosition } = openInput(split.getPath(), conf);
    this.length = length;
    this.first = this.offset = Math.ceil(start / length) * length;
    this.end = seekable ? start + split.getLength() : start === 0 ? Number.POSITIVE_INFINITY : 0;
    seekable?.seek(this.first);
    this.input = new DataInputStream(stream);
    this.meter = new SplitMeter(
      split,
      () => ({ offset: this.offset, decoded }),
      seekable ? () => this.position() : filePosition,
    );
  }

  next(): boolean {
    const { input, length } = this;
    this.offset = this.position();
    if (this.offset >= this.end || input.atEnd()) return false;
    try {
      const start = input.take(length);
      this.value = new BytesWritable(keepable(input.bytes, start, start + length));
    } catch (error) {
      if (!(error instanceof EOFException)) throw error;
      const left = input.limit - input.position;
      throw new IOException(
        `Partial record: ${this.split.getPath()} ends with ${left} bytes, and a record has ${length}.`,
      );
    }
    this.key = new LongWritable(this.offset);
    return true;
  }

  position(): number {
    return this.first + this.input.getPos();
  }

  progress(): number {
    return this.meter.progress();
  }

  close(): void {
    this.meter.count();
    this.input.close();
  }
}
