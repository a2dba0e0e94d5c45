// What Hadoop wrote and found, as test/interop/indexed-record.ts recorded it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../core/support/files.js';
import { FIXTURES, runCases } from './support/cases.js';
import { comparable, indexedCasesOver, lookUp, writeIndexed } from './support/indexed-files.js';
import { dump, plainBytes } from './support/samples.js';

const samples = join(FIXTURES, 'indexed');
const recorded = JSON.parse(readFileSync(join(FIXTURES, 'indexed.json'), 'utf8'));

test("Hadoop's MapFiles and Writables read as they do on Hadoop", () => {
  expect(dump(samples)).toEqual(recorded.samples);
  expect(lookUp(join(samples, 'maps'))).toEqual(recorded.lookups);
});

test("dualmr's have the same bytes, and the same lookups in every codec", () => {
  const folder = folderWith();
  writeIndexed(recorded.count, folder);
  expect(Object.keys(plainBytes(folder))).toContain('writables/objects.seq');
  expect(plainBytes(folder)).toEqual(plainBytes(samples));
  expect(dump(join(folder, 'maps/NONE')).index).toBe(recorded.samples['maps/NONE/index']);
  expect(lookUp(join(folder, 'maps'))).toEqual(recorded.lookups);
});

test("joins, filters, partitioners and MapFile output give Hadoop's files", async () => {
  const folder = folderWith();
  await runCases(indexedCasesOver(samples), folder);
  expect(comparable(dump(folder))).toEqual(comparable(recorded.jobs));
  expect(['old', 'new'].map((api) => plainBytes(join(folder, `${api}-tuples`)))).toEqual(recorded.tuples);
});
