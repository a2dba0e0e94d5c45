// Where dualmr fs takes more care than Hadoop's shell, and what the recorded cases cannot show.
import { spawnSync } from 'node:child_process';
import { readdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { dualmr, startDualmr } from '../core/support/command.js';
import { filesIn, folderWith } from '../core/support/files.js';

const FILES = { 'a/x': 'first', 'b/x': 'second' };
const inShell = (line, cwd) =>
  spawnSync('sh', ['-c', line.replaceAll('dualmr', '"$0" "$1"'), process.execPath, resolve('dist/cli.js')], {
    cwd,
    encoding: 'utf8',
  });

test.each([
  ['-rm -r .', /The root, \. and \.\. are not removed/],
  ['-moveFromLocal -f a/x link/x', /are identical/],
  ['-cp a link/inside', /subdirectory of itself/],
  ['-getmerge a b link/x', /one of the files to read/],
  ['-getmerge a missing b/x', /No such file/],
])('%s is refused', async (line, cause) => {
  const cwd = folderWith(FILES);
  const link = join(folderWith(), 'link');
  symlinkSync(join(cwd, 'a'), link);
  const { status, stderr } = await dualmr(['fs', ...line.replace('link', link).split(' ')], { cwd });
  expect([status, stderr, filesIn(cwd)]).toEqual([1, expect.stringMatching(cause), FILES]);
});

test('of two sources with one name, the second stays where it is', async () => {
  const cwd = folderWith(FILES);
  expect((await dualmr(['fs', '-moveFromLocal', '-f', 'a/x', 'b/x', '.'], { cwd })).status).toBe(1);
  expect(filesIn(cwd)).toEqual({ x: 'first', 'b/x': 'second' });
});

test('a move takes a link away but not what it leads to, and keeps a folder that it could not copy whole', async () => {
  const cwd = folderWith({ ...FILES, 'c/x': 'third' });
  symlinkSync('../b', join(cwd, 'a/link'));
  symlinkSync('nowhere', join(cwd, 'c/broken'));
  const target = folderWith();
  expect((await dualmr(['fs', '-moveFromLocal', 'a', 'c', target], { cwd })).status).toBe(1);
  expect(readdirSync(cwd, { recursive: true }).sort()).toEqual(['b', 'b/x', 'c', 'c/broken', 'c/x']);
  expect(filesIn(target)).toEqual({ 'a/link/x': 'second', 'a/x': 'first', 'c/x': 'third' });
});

test('a copy that is interrupted leaves the old file, and nothing else', async () => {
  const cwd = folderWith({ old: 'kept' });
  const { child, ended } = startDualmr(['fs', '-put', '-f', '-', 'old'], { cwd });
  child.stdin.write('new');
  await vi.waitUntil(() => Object.values(filesIn(cwd)).includes('new'), { timeout: 60_000 });
  child.kill('SIGINT');
  expect([(await ended).signal, filesIn(cwd)]).toEqual(['SIGINT', { old: 'kept' }]);
});

test('with fs.trash.interval, -rm keeps what it removes', async () => {
  const [cwd, home] = [folderWith(FILES), folderWith()];
  const { stderr } = await dualmr(['fs', '-D', 'fs.trash.interval=60', '-rm', '-r', 'a'], { cwd, env: { HOME: home } });
  expect(stderr).toMatch(/^Moved: .* to trash at: /);
  expect([readdirSync(cwd), filesIn(home)]).toEqual([['b'], { [`.Trash/Current${cwd}/a/x`]: 'first' }]);
});

test('stdin and stdout stand in for files', () => {
  const cwd = folderWith({ ...FILES, log: 'old ' });
  inShell('printf " more" | dualmr fs -appendToFile - a/x && dualmr fs -getmerge a b /dev/stdout >> log', cwd);
  expect(filesIn(cwd).log).toBe('old first moresecond');
});

test.each(['run --help', 'fs -cat big'])('%s ends quietly when its reader has gone', async (line) => {
  const { child, ended } = startDualmr(line.split(' '), { cwd: folderWith({ big: 'x'.repeat(1 << 20) }) });
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

test('-rm finishes its work when its reader has gone', async () => {
  const cwd = folderWith(FILES);
  const { child, ended } = startDualmr(['fs', '-rm', '-r', 'a', 'b'], { cwd });
  child.stdout.destroy();
  expect([(await ended).status, readdirSync(cwd)]).toEqual([0, []]);
});
