import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { dualmr } from '../core/support/command.js';
import { folderWith } from '../core/support/files.js';

const SPY = `const fs = require('node:fs');
const { openSync, fsyncSync, renameSync } = fs;
const names = [];
const log = (call, path) => fs.appendFileSync('calls', call + ' ' + path.replace(process.cwd(), '.').replace(/.*\\/job_\\w+/, 'staged') + '\\n');
fs.openSync = (path, ...rest) => { const fd = openSync(path, ...rest); names[fd] = path; return fd; };
fs.fsyncSync = (fd) => { fsyncSync(fd); log('flush', names[fd]); };
fs.renameSync = (from, to) => { renameSync(from, to); log('rename', to); };
require('node:module').syncBuiltinESMExports();`;

test('output is flushed to the disk before it is published, and its new name after', async () => {
  const cwd = folderWith({ in: 'a\n', 'spy.cjs': SPY });
  const job = resolve('examples/word-count/word-count.mapreduce.ts');
  await dualmr(['run', '--engine', 'thread', job, 'in', 'out'], { cwd, env: { NODE_OPTIONS: '--require ./spy.cjs' } });
  expect(readFileSync(join(cwd, 'calls'), 'utf8').trim().split('\n').slice(-5).sort()).toEqual([
    'flush .',
    'flush staged/output',
    'flush staged/output/_SUCCESS',
    'flush staged/output/part-r-00000',
    'rename ./out',
  ]);
  expect(readFileSync(join(cwd, 'calls'), 'utf8')).toMatch(/rename \.\/out\nflush \.\n$/);
});

test('a large file is flushed while it is written, and a failure there fails the job', async () => {
  const broken = `const fs = require('node:fs');
fs.fdatasync = (_fd, done) => setImmediate(done, new Error('EIO: i/o error'));
require('node:module').syncBuiltinESMExports();`;
  const cwd = folderWith({ in: `${'x'.repeat(1 << 20)}\n`.repeat(17), 'spy.cjs': broken });
  const options = ['-D', 'mapreduce.job.reduces=0', '-D', 'mapreduce.map.maxattempts=1'];
  const { status, stderr } = await dualmr(['run', ...options, resolve('test/jobs/sort.ts'), 'in', 'out'], {
    cwd,
    env: { NODE_OPTIONS: '--require ./spy.cjs' },
  });
  expect(stderr).toMatch(/part-m-00000: EIO/);
  expect([status, existsSync(join(cwd, 'out'))]).toEqual([1, false]);
});
