// Rewrites test/fixtures/recorded/expected from real Hadoop: npx tsx test/interop/core-record.ts
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { keepOutput, withScratch } from '../../scripts/hadoop/index.js';
import { onHadoop, recorded, recordedRuns } from './core-jobs.js';

for (const [name, run] of Object.entries(recordedRuns)) {
  await withScratch(async (scratch) => {
    const counters = await onHadoop(run, join(scratch, 'output'));
    await keepOutput(join(scratch, 'output'), join(recorded, 'expected', name));
    await writeFile(join(recorded, 'expected', `${name}.json`), `${JSON.stringify(counters, null, 2)}\n`);
  });
  console.log(`${name}: recorded`);
}
