import { ADAPTERS, type Adapters } from '../runtime/model/index.js';
import { outputAdapter } from './adapters/formats.js';
import type { OutputCommitter } from './committers.js';
import type { TaskAttemptContext } from './contexts.js';
import type { JobContext } from './job-context.js';

/** Checks where a job's output goes, writes it, and says who commits it. */
export abstract class OutputFormat<K, V> {
  /** @internal */
  static readonly [ADAPTERS]: Adapters = { outputFormat: outputAdapter };

  /** A writer for one task. */
  abstract getRecordWriter(context: TaskAttemptContext): RecordWriter<K, V>;

  /** Throws at submission if the job cannot write its output. */
  abstract checkOutputSpecs(context: JobContext): void;

  /** The committer of this output. */
  abstract getOutputCommitter(context: TaskAttemptContext): OutputCommitter;
}

/** Writes one task's output. */
export abstract class RecordWriter<K, V> {
  /** Writes a record. It may be async, and is then awaited before the next. */
  abstract write(key: K, value: V): void;

  /** Finishes the output. It may be async. */
  abstract close(context: TaskAttemptContext): void;
}
