import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Configuration, FileSystem, Path } from 'dualmr';
import * as mapred from 'dualmr/mapred';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { DUALMR } from '../../bench/dualmr.js';
import { RACKS, startHdfs } from '../../scripts/cluster/hdfs.js';
import { Site } from '../../scripts/cluster/site.js';
import { compileJava, defines, miniclusterClasspath, run } from '../../scripts/hadoop/index.js';
import { mockHdfs } from '../file-systems/mock-hdfs.js';
import { fileSystemSuite, noise, read, readBytes, write } from '../file-systems/suite.js';

const site = new Site();
let hdfs;
let facts;

beforeAll(async () => {
  hdfs = await startHdfs(site);
  const classes = await compileJava([new URL('java', import.meta.url)], await miniclusterClasspath());
  facts = (...args) => hdfs.java('Facts', args, [classes[0]]);
});
afterEach(() => vi.unstubAllEnvs());
afterAll(() => site.stop());

function configured(properties = {}) {
  vi.stubEnv('HADOOP_CONF_DIR', hdfs.confFolder);
  const conf = new Configuration();
  for (const [name, value] of Object.entries(properties)) conf.set(name, `${value}`);
  return conf;
}

describe('webhdfs://', () => fileSystemSuite(() => ({ folder: `webhdfs://${hdfs.httpAddress}/suite` })));

test('hdfs:// is the default file system of HADOOP_CONF_DIR, and relative paths start at home', async () => {
  vi.stubEnv('HADOOP_USER_NAME', undefined);
  const fs = FileSystem.get(configured());
  write(fs, new Path('notes/a%20+b=c d.txt'), 'at home\n');
  expect(`${fs.makeQualified(new Path('notes'))}`).toMatch(new RegExp(`^${hdfs.uri}/user/[^/]+/notes$`));
  expect(await hdfs.shell('-cat', 'notes/a%20+b=c d.txt')).toBe('at home\n');
  expect((await run(DUALMR[0], [DUALMR[1], 'cat', 'notes'])).stdout).toBe('at home\n');
});

test("dualmr fs changes, lists and trashes files as Hadoop's shell then sees them", async () => {
  configured();
  const shell = async (...args) => (await run(DUALMR[0], [DUALMR[1], 'fs', ...args])).stdout;
  const [one, two] = ['/shell/one', '/shell/two'];
  await shell('-mkdir', '/shell');
  await shell('-put', '-p', 'LICENSE', one);
  await shell('-appendToFile', 'LICENSE', one);
  await shell('-cp', one, two);
  await shell('-cp', '-f', two, one);
  await shell('-chmod', '-R', 'o=,g+w', '/shell');
  await shell('-chown', 'someone:somewhere', one);
  await shell('-setrep', '3', one);
  await shell('-touch', '-t', '20200203:040506', one);
  expect(await shell('-ls', '/shell')).toMatch(/^-rw-rw---- +3 someone somewhere +\d+ 2020-02-03 04:05 \/shell\/one$/m);
  for (const verb of ['-ls', '-du']) expect(await shell(verb, '/shell')).toBe(await hdfs.shell(verb, '/shell'));
  await shell('-Dfs.trash.interval=1', '-rm', one);
  expect(await shell('-rm', two)).toBe(`Deleted ${two}\n`);
  expect(await shell('-cat', `.Trash/Current${one}`)).toBe(readFileSync('LICENSE', 'utf8').repeat(2));
});

test("files of many blocks pass both ways between dualmr and Hadoop's client", async () => {
  const content = noise(40e6);
  const [sent, fetched] = [join(site.folder, 'sent'), join(site.folder, 'fetched')];
  const fs = FileSystem.get(
    configured({ 'dfs.blocksize': '8m', 'dfs.replication': 3, 'fs.permissions.umask-mode': '027' }),
  );
  write(fs, new Path('/large/ours'), content);
  await hdfs.shell('-get', '/large/ours', fetched);
  expect(readFileSync(fetched).equals(content)).toBe(true);
  expect(await hdfs.shell('-stat', '%o %r %a', '/large/ours')).toBe(`${8 << 20} 3 640\n`);

  writeFileSync(sent, content);
  await hdfs.shell('-put', sent, '/large/theirs');
  expect(readBytes(fs, new Path('/large/theirs')).equals(content)).toBe(true);
});

test("HDFS's permissions apply to HADOOP_USER_NAME", () => {
  vi.stubEnv('HADOOP_USER_NAME', 'guest');
  expect(() => FileSystem.get(configured()).mkdirs(new Path('/denied'))).toThrow(/Permission denied: user=guest/);
});

test('the RPC port, given by mistake, is explained', () => {
  const path = new Path(hdfs.uri.replace('hdfs', 'webhdfs'));
  expect(() => path.getFileSystem(configured()).exists(path)).toThrow(/HTTP/);
});

