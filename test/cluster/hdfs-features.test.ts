// What clusters in use have and a new one lacks: ACLs, erasure coding, proxy users, open files and a gateway.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Configuration, FileSystem, LongWritable, Path, SequenceFile, Text } from 'dualmr';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { PROXY, startHdfs } from '../../scripts/cluster/hdfs.js';
import { startHttpFs } from '../../scripts/cluster/httpfs.js';
import { Site } from '../../scripts/cluster/site.js';
import { compileJava, defines, miniclusterClasspath } from '../../scripts/hadoop/index.js';
import { dualmr, startDualmr } from '../core/support/command.js';
import { fileSystemSuite, noise, read, write } from '../file-systems/suite.js';
import { beyondLoopback, listening } from './support.js';

const site = new Site();
let hdfs;
let gateway;
let classes;
let fs;

beforeAll(async () => {
  hdfs = await startHdfs(site);
  gateway = await startHttpFs(site, hdfs);
  [classes] = await compileJava([new URL('java', import.meta.url)], await miniclusterClasspath());
});
beforeEach(() => {
  vi.stubEnv('HADOOP_CONF_DIR', hdfs.confFolder);
  fs = FileSystem.get(new Configuration());
});
afterEach(() => vi.unstubAllEnvs());
afterAll(() => site.stop());

/** Runs a job that passes its input through, and returns the output with the job's log. */
async function copy(input, output, ...options) {
  const { status, stderr } = await dualmr([
    'streaming',
    ...options,
    '-input',
    input,
    '-output',
    output,
    '-mapper',
    'cat',
  ]);
  expect(status, stderr).toBe(0);
  return { text: (await dualmr(['cat', output])).stdout, stderr };
}

/** Has Hadoop's client write and flush a file in blocks of 1 KB, and die without closing it. */
async function leaveOpen(path, content) {
  const local = join(site.folder, 'content');
  writeFileSync(local, content);
  await hdfs.java('Facts', ['leave-open', path, local], [classes]);
}

test('nothing listens beyond loopback', async () => {
  expect(beyondLoopback(await listening())).toEqual([]);
});

describe('through HttpFS', () => fileSystemSuite(() => ({ folder: `webhdfs://${gateway}/suite` })));

describe.each(['WebHDFS', 'HttpFS'])('%s', (server) => {
  const uri = (name) => `webhdfs://${server === 'HttpFS' ? gateway : hdfs.httpAddress}/${server}/${name}`;
  const path = (name) => `/${server}/${name}`;

  test('a job runs, with many splits', async () => {
    const lines = Array.from({ length: 300 }, (_, i) => `${1000 + i}\tline\n`).join('');
    write(fs, new Path(path('lines')), lines);
    expect((await copy(uri('lines'), uri('copied'), ...defines({ 'mapreduce.job.maps': 3 }))).text).toBe(lines);
  });

  test("output under a default ACL gets the permissions that Hadoop's client gives", async () => {
    write(fs, new Path(path('shared/in')), 'a\t1\n');
    await hdfs.shell('-setfacl', '-m', 'default:group:team:rwx', path('shared'));
    await copy(uri('shared/in'), uri('shared/ours'));
    await hdfs.shell('-mkdir', path('shared/theirs'));
    await hdfs.shell('-touchz', path('shared/theirs/_SUCCESS'), path('shared/theirs/part-00000'));
    const [ours, theirs] = [await acls('shared/ours'), await acls('shared/theirs')];
    expect(ours).toBe(theirs);
    expect(ours).toContain('mask::rw-');
  });
  const acls = async (name) => (await hdfs.shell('-getfacl', '-R', path(name))).replaceAll(name, '');

  test('names that differ only in how they compose an accent are different files', async () => {
    const names = ['caf\u00e9/\u00e9+', 'cafe\u0301/e\u0301+', 'cafe\u0301/\u212b'];
    const remote = new Path(uri('')).getFileSystem(new Configuration());
    for (const name of names) write(remote, new Path(uri(name)), `${name}\n`);
    const stream = remote.append(new Path(uri(names[1])));
    stream.writeBytes('more\n');
    stream.close();
    const expected = [`${names[0]}\n`, `${names[1]}\nmore\n`, `${names[2]}\n`];
    expect(names.map((name) => read(remote, new Path(uri(name))))).toEqual(expected);
    expect(await hdfs.shell('-cat', ...names.map(path))).toBe(expected.join(''));
  });

  test('HADOOP_PROXY_USER owns what is written, and only a proxy may act for it', async () => {
    fs.mkdirs(new Path(path('proxied')));
    await hdfs.shell('-chown', 'alice', path('proxied'));
    const file = new Path(uri('proxied/file'));
    vi.stubEnv('HADOOP_PROXY_USER', 'alice');
    vi.stubEnv('HADOOP_USER_NAME', 'guest');
    expect(() => write(file.getFileSystem(new Configuration()), file, 'text')).toThrow(/not allowed to impersonate/);
    vi.stubEnv('HADOOP_USER_NAME', PROXY);
    write(file.getFileSystem(new Configuration()), file, 'text');
    expect(await hdfs.shell('-stat', '%u %b', path('proxied/file'))).toBe('alice 4\n');
  });

  test.each([
    ['within its first block', 30],
    ['past the blocks that the NameNode knows', 250],
  ])('a file that is still being written %s gives every whole line', async (_, count) => {
    const lines = Array.from({ length: count }, (_, i) => `${1000 + i}\tlines\n`).join('');
    const name = `open-${count}`;
    await leaveOpen(path(name), `${lines}9999\tli`);
    expect(fs.getFileStatus(new Path(path(name))).getLen()).toBeLessThan(lines.length);
    expect((await dualmr(['cat', uri(name)])).stdout).toContain(`${lines}9999\tli`);
    const { text, stderr } = await copy(uri(name), uri(`${name}.out`));
    expect(text).toBe(lines);
    expect(stderr).toMatch(/still being written.*: 1$/m);
  });

  test('the last line of a closed file needs no line end', async () => {
    write(fs, new Path(path('closed')), 'a\t1\nb\t2');
    expect((await copy(uri('closed'), uri('closed.out'))).text).toBe('a\t1\nb\t2\n');
  });
});

