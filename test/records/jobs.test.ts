import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  BytesWritable,
  GzipCodec,
  LongWritable,
  Lz4Codec,
  NullWritable,
  SnappyCodec,
  Text,
  WritableUtils,
} from 'dualmr';
import * as mapred from 'dualmr/mapred';
import * as mapreduce from 'dualmr/mapreduce';
import { MapDriver } from 'dualmr/testing';
import { describe, expect, test } from 'vitest';
import { dualmr } from '../core/support/command.js';
import { folderWith } from '../core/support/files.js';
import { apis, confWith, newApi, oldApi } from '../formats/support/apis.js';
import { open, read, readAll, write } from './support/files.js';
import { FIXTURES, RECORDED, VISIT, visits } from './support/visits.js';

const { AvroJob, AvroKey, AvroValue } = mapreduce;
const fixture = (name) => readFileSync(join(FIXTURES, name));
const AVRO = { 'a.avro': fixture('java/deflate.avro') };
const PARQUET = { 'a.parquet': fixture('java/zstd.parquet') };
const ONE_SPLIT = { 'mapreduce.job.maps': 1 };

test('jobs write what they were recorded to write on the Java bindings, in the same files and order', async () => {
  const output = join(folderWith(), 'out');
  const ran = await dualmr([
    'run',
    '--quiet',
    'test/records/jobs/visit-jobs.ts',
    FIXTURES,
    join(FIXTURES, 'java'),
    output,
  ]);
  expect(ran).toMatchObject({ status: 0, stderr: '' });
  expect(Object.keys(readAll(output))).toHaveLength(18);
  expect(readAll(output)).toEqual(readAll(join(FIXTURES, 'jobs')));
  for (const name of ['tags/part-00000.avro', 'by-record/part-r-00001.avro']) {
    const [ours, theirs] = [output, join(FIXTURES, 'jobs')].map((folder) => open(join(folder, name)));
    const withoutDoc = (reader) => ({
      ...JSON.parse(reader.getSchema(), (key, value) => (key === 'doc' ? undefined : value)),
    });
    expect([withoutDoc(ours), ours.getMeta('mark')]).toEqual([withoutDoc(theirs), theirs.getMeta('mark')]);
    for (const reader of [ours, theirs]) reader.close();
  }
});

describe.each(apis)('the $name API', (api) => {
  const copy = (files, input, output, properties, prepare = () => {}) =>
    api.run(
      files,
      (job) => {
        api.setInput(job, input);
        api.setOutput(job, output);
        prepare(job);
      },
      { ...ONE_SPLIT, ...properties },
    );
  const [AvroIn, AvroOut, ParquetIn, ParquetOut] =
    api === oldApi
      ? [
          mapred.AvroInputFormat,
          mapred.AvroOutputFormat,
          mapred.DeprecatedParquetInputFormat,
          mapred.DeprecatedParquetOutputFormat,
        ]
      : [
          mapreduce.AvroKeyInputFormat,
          mapreduce.AvroKeyOutputFormat,
          mapreduce.ParquetInputFormat,
          mapreduce.ParquetOutputFormat,
        ];
  const compressed = (codec) => (job) => api.lib.FileOutputFormat.setOutputCompressorClass(job, codec);

  test("copies Avro, with FileOutputFormat's codec", async () => {
    const result = await copy(AVRO, AvroIn, AvroOut, { 'avro.output.schema': VISIT }, compressed(SnappyCodec));
    const reader = open(join(result.output, `${api.part(0)}.avro`));
    expect([reader.getMetaString('avro.codec'), [...reader]]).toEqual(['snappy', visits(RECORDED)]);
  });

  test("copies Parquet, with FileOutputFormat's codec", async () => {
    const result = await copy(PARQUET, ParquetIn, ParquetOut, { 'parquet.avro.schema': VISIT }, compressed(GzipCodec));
    expect(Object.entries(readAll(result.output))).toEqual([
      [expect.stringMatching(/m-00000\.gz\.parquet$/), visits(RECORDED)],
    ]);
  });

  test('counts the bytes of all blocks, and of only the columns that are read', async () => {
    const bytesRead = async (files, format, properties) => {
      const result = await copy(files, format, api.lib.NullOutputFormat, {
        'fs.local.block.size': 1500,
        ...properties,
      });
      return result.counter('org.apache.hadoop.mapreduce.lib.input.FileInputFormatCounter', 'BYTES_READ');
    };
    expect(await bytesRead(AVRO, AvroIn)).toBe(AVRO['a.avro'].length);
    const one = await bytesRead(PARQUET, ParquetIn, { 'dualmr.parquet.columns': 'paid, age' });
    expect(one).toBeGreaterThan(0);
    expect(one).toBeLessThan((await bytesRead(PARQUET, ParquetIn)) / 5);
  });

  test.each([
    ['no Avro schema', AvroOut, {}, 'The output has no Avro schema'],
    ['an invalid one', AvroOut, { 'avro.output.schema': '["int","int"]' }, 'Not a valid Avro schema'],
    [
      'an unknown codec',
      AvroOut,
      { 'avro.output.schema': VISIT, 'avro.output.codec': 'lzo' },
      'lacks the Avro codec "lzo"',
    ],
    ['no Parquet schema', ParquetOut, {}, 'The Parquet output has no schema'],
    [
      'an unknown codec',
      ParquetOut,
      { 'parquet.avro.schema': VISIT, 'parquet.compression': 'lzo' },
      'lacks the Parquet codec LZO',
    ],
  ])('refuses at submission a job with %s', async (_what, output, properties, message) => {
    await expect(copy(AVRO, AvroIn, output, properties)).rejects.toThrow(message);
  });

  test('refuses a codec that the format lacks', async () => {
    await expect(copy(AVRO, AvroIn, AvroOut, { 'avro.output.schema': VISIT }, compressed(Lz4Codec))).rejects.toThrow(
      'Avro has no codec like Lz4Codec',
    );
  });

  test.each([
    [AvroOut, [new AvroKey('a'), new Text('b')], 'A Text would be lost'],
    [AvroOut, [new Text('a'), null], 'Expected an AvroKey, an AvroValue or an AvroWrapper, not Text'],
    [AvroOut, [new AvroKey(1), null], 'An Avro record does not fit its schema: it is 1, not a string'],
    [ParquetOut, [new Text('a'), { n: 1 }], 'A Text would be lost'],
    [ParquetOut, [null, { n: 'a' }], 'A Parquet row does not fit its schema: n is the string "a"'],
  ])(
    'fails a job that writes what has no place, even if it catches the error, case %#',
    async (output, record, message) => {
      const schemas = { 'avro.output.schema': '"string"', 'parquet.example.schema': 'message m { required int32 n; }' };
      const careless = api.mapper((_key, _value, { emit }) => {
        try {
          emit(...record);
        } catch {}
      });
      const result = await copy({ a: 'line' }, api.lib.TextInputFormat, output, schemas, (job) =>
        job.setMapperClass(careless),
      );
      expect(result).toMatchObject({ ok: false, files: undefined, failure: expect.stringContaining(message) });
    },
  );
});

