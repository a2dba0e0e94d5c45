// What a real cluster's site files say, and a job on this machine must get along with.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Configuration, FileSystem } from 'dualmr';
import { expect, test } from 'vitest';
import { noise } from '../file-systems/suite.js';
import { dualmr } from './support/command.js';
import { filesIn, folderWith } from './support/files.js';
import { document, property } from './support/site-files.js';

const variable = (name) => `\${${name}}`;
const CODECS = ['org.apache.hadoop.io.compress.GzipCodec', 'org.apache.hadoop.io.compress.ZStandardCodec']
  .concat('', 'com.hadoop.compression.lzo.LzoCodec', 'com.hadoop.compression.lzo.LzopCodec', 'com.example.Vault')
  .join(',\n  ');

async function stream(properties, input = { a: 'b\t2\na\t1\n' }, ...args) {
  const site = document(...Object.entries(properties).map(([name, value]) => property(name, value)));
  const files = Object.entries(input).map(([name, content]) => [`in/${name}`, content]);
  const cwd = folderWith({ 'conf/core-site.xml': site, ...Object.fromEntries(files) });
  const [from, to] = ['in', 'out'].map((name) => `file://${cwd}/${name}`);
  const result = await dualmr(['streaming', ...args, '-input', from, '-output', to, '-mapper', 'cat'], {
    cwd,
    env: { HADOOP_CONF_DIR: 'conf', HERE: cwd },
  });
  return { ...result, cwd, text: result.status === 0 ? filesIn(join(cwd, 'out'))['part-00000'] : result.stderr };
}

test('codecs that no file needs may be listed', async () => {
  const unused = { 'mapred.output.compression.codec': 'com.hadoop.compression.lzo.LzopCodec' };
  const { text } = await stream(
    { 'io.compression.codecs': CODECS, ...unused },
    { 'a.log': 'a\t1\n', 'b.gz': gzipSync('b\t2\n') },
  );
  expect(text).toBe('a\t1\nb\t2\n');
});

test.each([
  ['a.lzo_deflate', 'LzoCodec', 'packed'],
  ['a.vault', 'Vault', 'packed'],
  ['a.enc', 'Vault', noise(100)],
])('%s is refused for want of its codec', async (name, codec, content) => {
  const { text } = await stream({ 'io.compression.codecs': CODECS }, { [name]: content });
  expect(text).toMatch(new RegExp(`${name} seems to need \\S+${codec}, which io.compression.codecs lists`));
});

test("a codec of the job's own that is not found is still an error", async () => {
  expect((await stream({ 'io.compression.codecs': 'MyCodec' })).text).toMatch(/Class MyCodec not found/);
});

test('scratch files go to the first folder that can be had, which may be a URI', async () => {
  const { text, cwd } = await stream({
    'hadoop.tmp.dir': `file://${variable('env.HERE')}/tmp`,
    'mapreduce.cluster.local.dir': `in/a/below-a-file, ${variable('hadoop.tmp.dir')}/local`,
  });
  expect(text).toBe('a\t1\nb\t2\n');
  expect(readdirSync(cwd).sort()).toEqual(['conf', 'in', 'out', 'tmp']);
  expect(existsSync(join(cwd, 'tmp/local'))).toBe(true);
});

test('no folder is named after a variable that is not set', async () => {
  const { cwd } = await stream({ 'mapreduce.cluster.local.dir': `${variable('unset')}/local` });
  expect(readdirSync(cwd).sort()).toEqual(['conf', 'in', 'out']);
});

test("the workers' disks need not exist here, but a folder given to -D must", async () => {
  const setting = ['mapreduce.cluster.local.dir', 'in/a/below-a-file'];
  expect((await stream(Object.fromEntries([setting]))).text).toBe('a\t1\nb\t2\n');
  expect((await stream({}, undefined, '-D', setting.join('='))).text).toMatch(/No folder for scratch files.*ENOTDIR/);
});

test('hadoop.tmp.dir has its default', () => {
  expect(new Configuration().get('hadoop.tmp.dir')).toMatch(/^\/tmp\/hadoop-[^$]+$/);
});

test('an empty reducer or combiner is none', async () => {
  expect((await stream({}, undefined, '-reducer', '', '-combiner', '')).text).toBe('a\t1\nb\t2\n');
});

test.each([
  ['local', 'file:/'],
  ['namenode:8020', 'hdfs://namenode:8020/'],
])('fs.default.name may be %s', (value, uri) => {
  const conf = new Configuration();
  conf.set('fs.default.name', value);
  expect(`${FileSystem.get(conf).getUri()}`).toBe(uri);
});

test('viewfs:// is refused with its mounts, and as the default it does not hinder other paths', async () => {
  const site = { 'fs.defaultFS': 'viewfs://all', 'fs.viewfs.mounttable.all.link./logs': 'hdfs://ns1/logs' };
  const { text, cwd } = await stream(site);
  expect(text).toBe('a\t1\nb\t2\n');
  const { stderr } = await dualmr(['cat', '/logs'], { cwd, env: { HADOOP_CONF_DIR: 'conf' } });
  expect(stderr).toMatch(/viewfs:\/\/all is a table of mounts.*\/logs is hdfs:\/\/ns1\/logs/s);
});
