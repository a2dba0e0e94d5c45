import type { FileSystem } from '../../fs/index.js';
import { builtIn } from '../../java-base/classes.js';
import { type Container, parquet, uniqueName, workFile } from '../../runtime/formats/index.js';
import type { FileSplit, JobConf } from '../../runtime/model/index.js';
import type { InputSplit, RecordReader, RecordWriter } from '../components.js';
import { SourceReader } from '../record-readers.js';
import type { Progressable, Reporter } from '../reporter.js';
import { FileInputFormat } from './file-input-format.js';
import { FileOutputFormat } from './file-output-format.js';

/** The rows of Parquet files, each in a Container under the key null. Only the old API is what its name deprecates. */
export class DeprecatedParquetInputFormat<V = Record<string, unknown>> extends FileInputFormat<null, Container<V>> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.parquet.hadoop.mapred.DeprecatedParquetInputFormat');
  /** Reads only these columns. A name such as `user.name` reaches into records, also those in lists and maps. */
  static readonly setColumns: typeof parquet.setColumns = parquet.setColumns;
  /** Reads only the columns of this schema. One that a file lacks has its default, or is null if it may be. */
  static readonly setRequestedProjection: typeof parquet.setRequestedProjection = parquet.setRequestedProjection;
  /** Gives the rows the fields of this Avro schema. One that is not read has its default, or is null. */
  static readonly setAvroReadSchema: typeof parquet.setAvroReadSchema = parquet.setAvroReadSchema;

  getRecordReader(split: InputSplit, job: JobConf, _reporter: Reporter): RecordReader<null, Container<V>> {
    const reader = new SourceReader(parquet.openSource(split as FileSplit, job, parquet.IN_CONTAINER));
    return reader as RecordReader<null, Container<V>>;
  }
}

/** Writes each value, a plain object, as a row of a Parquet file. The key is null. */
export class DeprecatedParquetOutputFormat<V = Record<string, unknown>> extends FileOutputFormat<null, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.parquet.hadoop.mapred.DeprecatedParquetOutputFormat');
  /** Sets the schema of the output: a message type's text, or an Avro schema of a record. */
  static readonly setSchema: typeof parquet.setSchema = parquet.setSchema;
  /** Sets the codec of the pages. */
  static readonly setCompression: typeof parquet.setCompression = parquet.setCompression;
  /** Sets the compressed bytes at which a row group ends. Each open file holds one in memory. */
  static readonly setBlockSize: typeof parquet.setBlockSize = parquet.setBlockSize;
  /** Sets the plain bytes at which a page ends. */
  static readonly setPageSize: typeof parquet.setPageSize = parquet.setPageSize;
  /** Sets whether columns have dictionaries, as they do by default. */
  static readonly setEnableDictionary: typeof parquet.setEnableDictionary = parquet.setEnableDictionary;

  /** Makes this the job's output format. */
  static setAsOutputFormat(job: JobConf): void {
    job.setOutputFormat(DeprecatedParquetOutputFormat);
  }

  /** Also refuses a job without a valid schema or codec. */
  override checkOutputSpecs(fileSystem: FileSystem | null, job: JobConf): void {
    super.checkOutputSpecs(fileSystem, job);
    parquet.checkOutput(job);
  }

  /** As in parquet-mr, the task's number is in the file's name twice: `part-00000-r-00000.parquet`. */
  getRecordWriter(
    _fileSystem: FileSystem | null,
    job: JobConf,
    name: string,
    _progress: Progressable,
  ): RecordWriter<null, V> {
    return parquet.openSink(job, (suffix) => workFile(job, uniqueName(job, name) + suffix));
  }
}
