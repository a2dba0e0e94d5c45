import {
  BytesWritable,
  DoubleWritable,
  FloatWritable,
  IntWritable,
  LongWritable,
  Text,
  VLongWritable,
  WritableComparator,
} from 'dualmr';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apis } from './support/apis.js';
import { partsOf } from './support/files.js';

class Pair {
  constructor([name, number] = ['', 0]) {
    Object.assign(this, { name, number });
  }
  write(output) {
    output.writeUTF(this.name);
    output.writeVInt(this.number);
  }
  readFields(input) {
    Object.assign(this, { name: input.readUTF(), number: input.readVInt() });
  }
  compareTo(other) {
    return byValue(this.name, other.name) || this.number - other.number;
  }
  hashCode() {
    return this.number;
  }
  toString() {
    return `${this.name}:${this.number}`;
  }
}

const byValue = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
const byBytes = (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b));
const totalOrder = (a, b) =>
  Number.isNaN(a) - Number.isNaN(b) || byValue(a, b) || (a === 0 ? byValue(1 / a, 1 / b) : 0);
const long = fc.oneof(fc.bigInt({ min: -300n, max: 300n }), fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }));
const word = fc
  .tuple(
    fc.constantFrom('', 'a shared prefix ', 'x'.repeat(126)),
    fc.string({ unit: fc.constantFrom('a', 'b', '\0', 'é', '\uffff', '😀'), maxLength: 9 }),
  )
  .map((parts) => parts.join(''));

/** Each key class, with its values and an order worked out without dualmr. */
const KEYS = [
  [Text, word, byBytes],
  [BytesWritable, word.map((text) => Buffer.from(text)), byBytes],
  [IntWritable, fc.integer(), byValue],
  [LongWritable, long, byValue],
  [VLongWritable, long, byValue],
  [FloatWritable, fc.float(), totalOrder],
  [DoubleWritable, fc.double(), totalOrder],
  [
    Pair,
    fc.tuple(fc.constantFrom('a', 'b', 'ab'), fc.integer({ min: -200, max: 200 })),
    (a, b) => byValue(a[0], b[0]) || a[1] - b[1],
  ],
];

const coarse = (key) => `${key}`.length % 3;

class Reversed extends WritableComparator {
  compare(a, b) {
    return b.compareTo(a);
  }
}

/** Finds keys of different bytes equal. */
class Coarse extends WritableComparator {
  compare(a, b) {
    return coarse(a) - coarse(b);
  }
}

const jobs = fc.constantFrom(...KEYS).chain(([Key, value, order]) =>
  fc.record({
    api: fc.constantFrom(...apis),
    type: fc.constant({ Key, order }),
    pool: fc.array(value, { minLength: 1, maxLength: 200, size: 'max' }),
    picks: fc.array(fc.nat(), { maxLength: 500, size: 'max' }),
    sort: fc.constantFrom(undefined, undefined, Reversed, Coarse),
    combine: fc.boolean(),
    // The first records share one value, which the sort buffer only counts.
    alike: fc.constantFrom(0, 0, 130, 300, 500),
    reducers: fc.integer({ min: 1, max: 4 }),
    bufferBytes: fc.constantFrom(300, 3000, 1 << 20),
    splitBytes: fc.constantFrom(200, 700, 1 << 20),
    factor: fc.constantFrom(2, 5, 256),
  }),
);

test('a random job gives what a naive model gives', async () => {
  const property = fc.asyncProperty(
    jobs,
    async ({ api, type: { Key, order }, pool, picks, sort, combine, alike, reducers, ...sizes }) => {
      const records = picks.map((pick, line) => ({
        line,
        label: line < alike && !(combine && sort === Coarse) ? 'same' : `${line}`,
        value: pool[pick % pool.length],
        key: new Key(pool[pick % pool.length]),
      }));
      const compare =
        sort === Coarse ? (a, b) => coarse(a.key) - coarse(b.key) : (a, b) => (sort ? -1 : 1) * order(a.value, b.value);
      const expected = Array.from({ length: reducers }, (_, partition) => {
        const sorted = records
          .filter(({ key }) => (key.hashCode() & 0x7fffffff) % reducers === partition)
          .sort(compare);
        return sorted
          .map((record, i) =>
            i > 0 && compare(sorted[i - 1], record) === 0 ? `,${record.label}` : `\n${record.key}\t${record.label}`,
          )
          .join('');
      });

      const combiner = api.reducer((key, values, { emit }) => {
        const joined = new Text();
        for (const value of values) joined.set(joined.getLength() > 0 ? `${joined},${value}` : value);
        emit(sort === Coarse ? records[Number.parseInt(`${joined}`, 10)].key : key, joined);
      });
      const { files } = await api.run(records.map(({ line }) => `${line}\n`).join(''), {
        mapper: api.mapper((line, _, { emit }) => emit(records[line].key, new Text(records[line].label))),
        combiner: combine ? combiner : undefined,
        reducer: api.reducer((key, values, { emit }) => emit(new Text(`${key}`), new Text([...values].join()))),
        key: Key,
        sort,
        reducers,
        properties: {
          'io.sort.mb': sizes.bufferBytes / 2 ** 20,
          'fs.local.block.size': sizes.splitBytes,
          'io.sort.factor': sizes.factor,
        },
      });
      expect(partsOf(files)).toEqual(expected.map((part) => part && `${part.slice(1)}\n`));
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 150 });
});

