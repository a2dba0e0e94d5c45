// Two real NameNodes, of which the first is an Observer.
import { delimiter } from 'node:path';
import { Configuration, FileSystem, Path } from 'dualmr';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { freePorts } from '../../scripts/cluster/ports.js';
import { Site } from '../../scripts/cluster/site.js';
import { compileJava, miniclusterClasspath, runJava } from '../../scripts/hadoop/index.js';
import { dualmr } from '../core/support/command.js';
import { read, write } from '../file-systems/suite.js';
import { beyondLoopback, listening } from './support.js';

const site = new Site();
let classpath;
let conf;
let fs;

beforeAll(async () => {
  classpath = await compileJava([new URL('java', import.meta.url)], await miniclusterClasspath());
  const args = ['TwoNameNodes', site.folder, ...(await freePorts(2)).map(String)];
  await site.start('hdfs', ['java', ...site.jvmFlags, '-cp', classpath.join(delimiter), ...args]).logs(/is up/);
});
beforeEach(() => {
  vi.stubEnv('HADOOP_CONF_DIR', site.folder);
  conf = new Configuration();
  fs = FileSystem.get(conf);
});
afterEach(() => vi.unstubAllEnvs());
afterAll(() => site.stop());

const addressOf = (kind, id) => conf.get(`dfs.namenode.${kind}-address.ns1.${id}`);
const cat = async (path) => (await dualmr(['cat', path])).stdout;
const haAdmin = (...args) =>
  runJava('org.apache.hadoop.hdfs.tools.DFSHAAdmin', args, { classpath: [site.folder, ...classpath] });

test('nothing listens beyond loopback', async () => {
  expect(beyondLoopback(await listening())).toEqual([]);
});

test('a job reads the files that the Observer has not heard of', async () => {
  write(fs, new Path('/in/a'), 'a\t1\n');
  write(fs, new Path('/in/b'), 'b\t2\n');
  expect((await fetch(`http://${addressOf('http', 'nn1')}/webhdfs/v1/in?op=LISTSTATUS`)).status).toBe(404);
  const { status, stderr } = await dualmr(['streaming', '-input', '/in', '-output', '/out', '-mapper', 'cat']);
  expect(status, stderr).toBe(0);
  expect(await cat('/out')).toBe('a\t1\nb\t2\n');
});

test("a nameservice is known with a port, and by any of its NameNodes' addresses", async () => {
  write(fs, new Path('/named'), 'found\n');
  for (const authority of ['ns1:8020', addressOf('rpc', 'nn1'), addressOf('rpc', 'nn2')]) {
    expect(await cat(`hdfs://${authority}/named`)).toBe('found\n');
    expect(read(fs, new Path(`hdfs://${authority}/named`))).toBe('found\n');
  }
});

test('an Observer that is named alone is refused', () => {
  conf.setInt('dfs.http.client.retry.max.attempts', 0);
  const path = new Path(`webhdfs://${addressOf('http', 'nn1')}/in`);
  expect(() => path.getFileSystem(conf).exists(path)).toThrow(/is an Observer.*Use the active NameNode/);
});

test('a running program follows when its NameNode becomes the Observer', async () => {
  expect(fs.exists(new Path('/later'))).toBe(false);
  await haAdmin('-transitionToStandby', 'nn2');
  await haAdmin('-transitionToObserver', 'nn2');
  await haAdmin('-transitionToStandby', 'nn1');
  await haAdmin('-transitionToActive', 'nn1');
  await runJava('org.apache.hadoop.fs.FsShell', ['-mkdir', 'hdfs://ns1/later'], {
    classpath: [site.folder, ...classpath],
  });
  expect(fs.exists(new Path('/later'))).toBe(true);
});
