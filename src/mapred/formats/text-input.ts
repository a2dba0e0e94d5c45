import type { Configuration } from '../../conf/index.js';
import type { LongWritable, Text } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { KeyValueSource, LineSource, recordDelimiter } from '../../runtime/formats/index.js';
import type { FileSplit, JobConf } from '../../runtime/model/index.js';
import type { InputSplit, RecordReader } from '../components.js';
import { SourceReader } from '../record-readers.js';
import type { Reporter } from '../reporter.js';
import { DecompressingInputFormat } from './file-input-format.js';

/** Reads the lines of a split, each under its byte offset. */
export class LineRecordReader extends SourceReader<LongWritable, Text> {
  /** Without a delimiter, a line ends at LF, CR or CRLF. */
  constructor(job: Configuration, split: FileSplit, delimiter?: Uint8Array) {
    super(new LineSource(split, job, { delimiter }));
  }
}

/** Reads the lines of a split, each cut into key and value at the first separator. */
export class KeyValueLineRecordReader extends SourceReader<Text, Text> {
  /** The separator comes from the job, and is a tab by default. */
  constructor(job: Configuration, split: FileSplit) {
    super(new KeyValueSource(split, job));
  }
}

/** The default input: each line of each file, under its byte offset. */
export class TextInputFormat extends DecompressingInputFormat<LongWritable, Text> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.TextInputFormat');
  /** @internal */ protected override readonly readsLines: boolean = true;

  getRecordReader(split: InputSplit, job: JobConf, _reporter: Reporter): RecordReader<LongWritable, Text> {
    return new LineRecordReader(job, split as FileSplit, recordDelimiter(job));
  }
}

/** Each line of each file, cut into key and value at the first separator. */
export class KeyValueTextInputFormat extends DecompressingInputFormat<Text, Text> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.KeyValueTextInputFormat');
  /** @internal */ protected override readonly readsLines: boolean = true;

  getRecordReader(split: InputSplit, job: JobConf, _reporter: Reporter): RecordReader<Text, Text> {
    return new KeyValueLineRecordReader(job, split as FileSplit);
  }
}
