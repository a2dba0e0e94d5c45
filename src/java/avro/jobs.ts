import type { Configuration } from '../../conf/index.js';
import type { NullWritable } from '../../io/index.js';
import { builtIn, type Class } from '../../java-base/classes.js';
import * as mapred from '../../mapred/index.js';
import * as mapreduce from '../../mapreduce/index.js';
import { DATA_MODEL } from '../../runtime/formats/records/data-model.js';
import type { JobSettings } from '../../runtime/model/index.js';
import { GenericData, ReflectData } from './models.js';

// A job gets Java's objects once its settings name a data model. A ported call of AvroJob sees to that, and so do these
// input formats, which a job may use without any such call.

function useModel(conf: Configuration, model: Class): void {
  if (!conf.get(DATA_MODEL)) conf.setClass(DATA_MODEL, model);
}

/** Gives a job the data model that its API has by default in Java, unless it has one. Returns the job. */
export function withAvroModel<T extends JobSettings>(job: T): T {
  if (job instanceof mapreduce.JobContext) useModel(job.getConfiguration(), ReflectData);
  else useModel(job as Configuration, GenericData);
  return job;
}

/** `AvroJob.setDataModelClass`. */
export function setDataModelClass(job: JobSettings, model: Class): void {
  ('getConfiguration' in job ? job.getConfiguration() : job).setClass(DATA_MODEL, model);
}

type Context = mapreduce.TaskAttemptContext;
type Key<T> = mapreduce.AvroKey<T>;

/** AvroKeyInputFormat with Java's objects. */
export class GenericKeyInputFormat<T> extends mapreduce.AvroKeyInputFormat<T> {
  /** Its name in a job's settings. */
  static override readonly javaName: string = /* @__PURE__ */ builtIn(this, 'dualmr.java.GenericKeyInputFormat');

  override createRecordReader(
    split: mapreduce.InputSplit,
    context: Context,
  ): mapreduce.RecordReader<Key<T>, NullWritable> {
    return super.createRecordReader(split, withAvroModel(context));
  }
}

/** AvroKeyValueInputFormat with Java's objects. */
export class GenericKeyValueInputFormat<K, V> extends mapreduce.AvroKeyValueInputFormat<K, V> {
  /** Its name in a job's settings. */
  static override readonly javaName: string = /* @__PURE__ */ builtIn(this, 'dualmr.java.GenericKeyValueInputFormat');

  override createRecordReader(
    split: mapreduce.InputSplit,
    context: Context,
  ): mapreduce.RecordReader<Key<K>, mapreduce.AvroValue<V>> {
    return super.createRecordReader(split, withAvroModel(context));
  }
}

/** AvroParquetInputFormat with Java's objects. */
export class GenericParquetInputFormat<T> extends mapreduce.AvroParquetInputFormat<T> {
  /** Its name in a job's settings. */
  static override readonly javaName: string = /* @__PURE__ */ builtIn(this, 'dualmr.java.GenericParquetInputFormat');

  override createRecordReader(split: mapreduce.InputSplit, context: Context): mapreduce.RecordReader<null, T> {
    return super.createRecordReader(split, withAvroModel(context));
  }
}

/** The old API's AvroInputFormat with Java's objects. */
export class GenericInputFormat<T> extends mapred.AvroInputFormat<T> {
  /** Its name in a job's settings. */
  static override readonly javaName: string = /* @__PURE__ */ builtIn(this, 'dualmr.java.GenericInputFormat');

  override getRecordReader(
    split: mapred.InputSplit,
    job: mapred.JobConf,
    reporter: mapred.Reporter,
  ): mapred.RecordReader<mapred.AvroWrapper<T>, NullWritable> {
    return super.getRecordReader(split, withAvroModel(job), reporter);
  }
}
