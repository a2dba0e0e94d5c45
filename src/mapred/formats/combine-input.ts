import type { Path } from '../../fs/index.js';
import type { LongWritable, Text, Writable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import {
  asWritten,
  CombinedSource,
  type CombineFileSplit,
  combineFiles,
  LineSource,
  recordDelimiter,
  SequenceSource,
} from '../../runtime/formats/index.js';
import type { JobConf } from '../../runtime/model/index.js';
import type { InputSplit, RecordReader } from '../components.js';
import { SourceReader, sourceOf } from '../record-readers.js';
import type { Reporter } from '../reporter.js';
import { DecompressingInputFormat } from './file-input-format.js';

/** The base of formats that pack many files into each split, up to `mapreduce.input.fileinputformat.split.maxsize`. */
export abstract class CombineFileInputFormat<K, V> extends DecompressingInputFormat<K, V> {
  #maxSize = 0;

  override getSplits(job: JobConf, _numSplits: number): InputSplit[] {
    const isSplitable = (file: Path): boolean => this.isSplitable(file.getFileSystem(job), file);
    return combineFiles(job, this.listStatus(job), isSplitable, this.#maxSize);
  }

  /** Sets the bytes at which a split is closed, in place of the job's `split.maxsize`. */
  protected setMaxSplitSize(size: number): void {
    this.#maxSize = size;
  }
}

/** Reads each range of a CombineFileSplit with a reader of its own. */
export class CombineFileRecordReader<K, V> extends SourceReader<K, V> {
  /** @param RangeReader A class that reads the range whose index it is given. */
  constructor(
    job: JobConf,
    split: CombineFileSplit,
    reporter: Reporter,
    RangeReader: new (split: CombineFileSplit, job: JobConf, reporter: Reporter, index: number) => RecordReader<K, V>,
  ) {
    super(new CombinedSource(split, job, (_range, index) => sourceOf(new RangeReader(split, job, reporter, index))));
  }
}

/** The lines of many files in each split, each under its offset in its own file. */
export class CombineTextInputFormat extends CombineFileInputFormat<LongWritable, Text> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.CombineTextInputFormat');
  /** @internal */ protected override readonly readsLines: boolean = true;

  getRecordReader(split: InputSplit, job: JobConf, _reporter: Reporter): RecordReader<LongWritable, Text> {
    const options = { delimiter: recordDelimiter(job) };
    return new SourceReader(
      new CombinedSource(split as CombineFileSplit, job, (range) => new LineSource(range, job, options)),
    );
  }
}

/** The records of many SequenceFiles in each split. */
export class CombineSequenceFileInputFormat<K = Writable, V = Writable> extends CombineFileInputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.CombineSequenceFileInputFormat');

  getRecordReader(split: InputSplit, job: JobConf, _reporter: Reporter): RecordReader<K, V> {
    return new SourceReader(
      new CombinedSource(split as CombineFileSplit, job, (range) => new SequenceSource<K, V>(range, job, asWritten)),
    );
  }
}
