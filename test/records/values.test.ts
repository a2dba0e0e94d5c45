// What both formats make of the values that a job writes.
import { join } from 'node:path';
import { jsonLine, Text } from 'dualmr';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../core/support/files.js';
import { read, write } from './support/files.js';
import { VISIT, visit } from './support/visits.js';

const logical = (type, logicalType, more = {}) => ({ type, logicalType, ...more });
const MONEY = logical('bytes', 'decimal', { precision: 5, scale: 2 });
const [DATE, TIME] = [logical('int', 'date'), logical('int', 'time-millis')];
const [MILLIS, NANOS, LOCAL] = ['timestamp-millis', 'timestamp-nanos', 'local-timestamp-micros'].map((name) =>
  logical('long', name),
);

describe.each(['avro', 'parquet'])('%s', (suffix) => {
  const through = (type, values) => {
    const schema = { type: 'record', name: 'R', fields: [{ name: 'v', type }] };
    const file = write(
      join(folderWith(), `a.${suffix}`),
      values.map((v) => ({ v })),
      { schema },
    );
    return read(file).map(({ v }) => v);
  };

  test.each([
    [
      MONEY,
      ['1.5', 1.25, -0.01, 7n, '1e2', '+.5', '0001.2300', '-0', 1.28, -1.29],
      ['1.50', '1.25', '-0.01', '7.00', '100.00', '0.50', '1.23', '0.00', '1.28', '-1.29'],
    ],
    [
      DATE,
      ['0000-02-29', new Date('2024-02-29'), -1, 2 ** 31 - 1],
      ['0000-02-29', '2024-02-29', '1969-12-31', '+5881580-07-11'],
    ],
    [TIME, ['09:30', '23:59:59.999000', 1, 86_400_000], ['09:30:00.000', '23:59:59.999', '00:00:00.001', 86_400_000]],
    [
      MILLIS,
      ['2024-01-01 00:30:00+01:00', new Date(-1), 2n ** 63n - 1n],
      ['2023-12-31T23:30:00.000Z', '1969-12-31T23:59:59.999Z', '+292278994-08-17T07:12:55.807Z'],
    ],
    [
      NANOS,
      [-(2n ** 63n), '2024-02-29T01:02:03.123456789Z'],
      ['1677-09-21T00:12:43.145224192Z', '2024-02-29T01:02:03.123456789Z'],
    ],
    [LOCAL, ['2024-02-29T01:02'], ['2024-02-29T01:02:00.000000']],
    [{ type: 'map', values: 'int' }, [new Map([['a', 1]])], [{ a: 1 }]],
  ])('%j takes several forms', (type, given, stored) => {
    expect(through(type, given)).toEqual(stored);
    expect(through(type, stored)).toEqual(stored);
  });

  test('a timestamp is the text that a Date has', () => {
    const dates = fc.sample(fc.date({ noInvalidDate: true }), { seed: 1, numRuns: 500 });
    expect(through(MILLIS, dates.map(Number))).toEqual(dates.map((date) => date.toISOString()));
    expect(through(MILLIS, dates)).toEqual(dates.map((date) => date.toISOString()));
  });

  test.each([
    [{ id: 2 ** 53 }, 'id is 9007199254740992, not an integer of 64 bits (past 2^53, pass a bigint)'],
    [{ id: 2n ** 63n }, 'id is 9223372036854775808, not an integer of 64 bits'],
    [{ id: '1' }, 'id is the string "1", not an integer'],
    [{ id: undefined }, 'id is missing'],
    [{ name: null }, 'name is null, not a string'],
    [{ name: new Text('a') }, 'name is a Text, not a string'],
    [{ age: 2 ** 31 }, 'age is 2147483648, not an integer of 32 bits'],
    [{ age: 1.5 }, 'age is 1.5'],
    [{ ratio: 1e39 }, 'ratio is 1e+39, not in the range of a float'],
    [{ paid: 1 }, 'paid is 1, not a boolean'],
    [{ blob: 'a' }, 'blob is the string "a", not a Uint8Array'],
    [{ digest: new Uint8Array(4) }, 'digest is 4 bytes, not a Uint8Array of 3 bytes'],
    [{ kind: 'TV' }, 'kind is the string "TV", not one of WEB, APP, SHOP'],
    [{ tags: new Set(['a']) }, 'tags is a Set, not an array'],
    [{ counts: { a: 0.5 } }, 'counts["a"] is 0.5'],
    [{ counts: [1] }, 'counts is an Array, not an object or a Map'],
    [{ place: { city: 'a', zap: 1 } }, 'place has the field "zap", which the schema lacks'],
    [{ place: new Map([['city', 'a']]) }, 'place is a Map, not an object'],
    [{ grid: [[], [1, null]] }, 'grid[1][1] is null'],
    [{ either: true }, 'either is true, not any of null, int, string'],
    [
      { price: 0.1 + 0.2 },
      'price is 0.30000000000000004, not a decimal of at most 7 digits before the point and 2 after it',
    ],
    [{ price: '10000000' }, 'price is the string "10000000", not a decimal'],
    [{ price: '' }, 'not a decimal'],
    [{ day: '2023-02-29' }, 'day is the string "2023-02-29", not a date'],
    [{ day: new Date(1) }, 'day is a Date, not a date'],
    [{ time: '01:02:03.1234567' }, 'not a time'],
    [{ at: '2024-02-29T01:02:03' }, 'not a timestamp with a zone'],
    [{ at: new Date(Number.NaN) }, 'not a timestamp'],
    [{ local: new Date(0) }, 'not a timestamp without a zone'],
    [{ extra: 1 }, 'it has the field "extra", which the schema lacks'],
  ])('refuses %o', (change, message) => {
    const writing = () =>
      write(join(folderWith(), `a.${suffix}`), [visit(1), { ...visit(1), ...change }], { schema: VISIT });
    expect(writing).toThrow(message);
  });
});

test('a JSON line loses nothing', () => {
  const value = {
    long: -(2n ** 63n),
    list: [-0, Number.NaN, -Infinity, 0.1, null],
    bytes: Uint8Array.of(255, 0),
    map: new Map([[1, 'a\n']]),
  };
  expect(jsonLine(value)).toBe(
    '{"long":-9223372036854775808,"list":[-0.0,"NaN","-Infinity",0.1,null],"bytes":"/wA=","map":{"1":"a\\n"}}',
  );
  expect(jsonLine({ a: ['"', true] })).toBe('{"a":["\\"",true]}');
});
