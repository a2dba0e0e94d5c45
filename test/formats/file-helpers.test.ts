import { linkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { FileSystem, FileUtil, Path } from 'dualmr';
import { expect, test } from 'vitest';
import { filesIn, folderWith } from '../core/support/files.js';
import { confWith, inMemory } from './support/apis.js';

const conf = confWith();
const local = FileSystem.getLocal(conf);

test('listFiles lists files only, and goes down if asked', () => {
  const folder = new Path(folderWith({ b: '', 'a/deep': '' }));
  const flat = local.listFiles(folder, false);
  expect([flat.next().getPath().getName(), flat.hasNext()]).toEqual(['b', false]);
  expect(FileUtil.stat2Paths([...local.listFiles(folder, true)]).map((path) => path.getName())).toEqual(['deep', 'b']);
});

test('folders are copied between file systems, to a name or into a folder', () => {
  const [memory, folder] = [inMemory({}), folderWith({ 'from/a': '1', 'from/sub/b': '2' })];
  const other = memory.getFileSystem(conf);
  other.copyFromLocalFile(true, new Path(folder, 'from'), memory);
  other.copyToLocalFile(memory, new Path(folder));
  expect(filesIn(folder)).toEqual({ 'in/a': '1', 'in/sub/b': '2' });
});

test('a copy never destroys its source, nor a file that it was told to keep', () => {
  const folder = folderWith({ 'd/a': '1', b: '2' });
  const copy = (source, target, overwrite) => () =>
    FileUtil.copy(local, new Path(folder, source), local, new Path(folder, target), false, overwrite, conf);
  expect(copy('d/a', 'd', true)).toThrow(/into itself/);
  expect(copy('d', 'd/inside', true)).toThrow(/into itself/);
  expect(copy('d/a', 'b', false)).toThrow(/already exists/);
  expect([local.createNewFile(new Path(folder, 'b')), local.createNewFile(new Path(folder, 'c'))]).toEqual([
    false,
    true,
  ]);
  symlinkSync('b', join(folder, 'soft'));
  linkSync(join(folder, 'b'), join(folder, 'hard'));
  copy('b', 'soft', true)();
  copy('b', 'hard', true)();
  expect(filesIn(folder)).toEqual({ b: '2', c: '', 'd/a': '1', hard: '2', soft: '2' });
});

test('an open file can be read by line', () => {
  const input = local.open(new Path(folderWith({ a: 'é\r\n\rlast' }), 'a'));
  expect([1, 2, 3, 4].map(() => input.readLine())).toEqual(['é', '', 'last', null]);
  input.close();
});

test('sizes are summed, and streams skip, flush and tell their size', () => {
  const folder = folderWith({ a: '123', 'sub/b': '45' });
  const summary = local.getContentSummary(new Path(folder));
  expect([summary.getLength(), summary.getFileCount(), summary.getDirectoryCount()]).toEqual([5, 2, 2]);
  const [input, output] = [local.open(new Path(folder, 'a')), local.create(new Path(folder, 'c'))];
  input.skip(2);
  output.write(input.read());
  output.hflush();
  expect([output.size(), filesIn(folder).c]).toEqual([1, '3']);
  input.close();
  output.close();
  expect(new Path('a/./b').hashCode()).toBe(new Path('a', 'b').hashCode());
});
