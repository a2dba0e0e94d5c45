import type { FileStatus } from '../../fs/index.js';
import type { BytesWritable, Text, Writable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { asBinary, asText, asWritten, listInputFiles, SequenceSource } from '../../runtime/formats/index.js';
import type { FileSplit, InputSplit } from '../../runtime/model/index.js';
import { SYNC_INTERVAL } from '../../sequence-file/header.js';
import type { TaskAttemptContext } from '../contexts.js';
import type { RecordReader } from '../input-format.js';
import type { JobContext } from '../job-context.js';
import { FileInputFormat, InvalidInputException } from './file-input-format.js';
import { SourceReader } from './source-reader.js';

/** Reads the records of a SequenceFile's split. */
export class SequenceFileRecordReader<K = Writable, V = Writable> extends SourceReader<K, V> {
  /** The classes come from the file's header. */
  constructor() {
    super((split, { conf }) => new SequenceSource(split as FileSplit, conf, asWritten));
  }
}

/** The records of SequenceFiles, which are split at their sync marks even when they are compressed. */
export class SequenceFileInputFormat<K = Writable, V = Writable> extends FileInputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat');

  createRecordReader(_split: InputSplit, _context: TaskAttemptContext): RecordReader<K, V> {
    return new SequenceFileRecordReader();
  }

  /** The files to read. A MapFile's folder stands for its records. */
  protected override listStatus(context: JobContext): FileStatus[] {
    return listInputFiles(context.getConfiguration(), { Invalid: InvalidInputException, mapFiles: true });
  }

  /** The distance between sync marks. */
  protected override getFormatMinSplitSize(): number {
    return SYNC_INTERVAL;
  }
}

/** The records of SequenceFiles, with each key and value as it prints. */
export class SequenceFileAsTextInputFormat extends SequenceFileInputFormat<Text, Text> {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = builtIn(
    this,
    'org.apache.hadoop.mapreduce.lib.input.SequenceFileAsTextInputFormat',
  );

  override createRecordReader(_split: InputSplit, _context: TaskAttemptContext): RecordReader<Text, Text> {
    return new SourceReader((split, { conf }) => new SequenceSource(split as FileSplit, conf, asText));
  }
}

/** The records of SequenceFiles, with each key and value as its bytes. */
export class SequenceFileAsBinaryInputFormat extends SequenceFileInputFormat<BytesWritable, BytesWritable> {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = builtIn(
    this,
    'org.apache.hadoop.mapreduce.lib.input.SequenceFileAsBinaryInputFormat',
  );

  override createRecordReader(
    _split: InputSplit,
    _context: TaskAttemptContext,
  ): RecordReader<BytesWritable, BytesWritable> {
    return new SourceReader((split, { conf }) => new SequenceSource(split as FileSplit, conf, asBinary));
  }
}
