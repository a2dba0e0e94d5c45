import type { FileSystem } from '../../fs/index.js';
import type { LongWritable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { type CsvRow, CsvSink, CsvSource, workFile } from '../../runtime/formats/index.js';
import type { FileSplit, JobConf } from '../../runtime/model/index.js';
import type { InputSplit, RecordReader, RecordWriter } from '../components.js';
import { SourceReader } from '../record-readers.js';
import type { Progressable, Reporter } from '../reporter.js';
import { DecompressingInputFormat } from './file-input-format.js';
import { FileOutputFormat } from './file-output-format.js';

/** Each row of a CSV file, as an object of strings under the header's names. Hadoop has no such class. */
export class CsvInputFormat extends DecompressingInputFormat<LongWritable, CsvRow> {
  /** The class's name in a Configuration. */
  static readonly javaName: string = builtIn(this, 'dualmr.mapred.CsvInputFormat');

  getRecordReader(split: InputSplit, job: JobConf, _reporter: Reporter): RecordReader<LongWritable, CsvRow> {
    return new SourceReader(new CsvSource(split as FileSplit, job));
  }
}

/** Writes plain objects, each a record's key or value, as rows under a header. Hadoop has no such class. */
export class CsvOutputFormat<K = unknown, V = unknown> extends FileOutputFormat<K, V> {
  /** The class's name in a Configuration. */
  static readonly javaName: string = builtIn(this, 'dualmr.mapred.CsvOutputFormat');

  getRecordWriter(
    _fileSystem: FileSystem | null,
    job: JobConf,
    name: string,
    _progress: Progressable,
  ): RecordWriter<K, V> {
    return new CsvSink(job, (suffix) => workFile(job, name + suffix));
  }
}