test.each(apis)('$name API: a repeated value is a record each time, read or not, grouped or not', async (api) => {
  class Never extends WritableComparator {
    constructor() {
      super(Text);
    }
    compare() {
      return 1;
    }
  }
  const input = `${'a\t1\n'.repeat(300)}${'b\t1\n'.repeat(3)}`;
  const all = api.reducer((key, values, { emit }) => emit(key, new Text(`${new Set(values).size}`)));
  const first = api.reducer((key, [value], { emit }) => emit(key, value));
  const merging = { 'fs.local.block.size': 200, 'io.sort.factor': 2, 'dualmr.values.reversed': true };
  expect((await api.run(input, { reducer: all, properties: merging })).text).toBe('a\t300\nb\t3\n');
  expect((await api.run(input, { reducer: first })).text).toBe('a\t1\nb\t1\n');
  expect((await api.run(input, { reducer: all, grouping: Never })).text).toBe(input);
});

test.each(['distinct', 'repeated'])('%s keys stay sorted and in order across many blocks', async (kind) => {
  const [api] = apis;
  const count = 150_000;
  const keyOf = (i) => (kind === 'repeated' ? i % 3 : i < 140_000 ? (i * 7919) % 140_000 : i % 5).toString(36);
  const mapper = api.mapper((_key, _value, { emit }) => {
    for (let i = 0; i < count; i++) emit(new Text(keyOf(i)), new IntWritable(i));
  });
  const expected = Array.from({ length: count }, (_, i) => [keyOf(i), i]).sort(([a], [b]) => byValue(a, b));
  const { text } = await api.run('go\n', { mapper, value: IntWritable });
  expect(text === expected.map((record) => `${record.join('\t')}\n`).join('')).toBe(true);
});

class Reading {
  constructor([station, time] = ['', 0]) {
    Object.assign(this, { station: new Text(station), time });
  }
  write(output) {
    this.station.write(output);
    output.writeInt(this.time);
  }
  readFields(input) {
    this.station.readFields(input);
    this.time = input.readInt();
  }
  compareTo(other) {
    return this.station.compareTo(other.station) || this.time - other.time;
  }
  toString() {
    return `${this.station}@${this.time}`;
  }
}

test('thousands of keys with common prefixes come out in order, whatever a few odd ones are like', async () => {
  const [api] = apis;
  const property = fc.asyncProperty(
    fc.record({
      Key: fc.constantFrom(Text, Reading),
      prefix: fc.constantFrom(0, 3, 8, 61, 125, 300).map((length) => 'p'.repeat(length)),
      count: fc.constantFrom(100, 3000, 10_000),
      spread: fc.constantFrom(2, 70, 100_000),
      earliest: fc.constantFrom(0, -3),
      odd: fc.array(
        fc.oneof(
          word,
          fc.nat(310).map((length) => 'p'.repeat(length)),
        ),
        { maxLength: 3 },
      ),
    }),
    async ({ Key, prefix, count, spread, earliest, odd }) => {
      const nameOf = (i) => `${prefix}${((i * 7919) % spread).toString(3)}${'\0'.repeat(i % 3)}`;
      const records = [...Array.from({ length: count }, (_, i) => nameOf(i)), ...odd].map((name, i) => {
        const time = Key === Text ? 0 : earliest + (i % 7);
        return { bytes: Buffer.from(name), time, i, key: Key === Text ? new Text(name) : new Reading([name, time]) };
      });
      const mapper = api.mapper((_key, _value, { emit }) => {
        for (const { key, i } of records) emit(key, new IntWritable(i));
      });
      const { text } = await api.run('go\n', { mapper, key: Key, value: IntWritable });
      const sorted = records.toSorted((a, b) => Buffer.compare(a.bytes, b.bytes) || a.time - b.time);
      expect(text === sorted.map(({ key, i }) => `${key}\t${i}\n`).join('')).toBe(true);
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 60 });
});
