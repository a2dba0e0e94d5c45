import { readFileSync } from 'node:fs';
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