describe('Avro in the shuffle', () => {
  const sorted = (schema, keys, prepare = () => {}, properties = {}) =>
    newApi.run(
      { a: 'line' },
      (job) => {
        job.setMapperClass(
          newApi.mapper((_key, _value, { emit }) => keys.map((key, i) => emit(new AvroKey(key), new AvroValue({ i })))),
        );
        AvroJob.setOutputKeySchema(job, schema);
        AvroJob.setOutputValueSchema(job, { type: 'record', name: 'Place', fields: [{ name: 'i', type: 'int' }] });
        job.setOutputFormatClass(mapreduce.AvroKeyValueOutputFormat);
        prepare(job);
      },
      { 'mapreduce.job.reduces': 1, ...properties },
    );
  const recordsOf = ({ output }) => read(join(output, 'part-r-00000.avro'));

  test('long keys sort by their UTF-8 across spills, and equal ones keep their order', async () => {
    const ends = ['', '\0', '\0\0', '\x01', 'a', '\uffff', '😀'];
    const keys = Array.from(
      { length: 3000 },
      (_, i) => 'x'.repeat((i * 7) % 3 ? 200 : 2) + ends[(i * 5) % 7] + ends[(i * 3) % 5],
    );
    const result = await sorted('string', keys, undefined, { 'mapreduce.task.io.sort.mb': 0.02 });
    const expected = keys
      .map((key, i) => ({ key, value: { i } }))
      .sort((a, b) => Buffer.compare(Buffer.from(a.key), Buffer.from(b.key)));
    expect(recordsOf(result)).toEqual(expected);
  });

  test("a comparator of the job's own gets the data", async () => {
    class Descending extends mapreduce.AvroKeyComparator {
      compare(a, b) {
        return b.compareTo(a);
      }
    }
    const result = await sorted('long', [1, 2n ** 62n, -3], (job) => job.setSortComparatorClass(Descending));
    expect(recordsOf(result).map(({ key }) => key)).toEqual([2n ** 62n, 1, -3]);
  });

  test('a key that does not fit, or has no order, is an error', async () => {
    expect((await sorted('int', ['1'])).failure).toContain(
      'A map output key does not fit its schema: it is the string "1"',
    );
    await expect(sorted({ type: 'map', values: 'int' }, [{}])).rejects.toThrow('Avro cannot sort by a map');
  });

  test('Avro data cannot go into a SequenceFile', async () => {
    const result = await sorted('int', [1], (job) => job.setOutputFormatClass(mapreduce.SequenceFileOutputFormat));
    expect(result.failure).toContain('does not write Avro data into SequenceFiles');
  });
});

