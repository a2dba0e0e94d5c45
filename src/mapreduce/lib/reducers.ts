import type { IntWritable, LongWritable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { sumInts, sumLongs } from '../../runtime/library/index.js';
import { PURE } from '../../runtime/model/index.js';
import type { Context } from '../contexts.js';
import { Reducer } from '../reducer.js';

/** Adds up each key's IntWritables. A sum past 32 bits is an error. */
export class IntSumReducer<K> extends Reducer<K, IntWritable, K, IntWritable> {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer');
  /** @internal */
  static readonly [PURE]: boolean = true;

  override reduce(key: K, values: Iterable<IntWritable>, context: Context<K, IntWritable>): void {
    context.write(key, sumInts(values));
  }
}

/** Adds up each key's LongWritables. A sum past 64 bits is an error. */
export class LongSumReducer<K> extends Reducer<K, LongWritable, K, LongWritable> {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer');
  /** @internal */
  static readonly [PURE]: boolean = true;

  override reduce(key: K, values: Iterable<LongWritable>, context: Context<K, LongWritable>): void {
    context.write(key, sumLongs(values));
  }
}
