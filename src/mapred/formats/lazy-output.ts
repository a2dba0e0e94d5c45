import type { FileSystem } from '../../fs/index.js';
import { builtIn } from '../../java-base/classes.js';
import { lazySink, openUnder, partName, wrapLazily, wrappedFormat } from '../../runtime/formats/index.js';
import { adapt, type JobConf, type OutputFormatClass } from '../../runtime/model/index.js';
import type { OutputFormat, RecordWriter } from '../components.js';
import type { Progressable } from '../reporter.js';

/** Wraps a format of either API, so that a task which writes no record creates no file. */
export class LazyOutputFormat<K = unknown, V = unknown> implements OutputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.LazyOutputFormat');

  /** Makes this the job's output format, around `format`. */
  static setOutputFormatClass(job: JobConf, format: OutputFormatClass): void {
    wrapLazily(job, LazyOutputFormat, format, 'mapred');
  }

  getRecordWriter(
    _fileSystem: FileSystem | null,
    job: JobConf,
    name: string,
    _progress: Progressable,
  ): RecordWriter<K, V> {
    const format = wrappedFormat(job);
    // Under the task's usual name, a format of the new API keeps its own way of naming files.
    return lazySink(() =>
      name === partName(job) ? adapt('outputFormat', format, job).open() : openUnder(name, format, job),
    );
  }

  checkOutputSpecs(_fileSystem: FileSystem | null, job: JobConf): void {
    adapt('outputFormat', wrappedFormat(job), job).check();
  }
}
