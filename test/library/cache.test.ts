import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import AdmZip from 'adm-zip';
import { DistributedCache, FileSystem, Path, Text } from 'dualmr';
import { URI } from 'dualmr/java';
import { create } from 'tar';
import { describe, expect, test } from 'vitest';
import { dualmr } from '../core/support/command.js';
import { filesIn, folderWith } from '../core/support/files.js';
import { kits, newKit } from './support.js';

const READ = resolve('test/library/fixtures/read-cache.ts');

async function found(cwd, options, names) {
  const { status, stderr } = await dualmr(['run', ...options, `-Dnames=${names}`, READ], { cwd });
  if (status !== 0) throw new Error(stderr);
  return readFileSync(join(cwd, 'out/part-m-00000'), 'utf8');
}
const twice = (...contents) => contents.map((content) => `${content}\t${content}\n`).join('');

test.each(['process', 'thread'])(
  'a task on the %s engine finds aliases, and relative paths keep their meaning',
  async (engine) => {
    const large = 'L'.repeat(2 << 20);
    const folder = folderWith({
      'here/in': 'x',
      'here/lists/a b.txt': 'A',
      'here/large.bin': large,
      'here/short': 'hidden by the alias',
      'here/plain/b': 'B',
      'tables/c': 'C',
      above: 'D',
    });
    const cwd = join(folder, 'here');
    const options = ['--engine', engine, '-files', 'lists/a b.txt#short,large.bin#big,../tables'];
    expect(await found(cwd, options, 'short,big,plain/b,tables/c,../above')).toBe(twice('A', large, 'B', 'C', 'D'));
    expect(readdirSync(cwd).sort()).toEqual(['in', 'large.bin', 'lists', 'out', 'plain', 'short']);
    expect(filesIn(join(folder, 'tables'))).toEqual({ c: 'C' });
  },
);

test('archives are unpacked under their aliases', async () => {
  const cwd = folderWith({ in: 'x', 'd/t': 'T' });
  create({ file: join(cwd, 'one.tgz'), cwd, gzip: true, sync: true }, ['d']);
  const zip = new AdmZip();
  zip.addFile('d/z', Buffer.from('Z'));
  zip.writeZip(join(cwd, 'two.zip'));
  expect(await found(cwd, ['-archives', 'one.tgz#one,two.zip'], 'one/d/t,two.zip/d/z')).toBe(twice('T', 'Z'));
});

test.each(['bad.zip', 'bad.tar.gz'])('the damaged archive %s fails the job by name', async (name) => {
  const folder = folderWith({ in: 'x', [name]: 'not an archive'.repeat(100) });
  const { job, run } = newKit.define(folder);
  job.addCacheArchive(join(folder, name));
  await expect(run()).rejects.toThrow(`Cannot unpack the cache archive ${join(folder, name)}`);
});

test('a file is given as text, a Path, a URL or a URI, and listed as a URI', () => {
  const { job } = newKit.define('/job');
  expect(job.getCacheFiles()).toBeNull();
  for (const source of [
    '/a b,c#one',
    new Path('/a b,c#one'),
    new URL(`${pathToFileURL('/a b,c')}#one`),
    new URI('/a%20b,c#one'),
  ])
    job.addCacheFile(source);
  const described = job.getCacheFiles().map((uri) => [uri.getPath(), uri.getFragment(), `${uri}`, `${new Path(uri)}`]);
  expect(described).toEqual(Array(4).fill(['/a b,c', 'one', 'file:/a b,c#one', 'file:/a b,c']));
});

describe.each(kits)('the cache on the $name API', (api) => {
  test('brings a file of another file system to the local disk, and leaves the working directory as it was', async () => {
    const { conf, run } = api.define(folderWith({ in: 'x' }));
    const remote = new Path(`mem://cache/${api.name}/words.txt`);
    const output = FileSystem.get(remote.toUri(), conf).create(remote);
    output.writeBytes('W');
    output.close();
    DistributedCache.addCacheFile(`${remote}#w`, conf);
    conf.setNumReduceTasks(0);
    conf.setMapperClass(
      api.mapper((_key, _value, task) => {
        const [local] = DistributedCache.getLocalCacheFiles(task.conf);
        task.emit(new Text(local.getName()), new Text(`${readFileSync(`${local}`)}${readFileSync('w')}`));
      }),
    );
    const before = process.cwd();
    expect(await run()).toEqual(['words.txt\tWW\n']);
    expect(process.cwd()).toBe(before);
  });

  test.each([
    [['missing'], 'missing does not exist'],
    [['a/list', 'b/list'], 'would both be named list'],
    [['a/list#..'], 'must be a plain name'],
  ])('refuses %j before the job starts', (names, message) => {
    const folder = folderWith({ in: 'x', 'a/list': '', 'b/list': '' });
    const { conf, submit } = api.define(folder);
    conf.set('mapred.cache.files', names.map((name) => `${folder}/${name}`).join());
    expect(submit).toThrow(message);
  });
});
