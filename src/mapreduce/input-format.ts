import { ADAPTERS, type Adapters, type InputSplit } from '../runtime/model/index.js';
import type { BooleanOrPromise } from '../util/maybe-async.js';
import { inputAdapter } from './adapters/formats.js';
import type { TaskAttemptContext } from './contexts.js';
import type { JobContext } from './job-context.js';

/** Cuts the input into splits, and reads each. */
export abstract class InputFormat<K, V> {
  /** @internal */
  static readonly [ADAPTERS]: Adapters = { inputFormat: inputAdapter };

  /** The splits, one for each map task. */
  abstract getSplits(context: JobContext): InputSplit[];

  /** A reader for a split. The runtime then calls its `initialize`. */
  abstract createRecordReader(split: InputSplit, context: TaskAttemptContext): RecordReader<K, V>;
}

/** Reads the records of a split into objects of its own. */
export abstract class RecordReader<K, V> {
  /** Opens the split. It may be async. */
  abstract initialize(split: InputSplit, context: TaskAttemptContext): void;

  /** Moves to the next record, or returns false at the end. It may be async. */
  abstract nextKeyValue(): BooleanOrPromise;

  /** The key of the record at hand. */
  abstract getCurrentKey(): K;

  /** The value of the record at hand. */
  abstract getCurrentValue(): V;

  /** How much of the split has been read, from 0 to 1. */
  abstract getProgress(): number;

  /** Releases the input. It may be async. */
  abstract close(): void;
}
