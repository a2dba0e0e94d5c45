import type { BytesWritable, Writable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { binaryOutput, outputCompression as compression, openSequenceSink } from '../../runtime/formats/index.js';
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

/** Writes SequenceFiles of records that come serialized, as SequenceFileAsBinaryInputFormat gives them. */
export class SequenceFileAsBinaryOutputFormat extends SequenceFileOutputFormat<BytesWritable, BytesWritable> {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = builtIn(
    this,
    'org.apache.hadoop.mapreduce.lib.output.SequenceFileAsBinaryOutputFormat',
  );
  /** Sets the class that the keys' bytes are of, for the files' headers. */
  static readonly setSequenceFileOutputKeyClass: typeof binaryOutput.setKeyClass = binaryOutput.setKeyClass;
  /** Sets the class that the values' bytes are of, for the files' headers. */
  static readonly setSequenceFileOutputValueClass: typeof binaryOutput.setValueClass = binaryOutput.setValueClass;
  /** The keys' class in the headers, by default the job's output key class. */
  static readonly getSequenceFileOutputKeyClass: typeof binaryOutput.getKeyClass = binaryOutput.getKeyClass;
  /** The values' class in the headers, by default the job's output value class. */
  static readonly getSequenceFileOutputValueClass: typeof binaryOutput.getValueClass = binaryOutput.getValueClass;

  override getRecordWriter(context: TaskAttemptContext): RecordWriter<BytesWritable, BytesWritable> {
    return binaryOutput.openSink(context.conf, this.getDefaultWorkFile(context, ''));
  }
}
