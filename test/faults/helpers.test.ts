import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { defines, dualmr } from '../core/support/command.js';
import { folderWith } from '../core/support/files.js';

const JOB = resolve('test/faults/jobs/helped.ts');
const numberAt = (i) => (i >= 20_000 && i % 500 === 0 ? 5000 + ((i / 500) % 2) : (i * 7919) % 5000);
const RECORDS = Array.from({ length: 30_000 }, (_, i) => [numberAt(i), i]);
const HELPED = { wait: true, 'expect.help': true };

const textOf = (records, separator = '\t') => records.map((record) => `${record.join(separator)}\n`).join('');
const sortedBy = (rank) => textOf(RECORDS.toSorted(([a], [b]) => rank(a) - rank(b)));
const ASCENDING = sortedBy((number) => number);
const counts = new Map();
for (const [number] of RECORDS) counts.set(number, (counts.get(number) ?? 0) + 1);
const COUNTS = textOf([...counts].sort(([a], [b]) => a - b));

async function run(properties, outputs = ['out']) {
  const cwd = folderWith({ 'in/numbers': textOf(RECORDS, ' ') });
  const options = defines({
    'dualmr.task.slots': 2,
    'mapreduce.task.io.sort.mb': 0.1,
    'mapreduce.cluster.local.dir': join(cwd, 'scratch'),
    ...properties,
  });
  const { status, stdout, stderr } = await dualmr(['run', ...options, JOB, 'in', ...outputs], { cwd });
  expect(status, stderr).toBe(0);
  return {
    helped: stdout.includes('Helped: true'),
    counters: stdout.slice(stdout.indexOf('Counters')),
    outputs: outputs.map((output) => readFileSync(join(cwd, output, 'part-r-00000'), 'utf8')),
    loads: readFileSync(join(cwd, 'loads'), 'utf8').length,
  };
}

describe('an idle slot', () => {
  test.each([
    ['a built-in key', { key: 'int' }, ASCENDING],
    ["a built-in key and a library's combiner", { key: 'int', combiner: 'library' }, COUNTS],
    ['a built-in key whose order the job defines', { key: 'long' }, sortedBy((number) => -number)],
    ["a user's key", {}, ASCENDING],
    ["a user's key and a library's combiner", { combiner: 'library' }, COUNTS],
    ['a rare key that the mapper has put first', { twist: 'pinned' }, sortedBy((n) => (n === 5001 ? -1 : n))],
    ['rare keys that differ and tie', { twist: 'tied' }, sortedBy((n) => Math.min(n, 5000))],
    [
      'keys too seldom repeated to be looked up',
      { twist: 'distinct', 'mapreduce.task.io.sort.mb': 0.8 },
      textOf(RECORDS.map(([, i]) => [i - Number(i % 1000 === 999), i])),
    ],
    ['equal keys that are kept apart', { twist: 'apart', combiner: 'library' }, ASCENDING.replace(/\t\d+/g, '\t1')],
  ])("spills %s to the same records and counters, without the job's modules", async (_, properties, expected) => {
    const [helped, alone] = await Promise.all([
      run({ ...properties, ...HELPED }),
      run({ ...properties, 'dualmr.task.slots': 1 }),
    ]);
    expect(helped.outputs).toEqual([expected]);
    expect(helped.counters).toContain('Spilled Records');
    expect([helped.helped, alone.helped]).toEqual([true, false]);
    expect(helped).toEqual({ ...alone, helped: true });
  });

  test("leaves a user's combiner beside its mapper", async () => {
    expect(await run({ combiner: 'own', wait: true })).toMatchObject({ outputs: [COUNTS], helped: false });
  });

  test('may die without failing the map attempt', async () => {
    const { outputs } = await run({
      twist: 'killed',
      wait: true,
      'mapreduce.map.maxattempts': 1,
      'mapreduce.reduce.maxattempts': 2,
    });
    expect(outputs).toEqual([ASCENDING]);
  });

  test('that has been stopped costs the next attempt its timeout', async () => {
    const { outputs } = await run({
      key: 'int',
      twist: 'stopped',
      ...HELPED,
      'mapreduce.job.reduces': 2,
      'mapreduce.task.timeout': 3000,
      'mapreduce.reduce.maxattempts': 4,
      'mapreduce.reduce.speculative': false,
    });
    expect(outputs).toEqual([textOf(RECORDS.filter(([number]) => number % 2 === 0).sort(([a], [b]) => a - b))]);
  });

  test('adds nothing of an attempt that fails afterwards', async () => {
    const { outputs, counters } = await run({ twist: 'retry', 'mapreduce.map.maxattempts': 2, ...HELPED });
    expect(outputs).toEqual([ASCENDING]);
    expect(counters).toContain('Spilled Records=30000\n');
  });

  test('is not waited for while another job has it', async () => {
    expect((await run({}, ['one', 'two'])).outputs).toEqual([ASCENDING, ASCENDING]);
  });
});
