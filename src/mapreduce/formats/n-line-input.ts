import type { LongWritable, Text } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { nLine } from '../../runtime/formats/index.js';
import type { InputSplit } from '../../runtime/model/index.js';
import type { TaskAttemptContext } from '../contexts.js';
import type { RecordReader } from '../input-format.js';
import type { JobContext } from '../job-context.js';
import { FileInputFormat } from './file-input-format.js';
import { LineRecordReader } from './text-input.js';

/** Lines under their offsets, with a set number of them in each split. It suits a file of parameters. */
export class NLineInputFormat extends FileInputFormat<LongWritable, Text> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.input.NLineInputFormat');
  /** The property that holds the lines in each split. */
  static readonly LINES_PER_MAP: string = nLine.LINES_PER_MAP;
  /** Sets the lines in each split. */
  static readonly setNumLinesPerSplit: typeof nLine.setNumLinesPerSplit = nLine.setNumLinesPerSplit;
  /** The lines in each split, by default 1. */
  static readonly getNumLinesPerSplit: typeof nLine.getNumLinesPerSplit = nLine.getNumLinesPerSplit;
  /** Cuts one file after every so many lines. */
  static readonly getSplitsForFile: typeof nLine.getSplitsForFile = nLine.getSplitsForFile;

  override getSplits(context: JobContext): InputSplit[] {
    return nLine.cutByLines(context.getConfiguration(), this.listStatus(context));
  }

  createRecordReader(_split: InputSplit, _context: TaskAttemptContext): RecordReader<LongWritable, Text> {
    return new LineRecordReader();
  }
}
