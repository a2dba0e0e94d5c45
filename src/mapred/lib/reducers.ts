import type { IntWritable, LongWritable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { sumInts, sumLongs } from '../../runtime/library/index.js';
import { PURE } from '../../runtime/model/index.js';
import type { OutputCollector, Reducer, ValueIterator } from '../components.js';
import { MapReduceBase } from '../map-reduce-base.js';
import type { Reporter } from '../reporter.js';

/** Adds up each key's LongWritables. A sum past 64 bits is an error. */
export class LongSumReducer<K> extends MapReduceBase implements Reducer<K, LongWritable, K, LongWritable> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.LongSumReducer');
  /** @internal */
  static readonly [PURE]: boolean = true;

  reduce(
    key: K,
    values: ValueIterator<LongWritable>,
    output: OutputCollector<K, LongWritable>,
    _reporter: Reporter,
  ): void {
    output.collect(key, sumLongs(values));
  }
}

/** Adds up each key's IntWritables. A sum past 32 bits is an error. Hadoop has this class in the new API only. */
export class IntSumReducer<K> extends MapReduceBase implements Reducer<K, IntWritable, K, IntWritable> {
  /** The name that stands for the class in a Configuration. */
  static readonly javaName: string = builtIn(this, 'dualmr.mapred.IntSumReducer');
  /** @internal */
  static readonly [PURE]: boolean = true;

  reduce(
    key: K,
    values: ValueIterator<IntWritable>,
    output: OutputCollector<K, IntWritable>,
    _reporter: Reporter,
  ): void {
    output.collect(key, sumInts(values));
  }
}
