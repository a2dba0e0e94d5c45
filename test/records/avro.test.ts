import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import avsc from 'avsc';
import { AvroFile, jsonLine, Path } from 'dualmr';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../core/support/files.js';
import { conf, open, read, write } from './support/files.js';
import { AVRO_CODECS, FIXTURES, RECORDED, VISIT, visits } from './support/visits.js';

const scratch = (name = 'a.avro') => join(folderWith(), name);
const record = (name, fields) => ({
  type: 'record',
  name,
  fields: Object.entries(fields).map(([field, type]) =>
    type.field ? { name: field, ...type.field } : { name: field, type },
  ),
});
const field = (type, more) => ({ field: { type, ...more } });
const through = (schema, values, wanted?) => read(write(scratch(), values, { schema }), { schema: wanted });

/** The bytes of a file's only block. */
function blockOf(file) {
  const bytes = readFileSync(file);
  const long = avsc.Type.forSchema('long');
  const start = bytes.indexOf(bytes.subarray(-16)) + 16;
  return bytes.subarray(long.decode(bytes, long.decode(bytes, start).offset).offset, -16);
}

describe('recorded files', () => {
  test.each([...AVRO_CODECS.map((codec) => `java/${codec}`), 'python/snappy'])('%s', (name) => {
    expect(read(join(FIXTURES, `${name}.avro`))).toStrictEqual(visits(RECORDED));
  });

  test('a codec that dualmr lacks is refused by name', () => {
    expect(() => read(join(FIXTURES, 'python/xz.avro'))).toThrow(/xz.avro as Avro: dualmr lacks the Avro codec "xz"/);
  });
});

describe('writing', () => {
  test.each(AVRO_CODECS)('%s', (codec) => {
    const metadata = { text: 'é', bytes: Uint8Array.of(255) };
    const reader = open(write(scratch(), visits(200), { schema: VISIT, codec, syncInterval: 5000, metadata }));
    expect([reader.getMetaString('avro.codec'), reader.getSchema()]).toEqual([codec, VISIT]);
    expect([reader.getMetaString('text'), reader.getMeta('bytes'), reader.getMeta('no')]).toEqual([
      'é',
      metadata.bytes,
      null,
    ]);
    expect([...reader]).toStrictEqual(visits(200));
  });

  test('has the bytes that avsc writes', () => {
    const schema = record('R', {
      i: 'int',
      l: 'long',
      d: 'double',
      s: 'string',
      a: { type: 'array', items: ['null', 'string'] },
    });
    const type = avsc.Type.forSchema(schema);
    const text = fc.string({ unit: 'binary', size: 'large' });
    const values = fc.record({
      i: fc.integer(),
      l: fc.integer({ min: -(2 ** 51), max: 2 ** 51 }),
      d: fc.double({ noNaN: true }),
      s: fc.oneof(
        text,
        fc.nat(20_000).map((length) => 'x'.repeat(length)),
      ),
      a: fc.array(fc.option(fc.string())),
    });
    const samples = fc.sample(values, { seed: 1, numRuns: 300 });
    const file = write(scratch(), samples, { schema, syncInterval: 1 << 26 });
    expect(blockOf(file).equals(Buffer.concat(samples.map((value) => type.toBuffer(value))))).toBe(true);
    expect(read(file)).toEqual(samples);
  });

  test('every long is exact, and a number if that can hold it', () => {
    const edges = Array.from({ length: 63 }, (_, bits) => 1n << BigInt(bits)).flatMap((n) => [n - 1n, n, -n, -n - 1n]);
    const longs = [...edges, 2n ** 63n - 1n, -(2n ** 63n)];
    expect(through('long', longs)).toEqual(longs.map((n) => (Number.isSafeInteger(Number(n)) ? Number(n) : n)));
  });

  test('a field that is left out has its default, or is null', () => {
    const schema = record('R', {
      a: field('int', { default: 7 }),
      b: ['string', 'null'],
      constructor: ['null', 'int'],
    });
    expect(through(schema, [{}, { a: undefined, other: undefined }])).toEqual(
      Array(2).fill({ a: 7, b: null, constructor: null }),
    );
  });

  test('any name is a name', () => {
    const names = ['__proto__', 'a-b', '"}; throw 1; //', 'toString'];
    const schema = { type: 'record', name: 'R', fields: names.map((name) => ({ name, type: 'int' })) };
    const [value] = through(schema, [Object.fromEntries(names.map((name, i) => [name, i]))]);
    expect(Object.entries(value)).toEqual(names.map((name, i) => [name, i]));
  });

  test('a record may contain itself', () => {
    const list = { head: 1, tail: { head: 2, tail: null } };
    expect(through(record('List', { head: 'int', tail: ['null', 'List'] }), [list])).toEqual([list]);
  });

  test('a value takes the first branch of a union that holds it exactly', () => {
    const values = [1, 2 ** 40, 0.5, 0.1, -0, 'A', 'B', { a: 1 }, { b: 1 }, [1]];
    const kind = { type: 'enum', name: 'Kind', symbols: ['A'] };
    const schema = [
      'int',
      'long',
      'float',
      'double',
      kind,
      'string',
      record('R', { a: 'int' }),
      { type: 'map', values: 'int' },
      { type: 'array', items: 'int' },
    ];
    const branches = values.map((value) => blockOf(write(scratch(), [value], { schema }))[0] / 2);
    expect(branches).toEqual([0, 1, 2, 3, 2, 4, 5, 6, 7, 8]);
    expect(through(schema, values)).toEqual(values);
  });

  test('a record that was read keeps its branch among records that look alike', () => {
    const [opened, closed] = ['Opened', 'Closed'].map((name) => record(name, { at: 'int' }));
    const events = through(closed, [{ at: 5 }], [opened, closed]);
    const again = read(write(scratch(), events, { schema: [closed, opened] }), { schema: [opened, closed] });
    expect([...blockOf(write(scratch(), again, { schema: [opened, closed] }))]).toEqual([2, 10]);
  });

  test('a record that does not fit leaves the file whole', () => {
    const path = new Path(scratch());
    const writer = new AvroFile.Writer(path.getFileSystem(conf).create(path), {
      schema: record('R', { a: 'string', b: 'int' }),
    });
    expect(() => writer.append({ a: 'lost', b: 0.5 })).toThrow('b is 0.5');
    writer.append({ a: 'kept', b: 1 });
    writer.close();
    expect(() => writer.append({ a: 'late', b: 1 })).toThrow('closed');
    expect(read(`${path}`)).toEqual([{ a: 'kept', b: 1 }]);
  });
});

