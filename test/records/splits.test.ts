import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderWith } from '../core/support/files.js';
import { newApi, oldApi } from '../formats/support/apis.js';
import { write } from './support/files.js';
import { FIXTURES, RECORDED, visits } from './support/visits.js';

const SCHEMA = {
  type: 'record',
  name: 'R',
  fields: [
    { name: 'n', type: 'int' },
    { name: 'text', type: 'string' },
  ],
};

const FORMATS = [
  ['avro', oldApi, 'AvroInputFormat', ([key]) => key.datum()],
  ['avro', newApi, 'AvroKeyInputFormat', ([key]) => key.datum()],
  ['parquet', oldApi, 'DeprecatedParquetInputFormat', ([, value]) => value.get()],
  ['parquet', newApi, 'ParquetInputFormat', ([, value]) => value],
].map(([suffix, api, format, recordOf]) => ({
  suffix,
  format,
  splitsOf: (file, size) =>
    api
      .readSplits(format, { file: readFileSync(file) }, { 'fs.local.block.size': size })
      .map((split) => split.map(recordOf)),
}));

test.each(FORMATS)('$format gives the records of the whole file at any split size', ({ suffix, splitsOf }) => {
  const file = join(folderWith(), `a.${suffix}`);
  let mostFilled = 0;
  const isWhole = (texts, blockBytes, splitBytes, isPacked) => {
    const records = texts.map((text, n) => ({ n, text }));
    const codec = isPacked ? 'snappy' : undefined;
    write(file, records, {
      schema: SCHEMA,
      codec,
      syncInterval: blockBytes,
      blockSize: blockBytes,
      dictionaryPageSize: 1,
      pageSize: 1,
    });
    const splits = splitsOf(file, splitBytes);
    expect(splits.flat()).toEqual(records);
    mostFilled = Math.max(mostFilled, splits.filter((split) => split.length > 0).length);
  };
  const sizes = [fc.integer({ min: 1, max: 300 }), fc.integer({ min: suffix === 'avro' ? 1 : 30, max: 500 })];
  fc.assert(fc.property(fc.array(fc.string(), { maxLength: 25, size: 'max' }), ...sizes, fc.boolean(), isWhole), {
    seed: 1,
    numRuns: 30,
  });
  expect(mostFilled).toBeGreaterThan(5);
});

test.each(FORMATS)("$format splits Java's files", ({ suffix, splitsOf }) => {
  const splits = splitsOf(join(FIXTURES, suffix === 'avro' ? 'java/snappy.avro' : 'java/zstd.parquet'), 2000);
  expect(splits.filter((split) => split.length > 0).length).toBeGreaterThan(1);
  expect(splits.flat()).toEqual(visits(RECORDED));
});
