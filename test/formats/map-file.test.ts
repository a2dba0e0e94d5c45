import { cpSync, existsSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ArrayFile, FileSystem, IntWritable, LongWritable, MapFile, Path, SetFile, Text } from 'dualmr';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../core/support/files.js';
import { apis, confWith, oldApi } from './support/apis.js';
import { damage, runs, sequenceFile } from './support/bytes.js';

const { Reader, Writer } = MapFile;
const conf = confWith({ 'io.seqfile.compress.blocksize': 40, 'io.map.index.interval': 3 });
const local = FileSystem.getLocal(conf);
const int = (value) => new IntWritable(value);
const upTo = (count) => Array.from({ length: count }, (_, i) => i);

/** A MapFile from these keys to their places. */
function written(folder, keys, compression = 'NONE') {
  const options = [Writer.keyClass(IntWritable), Writer.valueClass(IntWritable), Writer.compression(compression)];
  const writer = new Writer(conf, new Path(folder), ...options);
  for (const [place, key] of keys.entries()) writer.append(int(key), int(place));
  writer.close();
  return folder;
}

test('any series of lookups finds what a search of the list does, the first of equal keys included', () => {
  const key = fc.integer({ min: -1, max: 21 });
  const lookups = fc.array(fc.tuple(fc.constantFrom('get', 'after', 'before'), key, fc.boolean()), { size: 'medium' });
  const files = fc.tuple(fc.array(fc.nat(20), { size: 'medium' }), fc.constantFrom('NONE', 'BLOCK'), fc.nat(2));
  const check = ([unsorted, compression, skip], asked) => {
    const keys = unsorted.toSorted((a, b) => a - b);
    const folder = new Path(written('mem://map-file/m', keys, compression));
    const reader = new Reader(folder, confWith({ 'io.map.index.skip': skip }));
    for (const [kind, wanted, readsOn] of asked) {
      const exact = keys.indexOf(wanted);
      const near =
        kind === 'before' ? keys.findLastIndex((each) => each < wanted) : keys.findIndex((each) => each > wanted);
      const place = exact >= 0 || kind === 'get' ? exact : near;
      const value = int(-1);
      if (kind === 'get') expect(reader.get(int(wanted), value)).toBe(place < 0 ? null : value);
      else expect(reader.getClosest(int(wanted), value, kind === 'before')?.get()).toBe(keys[place]);
      expect(value.get()).toBe(place);
      if (readsOn && place >= 0) expect(reader.next(int(0), value) ? value.get() : keys.length).toBe(place + 1);
    }
    reader.reset();
    expect(Array.from(reader, ([each]) => each.get())).toEqual(keys);
    reader.close();
  };
  fc.assert(fc.property(files, lookups, check), runs(100));
});

test('a key out of order is refused and leaves the file whole, also when the caller reuses its key', () => {
  const folder = folderWith();
  const writer = new Writer(conf, local, folder, Text, Text);
  const key = new Text('b');
  writer.append(key, key);
  key.set('a');
  expect(() => writer.append(key, key)).toThrow('key out of order: a after b');
  expect(() => writer.append(int(1), key)).toThrow('wrong key class');
  writer.close();
  const reader = new Reader(local, folder, conf);
  expect([...reader].map(String)).toEqual(['b,b']);
  expect(() => reader.get(int(1), key)).toThrow(/wrong key class.*data holds/);
});

test('a file in another order needs its comparator', () => {
  const [folder, order] = [new Path(folderWith()), new LongWritable.DecreasingComparator()];
  const writer = new Writer(conf, folder, Writer.comparator(order), Writer.valueClass(IntWritable));
  for (const i of upTo(10)) writer.append(new LongWritable(-i), int(i));
  writer.close();
  expect(new Reader(folder, conf, Reader.comparator(order)).get(new LongWritable(-7), int(0)).get()).toBe(7);
  expect(() => new Reader(folder, conf).seek(new LongWritable(-7))).toThrow('the comparator that the writer had');
});

describe('damage', () => {
  test.each(['NONE', 'BLOCK'])('to a file with %s compression gives records or an error that names it', (type) => {
    const whole = written(folderWith(), upTo(30), type);
    const folder = folderWith();
    const check = (name, edit) => {
      cpSync(whole, folder, { recursive: true });
      writeFileSync(join(folder, name), edit(readFileSync(join(whole, name))));
      let reader;
      try {
        reader = new Reader(new Path(folder), conf);
        for (const key of [29, 3, 17]) reader.get(int(key), int(0));
      } catch (error) {
        expect(error.message).toContain(folder);
      }
      reader?.close();
    };
    fc.assert(fc.property(fc.constantFrom('data', 'index'), damage, check), runs(150));
  });

  test('that cuts the data between records is an error, not a missing key', () => {
    const folder = written(folderWith(), upTo(30));
    truncateSync(join(folder, 'data'), readFileSync(join(folder, 'data')).length - 10 * 16);
    for (const key of [20, 25]) expect(() => new Reader(new Path(folder), conf).seek(int(key))).toThrow('cut short');
  });

  test("that swaps in another file's index is an error", () => {
    const [folder, other] = [
      written(
        folderWith(),
        upTo(30).map((i) => 2 * i),
      ),
      written(folderWith(), upTo(30)),
    ];
    cpSync(join(other, 'index'), join(folder, 'index'));
    expect(() => new Reader(new Path(folder), conf).seek(int(10))).toThrow("the index is another file's");
  });
});

