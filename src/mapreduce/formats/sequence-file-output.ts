import type { Writable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { outputCompression as compression, openSequenceSink } from '../../runtime/formats/index.js';
import type { TaskAttemptContext } from '../contexts.js';
import type { RecordWriter } from '../output-format.js';
import { FileOutputFormat } from './file-output-format.js';

/** Writes SequenceFiles of the job's output classes. */
export class SequenceFileOutputFormat<K = Writable, V = Writable> extends FileOutputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat');
  /** Compresses the output by record or by block. */
  static readonly setOutputCompressionType: typeof compression.setOutputCompressionType =
    compression.setOutputCompressionType;
  /** What is compressed once compression is on, by default each record. */
  static readonly getOutputCompressionType: typeof compression.getOutputCompressionType =
    compression.getOutputCompressionType;

  getRecordWriter(context: TaskAttemptContext): RecordWriter<K, V> {
    return openSequenceSink(context.conf, this.getDefaultWorkFile(context, ''));
  }
}