test('a token file that Hadoop wrote gives the token as Hadoop spells it', async () => {
  const file = join(site.folder, 'tokens');
  const token = await facts('token', file);
  vi.stubEnv('HADOOP_TOKEN_FILE_LOCATION', `${file}.missing, ${file}`);
  const mock = await mockHdfs(() => ({ json: { boolean: true } }));
  mock.fs().mkdirs(new Path('/folder'));
  expect(mock.requests()[0].query.delegation).toBe(token);
});

describe.each([1, 2, 3])('with %i copies of each block', (replication) => {
  const BLOCK = 1024;
  const SPLIT_SIZES = [BLOCK, 1500, 2777, 5003];

  test("block locations and each split's hosts are Hadoop's, ties aside", async () => {
    const conf = configured();
    const [fs, file] = [FileSystem.get(conf), new Path(`/hosts-${replication}`)];
    // A DataNode keeps the first copy of what it writes, so Hadoop's client scatters blocks better than WebHDFS.
    const local = join(site.folder, 'blocks');
    writeFileSync(local, noise(30 * BLOCK + 100));
    await hdfs.shell(...defines({ 'dfs.blocksize': BLOCK, 'dfs.replication': replication }), '-put', local, `${file}`);
    const rows = (await facts('hosts', `${file}`, ...SPLIT_SIZES.map(String)))
      .trim()
      .split('\n')
      .map((line) => line.split('\t'));
    const hadoops = (what) =>
      rows.filter((row) => row[0] === what).map(([, start, length, places]) => [+start, +length, places.split(',')]);

    const blocks = fs.getFileBlockLocations(fs.getFileStatus(file), 0, 31 * BLOCK);
    expect(blocks.map((block) => [block.getOffset(), block.getLength(), block.getTopologyPaths().toSorted()])).toEqual(
      hadoops('block').map(([start, length, paths]) => [start, length, paths.sort()]),
    );
    const placed = blocks.flatMap((block) =>
      block.getHosts().map((host, i) => `${host}${block.getTopologyPaths()[i].slice(0, 6)}`),
    );
    expect(new Set(placed)).toEqual(new Set(Object.entries(RACKS).map((pair) => pair.join(''))));

    let untied = 0;
    for (const size of SPLIT_SIZES) {
      const job = new mapred.JobConf(conf);
      job.setLong('mapreduce.input.fileinputformat.split.minsize', size);
      mapred.FileInputFormat.addInputPath(job, file);
      const format = new mapred.TextInputFormat();
      format.configure(job);
      const [ours, theirs] = [format.getSplits(job, 1), hadoops(`split ${size}`)];
      expect(ours.map((split) => [split.getStart(), split.getLength(), split.getLocations().length])).toEqual(
        theirs.map(([start, length, hosts]) => [start, length, hosts.length]),
      );
      for (const [i, [start, length, hosts]] of theirs.entries()) {
        const inOneBlock = (start % BLOCK) + length <= BLOCK;
        if (hosts.length === replication && (inOneBlock || replication === 3)) {
          expect(ours[i].getLocations().toSorted()).toEqual(hosts.toSorted());
        } else if (!hasTie(blocks, start, length)) {
          expect(ours[i].getLocations()).toEqual(hosts);
          untied++;
        }
      }
    }
    // With more copies, both racks hold every block.
    if (replication === 1) expect(untied).toBeGreaterThan(20);
  });
});

/** Whether the two racks, or the two hosts of the first, hold as many bytes of a range. */
function hasTie(blocks, start, length) {
  const held = (...hosts) =>
    blocks
      .filter((block) => hosts.some((host) => block.getHosts().includes(host)))
      .map(
        (block) => Math.min(start + length, block.getOffset() + block.getLength()) - Math.max(start, block.getOffset()),
      )
      .reduce((sum, bytes) => sum + Math.max(0, bytes), 0);
  const [a, b, c] = Object.keys(RACKS);
  return held(a, b) === held(c) || (held(a) > 0 && held(a) === held(b));
}

// It comes last, since the DataNode stays dead.
test('reading and writing go on when a DataNode is killed', async () => {
  const content = noise(30e6);
  const fs = FileSystem.get(configured());
  write(fs, new Path('/survivor'), content);
  // Each is sent to one of two DataNodes, so some are reading from the one that dies.
  const streams = Array.from({ length: 8 }, () => fs.open(new Path('/survivor')));
  for (const stream of streams) stream.readFully(Buffer.alloc(1e6));
  await hdfs.dataNodes[2].kill();
  for (const stream of streams) expect(content.subarray(1e6).equals(stream.readAllBytes())).toBe(true);
  for (let i = 0; i < 5; i++) {
    write(fs, new Path('/afterwards'), `file ${i}`);
    expect(read(fs, new Path('/afterwards'))).toBe(`file ${i}`);
  }
});
