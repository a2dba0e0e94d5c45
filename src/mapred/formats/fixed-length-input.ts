import type { BytesWritable, LongWritable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { fixedLength as fixed } from '../../runtime/formats/index.js';
import type { FileSplit, JobConf } from '../../runtime/model/index.js';
import type { InputSplit, RecordReader } from '../components.js';
import { SourceReader } from '../record-readers.js';
import type { Reporter } from '../reporter.js';
import { DecompressingInputFormat } from './file-input-format.js';

/** Records of one length with nothing between them, each under its byte offset. */
export class FixedLengthInputFormat extends DecompressingInputFormat<LongWritable, BytesWritable> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.FixedLengthInputFormat');
  /** The property that holds the bytes in each record. */
  static readonly FIXED_RECORD_LENGTH: string = fixed.RECORD_LENGTH;
  /** Sets the bytes in each record. */
  static readonly setRecordLength: typeof fixed.setRecordLength = fixed.setRecordLength;
  /** The bytes in each record, or 0 if they have not been set. */
  static readonly getRecordLength: typeof fixed.getRecordLength = fixed.getRecordLength;

  getRecordReader(split: InputSplit, job: JobConf, _reporter: Reporter): RecordReader<LongWritable, BytesWritable> {
    return new SourceReader(new fixed.FixedLengthSource(split as FileSplit, job));
  }
}
