import {
  ArrayWritable,
  DataInputBuffer,
  DataInputStream,
  DataOutputBuffer,
  DoubleWritable,
  GenericWritable,
  IntWritable,
  IOUtils,
  MapWritable,
  SortedMapWritable,
  Text,
  TwoDArrayWritable,
  WritableUtils,
} from 'dualmr';
import { expect, test } from 'vitest';

function inputOf(bytes) {
  const input = new DataInputBuffer();
  input.reset(bytes);
  return input;
}

class Point {
  x = 0;
  write(output) {
    output.writeInt(this.x);
  }
  readFields(input) {
    this.x = input.readInt();
  }
}

test('a MapWritable finds keys by content, with or without equals', () => {
  const map = new MapWritable();
  expect(map.put(new Text('a'), new IntWritable(1))).toBeNull();
  expect(map.put(new Text('a'), new IntWritable(2)).get()).toBe(1);
  map.put(new Point(), new DoubleWritable(0.5));
  // The same bytes as the Point, in another class.
  map.put(new IntWritable(0), new Text('zero'));
  const copy = WritableUtils.clone(map);
  expect([copy.size(), copy.get(new Point()).get(), copy.containsValue(new Text('zero')), copy.equals(map)]).toEqual([
    3,
    0.5,
    true,
    true,
  ]);
  expect([
    `${copy.remove(new IntWritable(0))}`,
    copy.remove(new IntWritable(0)),
    copy.containsKey(new IntWritable(0)),
  ]).toEqual(['zero', null, false]);
  expect([copy.equals(map), new MapWritable(map).hashCode()]).toEqual([false, map.hashCode()]);
  expect(() => map.put('a', new Text())).toThrow(/holds only Writables/);
});

test('a MapWritable that is damaged or nested without end is refused', () => {
  expect(() => new MapWritable().readFields(inputOf(Uint8Array.of(0, 0, 0, 0, 1, 9)))).toThrow(
    /no Writable class for the id 9/,
  );
  const nested = Buffer.from('000000000187'.repeat(20_000), 'hex');
  expect(() => new MapWritable().readFields(inputOf(nested))).toThrow(/nested more than 500 deep/);
});

test('an ArrayWritable is read back through a subclass', () => {
  class Ints extends ArrayWritable {
    constructor() {
      super(IntWritable);
    }
  }
  const ints = new Ints();
  ints.set([new IntWritable(4), new IntWritable(2)]);
  expect(WritableUtils.clone(ints).toStrings()).toEqual(['4', '2']);
  expect(() => WritableUtils.clone(new ArrayWritable(['a']))).toThrow(/Use a subclass/);
  expect(() => ints.readFields(inputOf(Uint8Array.of(0x0f, 0, 0, 0)))).toThrow(/Wanted 4 bytes/);
  ints.set([new Text('4')]);
  expect(() => WritableUtils.toByteArray(ints)).toThrow(/of IntWritable holds a value of the class Text/);
});

test('WritableUtils reads what it writes, and never rounds', () => {
  const output = new DataOutputBuffer();
  WritableUtils.writeVInt(output, -300);
  WritableUtils.writeStringArray(output, ['é', null]);
  WritableUtils.writeVLong(output, 2n ** 60n + 1n);
  WritableUtils.writeVLong(output, 2n ** 60n + 1n);
  const input = inputOf(output.getData());
  expect([
    WritableUtils.readVInt(input),
    WritableUtils.readStringArray(input),
    WritableUtils.readExactVLong(input),
  ]).toEqual([-300, ['é', null], 2n ** 60n + 1n]);
  expect(() => WritableUtils.readVLong(input)).toThrow(/readExactVLong/);
  expect([WritableUtils.getVIntSize(-300), WritableUtils.decodeVIntSize(output.getData()[0])]).toEqual([3, 3]);
});

test('a SortedMapWritable keeps its keys in order', () => {
  const map = new SortedMapWritable();
  for (const key of [5, -1, 9, 5, 3]) map.put(new IntWritable(key), new Text(`v${key}`));
  const copy = WritableUtils.clone(map);
  expect([`${copy.remove(new IntWritable(9))}`, copy.remove(new IntWritable(4))]).toEqual(['v9', null]);
  expect([`${copy}`, `${map.firstKey()}`, `${map.lastKey()}`]).toEqual(['{-1=v-1, 3=v3, 5=v5}', '-1', '9']);
  expect(() => new SortedMapWritable().firstKey()).toThrow(/empty/);
});

test('GenericWritable and TwoDArrayWritable are read back through subclasses', () => {
  class Grid extends TwoDArrayWritable {
    constructor(rows) {
      super(Text, rows);
    }
  }
  class Either extends GenericWritable {
    getTypes = () => [Text, Grid];
  }
  const either = new Either();
  either.set(new Grid([[new Text('a'), new Text('b')], []]));
  expect(WritableUtils.clone(either).get().toArray().map(String)).toEqual(['a,b', '']);
  expect(() => either.set(new IntWritable())).toThrow(/does not list IntWritable/);
});

test('IOUtils copies, closes as Hadoop does, and fills a range or throws', () => {
  let closed = 0;
  const source = (left) =>
    new DataInputStream({
      read: (target, offset) => (left-- > 0 ? target.fill(7, offset, offset + 1) && 1 : -1),
      close: () => closed++,
    });
  const copied = new DataOutputBuffer();
  const sink = { write: (...range) => copied.write(...range), close: () => closed++ };
  IOUtils.copyBytes(source(2), sink, 4096);
  expect(closed).toBe(0);
  IOUtils.copyBytes(source(1), sink, 4096, true);
  IOUtils.closeStream(null);
  expect([closed, [...copied.getData()]]).toEqual([2, [7, 7, 7]]);
  const target = new Uint8Array(4);
  IOUtils.readFully(source(9), target, 1, 2);
  expect([...target]).toEqual([0, 7, 7, 0]);
  expect(() => IOUtils.readFully(source(1), target, 0, 2)).toThrow(/ended after 1/);
});
