import type { Configuration } from '../../conf/index.js';
import type { FileSystem, Path } from '../../fs/index.js';
import type { Writable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { mapFiles, workFile } from '../../runtime/formats/index.js';
import type { JobConf } from '../../runtime/model/index.js';
import type { Key, Reader } from '../../sequence-file/map-file/index.js';
import type { RecordWriter } from '../components.js';
import type { Progressable } from '../reporter.js';
import { FileOutputFormat } from './file-output-format.js';

/** Writes a MapFile for each task, whose keys must come in order. It is compressed as SequenceFile output is. */
export class MapFileOutputFormat<K = Key, V = Writable> extends FileOutputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.MapFileOutputFormat');
  /** Looks a key up in the part that the job's partitioner sent it to. Fills and returns `value`, or returns null. */
  static readonly getEntry: typeof mapFiles.getEntry = mapFiles.getEntry;

  /** A reader for each MapFile in a job's output folder, in the order of the partitions. Close them after use. */
  static getReaders<K extends Key = Key, V extends Writable = Writable>(
    _fileSystem: FileSystem | null,
    folder: Path,
    conf: Configuration,
  ): Reader<K, V>[] {
    return mapFiles.getReaders(folder, conf);
  }

  getRecordWriter(
    _fileSystem: FileSystem | null,
    job: JobConf,
    name: string,
    _progress: Progressable,
  ): RecordWriter<K, V> {
    return mapFiles.openSink(job, workFile(job, name));
  }
}
