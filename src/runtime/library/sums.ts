import { IntWritable, LongWritable } from '../../io/index.js';
import type { Long } from '../../java-base/long.js';

/** The exact sum, as a bigint once a number cannot hold it. */
export function addLongs(a: Long, b: Long): Long {
  const sum = typeof a === 'number' && typeof b === 'number' ? a + b : Number.NaN;
  return Number.isSafeInteger(sum) ? sum : BigInt(a) + BigInt(b);
}

export function sumLongs(values: Iterable<LongWritable>): LongWritable {
  let sum: Long = 0;
  for (const value of values) sum = addLongs(sum, value.getExact());
  return new LongWritable(sum);
}

export function sumInts(values: Iterable<IntWritable>): IntWritable {
  let sum = 0;
  for (const value of values) sum += value.get();
  return new IntWritable(sum);
}
