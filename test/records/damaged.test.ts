import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import avsc from 'avsc';
import fc from 'fast-check';
import { parquetMetadata } from 'hyparquet';
import { ByteWriter } from 'hyparquet-writer';
import { writeMetadata } from 'hyparquet-writer/src/metadata.js';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../core/support/files.js';
import { apis } from '../formats/support/apis.js';
import { read, write } from './support/files.js';
import { FIXTURES, RECORDED, visits } from './support/visits.js';

const fixture = (name) => readFileSync(join(FIXTURES, name));
const reading = (name, bytes) => () => read(join(folderWith({ [name]: bytes }), name));
const NAMED = /^Cannot read \S*\/bad\.\w+ as (Avro|Parquet)/;

/** The records of each variant of a file, or its error, which must name it. No variant may take much memory. */
function outcomes(name, variants) {
  const file = join(folderWith(), `bad.${name.split('.').at(-1)}`);
  const before = process.resourceUsage().maxRSS;
  const results = variants.map((bytes) => {
    writeFileSync(file, bytes);
    try {
      return read(file);
    } catch (error) {
      expect(error.message).toMatch(NAMED);
      return undefined;
    }
  });
  expect(process.resourceUsage().maxRSS - before).toBeLessThan(200 << 10);
  return results;
}

const places = (bytes, numRuns) => fc.sample(fc.nat(bytes.length - 1), { seed: 1, numRuns, unbiased: true });
const changed = (bytes, at, ...values) =>
  Buffer.concat([bytes.subarray(0, at), Buffer.from(values), bytes.subarray(at + values.length)]);

const FILES = [
  'java/null.avro',
  'java/snappy.avro',
  'java/zstandard.avro',
  'java/version-2.parquet',
  'python/none.parquet',
  'python/encodings.parquet',
];

test.each(FILES)('%s is refused wherever it is cut, but between two blocks', (name) => {
  const whole = fixture(name);
  const cuts = places(whole, 60)
    .map((at) => whole.subarray(0, at))
    .filter((cut) => !cut.subarray(-16).equals(whole.subarray(-16)));
  expect(outcomes(name, cuts).filter(Boolean)).toEqual([]);
});

test.each(FILES)('%s with a false length anywhere is read, or refused by name', (name) => {
  const whole = fixture(name);
  const variants = places(whole, 60).flatMap((at) => [
    changed(whole, at, 0xfe, 0xff, 0xff, 0x0f),
    changed(whole, at, 0xfe, 0xff, 0xff, 0xff, 7),
  ]);
  const results = outcomes(name, variants);
  expect(results.filter((records) => !records).length).toBeGreaterThan(30);
  for (const records of results.filter(Boolean)) expect(records).toHaveLength(RECORDED);
});

test('checksums show a changed byte', () => {
  const avro = fixture('java/snappy.avro');
  const start = avro.indexOf(avro.subarray(-16));
  const flipped = (bytes, from, to) =>
    places(bytes.subarray(from, to), 40).map((at) => changed(bytes, from + at, bytes[from + at] ^ 4));
  for (const records of outcomes('.avro', flipped(avro, start)).filter(Boolean))
    expect(records).toEqual(visits(RECORDED));
  const rows = Array.from({ length: 500 }, (_, n) => ({ n }));
  const parquet = readFileSync(
    write(join(folderWith(), 'a.parquet'), rows, { schema: 'message m { required int64 n; }', dictionaryPageSize: 0 }),
  );
  expect(outcomes('.parquet', flipped(parquet, 50, 4000)).filter(Boolean)).toEqual([]);
});

