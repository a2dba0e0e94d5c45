import { builtIn } from '../../java-base/classes.js';
import { FileOutputCommitter, type OutputCommitter } from '../committers.js';
import type { TaskAttemptContext } from '../contexts.js';
import type { JobContext } from '../job-context.js';
import { OutputFormat, type RecordWriter } from '../output-format.js';

/** Discards every record, and creates no output folder. */
export class NullOutputFormat<K = unknown, V = unknown> extends OutputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.output.NullOutputFormat');

  getRecordWriter(_context: TaskAttemptContext): RecordWriter<K, V> {
    return { write: () => {}, close: () => {} };
  }

  checkOutputSpecs(_context: JobContext): void {}

  getOutputCommitter(context: TaskAttemptContext): OutputCommitter {
    return new FileOutputCommitter(null, context);
  }
}
