import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dualmr, filesOf, newFolder, runJob } from './run.js';
import { traceSkewed } from './skewed-trace.js';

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

  const [{ tasks, splits, attempts, summary }] = jobsIn(trace);
  expect(summary).toMatchObject({ groups: 80_000, values: 120_000 });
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

test('the summary has the largest groups and the load of every reducer, whether or not values are read', async () => {
  const [{ summary, tasks, attempts }] = jobsIn(await traceSkewed({ 'dualmr.trace.tasks': 1 }));
  expect(Object.keys(tasks.reduce)).toEqual(['0']);
  const [zebra, w7, third] = summary.largestGroups;
  expect([zebra, w7, third]).toMatchObject([
    { key: 'zebra', values: 15_000 },
    { key: 'w7', values: 201 },
    { values: 1 },
  ]);
  expect(summary).toMatchObject({ values: 35_000, groups: 19_801, reducers: { total: 12 } });
  expect(summary.reducers.items[0].task).toBe(zebra.task);
  const lengths = (list) => list.map(({ start, end }) => end - start);
  expect(lengths(summary.slowest)).toEqual(
    lengths(attempts.items)
      .sort((a, b) => b - a)
      .slice(0, 10),
  );
});

test('a reducer that is retried counts once, and its failed attempt is kept with its group and value', async () => {
  const [{ summary, state }] = jobsIn(await traceSkewed({ 'fail.reduce': 'v30000', once: true }));
  expect([state, summary.values, summary.largestGroups[1].key]).toEqual(['SUCCEEDED', 35_000, 'w7']);
  expect(summary.failures.items).toMatchObject([
    { failure: { location: 'reducing the key "zebra"' }, value: { number: 10_001, text: 'v30000' } },
  ]);
});

test('a combiner that fails outside the sample is shown at its group', async () => {
  const [{ tasks }] = jobsIn(await traceSkewed({ 'fail.combine': 'zebra', 'mapreduce.map.maxattempts': 1 }));
  const [{ steps, runs }] = Object.values(tasks.map).filter(({ failure }) => failure);
  const failed = [...steps, ...runs.items.flatMap((run) => run.steps)].filter((step) => step.failed);
  expect(failed).toMatchObject([{ group: { key: 'zebra' } }]);
});

test('secrets of the configuration and the command line reach no trace', async () => {
  const secrets = ['pa"ss-one', 'two-2222', 'three-333', 'four-4444', 'five-5555', 'six-66666'];
  const properties = {
    'db.password': secrets[0],
    'db.url': `jdbc:x://host/db?user=me&password=${secrets[1]}`,
    'dualmr.trace.secrets': 'mine',
    mine: secrets[2],
    'fs.s3a.session.token': `\${one.half}\${other.half}`,
    'one.half': secrets[5],
    'fail.map': 'bad line',
  };
  const input = `${secrets.join(' x\n')} x\n${'-'.repeat(193)}${secrets[2]} x\nbad line\n`;
  const args = [`-Dfs.s3a.secret.key=${secrets[3]}`, `s3a://id:${secrets[4]}@bucket`];
  const trace = await traceSkewed(properties, { input, args });
  const page = /id="report">(.*?)<\/script>/.exec(readFileSync(trace, 'utf8'))[1];
  for (const part of ['ss-one', 'two-2', 'three-', 'four-4', 'five-5', 'six-6', btoa('\x08two-2222')])
    expect(page).not.toContain(part);
  expect(jobsIn(trace)[0].failure.message).toBe('no good: ‹secret›');
});
