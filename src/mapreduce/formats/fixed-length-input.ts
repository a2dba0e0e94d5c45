import type { BytesWritable, LongWritable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { fixedLength as fixed } from '../../runtime/formats/index.js';
import type { FileSplit, InputSplit } from '../../runtime/model/index.js';
import type { TaskAttemptContext } from '../contexts.js';
import type { RecordReader } from '../input-format.js';
import { DecompressingInputFormat } from './file-input-format.js';
import { SourceReader } from './source-reader.js';

/** Records of one length with nothing between them, each under its byte offset. */
export class FixedLengthInputFormat extends DecompressingInputFormat<LongWritable, BytesWritable> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.input.FixedLengthInputFormat');
  /** The property that holds the bytes in each record. */
  static readonly FIXED_RECORD_LENGTH: string = fixed.RECORD_LENGTH;
  /** Sets the bytes in each record. */
  static readonly setRecordLength: typeof fixed.setRecordLength = fixed.setRecordLength;
  /** The bytes in each record, or 0 if they have not been set. */
  static readonly getRecordLength: typeof fixed.getRecordLength = fixed.getRecordLength;

  createRecordReader(_split: InputSplit, _context: TaskAttemptContext): RecordReader<LongWritable, BytesWritable> {
    return new SourceReader((split, { conf }) => new fixed.FixedLengthSource(split as FileSplit, conf));
  }
}
