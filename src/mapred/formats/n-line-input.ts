import type { LongWritable, Text } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { nLine } from '../../runtime/formats/index.js';
import type { FileSplit, JobConf } from '../../runtime/model/index.js';
import type { InputSplit, RecordReader } from '../components.js';
import type { Reporter } from '../reporter.js';
import { FileInputFormat } from './file-input-format.js';
import { LineRecordReader } from './text-input.js';

/** Lines under their offsets, with a set number of them in each split. It suits a file of parameters. */
export class NLineInputFormat extends FileInputFormat<LongWritable, Text> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.NLineInputFormat');
  /** Sets the lines in each split. */
  static readonly setNumLinesPerSplit: typeof nLine.setNumLinesPerSplit = nLine.setNumLinesPerSplit;
  /** The lines in each split, by default 1. */
  static readonly getNumLinesPerSplit: typeof nLine.getNumLinesPerSplit = nLine.getNumLinesPerSplit;

  override getSplits(job: JobConf, _numSplits: number): InputSplit[] {
    return nLine.cutByLines(job, this.listStatus(job));
  }

  getRecordReader(split: InputSplit, job: JobConf, _reporter: Reporter): RecordReader<LongWritable, Text> {
    return new LineRecordReader(job, split as FileSplit);
  }
}
