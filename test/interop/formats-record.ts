// Rewrites test/formats/fixtures/hadoop and hadoop.json from real Hadoop: npx tsx test/interop/formats-record.ts
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { keepOutput, withScratch } from '../../scripts/hadoop/index.js';
import { casesOver, FIXTURES } from '../formats/support/cases.js';
import { asText, onHadoop, writeCases } from './formats-hadoop.js';

const count = 6;

await withScratch(async (scratch) => {
  const [samples, jobs] = [join(scratch, 'samples'), join(scratch, 'jobs')];
  await onHadoop(
    ['write', count, samples],
    ['jobs', writeCases(casesOver(samples), join(scratch, 'cases')), jobs],
    ['dump', samples, `${samples}.dump`],
    ['dump', jobs, `${jobs}.dump`],
  );
  await keepOutput(samples, join(FIXTURES, 'hadoop'));
  const recorded = { count, samples: asText(`${samples}.dump`), jobs: asText(`${jobs}.dump`) };
  writeFileSync(join(FIXTURES, 'hadoop.json'), `${JSON.stringify(recorded, null, 1)}\n`);
});