describe("reading by the job's schema", () => {
  test('drops, adds, renames, reorders and widens fields', () => {
    const wanted = record('Other', {
      years: field(['null', 'double'], { aliases: ['age'] }),
      name: 'bytes',
      kind: { type: 'enum', name: 'Kind', symbols: ['OTHER', 'APP'], default: 'OTHER' },
      day: 'long',
      added: field(record('Added', { tags: { type: 'array', items: 'string' }, most: 'long' }), {
        default: { tags: ['new'], most: 2 ** 63 },
      }),
    });
    const records = read(join(FIXTURES, 'java/null.avro'), { schema: wanted });
    expect(jsonLine(records[1])).toBe(
      '{"years":-4,"name":"Wm/Dqw==","kind":"APP","day":-2599,"added":{"tags":["new"],"most":9223372036854775807}}',
    );
    expect(records.map(({ kind }) => kind)).toEqual(
      visits(RECORDED).map(({ kind }) => (kind === 'APP' ? kind : 'OTHER')),
    );
    expect(records[0].added.tags).not.toBe(records[1].added.tags);
  });

  test.each([
    [{ missing: 'int' }, 'lacks the field missing'],
    [{ name: 'int' }, 'the field name, which was written as string'],
    [{ age: 'int' }, 'the field age, which was written as null'],
    [{ id: 'int' }, 'the field id, which was written as long'],
    [{ kind: { type: 'enum', name: 'Kind', symbols: ['WEB'] } }, 'the field kind, which is APP'],
    [{ digest: { type: 'fixed', name: 'Digest', size: 4 } }, 'the field digest, which has 3 bytes'],
  ])('refuses %j', (fields, message) => {
    const reading = () => read(join(FIXTURES, 'java/null.avro'), { schema: record('Visit', fields) });
    expect(reading).toThrow(new RegExp(`null.avro as Avro.*${message}`));
  });

  test("keeps the writer's unit of time", () => {
    const [millis, micros] = ['millis', 'micros'].map((unit) => ({ type: 'long', logicalType: `timestamp-${unit}` }));
    expect(through(millis, [1500], micros)).toEqual(['1970-01-01T00:00:01.500Z']);
  });
});

test('a schema may start with a byte order mark', () => {
  expect(through('\ufeff"int"\r\n', [1])).toEqual([1]);
});

test('a file with invalid names and defaults is read, as it is in Java', () => {
  const schema = record('my-record', { 'first name': field(['string', 'null'], { default: null }) });
  expect(through(schema, [{ 'first name': 'a' }])).toEqual([{ 'first name': 'a' }]);
});

test('the items of an array may come in several blocks, with their sizes', () => {
  const file = write(scratch(), [Uint8Array.of(3, 4, 2, 4, 2, 6, 0)], {
    schema: { type: 'fixed', name: 'abcdef', size: 7 },
  });
  const bytes = readFileSync(file, 'latin1').replace(/\{.*?\}/, (old) =>
    '{"type":"array","items":"int"}'.padEnd(old.length),
  );
  writeFileSync(file, bytes, 'latin1');
  expect(read(file)).toEqual([[1, 2, 3]]);
});
