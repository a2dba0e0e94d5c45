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
import type { AwaitedSource, InputSplit } from '../../runtime/model/index.js';
import type { MaybePromise } from '../../util/maybe-async.js';
import { startReader } from '../adapters/formats.js';
import type { TaskAttemptContext } from '../contexts.js';
import type { RecordReader } from '../input-format.js';
import type { JobContext } from '../job-context.js';
import { DecompressingInputFormat } from './file-input-format.js';
import { SourceReader } from './source-reader.js';

/** The base of formats that pack many files into each split, up to `mapreduce.input.fileinputformat.split.maxsize`. */
export abstract class CombineFileInputFormat<K, V> extends DecompressingInputFormat<K, V> {
  #maxSize = 0;

  override getSplits(context: JobContext): InputSplit[] {
    return combineFiles(
      context.conf,
      this.listStatus(context),
      (file) => this.isSplitable(context, file),
      this.#maxSize,
    );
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
    split: CombineFileSplit,
    context: TaskAttemptContext,
    RangeReader: new (split: CombineFileSplit, context: TaskAttemptContext, index: number) => RecordReader<K, V>,
  ) {
    const openRange = (_range: InputSplit, index: number): MaybePromise<AwaitedSource<K, V>> =>
      startReader(new RangeReader(split, context, index), split, context);
    super(() => new CombinedSource(split, context.conf, openRange));
  }
}

/** The lines of many files in each split, each under its offset in its own file. */
export class CombineTextInputFormat extends CombineFileInputFormat<LongWritable, Text> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat');
  /** @internal */ protected override readonly readsLines: boolean = true;

  createRecordReader(_split: InputSplit, _context: TaskAttemptContext): RecordReader<LongWritable, Text> {
    return new SourceReader((split, { conf }) => {
      const options = { delimiter: recordDelimiter(conf), keyCoversDropped: true };
      return new CombinedSource(split as CombineFileSplit, conf, (range) => new LineSource(range, conf, options));
    });
  }
}

/** The records of many SequenceFiles in each split. */
export class CombineSequenceFileInputFormat<K = Writable, V = Writable> extends CombineFileInputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(
    this,
    'org.apache.hadoop.mapreduce.lib.input.CombineSequenceFileInputFormat',
  );

  createRecordReader(_split: InputSplit, _context: TaskAttemptContext): RecordReader<K, V> {
    return new SourceReader(
      (split, { conf }) =>
        new CombinedSource(
          split as CombineFileSplit,
          conf,
          (range) => new SequenceSource<K, V>(range, conf, asWritten),
        ),
    );
  }
}