test('keys and values may be Writables, and are read back by schemas of their own', async () => {
  const written = await newApi.run({ a: 'x\ny\n' }, (job) => {
    job.setOutputFormatClass(mapreduce.AvroKeyValueOutputFormat);
    job.setOutputKeyClass(LongWritable);
    job.setOutputValueClass(Text);
  });
  const files = { a: readFileSync(join(written.output, 'part-m-00000.avro')) };
  const pairs = (properties) => newApi.readSplits('AvroKeyValueInputFormat', files, properties).flat();
  expect(pairs()).toEqual([
    [new AvroKey(0), new AvroValue('x')],
    [new AvroKey(2), new AvroValue('y')],
  ]);
  expect(pairs({ 'avro.schema.input.value': '"bytes"' })[0][1].datum()).toEqual(Uint8Array.of(120));
  expect(() => newApi.read('AvroKeyValueInputFormat', AVRO)).toThrow('lack the fields key and value');
  const mismatched = await newApi.run({ a: 'x' }, (job) => {
    job.setOutputFormatClass(mapreduce.AvroKeyValueOutputFormat);
    job.setOutputValueClass(BytesWritable);
  });
  expect(mismatched.failure).toContain("The job's output value class is BytesWritable, not Text");
});

test('a key and a value may share a type', () => {
  const point = { type: 'record', name: 'Point', fields: [{ name: 'x', type: 'int' }] };
  const schema = mapred.Pair.getPairSchema(point, ['null', point]);
  mapred.AvroJob.setOutputSchema(confWith(), schema);
  const pair = new mapred.Pair({ x: 1 }, { x: 2 });
  expect(read(write(join(folderWith(), 'a.avro'), [pair], { schema }))).toEqual([pair]);
  expect(JSON.parse(mapred.Pair.getValueSchema(schema))).toEqual(['null', point]);
  expect(() => mapred.Pair.getPairSchema(point, { ...point, fields: [] })).toThrow('Two different Avro types');
});

describe('the old API', () => {
  test('gives an AvroMapper the lines of text files, and awaits it', async () => {
    class Lengths extends mapred.AvroMapper {
      async map(line, collector) {
        collector.collect({ key: await line.length, value: line });
      }
    }
    const prepare = (job) => {
      job.setInputFormat(mapred.AvroUtf8InputFormat);
      mapred.AvroJob.setMapperClass(job, Lengths);
      mapred.AvroJob.setOutputSchema(job, mapred.Pair.getPairSchema('int', 'string'));
    };
    const result = await oldApi.run({ a: 'three\nab\n' }, prepare, { 'mapreduce.job.reduces': 1 });
    expect(readAll(result.output)).toEqual({
      'part-00000.avro': [
        { key: 2, value: 'ab' },
        { key: 5, value: 'three' },
      ],
    });
  });

  test('reads Avro as text', () => {
    const schema = JSON.stringify({ type: 'record', name: 'Visit', fields: [{ name: 'id', type: 'long' }] });
    expect(oldApi.read('AvroAsTextInputFormat', AVRO, { 'avro.input.schema': schema })[0]).toEqual([
      '{"id":-9223372036854775808}',
      '',
    ]);
  });

  test('passes over files of other names only if it is told to', () => {
    const files = { ...AVRO, '000000_0': AVRO['a.avro'] };
    expect(oldApi.read('AvroInputFormat', files)).toHaveLength(2 * RECORDED);
    expect(oldApi.read('AvroInputFormat', files, { 'avro.mapred.ignore.inputs.without.extension': true })).toHaveLength(
      RECORDED,
    );
  });
});

test('a copy of a wrapper shares nothing, and needs no schema', () => {
  const key = new AvroKey({ tags: ['a'] });
  const copy = WritableUtils.clone(key, confWith());
  expect(copy.equals(key)).toBe(true);
  copy.datum().tags.push('b');
  expect([copy.equals(key), `${key}`]).toEqual([false, '{"tags":["a"]}']);
});

test('a test driver compares Avro data and rows by their content', async () => {
  const mapper = newApi.mapper((key, _value, { emit }) =>
    emit(new AvroKey({ b: 2n ** 60n, a: 1 }), { row: key.datum() }),
  );
  const driver = (row) =>
    new MapDriver(mapper)
      .withInput(new AvroKey('in'), NullWritable.get())
      .withOutput(new AvroKey({ a: 1, b: 2n ** 60n }), { row });
  await driver('in').runTest();
  await expect(driver('other').runTest()).rejects.toThrow('{"row":"other"}');
});

test('a job may write Avro and Parquet beside its output', async () => {
  const prepare = (job) => {
    mapreduce.MultipleOutputs.addNamedOutput(job, 'rows', mapreduce.ParquetOutputFormat, NullWritable, AvroValue);
    mapreduce.ParquetOutputFormat.setSchema(job, 'message m { required binary line (STRING); }');
    job.setMapperClass(newApi.mapper((_key, line, { named }) => named('rows', null, { line: `${line}` })));
  };
  const { output } = await newApi.run({ a: 'x' }, prepare);
  expect(readdirSync(output)).toContain('rows-m-00000.parquet');
  expect(Object.values(readAll(output))).toEqual([[{ line: 'x' }]]);
});
