import type { Configuration } from '../../conf/index.js';
import type { LongWritable, Text } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { KEY_VALUE_SEPARATOR, KeyValueSource, LineSource, recordDelimiter } from '../../runtime/formats/index.js';
import type { FileSplit, InputSplit } from '../../runtime/model/index.js';
import type { TaskAttemptContext } from '../contexts.js';
import type { RecordReader } from '../input-format.js';
import { DecompressingInputFormat } from './file-input-format.js';
import { SourceReader } from './source-reader.js';

/** Reads the lines of a split, each under its byte offset. */
export class LineRecordReader extends SourceReader<LongWritable, Text> {
  /** Without a delimiter, a line ends at LF, CR or CRLF. */
  constructor(delimiter?: Uint8Array) {
    super(
      (split, context) =>
        new LineSource(split as FileSplit, context.getConfiguration(), { delimiter, keyCoversDropped: true }),
    );
  }
}

/** Reads the lines of a split, each cut into key and value at the first separator. */
export class KeyValueLineRecordReader extends SourceReader<Text, Text> {
  /** The property that holds the separator, a tab by default. */
  static readonly KEY_VALUE_SEPARATOR: string = KEY_VALUE_SEPARATOR;

  /** @param conf Where to find the separator, by default in the job. */
  constructor(conf?: Configuration) {
    super((split, context) => new KeyValueSource(split as FileSplit, conf ?? context.getConfiguration()));
  }
}

/** The default input: each line of each file, under its byte offset. */
export class TextInputFormat extends DecompressingInputFormat<LongWritable, Text> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.input.TextInputFormat');
  /** @internal */ protected override readonly readsLines: boolean = true;

  createRecordReader(_split: InputSplit, context: TaskAttemptContext): RecordReader<LongWritable, Text> {
    return new LineRecordReader(recordDelimiter(context.getConfiguration()));
  }
}

/** Each line of each file, cut into key and value at the first separator. */
export class KeyValueTextInputFormat extends DecompressingInputFormat<Text, Text> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat');
  /** @internal */ protected override readonly readsLines: boolean = true;

  createRecordReader(_split: InputSplit, _context: TaskAttemptContext): RecordReader<Text, Text> {
    return new KeyValueLineRecordReader();
  }
}
