import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { ENGLISH, prose } from '../../bench/data/prose.js';
import { DUALMR } from '../../bench/dualmr.js';
import { descendants } from '../../scripts/cluster/processes.js';
import { defines, run } from '../../scripts/hadoop/index.js';
import { expectSame, jobFile, useCluster } from './support.js';

const cluster = useCluster();
const WORKER_HOSTS = ['127.0.0.2', '127.0.0.4'];
const JOB = jobFile('trouble.ts');
const BASE = {
  'mapreduce.job.reduces': 4,
  // Both workers take part from the start, and take the tasks in order.
  'spark.cores.max': 2,
  'spark.scheduler.minRegisteredResourcesRatio': 1,
  'spark.locality.wait': 0,
};
const eventually = (check) => vi.waitFor(check, { timeout: 180_000, interval: 100 });
let input;
let expected;

beforeAll(async () => {
  input = await cluster.upload({ source: prose(ENGLISH), bytes: 3e6 }, 512 << 10);
  expected = await cluster.locally((output) => ['run', ...defines(BASE), JOB, input, output]);
});

/** One run of the job, and what its attempts have noted. */
function trouble(properties = {}) {
  const notes = cluster.scratch();
  const options = defines({ ...BASE, 'trouble.notes': notes, ...properties });
  const noteOf = (attempt) => JSON.parse(readFileSync(join(notes, attempt), 'utf8'));
  return {
    noteOf,
    attempts: () => readdirSync(notes),
    reached: (...attempts) => eventually(() => attempts.map(noteOf)),
    go: () => writeFileSync(join(notes, 'go'), ''),
    result: () => cluster.onSpark((output) => ['run', ...options, JOB, input, output]),
    start: (output, env) => cluster.start(['run', '--engine', 'spark', ...options, JOB, input, output], env),
  };
}

async function expectNoOutput(folder) {
  expect(await cluster.hdfs.shell('-ls', '/')).not.toMatch(new RegExp(`${folder}|\\.dualmr-`));
}

describe('the result is the same', () => {
  test.each([
    ['maps', 'm[45]_0', ['m4_0', 'm5_0']],
    ['reduces', 'r[23]_0', ['r2_0', 'r3_0']],
  ])('when a worker is killed during the %s', async (_, wait, waiting) => {
    const job = trouble({ 'trouble.wait': wait });
    const result = job.result();
    await job.reached(...waiting);
    const victim = WORKER_HOSTS.indexOf(job.noteOf('m0_0').host);
    await cluster.spark.workers[victim].kill();
    onTestFinished(() => cluster.spark.restartWorker(victim));
    job.go();
    expectSame(await result, expected);
    // The first map had finished, so it ran again only for its lost output.
    expect(job.attempts()).toContain('m0_1');
  });

  test('when attempts throw or hang after writing and counting', async () => {
    const job = trouble({ 'trouble.throw': 'm1_[01]|r0_0', 'trouble.wait': 'r3_0', 'mapreduce.task.timeout': 10_000 });
    expectSame(await job.result(), expected);
    expect(job.attempts()).toEqual(expect.arrayContaining(['m1_2', 'r0_1', 'r3_1']));
  });

  test("when Spark's speculation overtakes a map and a reduce", async () => {
    const speculation = { 'spark.speculation': true, 'spark.speculation.quantile': 0.5 };
    const job = trouble({ 'trouble.wait': 'm5_0|r3_0', ...speculation });
    expectSame(await job.result(), expected);
    expect(job.attempts()).toEqual(expect.arrayContaining(['m5_1', 'r3_1']));
  });
});

