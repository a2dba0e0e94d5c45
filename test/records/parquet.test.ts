import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ParquetFile, Path } from 'dualmr';
import fc from 'fast-check';
import { parquetMetadata, parquetReadObjects } from 'hyparquet';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../core/support/files.js';
import { conf, open, read, write } from './support/files.js';
import { arrowVisit, FIXTURES, PARQUET_CODECS, RECORDED, VISIT, visits } from './support/visits.js';

const scratch = () => join(folderWith(), 'a.parquet');
const recorded = (name, options?) => read(join(FIXTURES, `${name}.parquet`), options);
const arrowVisits = Array.from({ length: RECORDED }, (_, i) => arrowVisit(i));
const footerOf = (file) => parquetMetadata(readFileSync(file));
const avro = (...fields) => ({ type: 'record', name: 'R', fields });

describe('recorded files', () => {
  test.each(['zstd', 'lz4', 'version-2', 'old-lists'])('parquet-mr, %s', (name) => {
    expect(recorded(`java/${name}`)).toStrictEqual(visits(RECORDED));
  });

  test.each(['none', 'snappy', 'gzip', 'lz4', 'brotli', 'encodings'])('pyarrow, %s', (name) => {
    expect(recorded(`python/${name}`)).toStrictEqual(arrowVisits);
  });

  test('INT96 is a timestamp', () => {
    expect(recorded('python/int96')).toEqual(visits(RECORDED).map(({ at }) => ({ at: at.replace('Z', '000Z') })));
  });

  test('a file may have no rows', () => {
    expect(recorded('python/empty')).toEqual([]);
  });
});

describe('choosing columns', () => {
  test('by name, also inside records and lists', () => {
    expect(recorded('python/snappy', { columns: ['stops.minutes', 'place.zip', 'id'] })).toEqual(
      arrowVisits.map(({ stops, place, id }) => ({
        stops: stops?.map((stop) => stop && { minutes: stop.minutes }) ?? null,
        place: place && { zip: place.zip },
        id,
      })),
    );
    expect(recorded('python/snappy', { columns: ['place', 'place.zip'] })).toEqual(
      arrowVisits.map(({ place }) => ({ place })),
    );
    expect(recorded('python/snappy', { columns: [] })).toEqual(Array(RECORDED).fill({}));
  });

  test('the others are not read', () => {
    const file = write(scratch(), visits(50), { schema: VISIT });
    const [, name, , score] = footerOf(file).row_groups[0].columns.map(({ meta_data: chunk }) => chunk);
    writeFileSync(
      file,
      readFileSync(file).fill(255, Number(name.dictionary_page_offset), Number(score.dictionary_page_offset)),
    );
    expect(read(file, { columns: ['id', 'score'] })).toEqual(visits(50).map(({ id, score }) => ({ id, score })));
    expect(() => read(file, { columns: ['age'] })).toThrow('damaged');
  });

  test('by a schema, which may add and rename fields', () => {
    const place = ['null', { ...avro({ name: 'street', type: 'string', default: '?' }), name: 'Place' }];
    const projection = avro(
      { name: 'years', aliases: ['age'], type: ['null', 'int'] },
      { name: 'place', type: place },
      { name: 'added', type: ['null', 'int'] },
    );
    expect(recorded('java/zstd', { projection })).toEqual(
      visits(RECORDED).map(({ age, place }) => ({ years: age, place: place && { street: '?' }, added: null })),
    );
  });

  test('a read schema has null for what the projection leaves out', () => {
    const schema = avro({ name: 'id', type: 'long' }, { name: 'name', type: 'string' });
    const rows = recorded('java/zstd', { projection: 'message m { required binary name; }', schema });
    expect(rows).toEqual(visits(RECORDED).map(({ name }) => ({ id: null, name })));
  });

  test.each([
    [{ columns: ['nme'] }, 'no column nme. It has id, name, age'],
    [{ columns: ['place.town'] }, 'no column place.town. It has place.city, place.zip'],
    [{ projection: avro({ name: 'added', type: 'int' }) }, 'no column added'],
    [{ projection: avro({ name: 'tags', type: 'string' }) }, 'column tags is a list, and a value'],
  ])('refuses %j', (options, message) => {
    expect(() => recorded('java/zstd', options)).toThrow(new RegExp(`zstd.parquet as Parquet: .*${message}`));
  });

  test('unmarked bytes are strings if the job says so', () => {
    const file = write(scratch(), [{ a: Buffer.from('é') }], { schema: 'message m { required binary a; }' });
    expect(read(file)).toEqual([{ a: Uint8Array.of(0xc3, 0xa9) }]);
    expect(read(file, { bytesAsText: true })).toEqual([{ a: 'é' }]);
    expect(read(file, { projection: avro({ name: 'a', type: 'string' }) })).toEqual([{ a: 'é' }]);
  });
});

