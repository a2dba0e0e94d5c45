import { builtIn } from '../../io/classes.js';
import { createOutputFile } from '../../runtime/formats/output-files.js';
import { outputSeparator, TextSink } from '../../runtime/formats/text-sink.js';
import type { TaskAttemptContext } from '../contexts.js';
import type { RecordWriter } from '../output-format.js';
import { FileOutputFormat } from './file-output-format.js';

/** The default output: a line for each record, with a tab between key and value. */
export class TextOutputFormat<K = unknown, V = unknown> extends FileOutputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.output.TextOutputFormat');
  /** The property that holds what stands between key and value. */
  static readonly SEPARATOR: string = 'mapreduce.output.textoutputformat.separator';

  getRecordWriter(context: TaskAttemptContext): RecordWriter<K, V> {
    const conf = context.getConfiguration();
    return new TextSink(createOutputFile(conf, this.getDefaultWorkFile(context, '')), outputSeparator(conf));
  }
}
