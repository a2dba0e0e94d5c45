import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { IntWritable, Lz4Codec, NullWritable, Text } from 'dualmr';
import { buildSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { dualmr, startDualmr, startNode } from '../core/support/command.js';
import { folderWith } from '../core/support/files.js';
import { compress, sequenceFile, utf16 } from './support/bytes.js';

const JOB = resolve('test/formats/jobs/stations.ts');
const inFolder = (files, ...args) => dualmr(args, { cwd: folderWith(files) });

describe('dualmr cat', () => {
  test('prints the visible files under a folder by name, whatever their format', async () => {
    const files = {
      'out/a': '\ufeffplain\n',
      'out/b.gz': gzipSync('gzip\n'),
      'out/c/d.lz4': compress(Lz4Codec, 'lz4\n'),
      'out/e': sequenceFile([[new IntWritable(1), new Text('é')]], { compression: 'BLOCK' }),
      'out/f': utf16('wide\n'),
      'out/_partition.lst': sequenceFile([[new Text('named'), NullWritable.get()]]),
      'out/.a.crc': 'hidden',
    };
    const result = await inFolder(files, 'cat', 'out', 'out/_partition.lst', 'out/*.gz');
    expect(result).toMatchObject({ status: 0, stderr: '', stdout: 'plain\ngzip\nlz4\n1\té\nwide\nnamed\ngzip\n' });
  });

  test("finds custom Writables in a job's module", async () => {
    const cwd = folderWith({ table: 'north\t-4\n', log: 'south at 21\nno reading\n' });
    expect(await dualmr(['run', '--quiet', JOB, 'table', 'log', 'out'], { cwd })).toMatchObject({ status: 0 });
    const [without, withJob] = await Promise.all([
      dualmr(['cat', 'out'], { cwd }),
      dualmr(['cat', '--job', JOB, 'out'], { cwd }),
    ]);
    expect(without).toMatchObject({ status: 1, stderr: expect.stringMatching(/com.example.Reading[\s\S]*--job/) });
    expect(withJob.stdout).toBe('north\t-4°\nsouth\t21°\n12\tno reading\n');
  });

  test('prints the records before any damage, and fails', async () => {
    const file = sequenceFile([1, 2].map((number) => [new IntWritable(number), new Text('x')])).subarray(0, -1);
    expect(await inFolder({ file }, 'cat', 'file')).toMatchObject({
      status: 1,
      stdout: '1\tx\n',
      stderr: expect.stringContaining('cut short'),
    });
  });

  test('prints nothing if a path is missing', async () => {
    expect(await inFolder({ a: 'x' }, 'cat', 'a', 'b')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('matches b'),
    });
  });

  test('ends quietly when its reader stops', async () => {
    const { child, ended } = startDualmr(['cat', 'big'], { cwd: folderWith({ big: 'line\n'.repeat(1 << 20) }) });
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });
});

describe('dualmr splits', () => {
  test('shows both formulas with their numbers, and the splits', async () => {
    const files = { 'in/a.txt': 'x'.repeat(2979), 'in/b.gz': gzipSync('x') };
    const { stdout } = await inFolder(files, 'splits', '--maps', '3', '--max-size', '2k', 'in');
    expect(stdout).toBe(`\
Old API (mapred): 4 splits
  goalSize  = totalSize / numSplits = 3000 / 3 = 1000
  splitSize = max(minSize, min(goalSize, blockSize)) = max(1, min(1000, 33554432)) = 1000
  start  length  hosts      file
      0    1000  localhost  in/a.txt
   1000    1000  localhost  in/a.txt
   2000     979  localhost  in/a.txt
      0      21  localhost  in/b.gz (compressed, so not cut)

New API (mapreduce): 3 splits
  splitSize = max(minSize, min(maxSize, blockSize)) = max(1, min(2048, 33554432)) = 2048
  start  length  hosts      file
      0    2048  localhost  in/a.txt
   2048     931  localhost  in/a.txt
      0      21  localhost  in/b.gz (compressed, so not cut)
`);
  });

  test("knows a SequenceFile's smallest split", async () => {
    const { stdout } = await inFolder({ a: 'x' }, 'splits', '--sequence-file', '-D', 'fs.local.block.size=10', 'a');
    expect(stdout).toContain('max(102400, min(no limit, 10)) = 102400');
  });

  test('a size that is no number is a usage error', async () => {
    expect(await inFolder({ a: 'x' }, 'splits', '--min-size', 'big', 'a')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--min-size'),
    });
  });
});

test('under setJar, tasks find the split classes that MultipleInputs wraps', async () => {
  const cwd = folderWith({ table: 'north\t-4\n', log: 'south at 21\n' });
  const compiled = buildSync({ entryPoints: [JOB], format: 'esm', write: false }).outputFiles[0].text;
  symlinkSync(resolve('.'), join(mkdirSync(join(cwd, 'node_modules'), { recursive: true }), 'dualmr'));
  writeFileSync(join(cwd, 'job.mjs'), compiled);
  const property = '<property><name>mapreduce.job.jar</name><value>job.mjs</value></property>';
  writeFileSync(join(cwd, 'mapred-site.xml'), `<configuration>${property}</configuration>`);
  const driver = "process.exitCode = await (await import('./job.mjs')).main(['table', 'log', 'out'])";
  const result = await startNode(['--input-type=module', '-e', driver], { cwd, env: { DUALMR_CONF_DIR: cwd } }).ended;
  expect(result.status, result.stderr).toBe(0);
  expect((await dualmr(['cat', '--job', JOB, 'out'], { cwd })).stdout).toBe('north\t-4°\nsouth\t21°\n');
});
