import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ENGLISH, prose } from '../../bench/data/prose.js';
import { readings, table } from '../../bench/data/records.js';
import { defines } from '../../scripts/hadoop/index.js';
import { expectSame, jobFile, useCluster } from './support.js';

const cluster = useCluster();
const THREE_REDUCERS = defines({ 'mapreduce.job.reduces': 3 });
let words;

beforeAll(async () => {
  words = await cluster.upload({ source: prose(ENGLISH), bytes: 2e6, fileBytes: 1.2e6 }, 512 << 10);
});

async function agree(commandFor) {
  const result = await cluster.onSpark(commandFor);
  expectSame(result, await cluster.locally(commandFor));
  return result;
}

const runJob = (job, input, options = THREE_REDUCERS) =>
  agree((output) => ['run', ...options, jobFile(job), input, output]);

test.each(['mapreduce', 'mapred'])('word count on the %s API', async (api) => {
  await runJob(`../../../examples/word-count/word-count.${api}.ts`, words);
});

test('secondary sort, with many spills for each map', async () => {
  const input = await cluster.upload({ source: readings, lines: 200_000 }, 1 << 20);
  const options = [...THREE_REDUCERS, ...defines({ 'mapreduce.task.io.sort.mb': 0.25 })];
  await runJob('../../jobs/secondary-sort.ts', input, options);
});

test('total sort, with segments of several blocks', async () => {
  const { files } = await runJob('total-sort.ts', await cluster.upload({ source: table(88), bytes: 16e6 }, 8 << 20));
  const parts = Object.keys(files).filter((name) => name.startsWith('part-'));
  const keys = parts.flatMap((name) => files[name].match(/^[^\t\n]+/gm));
  expect(keys).toHaveLength(160_000);
  expect(keys.every((key, i) => i === 0 || keys[i - 1] <= key)).toBe(true);
});

test('cache files and named outputs, in three jobs that share one Spark application', async () => {
  const originals = cluster.scratch();
  mkdirSync(join(originals, 'folder'));
  for (const [name, letter] of Object.entries({ 'a list': 'b', 'folder/inner': 'd', remote: 'f', direct: 'g' })) {
    writeFileSync(join(originals, name), letter);
  }
  await cluster.hdfs.shell('-put', originals, '/letters');
  const applications = () =>
    cluster.site.daemons.find(({ name }) => name === 'master').log.match(/Registered app/g) ?? [];
  const before = applications().length;

  const files = ['-files', `${originals}/a list#local,${originals}/folder`, ...defines({ originals })];
  const result = await runJob('side-files.ts', words, [...THREE_REDUCERS, ...files]);
  expect(Object.keys(result.counters['Set aside']).sort()).toEqual(['b', 'd', 'f', 'g']);
  expect(Object.keys(result.files)).toContain('counts/aside-m-00000');
  expect(applications()).toHaveLength(before + 1);
});

test('Java from its source, with a resource that the workers get a copy of', async () => {
  const { files } = await cluster.onSpark((output) => ['run', jobFile('tags/Tag.java'), words, output]);
  expect(files['part-m-00000']).toMatch(/^fig\t.*\/resources-\d+\/tags\/tag.txt\n$/);
});

test('Streaming, with a shipped script', async () => {
  const script = join(cluster.scratch(), 'words.sh');
  writeFileSync(script, "#!/bin/sh\necho reporter:counter:Script,Runs,1 >&2\ntr -s ' ' '\\n'\n");
  const options = [...THREE_REDUCERS, '-files', script, '-mapper', 'words.sh', '-reducer', 'uniq -c'];
  const { counters } = await agree((output) => ['streaming', ...options, '-input', words, '-output', output]);
  expect(counters.Script.Runs).toBeGreaterThan(1);
});

test('a job with no input files writes empty parts', async () => {
  await cluster.hdfs.shell('-mkdir', '/nothing');
  const { files } = await cluster.onSpark((output) => ['run', jobFile('../../jobs/sort.ts'), '/nothing', output]);
  expect(files).toEqual({ _SUCCESS: '', 'part-r-00000': '' });
});

test("Python's memory limit does not reach Node", async () => {
  await runJob(
    '../../../examples/word-count/word-count.mapreduce.ts',
    words,
    defines({ 'spark.executor.pyspark.memory': '512m' }),
  );
});

test('tasks act for the proxy user', async () => {
  await cluster.hdfs.shell('-mkdir', '/alice');
  await cluster.hdfs.shell('-chown', 'alice', '/alice');
  const args = [
    'run',
    '--engine',
    'spark',
    jobFile('../../../examples/word-count/word-count.mapreduce.ts'),
    words,
    '/alice/out',
  ];
  const { status, stderr } = await cluster.start(args, { HADOOP_PROXY_USER: 'alice' }).ended;
  expect(status, stderr).toBe(0);
  expect(await cluster.hdfs.shell('-stat', '%u', '/alice/out/part-r-00000')).toBe('alice\n');
});
