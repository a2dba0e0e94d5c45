import type { CombineFileSplit } from '../../runtime/formats/index.js';
import { FileSplit, type InputSplit } from '../../runtime/model/index.js';
import type { BooleanOrPromise, MaybePromise } from '../../util/maybe-async.js';
import type { OutputCommitter } from '../committers.js';
import type { TaskAttemptContext } from '../contexts.js';
import { type InputFormat, RecordReader } from '../input-format.js';
import type { JobContext } from '../job-context.js';
import { OutputFormat, type RecordWriter } from '../output-format.js';

/** Reads one range of a CombineFileSplit with any format. A subclass gives CombineFileRecordReader its constructor. */
export abstract class CombineFileRecordReaderWrapper<K, V> extends RecordReader<K, V> {
  readonly #range: FileSplit;
  readonly #reader: RecordReader<K, V>;

  /** Takes the format, and what CombineFileRecordReader passes. */
  constructor(format: InputFormat<K, V>, split: CombineFileSplit, context: TaskAttemptContext, index: number) {
    super();
    this.#range = new FileSplit(split.getPath(index), split.getOffset(index), split.getLength(index));
    this.#reader = format.createRecordReader(this.#range, context);
  }

  initialize(_split: InputSplit, context: TaskAttemptContext): MaybePromise {
    return this.#reader.initialize(this.#range, context);
  }

  nextKeyValue(): BooleanOrPromise {
    return this.#reader.nextKeyValue();
  }

  getCurrentKey(): K {
    return this.#reader.getCurrentKey();
  }

  getCurrentValue(): V {
    return this.#reader.getCurrentValue();
  }

  getProgress(): number {
    return this.#reader.getProgress();
  }

  close(): MaybePromise {
    return this.#reader.close();
  }
}

/** The base of formats that wrap another, and pass on whatever they do not override. */
export class FilterOutputFormat<K, V> extends OutputFormat<K, V> {
  /** @param baseOut The format that writes. */
  constructor(protected baseOut: OutputFormat<K, V>) {
    super();
  }

  getRecordWriter(context: TaskAttemptContext): RecordWriter<K, V> {
    return this.baseOut.getRecordWriter(context);
  }

  checkOutputSpecs(context: JobContext): void {
    this.baseOut.checkOutputSpecs(context);
  }

  getOutputCommitter(context: TaskAttemptContext): OutputCommitter {
    return this.baseOut.getOutputCommitter(context);
  }
}
