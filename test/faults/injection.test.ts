import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseCounters } from '../../scripts/hadoop/counters.js';
import { defines, dualmr } from '../core/support/command.js';
import { filesIn, folderWith } from '../core/support/files.js';

// `npm run test:long` asks for the long version.
const RUNS = process.env.FULL_SIZE ? 200 : 12;

test(`each of ${RUNS} jobs with injected faults gives the clean result or nothing`, {
  timeout: 20_000 * RUNS,
}, async () => {
  const lines = Array.from({ length: 150 }, (_, i) => `w${(i * i) % 97} w${i % 11} w${i}\n`);
  const folder = folderWith({ in: lines.join('') });
  const options = defines({
    'fs.local.block.size': 600,
    'mapreduce.job.reduces': 2,
    'mapreduce.task.io.sort.mb': 0.004,
    'mapreduce.task.io.sort.factor': 3,
    'mapreduce.task.timeout': 800,
    'mapreduce.map.maxattempts': 2,
    'mapreduce.reduce.maxattempts': 2,
    'mapreduce.cluster.local.dir': join(folder, 'scratch'),
  });
  const { stdout, stderr, status } = await dualmr(['run', ...options, 'test/faults/jobs/injected.ts', folder, RUNS]);
  expect(status, stderr).toBe(0);

  const [clean, ...runs] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const ofTasks = (report) => ({ ...parseCounters(`${report}\n`), 'Job Counters': undefined });
  const succeeded = runs.filter((run) => run.succeeded);
  for (const { seed, counters } of succeeded) {
    expect(filesIn(join(folder, `runs/${seed}`))).toEqual(filesIn(join(folder, 'runs/0')));
    expect(ofTasks(counters)).toEqual(ofTasks(clean.counters));
  }
  expect(readdirSync(join(folder, 'runs')).sort()).toEqual([clean, ...succeeded].map(({ seed }) => `${seed}`).sort());
  expect(readdirSync(join(folder, 'scratch'))).toEqual([]);

  // The faults must really have struck, and of every kind.
  const failures = runs.flatMap((run) => run.failures);
  for (const kind of [/injected/, /SIGKILL/, /silent/]) expect(failures).toContainEqual(expect.stringMatching(kind));
  expect(succeeded.some((run) => run.failures.length > 0)).toBe(true);
  expect(succeeded.length).toBeLessThan(RUNS);
  console.log(`${succeeded.length} of ${RUNS} jobs succeeded, through ${failures.length} failures`);
});
