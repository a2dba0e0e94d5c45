import type { Writable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import {
  compose,
  JOIN_COMPARATOR,
  JOIN_EXPR,
  JoinSource,
  joinSplits,
  TupleWritable,
} from '../../runtime/library/index.js';
import type { InputSplit } from '../../runtime/model/index.js';
import type { TaskAttemptContext } from '../contexts.js';
import { SourceReader } from '../formats/source-reader.js';
import { InputFormat, type RecordReader } from '../input-format.js';
import type { JobContext } from '../job-context.js';

/**
 * Joins sources that are sorted and partitioned alike, before the mapper and with no shuffle.
 *
 * @example
 * ```ts
 * const expression = CompositeInputFormat.compose('inner', SequenceFileInputFormat, shops, sales);
 * job.setInputFormatClass(CompositeInputFormat);
 * job.getConfiguration().set(CompositeInputFormat.JOIN_EXPR, expression);
 * ```
 */
export class CompositeInputFormat<K = Writable, V = TupleWritable> extends InputFormat<K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.join.CompositeInputFormat');
  /** The property that holds the expression. */
  static readonly JOIN_EXPR: string = JOIN_EXPR;
  /** The property that names the comparator by which the sources are sorted, if that is not their keys' own. */
  static readonly JOIN_COMPARATOR: string = JOIN_COMPARATOR;
  /** Writes an expression, for {@link JOIN_EXPR}. */
  static readonly compose: typeof compose = compose;

  getSplits(context: JobContext): InputSplit[] {
    return joinSplits(context.conf);
  }

  createRecordReader(_split: InputSplit, _context: TaskAttemptContext): RecordReader<K, V> {
    return new SourceReader((split, { conf }) => new JoinSource(split, conf, TupleWritable));
  }
}
