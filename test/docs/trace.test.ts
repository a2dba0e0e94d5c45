import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dualmr, filesOf, newFolder, runJob } from './run.js';

const WATCHED = 'test/docs/fixtures/watched.ts';

function prepare(content) {
  const folder = newFolder();
  writeFileSync(join(folder, 'input'), content);
  return ['input', 'trace.html', 'output'].map((name) => join(folder, name));
}

const jobsIn = (trace) => JSON.parse(/id="report">(.*?)<\/script>/.exec(readFileSync(trace, 'utf8'))[1]).jobs.items;

test.each(['old', 'new'])('a trace of a large %s-API job is a small sample, and changes no output', async (api) => {
  const [input, trace] = prepare(Array.from({ length: 60_000 }, (_, i) => `z${i % 20_000} a${i}\n`).join(''));
  const job = `docs/guide/lessons/word-count/${api}.ts`;
  const options = [
    '-D',
    'fs.local.block.size=64k',
    '-D',
    'mapreduce.task.io.sort.mb=0.3',
    '-D',
    'mapreduce.job.reduces=2',
  ];
  const [plain, traced] = await Promise.all([
    runJob(job, input, options),
    runJob(job, input, [...options, '--trace', trace]),
  ]);
  expect(filesOf(traced.output)).toEqual(filesOf(plain.output));
  expect(statSync(trace).size).toBeLessThan(1_000_000);

  const [{ tasks, splits, attempts }] = jobsIn(trace);
  expect(Object.keys(tasks.map)).toHaveLength(8);
  expect(attempts.items.filter(({ state }) => state === 'succeeded')).toHaveLength(splits.total + 2);
  // Far from the first in sorted order, but fed by a sampled line.
  expect(Object.values(tasks.reduce).flatMap(({ steps }) => steps.map(({ group }) => group?.key))).toContain('a1');
});

test('watching does not fail a job whose keys cannot be printed', async () => {
  const [input, trace] = prepare(Buffer.from('caf\xe9\n', 'latin1'));
  const { output } = await runJob(WATCHED, input, ['--trace', trace]);
  expect(readFileSync(join(output, 'part-r-00000'))).toEqual(readFileSync(input));
  expect(jobsIn(trace)[0].state).toBe('SUCCEEDED');
});

test('a failed job leaves a trace up to the bad record, even if its driver calls process.exit', async () => {
  const [input, trace, output] = prepare('good\n\nnever read\n');
  expect((await dualmr(['run', '--trace', trace, WATCHED, input, output])).status).toBe(1);
  const [job] = jobsIn(trace);
  expect(job.failure.message).toBe('an empty line');
  expect(job.tasks.map[0].steps.flatMap(({ record }) => record?.value ?? [])).toEqual(['good', '']);
});

test('a trace that could not be written, or would overwrite the job, is refused before anything runs', async () => {
  const [input, , output] = prepare('words');
  for (const [trace, cause] of [
    [input, 'must end in .html'],
    [join(output, 'trace.html'), 'no folder'],
  ]) {
    const result = await dualmr(['run', '--trace', trace, WATCHED, input, output]);
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  }
  expect(readFileSync(input, 'utf8')).toBe('words');
});
