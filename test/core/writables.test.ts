import { readFileSync } from 'node:fs';
import * as dualmr from 'dualmr';
import {
  BytesWritable,
  DataInputBuffer,
  DataOutputBuffer,
  IntWritable,
  LongWritable,
  Text,
  WritableComparator,
} from 'dualmr';
import { HashPartitioner } from 'dualmr/mapreduce';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const vectors = JSON.parse(readFileSync('test/fixtures/vectors.json', 'utf8'));
const hex = (bytes) => Buffer.from(bytes).toString('hex');

function create(name, value, bytesHex) {
  if (name === 'NullWritable') return dualmr.NullWritable.get();
  if (bytesHex !== undefined || name === 'BytesWritable')
    return new dualmr[name](Buffer.from(bytesHex ?? value, 'hex'));
  return new dualmr[name](/Long/.test(name) ? BigInt(value) : /Float|Double/.test(name) ? Number(value) : value);
}

function bytesOf(write) {
  const output = new DataOutputBuffer();
  write(output);
  return output.getData();
}

function inputOf(bytes) {
  const input = new DataInputBuffer();
  input.reset(bytes);
  return input;
}

describe.each(Object.entries(vectors.writables))('%s', (name, cases) => {
  test("has Hadoop's bytes, hash, partition and text", () => {
    for (const vector of cases) {
      const writable = create(name, vector.value, vector.bytesHex);
      expect(hex(bytesOf((output) => writable.write(output)))).toBe(vector.hex);
      expect(writable.hashCode()).toBe(vector.hashCode);
      expect(new HashPartitioner().getPartition(writable, null, 7)).toBe(vector.partition7);
      if (name === 'Text' && vector.bytesHex) expect(() => writable.toString()).toThrow(/not UTF-8/);
      else expect(writable.toString()).toBe(vector.toString);

      const copy = new dualmr[name]();
      copy.readFields(inputOf(Buffer.from(vector.hex, 'hex')));
      expect(copy.compareTo(writable)).toBe(0);
    }
  });
});

test.each(Object.entries(vectors.sortOrder))("%s sorts in Hadoop's order, as objects and as bytes", (name, order) => {
  const serialized = (values) => values.map((value) => bytesOf((output) => create(name, value).write(output)));
  const comparator = WritableComparator.get(dualmr[name]);
  const raw = serialized(order.input).sort((a, b) => comparator.compareRaw(a, 0, a.length, b, 0, b.length));
  expect(raw.map(hex)).toEqual(serialized(order.sortedRaw).map(hex));
  expect(order.input.toSorted((a, b) => create(name, a).compareTo(create(name, b)))).toEqual(order.sortedCompareTo);
});

test('every primitive reads back as written', () => {
  const long = fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n });
  const property = fc.property(
    long,
    fc.integer(),
    fc.double(),
    fc.string({ unit: 'binary' }),
    (big, int, double, text) => {
      const input = inputOf(
        bytesOf((output) => {
          output.writeLong(big);
          output.writeVLong(big);
          output.writeVInt(int);
          output.writeDouble(double);
          output.writeUTF(`${text}\ud800\0`);
          Text.writeString(output, text.repeat(30));
        }),
      );
      expect([
        BigInt(input.readExactLong()),
        BigInt(input.readExactVLong()),
        input.readVInt(),
        input.readDouble(),
      ]).toEqual([big, big, int, double]);
      expect([input.readUTF(), Text.readString(input)]).toEqual([`${text}\ud800\0`, text.repeat(30)]);
      expect(() => input.readByte()).toThrow(dualmr.EOFException);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([2 ** 31, Number.NaN, 1.5, '7', undefined])('%s does not fit an IntWritable', (value) => {
  expect(() => new IntWritable().set(value)).toThrow(/does not fit an IntWritable/);
});

test('a LongWritable never rounds', () => {
  const large = new LongWritable(2n ** 53n + 1n);
  expect(() => large.get()).toThrow(/getBigInt/);
  expect(large.getBigInt()).toBe(9007199254740993n);
  expect(() => new LongWritable(2 ** 53 + 2)).toThrow(/pass a bigint/);
});

test('getBytes is exactly the content', () => {
  const text = new Text('a long first content');
  text.set('é');
  expect(hex(text.getBytes())).toBe('c3a9');
  const bytes = new BytesWritable(Uint8Array.of(1, 2, 3));
  bytes.setSize(2);
  expect(hex(bytes.getBytes())).toBe('0102');
});

test('appending to a Text leaves those that share its bytes alone', () => {
  const [first, second] = [new Text('ab'), new Text()];
  first.append(Buffer.from('c'));
  second.set(first);
  first.append(Buffer.from('d'));
  second.append(Buffer.from('xyz'), 1, 1);
  expect([`${first}`, `${second}`]).toEqual(['abcd', 'abcy']);
});

test('a Text finds by byte position', () => {
  const text = new Text('a中b中');
  expect([text.find('中'), text.find('中', 2), text.find('c'), text.charAt(1), text.charAt(2)]).toEqual([
    1, 5, -1, 0x4e2d, -1,
  ]);
});