describe('the user is told', () => {
  test('the stack trace of a task that keeps failing, and never the token', async () => {
    const token = 'a-secret-delegation-token';
    // Without Kerberos, HDFS takes the bearer of any token for a guest.
    await cluster.hdfs.shell('-chmod', '777', '/');
    const job = trouble({ 'trouble.throw': 'r1_.', 'mapreduce.reduce.maxattempts': 2, 'dualmr.spark.verbose': true });
    const { status, stderr } = await job.start('/failing', { DUALMR_WEBHDFS_TOKEN: token }).ended;
    expect(status).toBe(1);
    expect(stderr).toMatch(/RangeError: Trouble in r1_1\n\s+at meetTrouble \(.*trouble\.ts:\d+:\d+\)/);
    await expectNoOutput('/failing');

    expect(job.noteOf('m0_0').token).toBe(token);
    expect(stderr).toContain('INFO');
    expect(stderr).not.toContain(token);
    const logs = await run('grep', ['-rl', '--include=std*', '--include=*.log', token, cluster.site.folder], {
      allowFailure: true,
    });
    expect(logs).toMatchObject({ status: 1, stdout: '' });
  });

  test('the progress, until Ctrl-C stops everything', async () => {
    const job = trouble({ 'trouble.wait': 'r[23]_0' });
    const { child, ended } = job.start('/interrupted');
    const waiting = await job.reached('r2_0', 'r3_0');
    const spark = descendants().filter(({ command }) => /SparkSubmit|dualmr_driver|ExecutorBackend/.test(command));
    child.kill('SIGINT');
    const { signal, stdout } = await ended;
    expect(signal).toBe('SIGINT');
    expect(stdout).toMatch(/^0\.\d+ 0$[\s\S]*^1 0\.\d+$/m);
    expect(waiting.filter(({ pid }) => existsSync(`/proc/${pid}`))).toEqual([]);
    await expectNoOutput('/interrupted');
    const isRunning = ({ pid }) => existsSync(`/proc/${pid}/exe`);
    expect(spark.length).toBeGreaterThan(3);
    await eventually(() => expect(spark.filter(isRunning)).toEqual([]));
  });

  test('that a repeated map dealt its records out anew', async () => {
    const job = trouble({ 'trouble.wait': 'r[23]_0', 'trouble.scatter': true });
    const { ended } = job.start('/redealt');
    await job.reached('r2_0', 'r3_0');
    const victim = WORKER_HOSTS.indexOf(job.noteOf('m0_0').host);
    await cluster.spark.workers[victim].kill();
    onTestFinished(() => cluster.spark.restartWorker(victim));
    job.go();
    expect(await ended).toMatchObject({ status: 1, stderr: expect.stringMatching(/could be lost or doubled/) });
    await expectNoOutput('/redealt');
  });

  test('that a worker has no Node', async () => {
    const { status, stderr } = await trouble({ 'dualmr.spark.node': '/no/such/node' }).start('/no-node').ended;
    expect(status).toBe(1);
    expect(stderr).toMatch(/Node \("\/no\/such\/node"\) on the worker .* cannot be run.*Install Node/);
  });

  test.each([
    [
      'input',
      (unseen) => [`${unseen}/input`, '/unseen'],
      /The driver sees .*words, but the worker does not\. Use HDFS/,
    ],
    ['output', (unseen) => [input, `${unseen}/output`], /does not see the output's folder .* Use HDFS/],
  ])('that workers cannot see the %s', async (_, paths, message) => {
    const folder = cluster.scratch();
    mkdirSync(join(folder, 'input'));
    writeFileSync(join(folder, 'input/words'), 'words');
    // Only the driver has this descriptor, so only it sees the folder under that name.
    const command = [...DUALMR, 'run', '--engine', 'spark', JOB, ...paths('file:///proc/self/fd/99')];
    const { status, stderr } = await run('bash', ['-c', 'exec "$@" 99<"$0"', folder, ...command], {
      env: cluster.env,
      allowFailure: true,
    });
    expect(status).toBe(1);
    expect(stderr).toMatch(message);
    expect(readdirSync(folder)).toEqual(['input']);
  });
});

// It comes last, since the DataNode stays dead.
test('the result is the same when a DataNode is killed', async () => {
  const job = trouble({ 'trouble.wait': 'm[01]_0' });
  const result = job.result();
  await job.reached('m0_0', 'm1_0');
  // The only one on its rack, so it holds a copy of every block.
  await cluster.hdfs.dataNodes[2].kill();
  job.go();
  expectSame(await result, expected);
});
