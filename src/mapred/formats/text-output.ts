import type { FileSystem } from '../../fs/index.js';
import type { DataOutputStream } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { openTextSink, TextSink, workFile } from '../../runtime/formats/index.js';
import type { JobConf } from '../../runtime/model/index.js';
import type { RecordWriter } from '../components.js';
import type { Progressable } from '../reporter.js';
import { FileOutputFormat } from './file-output-format.js';

/** The default output: a line for each record, with a tab between key and value. */
export class TextOutputFormat<K = unknown, V = unknown> extends FileOutputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.TextOutputFormat');
  /** Writes lines to a stream, for an output format of your own. The separator is a tab by default. */
  static readonly LineRecordWriter: new <K, V>(output: DataOutputStream, separator?: string) => RecordWriter<K, V> =
    TextSink;

  getRecordWriter(
    _fileSystem: FileSystem | null,
    job: JobConf,
    name: string,
    _progress: Progressable,
  ): RecordWriter<K, V> {
    return openTextSink(job, (suffix) => workFile(job, name + suffix));
  }
}