describe('writing', () => {
  test.each(PARQUET_CODECS)('%s', (codec) => {
    const file = write(scratch(), visits(300), {
      schema: VISIT,
      codec,
      blockSize: 20_000,
      pageSize: 300,
      dictionaryPageSize: 400,
    });
    expect(footerOf(file).row_groups.length).toBeGreaterThan(1);
    expect(footerOf(file).row_groups[0].columns[0].meta_data.codec).toBe(codec.toUpperCase());
    expect(read(file)).toStrictEqual(visits(300));
  });

  test("a file's schema as text writes its rows again", () => {
    const source = open(join(FIXTURES, 'python/encodings.parquet'));
    const copy = open(write(scratch(), source, { schema: source.getSchema(), metadata: { by: 'test' } }));
    expect(copy.getSchema()).toContain('  optional int32 price (DECIMAL(9,2));\n');
    expect([copy.getRecordCount(), copy.getMetaString('by'), [...copy]]).toStrictEqual([RECORDED, 'test', arrowVisits]);
  });

  test('older layouts of lists, and rarer types', () => {
    const schema = `message m {
      repeated int32 bare = 1;
      optional group pairs (LIST) { repeated group pair { required int32 a; repeated boolean b; } }
      required group tuples (LIST) { repeated group tuples_tuple { required int32 a; } }
      optional int96 "seen at";
      optional fixed_len_byte_array(16) id (UUID);
      optional int64 nanos (TIMESTAMP(NANOS,false));
    }`;
    const rows = [
      { bare: [], pairs: null, tuples: [], 'seen at': null, id: null, nanos: null },
      {
        bare: [1, 2],
        pairs: [
          { a: 1, b: [] },
          { a: 2, b: [true, false] },
        ],
        tuples: [{ a: 3 }],
        'seen at': '0001-02-03T04:05:06.123456789Z',
        id: 'f0010203-0405-0607-0809-0a0b0c0d0e0f',
        nanos: '1969-12-31T23:59:59.999999999',
      },
    ];
    expect(read(write(scratch(), [{ tuples: [] }, rows[1]], { schema }))).toEqual(rows);
  });

  test("any nesting comes back, and hyparquet's own reader agrees", async () => {
    const maybe = (type) => ['null', type];
    const list = (items) => ({ type: 'array', items });
    const inner = { ...avro({ name: 'n', type: maybe('int') }, { name: 'l', type: list('string') }), name: 'Inner' };
    const schema = avro(
      { name: 'a', type: maybe(list(maybe(list(maybe(inner))))) },
      { name: 'b', type: list(maybe('boolean')) },
    );
    const some = (items) => fc.array(fc.option(items, { freq: 3 }), { maxLength: 3 });
    const row = fc.record({
      a: fc.option(some(some(fc.record({ n: fc.option(fc.nat(3)), l: fc.array(fc.string(), { maxLength: 2 }) })))),
      b: some(fc.boolean()),
    });
    const file = scratch();
    const comesBack = async (rows, pageSize, dictionaryPageSize) => {
      write(file, rows, { schema, pageSize, dictionaryPageSize, blockSize: 50 * pageSize });
      expect(read(file)).toEqual(rows);
      const theirs = await parquetReadObjects({ file: new Uint8Array(readFileSync(file)).buffer });
      expect(JSON.parse(JSON.stringify(theirs, (_, value) => value ?? null))).toEqual(rows);
    };
    await fc.assert(
      fc.asyncProperty(fc.array(row, { maxLength: 30 }), fc.integer({ min: 1, max: 99 }), fc.nat(50), comesBack),
      { seed: 1, numRuns: 40 },
    );
  });

  test('a dictionary is given up when it has grown, and many rows come back', () => {
    const rows = Array.from({ length: 150_000 }, (_, i) => ({ few: i % 3, many: i >> 1, all: i }));
    const file = write(scratch(), rows, {
      schema: 'message m { required int32 few; required int32 many; required int32 all; }',
    });
    const fellBack = footerOf(file).row_groups[0].columns.map(({ meta_data: chunk }) =>
      chunk.encodings.includes('PLAIN'),
    );
    expect(fellBack).toEqual([false, true, true]);
    expect(JSON.stringify(read(file)) === JSON.stringify(rows)).toBe(true);
  });

  test('rows of long lists come back', () => {
    const rows = Array(3).fill({ n: Array(600_000).fill(7) });
    const file = write(scratch(), rows, { schema: 'message m { repeated int32 n; }', pageSize: 1 << 26 });
    expect(read(file).map(({ n }) => [n.length, n.at(-1)])).toEqual(Array(3).fill([600_000, 7]));
  });

  test('bytes that a job reuses or changes stay apart', () => {
    function* reused() {
      const bytes = new Uint8Array(1);
      for (const byte of [1, 2]) yield { a: bytes.fill(byte) };
    }
    expect(read(write(scratch(), reused(), { schema: 'message m { required binary a; }' }))).toEqual([
      ...[1, 2].map((byte) => ({ a: Uint8Array.of(byte) })),
    ]);
    const digests = recorded('python/none', { columns: ['blob'] });
    expect(new Set(digests.map(({ blob }) => blob.buffer)).size).toBe(RECORDED);
  });

  test('statistics bound each column', () => {
    const schema =
      'message m { optional int64 n; optional binary s (STRING); optional double d; optional float nan; optional int32 u (UINT_32); }';
    const rows = [
      { n: -(2n ** 60n), s: '😀', d: 0, nan: 1, u: 2 ** 32 - 1 },
      { n: 5, s: '\uffff', nan: Number.NaN, u: 1 },
    ];
    const { columns } = footerOf(write(scratch(), rows, { schema })).row_groups[0];
    expect(
      columns.map(({ meta_data: { statistics: found } }) => [found.min_value, found.max_value, found.null_count]),
    ).toEqual([
      [-(2n ** 60n), 5n, 0n],
      ['\uffff', '😀', 0n],
      [-0, 0, 1n],
      [undefined, undefined, 0n],
      [1, 2 ** 32 - 1, 0n],
    ]);
  });

  test('after a row that does not fit, the file cannot be finished', () => {
    const path = new Path(scratch());
    const writer = new ParquetFile.Writer(path.getFileSystem(conf).create(path), {
      schema: 'message m { required int32 a; required int32 b (INT_8); }',
    });
    for (const step of [
      () => writer.append({ a: 1, b: 128 }),
      () => writer.append({ a: 1, b: 1 }),
      () => writer.close(),
    ])
      expect(step).toThrow('b is 128, not an integer of 8 bits');
    expect(() => read(`${path}`)).toThrow('a.parquet');
  });

  test.each([
    ['message m { required int32 a }', 'expected ; after "{ required int32 a", not }'],
    ['message m { required string a; }', 'expected a type'],
    ['message m { required int32 a (STRING); }', 'annotation of a does not fit'],
    ['message m { required int32 a (DECIMAL(10,2)); }', 'annotation of a does not fit'],
    ['message m { required int64 a (TIMESTAMP); }', 'TIMESTAMP is unknown, or lacks its parameters'],
    ['message m { required int32 a; required int32 a; }', 'two fields have the name a'],
    ['message m { }', 'expected required, optional or repeated'],
    ['int', 'it is not a record'],
    [avro({ name: 'next', type: ['null', 'R'] }), 'R contains itself'],
  ])('refuses the schema %j', (schema, message) => {
    expect(() => write(scratch(), [], { schema })).toThrow(message);
  });
});
