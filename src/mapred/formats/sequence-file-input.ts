import type { Configuration } from '../../conf/index.js';
import type { FileStatus } from '../../fs/index.js';
import type { BytesWritable, Text, Writable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { asBinary, asText, asWritten, listInputFiles, SequenceSource } from '../../runtime/formats/index.js';
import type { FileSplit, JobConf } from '../../runtime/model/index.js';
import { SYNC_INTERVAL } from '../../sequence-file/header.js';
import type { InputSplit, RecordReader } from '../components.js';
import { SourceReader } from '../record-readers.js';
import type { Reporter } from '../reporter.js';
import { FileInputFormat } from './file-input-format.js';

/** Reads the records of a SequenceFile's split. */
export class SequenceFileRecordReader<K = Writable, V = Writable> extends SourceReader<K, V> {
  /** The classes come from the file's header. */
  constructor(job: Configuration, split: FileSplit) {
    super(new SequenceSource(split, job, asWritten));
  }
}

/** The records of SequenceFiles, which are split at their sync marks even when they are compressed. */
export class SequenceFileInputFormat<K = Writable, V = Writable> extends FileInputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.SequenceFileInputFormat');

  /** No split is shorter than the distance between sync marks. */
  constructor() {
    super();
    this.setMinSplitSize(SYNC_INTERVAL);
  }

  getRecordReader(split: InputSplit, job: JobConf, _reporter: Reporter): RecordReader<K, V> {
    return new SequenceFileRecordReader(job, split as FileSplit);
  }

  /** The files to read. A MapFile's folder stands for its records. */
  protected override listStatus(job: JobConf): FileStatus[] {
    return listInputFiles(job, { mapFiles: true });
  }
}

/** The records of SequenceFiles, with each key and value as it prints. */
export class SequenceFileAsTextInputFormat extends SequenceFileInputFormat<Text, Text> {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.SequenceFileAsTextInputFormat');

  override getRecordReader(split: InputSplit, job: JobConf, _reporter: Reporter): RecordReader<Text, Text> {
    return new SourceReader(new SequenceSource(split as FileSplit, job, asText));
  }
}

/** The records of SequenceFiles, with each key and value as its bytes. */
export class SequenceFileAsBinaryInputFormat extends SequenceFileInputFormat<BytesWritable, BytesWritable> {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.SequenceFileAsBinaryInputFormat');

  override getRecordReader(
    split: InputSplit,
    job: JobConf,
    _reporter: Reporter,
  ): RecordReader<BytesWritable, BytesWritable> {
    return new SourceReader(new SequenceSource(split as FileSplit, job, asBinary));
  }
}
