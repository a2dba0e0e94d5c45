import type { FileRange, RecordFileReader } from '../../../records/record-file.js';
import { FileInputFormatCounter } from '../../model/counters/built-in.js';
import type { RecordSource } from '../../model/ports.js';
import type { FileSplit } from '../../model/split.js';
import { SplitMeter } from '../input/split-meter.js';
import { type Convert, UNCHANGED } from './data-model.js';

/** How a format makes a key and a value of a record. Given nothing, each makes an empty one. */
export interface Pairing<K, V> {
  key(record?: unknown): K;
  value(record?: unknown): V;
}

/** No key, and the plain record as the value. */
export const AS_VALUE: Pairing<null, unknown> = { key: () => null, value: (record) => record };

export function rangeOf(split: FileSplit): FileRange {
  return { start: split.getStart(), end: split.getStart() + split.getLength() };
}

/** The records that a reader of Avro or Parquet finds in a split. */
export class RecordFileSource<K, V> implements RecordSource<K, V> {
  key: K;
  value: V;
  private readonly meter: SplitMeter;

  constructor(
    split: FileSplit,
    private readonly reader: RecordFileReader<unknown>,
    private readonly pairing: Pairing<K, V>,
    private readonly convert: Convert = UNCHANGED,
  ) {
    this.key = pairing.key();
    this.value = pairing.value();
    this.meter = new SplitMeter(
      split,
      () => ({ offset: reader.offset }),
      () => this.position(),
    );
  }

  next(): boolean {
    const { reader, pairing } = this;
    if (!reader.next()) return false;
    const record = this.convert(reader.record);
    this.key = pairing.key(record);
    this.value = pairing.value(record);
    return true;
  }

  position(): number {
    return Math.floor(this.reader.position);
  }

  progress(): number {
    return this.meter.progress();
  }

  close(): void {
    this.meter.task?.counters.findCounter(FileInputFormatCounter.BYTES_READ).increment(this.reader.bytesRead);
    this.reader.bytesRead = 0;
    this.reader.close();
  }
}
