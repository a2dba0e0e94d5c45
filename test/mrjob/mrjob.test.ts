// Needs a python3 that can import mrjob.
import { mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../../scripts/hadoop/index.js';
import { filesIn, folderWith } from '../core/support/files.js';

/** Runs the job in a project that has dualmr installed, with no HDFS and no Hadoop. */
async function mrjob(input, ...options) {
  const cwd = folderWith({ input });
  const bin = join(cwd, 'node_modules/.bin');
  mkdirSync(bin, { recursive: true });
  mkdirSync(join(cwd, 'node_modules/dualmr'));
  symlinkSync(resolve('dist/cli.js'), join(bin, 'dualmr'));
  symlinkSync(resolve('assets/mrjob/hadoop-streaming.jar'), join(cwd, 'node_modules/dualmr/hadoop-streaming.jar'));
  const cache = folderWith();
  const env = { PATH: `${bin}${delimiter}${process.env.PATH}`, XDG_CACHE_HOME: cache, TMPDIR: folderWith() };
  const args = [
    resolve('test/mrjob/longest_words.py'),
    '--no-conf',
    '-r',
    'hadoop',
    '--hadoop-bin',
    'dualmr',
    ...options,
    'input',
  ];
  return { ...(await run('python3', args, { cwd, env, allowFailure: true })), left: Object.keys(filesIn(cache)) };
}

test('mrjob runs a job of two steps, reads its counters and cleans up', async () => {
  const { status, stdout, stderr, left } = await mrjob('a ccc a\nbb a\n');
  expect(status, stderr).toBe(0);
  expect(stdout).toBe('"ccc"\t1\n"bb"\t1\n"a"\t3\n');
  // mrjob indents what it only passes on, so these are the counters that it has parsed.
  expect(stderr).toMatch(/^Counters: \d+$[\s\S]*^\tText\n\t\tLines=2$[\s\S]*^\tText\n\t\tDistinct words=3$/m);
  expect(stderr).not.toMatch(/unexpected|STDERR/);
  expect(left).toEqual([]);
});

test('mrjob names the cause of a failure', async () => {
  const { status, stderr } = await mrjob('poison\n', '-D', 'mapreduce.map.maxattempts=1');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Probable cause of failure:[\s\S]*a poisoned line/)]);
});
