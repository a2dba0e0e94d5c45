import { builtIn } from '../../java-base/classes.js';
import { getOutputPath, lazySink, wrapLazily, wrappedFormat } from '../../runtime/formats/index.js';
import { adapt, instantiate, type OutputFormatClass } from '../../runtime/model/index.js';
import { FileOutputCommitter, type OutputCommitter } from '../committers.js';
import type { TaskAttemptContext } from '../contexts.js';
import type { JobContext } from '../job-context.js';
import { OutputFormat, type RecordWriter } from '../output-format.js';

/** Wraps a format of either API, so that a task which writes no record creates no file. */
export class LazyOutputFormat<K = unknown, V = unknown> extends OutputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat');

  /** Makes this the job's output format, around `format`. */
  static setOutputFormatClass(job: JobContext, format: OutputFormatClass): void {
    wrapLazily(job.getConfiguration(), LazyOutputFormat, format, 'mapreduce');
  }

  getRecordWriter(context: TaskAttemptContext): RecordWriter<K, V> {
    const { conf } = context;
    return lazySink(() => adapt('outputFormat', wrappedFormat(conf), conf).open());
  }

  checkOutputSpecs(context: JobContext): void {
    adapt('outputFormat', wrappedFormat(context.conf), context.conf).check();
  }

  getOutputCommitter(context: TaskAttemptContext): OutputCommitter {
    const format = instantiate(wrappedFormat(context.conf), context.conf);
    return format instanceof OutputFormat
      ? format.getOutputCommitter(context)
      : new FileOutputCommitter(getOutputPath(context), context);
  }
}
