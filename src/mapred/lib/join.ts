import type { Writable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { compose, JoinSource, joinSplits, TupleWritable as Tuple } from '../../runtime/library/index.js';
import type { JobConf } from '../../runtime/model/index.js';
import type { InputFormat, InputSplit, RecordReader } from '../components.js';
import { SourceReader } from '../record-readers.js';
import type { Reporter } from '../reporter.js';

/** The values that the sources of a join have for one key, each at its source's place in the expression. */
export class TupleWritable extends Tuple {
  /** The name in SequenceFile headers. */
  static override readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.join.TupleWritable');
}

/**
 * Joins sources that are sorted and partitioned alike, before the mapper and with no shuffle.
 *
 * @example
 * ```ts
 * conf.setInputFormat(CompositeInputFormat);
 * conf.set('mapred.join.expr', CompositeInputFormat.compose('inner', SequenceFileInputFormat, shops, sales));
 * ```
 */
export class CompositeInputFormat<K = Writable, V = TupleWritable> implements InputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.join.CompositeInputFormat');
  /** Writes an expression, for the property `mapred.join.expr`. */
  static readonly compose: typeof compose = compose;

  getSplits(job: JobConf, _numSplits: number): InputSplit[] {
    return joinSplits(job);
  }

  getRecordReader(split: InputSplit, job: JobConf, _reporter: Reporter): RecordReader<K, V> {
    return new SourceReader(new JoinSource(split, job, TupleWritable));
  }
}
