import { IntWritable, LongWritable, type Text } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { type Finder, findTokens, GROUP, matchFinder, PATTERN } from '../../runtime/library/index.js';
import type { Context } from '../contexts.js';
import { Mapper } from '../mapper.js';

/** Swaps each key with its value. */
export class InverseMapper<K, V> extends Mapper<K, V, V, K> {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.map.InverseMapper');

  override map(key: K, value: V, context: Context<V, K>): void {
    context.write(value, key);
  }
}

/** Emits each match of a Java pattern, with a count of 1. */
export class RegexMapper<K> extends Mapper<K, Text, Text, LongWritable> {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.map.RegexMapper');
  /** The property that holds the pattern. */
  static readonly PATTERN: string = PATTERN;
  /** The property that names the group to emit, by default the whole match. */
  static readonly GROUP: string = GROUP;

  #find!: Finder;

  override setup(context: Context<Text, LongWritable>): void {
    this.#find = matchFinder(context.getConfiguration());
  }

  override map(_key: K, line: Text, context: Context<Text, LongWritable>): void {
    this.#find(line, (match) => context.write(match, new LongWritable(1)));
  }
}

/** Emits each word of a line, with a count of 1 as an IntWritable. */
export class TokenCounterMapper extends Mapper<unknown, Text, Text, IntWritable> {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper');

  override map(_key: unknown, line: Text, context: Context<Text, IntWritable>): void {
    findTokens(line, (word) => context.write(word, new IntWritable(1)));
  }
}

/** Emits each word with a LongWritable, as the old API's class does, so that a migrated job keeps its types. */
export class TokenCountMapper<K> extends Mapper<K, Text, Text, LongWritable> {
  /** The name that stands for the class in a Configuration. */
  static override readonly javaName: string = builtIn(this, 'dualmr.mapreduce.TokenCountMapper');

  override map(_key: K, line: Text, context: Context<Text, LongWritable>): void {
    findTokens(line, (word) => context.write(word, new LongWritable(1)));
  }
}
