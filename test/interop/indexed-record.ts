// Rewrites test/formats/fixtures/indexed and indexed.json from real Hadoop: npx tsx test/interop/indexed-record.ts
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { keepOutput, withScratch } from '../../scripts/hadoop/index.js';
import { FIXTURES } from '../formats/support/cases.js';
import { indexedCasesOver } from '../formats/support/indexed-files.js';
import { plainBytes } from '../formats/support/samples.js';
import { asText, onHadoop, writeCases } from './formats-hadoop.js';

const count = 30;

await withScratch(async (scratch) => {
  const [samples, jobs, lookups] = ['samples', 'jobs', 'lookups'].map((name) => join(scratch, name));
  await onHadoop(
    ['index', count, samples],
    ['jobs', writeCases(indexedCasesOver(samples), join(scratch, 'cases')), jobs],
    ['look-up', join(samples, 'maps'), lookups],
    ['dump', samples, `${samples}.dump`],
    ['dump', jobs, `${jobs}.dump`],
  );
  await keepOutput(samples, join(FIXTURES, 'indexed'));
  const recorded = {
    count,
    samples: asText(`${samples}.dump`),
    lookups: asText(lookups),
    jobs: asText(`${jobs}.dump`),
    tuples: ['old', 'new'].map((api) => plainBytes(join(jobs, `${api}-tuples`))),
  };
  writeFileSync(join(FIXTURES, 'indexed.json'), `${JSON.stringify(recorded, null, 1)}\n`);
});
