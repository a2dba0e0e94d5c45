import type { FileSystem } from '../../fs/index.js';
import type { Writable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { outputCompression as compression, openSequenceSink, workFile } from '../../runtime/formats/index.js';
import type { JobConf } from '../../runtime/model/index.js';
import type { RecordWriter } from '../components.js';
import type { Progressable } from '../reporter.js';
import { FileOutputFormat } from './file-output-format.js';

/** Writes SequenceFiles of the job's output classes. */
export class SequenceFileOutputFormat<K = Writable, V = Writable> extends FileOutputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.SequenceFileOutputFormat');
  /** Compresses the output by record or by block. */
  static readonly setOutputCompressionType: typeof compression.setOutputCompressionType =
    compression.setOutputCompressionType;
  /** What is compressed once compression is on, by default each record. */
  static readonly getOutputCompressionType: typeof compression.getOutputCompressionType =
    compression.getOutputCompressionType;

  getRecordWriter(
    _fileSystem: FileSystem | null,
    job: JobConf,
    name: string,
    _progress: Progressable,
  ): RecordWriter<K, V> {
    return openSequenceSink(job, workFile(job, name));
  }
}
