import { parseDouble } from '../conf/values.js';
import { Text } from '../io/index.js';
import { builtIn } from '../java-base/classes.js';
import { IllegalArgumentException, NumberFormatException } from '../java-base/errors.js';
import { doubleToString } from '../java-base/float-text.js';
import { checkedLong, type Long } from '../java-base/long.js';
import type { OutputCollector, Reducer, ValueIterator } from '../mapred/components.js';
import { MapReduceBase } from '../mapred/map-reduce-base.js';
import { addLongs } from '../runtime/library/sums.js';

/** What becomes of one key's values. */
interface Aggregator {
  /** Fewer values that stand for the same. */
  combine(values: Iterable<Text>): Iterable<string>;
  report(values: Iterable<Text>): string;
}

const AGGREGATORS: Record<string, Aggregator> = {
  LongValueSum: folding(parseLong, addLongs, (sum) => `${checkedLong(sum, 'a LongValueSum')}`),
  LongValueMax: folding(parseLong, larger, String),
  LongValueMin: folding(parseLong, smaller, String),
  StringValueMax: folding(String, larger, String),
  StringValueMin: folding(String, smaller, String),
  DoubleValueSum: folding(
    parseDecimal,
    (a, b) => a + b,
    (sum) => doubleToString(sum + 0),
  ),
  UniqValueCount: { combine: distinct, report: (values) => `${distinct(values).size}` },
  ValueHistogram: {
    combine: (values) => Array.from(histogram(values), ([item, count]) => `${item}\t${count}`),
    report: (values) => summary([...histogram(values).values()]),
  },
};

/** `-reducer aggregate`: a key such as `LongValueSum:word` names what to do with its values. */
export class ValueAggregatorReducer extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.aggregate.ValueAggregatorReducer');

  reduce(key: Text, values: ValueIterator<Text>, output: OutputCollector<Text, Text>): void {
    const [aggregator, name] = parseKey(key);
    output.collect(name, new Text(aggregator.report(values)));
  }
}

/** The combiner that goes with {@link ValueAggregatorReducer}. */
export class ValueAggregatorCombiner extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.aggregate.ValueAggregatorCombiner');

  reduce(key: Text, values: ValueIterator<Text>, output: OutputCollector<Text, Text>): void {
    for (const value of parseKey(key)[0].combine(values)) output.collect(key, new Text(value));
  }
}

function parseKey(key: Text): [aggregator: Aggregator, name: Text] {
  const [bytes, colon] = [key.getBytes(), key.find(':')];
  const type = Text.decode(bytes, 0, Math.max(0, colon));
  if (Object.hasOwn(AGGREGATORS, type)) return [AGGREGATORS[type], new Text().view(bytes, colon + 1, bytes.length)];
  throw new IllegalArgumentException(
    `For -reducer aggregate, a key must start with one of ${Object.keys(AGGREGATORS).join(', ')} and a colon.`,
  );
}

function folding<T>(parse: (text: string) => T, fold: (a: T, b: T) => T, print: (result: T) => string): Aggregator {
  const report = (values: Iterable<Text>): string => {
    let result: T | undefined;
    for (const value of values) result = result === undefined ? parse(`${value}`) : fold(result, parse(`${value}`));
    return print(result as T);
  };
  return { report, combine: (values) => [report(values)] };
}

function larger<T extends Long | string>(a: T, b: T): T {
  return b > a ? b : a;
}

function smaller<T extends Long | string>(a: T, b: T): T {
  return b < a ? b : a;
}

function parseLong(text: string): Long {
  if (!/^[+-]?\d{1,40}$/.test(text)) throw new NumberFormatException(`${JSON.stringify(text)} is no whole number.`);
  return checkedLong(text.length < 16 ? Number(text) : BigInt(text), 'an aggregate');
}

function parseDecimal(text: string): number {
  const value = parseDouble(text.trim());
  if (value === undefined) throw new NumberFormatException(`${JSON.stringify(text)} is no number.`);
  return value;
}

function distinct(values: Iterable<Text>): Set<string> {
  const items = new Set<string>();
  for (const value of values) items.add(`${value}`);
  return items;
}

/** A value is an item, or an item, a tab and how often it counts. */
function histogram(values: Iterable<Text>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const value of values) {
    const [, item = `${value}`, count = '1'] = /^(.*)\t([^\t]*)$/s.exec(`${value}`) ?? [];
    counts.set(item, (counts.get(item) ?? 0) + Number(parseLong(count)));
  }
  return counts;
}

/** How many items there are, and the least, median, greatest, mean and standard deviation of their counts. */
function summary(counts: number[]): string {
  const size = counts.sort((a, b) => a - b).length;
  const mean = counts.reduce((sum, count) => sum + count, 0) / size;
  const deviation = Math.sqrt(counts.reduce((sum, count) => sum + (count - mean) ** 2, 0) / size);
  return [size, counts[0], counts[size >> 1], counts[size - 1], doubleToString(mean), doubleToString(deviation)].join(
    '\t',
  );
}
