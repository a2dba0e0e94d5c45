import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { expectHadoopResults, jobsIn, portJob } from '../port/recorded-jobs.js';
import { dualmr, project, sourcesIn, typeErrors } from '../port/support.js';

const root = project();
const [ported, migrated] = [join(root, 'ported'), join(root, 'migrated')];
const jobs = jobsIn(join(import.meta.dirname, '../port/fixtures/jobs')).filter(
  ({ api, migrates }) => api !== 'mapreduce' && migrates !== false,
);

/** The new API puts the kind of task in a part's name. */
const asOldApiNames = (name) => name.replace(/part-[mr]-/, 'part-');

beforeAll(async () => {
  await Promise.all(jobs.map((job) => portJob(job, join(ported, job.name))));
  const { status, stdout, stderr } = await dualmr(['migrate', ported, '--out', migrated]);
  expect(status, stdout + stderr).toBe(0);
});

test.concurrent.for(jobs)("$name, ported and then migrated, still gives Hadoop's bytes and counters", (job) =>
  expectHadoopResults(job, join(migrated, job.name), join(root, 'runs', job.name), asOldApiNames),
);

test('the migrated jobs have left the old API, and type-check strictly', () => {
  const files = sourcesIn(migrated);
  expect(files.filter((file) => readFileSync(file, 'utf8').includes("'dualmr/mapred'"))).toEqual([]);
  expect(typeErrors(files)).toEqual([]);
});
