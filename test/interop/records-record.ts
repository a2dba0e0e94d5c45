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

await withScratch(async (scratch) => {
  const [java, jobs, python] = ['java', 'jobs', 'python'].map((name) => join(scratch, name));
  await inJava(RECORDED, ['write', java], ['jobs', java, jobs]);
  await inPython(RECORDED, python);
  for (const name of [...LEFT_OUT, 'jobs/slim/_metadata', 'jobs/slim/_common_metadata']) rmSync(join(scratch, name));
  for (const name of ['java', 'jobs', 'python']) await keepOutput(join(scratch, name), join(FIXTURES, name));
});
