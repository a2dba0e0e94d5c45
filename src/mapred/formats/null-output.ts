import type { FileSystem } from '../../fs/index.js';
import { builtIn } from '../../java-base/classes.js';
import type { JobConf } from '../../runtime/model/index.js';
import type { OutputFormat, RecordWriter } from '../components.js';
import type { Progressable } from '../reporter.js';

/** Discards every record. If the job has an output path, its committer still leaves `_SUCCESS` there. */
export class NullOutputFormat<K = unknown, V = unknown> implements OutputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.NullOutputFormat');

  getRecordWriter(
    _fileSystem: FileSystem | null,
    _job: JobConf,
    _name: string,
    _progress: Progressable,
  ): RecordWriter<K, V> {
    return { write: () => {}, close: () => {} };
  }

  checkOutputSpecs(_fileSystem: FileSystem | null, _job: JobConf): void {}
}
