import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { defines, dualmr } from '../core/support/command.js';
import { folderWith } from '../core/support/files.js';

const JOB = resolve('test/faults/jobs/helped.ts');
const RECORDS = Array.from({ length: 30_000 }, (_, i) => [(i * 7919) % 5000, i]);
const UNTIL_HELPED = { 'patience.ms': 60_000 };

const textOf = (records, separator = '\t') => records.map((record) => `${record.join(separator)}\n`).join('');
const sortedBy = (rank) => textOf(RECORDS.toSorted(([a], [b]) => rank(a) - rank(b)));
const ASCENDING = sortedBy((number) => number);
const COUNTS = textOf(Array.from({ length: 5000 }, (_, number) => [number, 6]));

async function run(properties, { files = {}, outputs = ['out'] } = {}) {
  const cwd = folderWith({ 'in/numbers': textOf(RECORDS, ' '), ...files });
  const options = defines({ 'dualmr.task.slots': 2, 'mapreduce.task.io.sort.mb': 0.1, ...properties });
  const { status, stdout, stderr } = await dualmr(['run', ...options, JOB, 'in', ...outputs], { cwd });
  expect(status, stderr).toBe(0);
  return {
    counters: stdout,
    outputs: outputs.map((output) => readFileSync(join(cwd, output, 'part-r-00000'), 'utf8')),
    sortingProcesses: readdirSync(join(cwd, 'compared')).length,
  };
}

describe('an idle slot', () => {
  test.each([
    ['no combiner', {}, ASCENDING],
    ["a library's combiner", { combiner: 'library' }, COUNTS],
  ])('spills for a map task with %s, and changes no record or counter', async (_, properties, expected) => {
    const helped = await run({ ...properties, ...UNTIL_HELPED });
    const alone = await run({ ...properties, 'dualmr.task.slots': 1 });
    expect([helped.sortingProcesses, alone.sortingProcesses]).toEqual([2, 1]);
    expect(helped.outputs).toEqual([expected]);
    expect(helped.counters).toContain('Spilled Records');
    expect(helped.counters).toBe(alone.counters);
  });

  test("leaves a user's combiner beside its mapper", async () => {
    expect(await run({ combiner: 'own' })).toMatchObject({ outputs: [COUNTS], sortingProcesses: 1 });
  });

  test('refuses when the mapper has changed static state', async () => {
    const expected = sortedBy((number) => (number === 4999 ? -1 : number));
    expect(await run({ twist: 'static' })).toMatchObject({ outputs: [expected], sortingProcesses: 1 });
  });

  test('refuses when keys sort otherwise for a reason that it cannot see', async () => {
    const expected = sortedBy((number) => -number);
    expect(await run({ twist: 'hidden', ...UNTIL_HELPED })).toMatchObject({ outputs: [expected], sortingProcesses: 2 });
  });

  test('may die without failing the attempt', async () => {
    const { outputs } = await run({ 'mapreduce.map.maxattempts': 1, ...UNTIL_HELPED }, { files: { deadly: '' } });
    expect(outputs).toEqual([ASCENDING]);
  });

  test('adds nothing of an attempt that fails afterwards', async () => {
    const { outputs, counters } = await run({ twist: 'retry', 'mapreduce.map.maxattempts': 2, ...UNTIL_HELPED });
    expect(outputs).toEqual([ASCENDING]);
    expect(counters).toContain('Spilled Records=30000\n');
  });

  test('is not waited for while another job has it', async () => {
    const { outputs } = await run({}, { outputs: ['one', 'two'] });
    expect(outputs).toEqual([ASCENDING, ASCENDING]);
  });
});
