// One order for each way that the shuffle sorts. `rank` says the same as the comparator, but on plain values.
import fc from 'fast-check';
import {
  BytesWritable,
  DataOutput,
  DoubleWritable,
  IntWritable,
  LongWritable,
  Text,
  WritableComparator,
} from '../../src/io/index.js';
import { looseRadixes } from '../../src/io/order/radix-comparator.js';
import { KeyOrder } from '../../src/runtime/shuffle/key-order.js';

const ascending = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
const byUtf8 = (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b));

/** Few letters, so that keys repeat; a zero, which looks like padding; and prefixes on both sides of each limit. */
const words = fc
  .tuple(
    fc.constantFrom('', '', 'prefix', 'p'.repeat(126), 'p'.repeat(300)),
    fc.string({ unit: fc.constantFrom('a', 'A', 'b', '\0', 'é', '😀'), maxLength: 6 }),
  )
  .map((parts) => parts.join(''));
const ints = fc.oneof(fc.integer(), fc.integer({ min: -3, max: 3 }), fc.constantFrom(-(2 ** 31), 2 ** 31 - 1));
const longs = fc.oneof(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), ints.map(BigInt), fc.constant(2n ** 63n - 1n));

/** A key of the user's own: a name, then a number. */
export class Visit {
  constructor([name, time] = ['', 0]) {
    this.name = new Text(name);
    this.time = time;
  }

  write(output) {
    this.name.write(output);
    output.writeInt(this.time);
  }

  readFields(input) {
    this.name.readFields(input);
    this.time = input.readInt();
  }

  compareTo(other) {
    return this.name.compareTo(other.name) || this.time - other.time;
  }
}

class IgnoringCase extends WritableComparator {
  compare(a, b) {
    return ascending(a.toString().toLowerCase(), b.toString().toLowerCase());
  }
}

class LongestFirst extends WritableComparator {
  compareRaw(_a, _aStart, aLength, _b, _bStart, bLength) {
    return bLength - aLength;
  }
}

/** Like the key-field comparator, it has digits that tell only part of the order. */
class ShortestFirst extends WritableComparator {
  static {
    looseRadixes.set(ShortestFirst.prototype.compareRaw, () => ({
      digit: (_bytes, start, end, depth) => (depth === 0 ? (end - start) >> 2 : 0),
      width: () => 1,
    }));
  }

  compareRaw(_a, _aStart, aLength, _b, _bStart, bLength) {
    return aLength - bLength;
  }
}

export const orderOf = (keyClass, comparator = WritableComparator.get(keyClass)) =>
  new KeyOrder(comparator, keyClass, 'compare', undefined);

function caseOf(name, keyClass, values, rank, comparator) {
  return { name, order: orderOf(keyClass, comparator), values, rank, keyOf: (value) => new keyClass(value) };
}

const visits = fc.tuple(words, ints);
const doubles = fc.double({ noNaN: true }).filter((value) => !Object.is(value, -0));
const byLength = (a, b) => Buffer.byteLength(a) - Buffer.byteLength(b);
const byLowerCase = (a, b) => ascending(a.toLowerCase(), b.toLowerCase());

export const ORDERS = [
  caseOf('Text', Text, words, byUtf8),
  caseOf('BytesWritable', BytesWritable, words.map(Buffer.from), Buffer.compare),
  caseOf('IntWritable', IntWritable, ints, ascending),
  caseOf('DoubleWritable', DoubleWritable, doubles, ascending),
  caseOf('LongWritable', LongWritable, longs, ascending),
  caseOf('decreasing longs', LongWritable, longs, (a, b) => ascending(b, a), new LongWritable.DecreasingComparator()),
  caseOf("a key's compareTo", Visit, visits, (a, b) => byUtf8(a[0], b[0]) || a[1] - b[1]),
  caseOf('a comparator of objects', Text, words, byLowerCase, new IgnoringCase(Text)),
  caseOf('a comparator of bytes', Text, words, (a, b) => byLength(b, a), new LongestFirst(Text)),
  caseOf('a comparator with digits', Text, words, byLength, new ShortestFirst(Text)),
];

/** Writables as the shuffle holds keys: side by side, with where each starts. */
export function keyListOf(keys) {
  const output = new DataOutput();
  const at = new Int32Array(keys.length + 1);
  for (const [id, key] of keys.entries()) {
    key.write(output);
    at[id + 1] = output.position;
  }
  return { bytes: output.bytes, at };
}

export const listsOf = (values, maxLength) => fc.array(values, { maxLength, size: 'max' });
