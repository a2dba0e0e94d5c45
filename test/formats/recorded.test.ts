// What Hadoop wrote and read, as test/interop/formats-record.ts recorded it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../core/support/files.js';
import { casesOver, FIXTURES, runCases } from './support/cases.js';
import { dump, plainBytes, writeSamples } from './support/samples.js';

const samples = join(FIXTURES, 'hadoop');
const recorded = JSON.parse(readFileSync(join(FIXTURES, 'hadoop.json'), 'utf8'));

test('every file that Hadoop wrote reads as it does on Hadoop', () => {
  expect(dump(samples)).toEqual(recorded.samples);
});

test("uncompressed SequenceFiles have Hadoop's bytes", () => {
  const folder = folderWith();
  writeSamples(recorded.count, folder);
  expect(Object.keys(plainBytes(folder))).toEqual(['NONE.seq', 'maps.seq', 'others.seq']);
  expect(plainBytes(folder)).toEqual(plainBytes(samples));
});

test("jobs on each format give Hadoop's files", async () => {
  const folder = folderWith();
  await runCases(casesOver(samples), folder);
  expect(dump(folder)).toEqual(recorded.jobs);
});
