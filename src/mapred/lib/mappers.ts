import { LongWritable, type Text } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { type Finder, findTokens, matchFinder } from '../../runtime/library/index.js';
import type { JobConf } from '../../runtime/model/index.js';
import type { Mapper, OutputCollector } from '../components.js';
import { MapReduceBase } from '../map-reduce-base.js';
import type { Reporter } from '../reporter.js';

/** Swaps each key with its value. */
export class InverseMapper<K, V> extends MapReduceBase implements Mapper<K, V, V, K> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.InverseMapper');

  map(key: K, value: V, output: OutputCollector<V, K>, _reporter: Reporter): void {
    output.collect(value, key);
  }
}

/** Emits each match of the Java pattern in `mapreduce.mapper.regex`, with a count of 1. */
export class RegexMapper<K> extends MapReduceBase implements Mapper<K, Text, Text, LongWritable> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.RegexMapper');

  #find!: Finder;

  override configure(job: JobConf): void {
    this.#find = matchFinder(job);
  }

  map(_key: K, line: Text, output: OutputCollector<Text, LongWritable>, _reporter: Reporter): void {
    this.#find(line, (match) => output.collect(match, new LongWritable(1)));
  }
}

/** Emits each word of a line, with a count of 1 as a LongWritable. */
export class TokenCountMapper<K> extends MapReduceBase implements Mapper<K, Text, Text, LongWritable> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.TokenCountMapper');

  map(_key: K, line: Text, output: OutputCollector<Text, LongWritable>, _reporter: Reporter): void {
    findTokens(line, (word) => output.collect(word, new LongWritable(1)));
  }
}
