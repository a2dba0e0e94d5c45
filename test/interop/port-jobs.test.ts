import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { expectHadoopResults, jobsIn, portJob } from '../port/recorded-jobs.js';
import { project, sourcesIn, typeErrors } from '../port/support.js';

const root = project();
const ported = (job) => join(root, 'ported', job.name);

describe('jobs that were written without sight of the porter', () => {
  test.concurrent.for(jobsIn(join(import.meta.dirname, 'fixtures/port')))(
    "$name gives Hadoop's bytes and counters",
    async (job) => {
      await portJob(job, ported(job));
      await expectHadoopResults(job, ported(job), join(root, 'runs', job.name));
    },
  );

  test('they type-check strictly', () => {
    expect(typeErrors(sourcesIn(join(root, 'ported')))).toEqual([]);
  });
});
