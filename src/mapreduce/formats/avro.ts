import type { AvroSchema } from '../../avro/schema.js';
import type { NullWritable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { AvroKey, AvroValue, avro, avroSchemas as schemas } from '../../runtime/formats/index.js';
import type { FileSplit, InputSplit, JobSettings } from '../../runtime/model/index.js';
import type { TaskAttemptContext } from '../contexts.js';
import type { RecordReader } from '../input-format.js';
import type { Job } from '../job.js';
import type { JobContext } from '../job-context.js';
import type { RecordWriter } from '../output-format.js';
import { FileInputFormat } from './file-input-format.js';
import { FileOutputFormat } from './file-output-format.js';
import { SourceReader } from './source-reader.js';

/** Sets a job's Avro schemas. Each getter gives a schema's JSON text, or null. */
export const AvroJob = {
  /** The property that names the codec: `null`, `deflate`, `snappy`, `zstandard` or `bzip2`. */
  CONF_OUTPUT_CODEC: avro.OUTPUT_CODEC as string,

  /** Reads input keys as this schema, rather than as each file's own. */
  setInputKeySchema(job: Job, schema: AvroSchema): void {
    schemas.setSchema(job, schemas.inputProperty('key'), schema);
  },

  /** The same for the values of {@link AvroKeyValueInputFormat}. */
  setInputValueSchema(job: Job, schema: AvroSchema): void {
    schemas.setSchema(job, schemas.inputProperty('value'), schema);
  },

  /** Makes map output keys AvroKeys of this schema, which also gives their order. */
  setMapOutputKeySchema(job: Job, schema: AvroSchema): void {
    schemas.setSchema(job, schemas.shuffleProperty('key', 'writer'), schema);
    job.setMapOutputKeyClass(AvroKey);
  },

  /** Makes map output values AvroValues of this schema. */
  setMapOutputValueSchema(job: Job, schema: AvroSchema): void {
    schemas.setSchema(job, schemas.shuffleProperty('value', 'writer'), schema);
    job.setMapOutputValueClass(AvroValue);
  },

  /** Makes output keys AvroKeys of this schema. */
  setOutputKeySchema(job: Job, schema: AvroSchema): void {
    schemas.setSchema(job, schemas.outputProperty('key'), schema);
    job.setOutputKeyClass(AvroKey);
  },

  /** Makes output values AvroValues of this schema. */
  setOutputValueSchema(job: Job, schema: AvroSchema): void {
    schemas.setSchema(job, schemas.outputProperty('value'), schema);
    job.setOutputValueClass(AvroValue);
  },

  /** The schema of input keys. */
  getInputKeySchema: (job: JobSettings): string | null => schemas.getSchema(job, schemas.inputProperty('key')),
  /** The schema of input values. */
  getInputValueSchema: (job: JobSettings): string | null => schemas.getSchema(job, schemas.inputProperty('value')),
  /** The schema of map output keys. */
  getMapOutputKeySchema: (job: JobSettings): string | null =>
    schemas.getSchema(job, schemas.shuffleProperty('key', 'writer')),
  /** The schema of map output values. */
  getMapOutputValueSchema: (job: JobSettings): string | null =>
    schemas.getSchema(job, schemas.shuffleProperty('value', 'writer')),
  /** The schema of output keys. */
  getOutputKeySchema: (job: JobSettings): string | null => schemas.getSchema(job, schemas.outputProperty('key')),
  /** The schema of output values. */
  getOutputValueSchema: (job: JobSettings): string | null => schemas.getSchema(job, schemas.outputProperty('value')),
};

/** The records of Avro files, each as a key. Files are split at their blocks. */
export class AvroKeyInputFormat<T = unknown> extends FileInputFormat<AvroKey<T>, NullWritable> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.avro.mapreduce.AvroKeyInputFormat');

  createRecordReader(_split: InputSplit, _context: TaskAttemptContext): RecordReader<AvroKey<T>, NullWritable> {
    const reader = new SourceReader((split, { conf }) => avro.openSource(split as FileSplit, conf, avro.AS_KEY));
    return reader as RecordReader<AvroKey<T>, NullWritable>;
  }
}

/** Avro files whose records have the fields `key` and `value`. */
export class AvroKeyValueInputFormat<K = unknown, V = unknown> extends FileInputFormat<AvroKey<K>, AvroValue<V>> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.avro.mapreduce.AvroKeyValueInputFormat');

  createRecordReader(_split: InputSplit, _context: TaskAttemptContext): RecordReader<AvroKey<K>, AvroValue<V>> {
    const reader = new SourceReader((split, { conf }) => avro.openKeyValueSource(split as FileSplit, conf));
    return reader as RecordReader<AvroKey<K>, AvroValue<V>>;
  }
}

/** Writes each key as a record of an Avro file. */
export class AvroKeyOutputFormat<T = unknown> extends FileOutputFormat<AvroKey<T>, NullWritable> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.avro.mapreduce.AvroKeyOutputFormat');

  /** Also refuses a job without a valid schema or codec. */
  override checkOutputSpecs(context: JobContext): void {
    super.checkOutputSpecs(context);
    avro.checkOutput(context.conf, avro.keysLayout(context.conf));
  }

  getRecordWriter(context: TaskAttemptContext): RecordWriter<AvroKey<T>, NullWritable> {
    return avro.openSink(context.conf, this.getDefaultWorkFile(context, avro.SUFFIX), avro.keysLayout(context.conf));
  }
}

/** Writes Avro records with the fields `key` and `value`. Each may be Avro's, or a Text, bytes or a number's Writable. */
export class AvroKeyValueOutputFormat<K = unknown, V = unknown> extends FileOutputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.avro.mapreduce.AvroKeyValueOutputFormat');

  /** Also refuses a job without a valid schema or codec. */
  override checkOutputSpecs(context: JobContext): void {
    super.checkOutputSpecs(context);
    avro.checkOutput(context.conf, avro.keysAndValuesLayout(context.conf));
  }

  getRecordWriter(context: TaskAttemptContext): RecordWriter<K, V> {
    const file = this.getDefaultWorkFile(context, avro.SUFFIX);
    return avro.openSink(context.conf, file, avro.keysAndValuesLayout(context.conf));
  }
}
