import type { DataOutputStream } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { OUTPUT_SEPARATOR, openTextSink, TextSink } from '../../runtime/formats/index.js';
import type { TaskAttemptContext } from '../contexts.js';
import type { RecordWriter } from '../output-format.js';
import { FileOutputFormat } from './file-output-format.js';

/** The default output: a line for each record, with a tab between key and value. */
export class TextOutputFormat<K = unknown, V = unknown> extends FileOutputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.output.TextOutputFormat');
  /** The property that holds what stands between key and value. */
  static readonly SEPARATOR: string = OUTPUT_SEPARATOR;
  /** Writes lines to a stream, for an output format of your own. The separator is a tab by default. */
  static readonly LineRecordWriter: new <K, V>(output: DataOutputStream, separator?: string) => RecordWriter<K, V> =
    TextSink;

  getRecordWriter(context: TaskAttemptContext): RecordWriter<K, V> {
    return openTextSink(context.getConfiguration(), (suffix) => this.getDefaultWorkFile(context, suffix));
  }
}
