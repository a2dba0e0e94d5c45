import type { Writable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { mapFiles } from '../../runtime/formats/index.js';
import type { Key } from '../../sequence-file/map-file/index.js';
import type { TaskAttemptContext } from '../contexts.js';
import type { RecordWriter } from '../output-format.js';
import { FileOutputFormat } from './file-output-format.js';

/** Writes a MapFile for each task, whose keys must come in order. It is compressed as SequenceFile output is. */
export class MapFileOutputFormat<K = Key, V = Writable> extends FileOutputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.output.MapFileOutputFormat');
  /** A reader for each MapFile in a job's output folder, in the order of the partitions. Close them after use. */
  static readonly getReaders: typeof mapFiles.getReaders = mapFiles.getReaders;
  /** Looks a key up in the part that the job's partitioner sent it to. Fills and returns `value`, or returns null. */
  static readonly getEntry: typeof mapFiles.getEntry = mapFiles.getEntry;

  getRecordWriter(context: TaskAttemptContext): RecordWriter<K, V> {
    return mapFiles.openSink(context.conf, this.getDefaultWorkFile(context, ''));
  }
}
