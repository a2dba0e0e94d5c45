// Rewrites the files of Java and Python under test/records/fixtures: npx tsx test/interop/records-record.ts
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { keepOutput, withScratch } from '../../scripts/hadoop/index.js';
import { FIXTURES, RECORDED } from '../records/support/visits.js';
import { inJava, inPython } from './records-peers.js';

/** Enough for each codec and layout to be there once. */
const LEFT_OUT = [
  'java/uncompressed.parquet',
  'java/snappy.parquet',
  'java/gzip.parquet',
  'java/lz4_raw.parquet',
].concat(['null.avro', 'deflate.avro', 'zstandard.avro', 'bzip2.avro', 'zstd.parquet'].map((name) => `python/${name}`));

const SUMMARIES = ['slim', 'slim-old-api'].flatMap((job) => [`jobs/${job}/_metadata`, `jobs/${job}/_common_metadata`]);

await withScratch(async (scratch) => {
  const [java, jobs, python] = ['java', 'jobs', 'python'].map((name) => join(scratch, name));
  await inJava(RECORDED, ['write', java], ['jobs', java, jobs], ['generic', java, join(scratch, 'generic-jobs')]);
  await inPython(RECORDED, python);
  for (const name of [...LEFT_OUT, ...SUMMARIES]) rmSync(join(scratch, name));
  for (const name of ['java', 'jobs', 'generic-jobs', 'python'])
    await keepOutput(join(scratch, name), join(FIXTURES, name));
});