describe('fix', () => {
  const fix = (folder, dryRun = false) => MapFile.fix(local, new Path(folder), IntWritable, IntWritable, dryRun, conf);

  test('writes a missing index, unless it is a dry run', () => {
    const folder = written(folderWith(), upTo(30), 'BLOCK');
    expect(fix(folder)).toBe(-1);
    rmSync(join(folder, 'index'));
    expect(fix(folder, true)).toBe(30);
    expect(() => new Reader(new Path(folder), conf)).toThrow('no file named index. MapFile.fix makes one');
    expect(fix(folder)).toBe(30);
    expect(new Reader(new Path(folder), conf).get(int(22), int(0)).get()).toBe(22);
  });

  test.each([
    ['key out of order', sequenceFile([2, 1].map((i) => [int(i), int(i)]))],
    ['data is damaged or cut short', sequenceFile([[int(1), int(1)]]).subarray(0, -1)],
    ['wrong value class', sequenceFile([[int(1), new Text()]])],
  ])('leaves no index after "%s"', (message, data) => {
    const folder = folderWith({ data });
    expect(() => fix(folder)).toThrow(message);
    expect(existsSync(join(folder, 'index'))).toBe(false);
  });
});

test('an ArrayFile is read by index, and a SetFile by key', () => {
  const folder = folderWith();
  const writers = [
    new ArrayFile.Writer(conf, local, `${folder}/a`, Text),
    new SetFile.Writer(conf, local, `${folder}/s`, Text),
  ];
  for (const writer of writers) {
    for (const word of ['ash', 'elm', 'fig', 'oak', 'yew']) writer.append(new Text(word));
    writer.close();
  }
  MapFile.rename(local, `${folder}/a`, `${folder}/array`);
  const array = new ArrayFile.Reader(local, `${folder}/array`, conf);
  expect([array.get(3, new Text()), array.next(new Text()), array.key()].map(String)).toEqual(['oak', 'yew', '4']);
  expect(array.get(5, new Text())).toBeNull();
  const set = new SetFile.Reader(local, `${folder}/s`, conf);
  expect(['fig', 'fir'].map((word) => set.seek(new Text(word)))).toEqual([true, false]);
  MapFile.delete(local, `${folder}/s`);
  expect(existsSync(`${folder}/s`)).toBe(false);
});

describe.each(apis)('MapFileOutputFormat of the $name API', (api) => {
  const { MapFileOutputFormat: Format, KeyValueTextInputFormat, HashPartitioner } = api.lib;
  const index = (reduces) =>
    api.run(
      { a: upTo(50).reduce((text, i) => `${text}k${(i * 7) % 50}\tv${(i * 7) % 50}\n`, '') },
      (job) => {
        api.setInput(job, KeyValueTextInputFormat);
        api.setOutput(job, Format);
        job.setOutputKeyClass(Text);
      },
      { 'mapreduce.job.reduces': reduces },
    );
  const readersOf = (output) => Format.getReaders(...(api === oldApi ? [null] : []), new Path(output), conf);
  const entry = (readers, key) => `${Format.getEntry(readers, new HashPartitioner(), new Text(key), new Text())}`;

  test('finds each key in its partition, and refuses to look with a partition missing', async () => {
    const { output, counter } = await index(3);
    const readers = readersOf(output);
    expect(upTo(51).map((i) => entry(readers, `k${i}`))).toEqual([...upTo(50).map((i) => `v${i}`), 'null']);
    expect(counter('org.apache.hadoop.mapreduce.lib.output.FileOutputFormatCounter', 'BYTES_WRITTEN')).toBeGreaterThan(
      700,
    );
    rmSync(join(output, api.part(1, 'r')), { recursive: true });
    expect(() => entry(readersOf(output), 'k1')).toThrow('needs one for each partition');
  });

  test('fails a job whose keys are not sorted, and leaves no output', async () => {
    const { failure, files } = await index(0);
    expect(failure).toContain('key out of order: k14 after k7');
    expect(files).toBeUndefined();
  });
});
