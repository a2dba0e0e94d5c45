// Rewrites what `npm test` knows of Hadoop's library and Streaming: npx tsx test/interop/library-record.ts
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withScratch } from '../../scripts/hadoop/index.js';
import { libraryOnHadoop } from './library-cases.js';
import { RECORDED_LINES, writeInput } from './library-input.js';
import { addScripts, streamingOnHadoop } from './streaming-cases.js';

function keep(area: string, results: object): void {
  writeFileSync(new URL(`../${area}/fixtures/hadoop.json`, import.meta.url), `${JSON.stringify(results, null, 1)}\n`);
}

await withScratch(async (scratch) => {
  writeInput(join(scratch, 'in'), RECORDED_LINES);
  addScripts(scratch);
  keep('library', await libraryOnHadoop(join(scratch, 'in'), scratch));
  keep('streaming', await streamingOnHadoop(scratch));
});