test('a SequenceFile that is still being written gives every record', async () => {
  const local = new Path(`file://${site.folder}/records`);
  const [conf, disk] = [new Configuration(), FileSystem.getLocal(new Configuration())];
  const writer = SequenceFile.createWriter(disk, conf, local, LongWritable, Text);
  for (let i = 0; i < 100; i++) writer.append(new LongWritable(i), new Text('record'));
  writer.close();
  await leaveOpen('/open-records', disk.open(local).readAllBytes());
  expect((await dualmr(['cat', '/open-records'])).stdout.match(/record/g)).toHaveLength(100);
});

test('a file that is replaced while it is read is not spliced', () => {
  const file = new Path('/replaced');
  write(fs, file, noise(1e6));
  const stream = fs.open(file);
  stream.readByte();
  write(fs, file, noise(2e6));
  expect(() => stream.readAllBytes()).toThrow(/was replaced or removed while it was being read/);
});

test('a job in an erasure-coded folder renews its lock', async () => {
  const erasureCoding = (...args) => hdfs.java('org.apache.hadoop.hdfs.tools.ECAdmin', args);
  fs.mkdirs(new Path('/striped'));
  await erasureCoding('-enablePolicy', '-policy', 'XOR-2-1-1024k');
  await erasureCoding('-setPolicy', '-path', '/striped', '-policy', 'XOR-2-1-1024k');
  write(fs, new Path('/striped/in'), 'a\t1\n');
  const gate = join(site.folder, 'gate');
  const mapper = `sh -c 'until [ -e ${gate} ]; do sleep 0.1; done; cat'`;
  const job = startDualmr(['streaming', '-input', '/striped/in', '-output', '/striped/out', '-mapper', mapper]);
  try {
    const leaseTime = () => fs.globStatus(new Path('/striped/.dualmr-*/*@*'))[0]?.getModificationTime();
    const first = await vi.waitUntil(leaseTime, { timeout: 60_000, interval: 200 });
    await vi.waitUntil(() => leaseTime() > first + 5000, { timeout: 60_000, interval: 500 });
  } finally {
    writeFileSync(gate, '');
  }
  expect(await job.ended).toMatchObject({ status: 0, stderr: expect.not.stringContaining('Cannot renew') });
  expect(await hdfs.shell('-cat', '/striped/out/part-00000')).toBe('a\t1\n');
  expect(await erasureCoding('-getPolicy', '-path', '/striped/out/part-00000')).toContain('XOR-2-1');
});

test('a host without a port is the same cluster as with the default one', () => {
  const conf = new Configuration();
  for (const [home, other] of [
    ['127.0.0.1', '127.0.0.1:8020'],
    ['127.0.0.1:8020', '127.0.0.1'],
  ]) {
    conf.set('fs.defaultFS', `hdfs://${home}`);
    write(FileSystem.get(conf), new Path(`hdfs://${other}/ports`), other);
    expect(read(fs, new Path('/ports'))).toBe(other);
  }
});