describe('false lengths in Avro', () => {
  const long = (value) => avsc.Type.forSchema('long').toBuffer(value);
  const sync = Buffer.alloc(16, 7);
  const header = (schema) =>
    Buffer.concat([
      Buffer.from('Obj\x01'),
      avsc.Type.forSchema({ type: 'map', values: 'string' }).toBuffer({ 'avro.schema': JSON.stringify(schema) }),
      sync,
    ]);
  const file = (schema, count, data, size = data.length) =>
    Buffer.concat([header(schema), long(count), long(size), data, sync]);
  const nulls = { type: 'array', items: 'null' };

  test.each([
    ['a block', file('int', 1, long(1), 2 ** 40), 'a block claims 1099511627776 bytes'],
    ['a negative block', file('int', 1, long(1), -5), 'a block claims -5 bytes'],
    ['too many records', file('int', 2 ** 40, long(1)), 'claims 1099511627776 records'],
    ['too few records', file('int', 1, Buffer.of(2, 2)), 'do not end where it does'],
    ['records of no bytes', file('null', 2 ** 40, Buffer.of()), 'claims 1099511627776 records'],
    ['a string', file('string', 1, long(2 ** 30)), 'a value of 1073741824 bytes'],
    ['an array', file({ type: 'array', items: 'int' }, 1, long(2 ** 30)), 'a count of 1073741824 items'],
    [
      'arrays of no bytes',
      file(
        { type: 'array', items: nulls },
        1,
        Buffer.concat([long(99), ...Array(99).fill(Buffer.concat([long(3e6), long(0)]))]),
      ),
      'a count of',
    ],
    ['a branch', file(['null', 'int'], 1, long(2)), 'choice 2 of 2'],
    [
      'a record without end',
      file({ type: 'record', name: 'R', fields: [{ name: 'r', type: 'R' }] }, 1, long(0)),
      'damaged',
    ],
    ['the header', Buffer.concat([Buffer.from('Obj\x01'), long(1), long(2 ** 27)]), '134217728 bytes'],
  ])('%s', (_what, bytes, message) => {
    expect(reading('bad.avro', bytes)).toThrow(new RegExp(`${NAMED.source}.*${message}`));
  });
});

describe('false lengths in Parquet', () => {
  function withFooter(change) {
    const whole = readFileSync(
      write(join(folderWith(), 'a.parquet'), [{ n: 1 }, { n: 2 }], { schema: 'message m { required int32 n; }' }),
    );
    const footer = parquetMetadata(whole);
    change(footer, footer.row_groups[0], footer.row_groups[0].columns[0].meta_data);
    const writer = new ByteWriter();
    writeMetadata(writer, footer);
    return Buffer.concat([whole.subarray(0, -8 - footer.metadata_length), writer.getBytes(), whole.subarray(-4)]);
  }
  const rows = (count) => (footer, group) => [footer, group].map((each) => Object.assign(each, { num_rows: count }));

  test.each([
    ['too many rows', rows(2n ** 40n), 'the column n ends before its row group'],
    ['too few rows', rows(1n), 'a column goes on after its row group'],
    ['a lost row group', (footer) => footer.row_groups.pop(), 'do not have its 2 rows'],
    [
      'a column',
      (_footer, _group, chunk) => Object.assign(chunk, { total_compressed_size: 2n ** 40n }),
      'a row group does not fit the file',
    ],
    ['a codec', (_footer, _group, chunk) => Object.assign(chunk, { codec: 'LZO' }), 'lacks the Parquet codec LZO'],
  ])('%s', (_what, change, message) => {
    expect(reading('bad.parquet', withFooter(change))).toThrow(new RegExp(`${NAMED.source}.*${message}`));
  });

  test('the footer, and a list in it', () => {
    expect(reading('bad.parquet', Buffer.from('PAR1\0\0\0\x0fPAR1'))).toThrow(/bad.parquet .* lie outside/);
    expect(reading('bad.parquet', Buffer.from('PAR1\x29\xfc\xff\xff\xff\x0e\x06\0\0\0PAR1', 'latin1'))).toThrow(
      /bad.parquet .* its footer has no end/,
    );
  });
});

test.each([
  ['bad.avro', '', 'It is empty'],
  ['bad.parquet', '', 'It is empty'],
  ['bad.avro', fixture('java/zstd.parquet'), 'It is a Parquet file'],
  ['bad.parquet', fixture('java/null.avro'), 'It is an Avro container'],
  ['bad.avro', gzipSync(fixture('java/null.avro')), 'It is gzip data'],
  ['bad.parquet', 'id,name\n1,a\n', 'It is another kind of file'],
  ['bad.parquet', 'PARE\0\0\0\0PARE', 'It is encrypted'],
])('%s that is something else, case %#', (name, bytes, message) => {
  expect(reading(name, bytes)).toThrow(message);
});

test.each(apis)('the $name TextInputFormat names the format that reads the file', (api) => {
  expect(() => api.read('TextInputFormat', { a: fixture('java/null.avro') })).toThrow(
    /a is not text but an Avro container.*AvroKeyInputFormat/,
  );
  expect(() => api.read('TextInputFormat', { a: fixture('java/zstd.parquet') })).toThrow(
    /a is not text but a Parquet file.*ParquetInputFormat/,
  );
});
