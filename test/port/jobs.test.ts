import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectHadoopResults, jobsIn, portJob } from './recorded-jobs.js';
import { project, sourcesIn, typeErrors } from './support.js';

const root = project();
const jobs = jobsIn(join(import.meta.dirname, 'fixtures/jobs'));

test.concurrent.for(jobs)("$name ports unedited and gives Hadoop's bytes and counters", async (job) => {
  await portJob(job, join(root, 'ported', job.name));
  await expectHadoopResults(job, join(root, 'ported', job.name), join(root, 'runs', job.name));
});

test('the ported jobs type-check strictly', () => {
  expect(typeErrors(sourcesIn(join(root, 'ported')))).toEqual([]);
});

test('the code reads as the guide shows it', () => {
  const golden = readFileSync(join(import.meta.dirname, 'fixtures/SummaryReducer.ts'), 'utf8');
  expect(readFileSync(join(root, 'ported/weather-fixed-width/SummaryReducer.ts'), 'utf8')).toBe(golden);
});
