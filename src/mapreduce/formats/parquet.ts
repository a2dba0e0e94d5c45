import { builtIn } from '../../java-base/classes.js';
import { AS_VALUE, parquet } from '../../runtime/formats/index.js';
import type { FileSplit, InputSplit } from '../../runtime/model/index.js';
import type { TaskAttemptContext } from '../contexts.js';
import type { RecordReader } from '../input-format.js';
import type { JobContext } from '../job-context.js';
import type { RecordWriter } from '../output-format.js';
import { FileInputFormat } from './file-input-format.js';
import { FileOutputFormat } from './file-output-format.js';
import { SourceReader } from './source-reader.js';

/** The rows of Parquet files, each as a plain object under the key null. Files are split at their row groups. */
export class ParquetInputFormat<T = Record<string, unknown>> extends FileInputFormat<null, T> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.parquet.hadoop.ParquetInputFormat');
  /** Reads only these columns. A name such as `user.name` reaches into records, also those in lists and maps. */
  static readonly setColumns: typeof parquet.setColumns = parquet.setColumns;
  /** Reads only the columns of this schema. One that a file lacks has its default, or is null if it may be. */
  static readonly setRequestedProjection: typeof parquet.setRequestedProjection = parquet.setRequestedProjection;

  createRecordReader(_split: InputSplit, _context: TaskAttemptContext): RecordReader<null, T> {
    const reader = new SourceReader((split, { conf }) => parquet.openSource(split as FileSplit, conf, AS_VALUE));
    return reader as RecordReader<null, T>;
  }
}

/** {@link ParquetInputFormat} under parquet-avro's name. */
export class AvroParquetInputFormat<T = Record<string, unknown>> extends ParquetInputFormat<T> {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = builtIn(this, 'org.apache.parquet.avro.AvroParquetInputFormat');
  /** Gives the rows the fields of this Avro schema. One that is not read has its default, or is null. */
  static readonly setAvroReadSchema: typeof parquet.setAvroReadSchema = parquet.setAvroReadSchema;
}

/** Writes each value, a plain object, as a row of a Parquet file. The key is null. */
export class ParquetOutputFormat<T = Record<string, unknown>> extends FileOutputFormat<null, T> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.parquet.hadoop.ParquetOutputFormat');
  /** Sets the schema of the output: a message type's text, or an Avro schema of a record. */
  static readonly setSchema: typeof parquet.setSchema = parquet.setSchema;
  /** Sets the codec of the pages. */
  static readonly setCompression: typeof parquet.setCompression = parquet.setCompression;
  /** The codec that the job names, for Parquet or for any file output. */
  static readonly getCompression: typeof parquet.getCompression = parquet.getCompression;
  /** Sets the compressed bytes at which a row group ends. Each open file holds one in memory. */
  static readonly setBlockSize: typeof parquet.setBlockSize = parquet.setBlockSize;
  /** Sets the plain bytes at which a page ends. */
  static readonly setPageSize: typeof parquet.setPageSize = parquet.setPageSize;
  /** Sets the bytes at which a column gives up its dictionary. */
  static readonly setDictionaryPageSize: typeof parquet.setDictionaryPageSize = parquet.setDictionaryPageSize;
  /** Sets whether columns have dictionaries, as they do by default. */
  static readonly setEnableDictionary: typeof parquet.setEnableDictionary = parquet.setEnableDictionary;

  /** Also refuses a job without a valid schema or codec. */
  override checkOutputSpecs(context: JobContext): void {
    super.checkOutputSpecs(context);
    parquet.checkOutput(context.conf);
  }

  getRecordWriter(context: TaskAttemptContext): RecordWriter<null, T> {
    return parquet.openSink(context.conf, (suffix) => this.getDefaultWorkFile(context, suffix));
  }
}

/** {@link ParquetOutputFormat} under parquet-avro's name. */
export class AvroParquetOutputFormat<T = Record<string, unknown>> extends ParquetOutputFormat<T> {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = builtIn(this, 'org.apache.parquet.avro.AvroParquetOutputFormat');
}
