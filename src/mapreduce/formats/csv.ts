import type { LongWritable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { type CsvRow, CsvSink, CsvSource } from '../../runtime/formats/index.js';
import type { FileSplit, InputSplit } from '../../runtime/model/index.js';
import type { TaskAttemptContext } from '../contexts.js';
import type { RecordReader } from '../input-format.js';
import type { RecordWriter } from '../output-format.js';
import { DecompressingInputFormat } from './file-input-format.js';
import { FileOutputFormat } from './file-output-format.js';
import { SourceReader } from './source-reader.js';

/** Each row of a CSV file, as an object of strings under the header's names. Hadoop has no such class. */
export class CsvInputFormat extends DecompressingInputFormat<LongWritable, CsvRow> {
  /** The class's name in a Configuration. */
  static readonly javaName: string = builtIn(this, 'dualmr.mapreduce.CsvInputFormat');

  createRecordReader(_split: InputSplit, _context: TaskAttemptContext): RecordReader<LongWritable, CsvRow> {
    return new SourceReader((split, { conf }) => new CsvSource(split as FileSplit, conf));
  }
}

/** Writes plain objects, each a record's key or value, as rows under a header. Hadoop has no such class. */
export class CsvOutputFormat<K = unknown, V = unknown> extends FileOutputFormat<K, V> {
  /** The class's name in a Configuration. */
  static readonly javaName: string = builtIn(this, 'dualmr.mapreduce.CsvOutputFormat');

  getRecordWriter(context: TaskAttemptContext): RecordWriter<K, V> {
    return new CsvSink(context.conf, (suffix) => this.getDefaultWorkFile(context, suffix));
  }
}
