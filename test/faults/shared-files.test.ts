import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { defines, dualmr } from '../core/support/command.js';
import { filesIn, folderWith, partsOf } from '../core/support/files.js';

const JOB = resolve('test/faults/jobs/side-files.ts');

test.each([[[]], [['-files', 'm.sh,../above#shipped']]])(
  'each Streaming program has a folder of its own, given %j',
  async (options) => {
    const script = `test -e left && echo found what an earlier task left
    cat > work.tmp; cp work.tmp tmp/work.tmp; sleep 0.2
    echo $(cat tmp/work.tmp table ../above; wc -c < large)
    echo more >> table; : > large; : > shipped; : > left; rm -r in`;
    const inputs = Object.fromEntries([1, 2, 3, 4].map((n) => [`here/in/${n}`, `${n}\n`]));
    const drivers = {
      'here/m.sh': script,
      'here/work.tmp': 'old',
      'here/tmp/kept': 'K',
      'here/table': 'T\n',
      above: 'A\n',
      ...inputs,
    };
    const folder = folderWith({ ...drivers, 'here/large': Buffer.alloc(20 << 20) });
    const { stderr } = await dualmr(
      ['streaming', '-Ddualmr.task.slots=2', ...options, '-input', 'in', '-output', 'out', '-mapper', './m.sh'],
      { cwd: join(folder, 'here') },
    );
    const { 'here/out/part-00000': part, 'here/out/_SUCCESS': _, 'here/large': large, ...after } = filesIn(folder);
    expect(part, stderr).toBe([1, 2, 3, 4].map((n) => `${n} T A ${20 << 20}\t\n`).join(''));
    expect([after, large.length]).toEqual([drivers, 20 << 20]);
  },
);

test.each([
  ['process', 'lists/table'],
  ['process', 'table'],
  ['thread', 'lists/table'],
])("on the %s engine, with the cache file %s, a task's relative paths are the driver's", async (engine, file) => {
  const cwd = folderWith({ 'in/a': 'a\n', 'in/b': 'b\n', [file]: 'T', 'old-a': '', 'old-b': '' });
  const { stderr } = await dualmr(['run', '--engine', engine, '-files', file, '-Dwrite=relative', JOB], { cwd });
  expect(partsOf(filesIn(join(cwd, 'out'))), stderr).toEqual(['T aT\n', 'T bT\n']);
  const files = filesIn(cwd);
  expect([[...files.rejects].sort().join(''), files['made/a'], files['by-program-b']]).toEqual(['ab', 'a', 'b']);
  expect(readdirSync(cwd).filter((name) => /^(old|new)/.test(name))).toEqual(['new-a', 'new-b']);
});

test.each(['early', 'late'])('a file that a straggler opens %s in the output folder stays whole', async (write) => {
  const cwd = folderWith({ 'in/a': 'a\n', 'in/b': 'b\n' });
  const settings = defines({ write, 'dualmr.task.slots': 2, 'dualmr.speculative.min.millis': 200 });
  const { stderr } = await dualmr(['run', ...settings, JOB], { cwd });
  expect(readFileSync(join(cwd, 'out/side'), 'utf8'), stderr).toBe('first second');
});
