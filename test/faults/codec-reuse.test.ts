import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dualmr, project } from '../port/support.js';

const folder = project();
const SETTINGS = [
  'mapreduce.job.reduces=6',
  'mapreduce.job.outputformat.class=org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat',
  'mapreduce.output.fileoutputformat.compress=true',
].flatMap((setting) => ['-D', setting]);

test.each(['thread', 'process'])('a task’s end leaves the codec usable for the next, in a %s', async (engine) => {
  const output = join(folder, engine);
  const job = ['examples/word-count/word-count.mapreduce.ts', 'examples/word-count/sample.txt', output];
  const { status, stderr } = await dualmr(['run', '--engine', engine, ...SETTINGS, ...job]);
  expect(stderr).not.toMatch(/fail/i);
  expect(status).toBe(0);
  expect((await dualmr(['cat', output])).stdout).toContain('the\t8\n');
});
