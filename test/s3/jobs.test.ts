import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { defines, dualmr, startDualmr } from '../core/support/command.js';
import { filesIn, folderWith } from '../core/support/files.js';
import { useMinio } from './minio.js';
import { troubled } from './proxy.js';

const minio = useMinio();

const TROUBLE = resolve('test/cluster/jobs/trouble.ts');
const MANY_FILES = resolve('test/s3/jobs/many-files.ts');
const lines = (from) => Array.from({ length: 300 }, (_, i) => `${(from + i) * 7919}\n`).join('');
const INPUT = { 'in/a': lines(0), 'in/b': lines(1000) };
const SETTINGS = { 'mapreduce.job.reduces': 2, 'dualmr.task.slots': 2 };
const countersIn = (log) => log.match(/(Lines|Prefixes)=\d+/g);
const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 20 });

/** Starts a job from `in` to `results/out` of a bucket. */
function start(job, bucket, properties = {}, env = {}) {
  const paths = ['in', 'results/out'].map((key) => `s3a://${bucket}/${key}`);
  return startDualmr(['run', ...defines({ ...SETTINGS, ...properties }), job, ...paths], { env });
}

async function locally(job, input) {
  const cwd = folderWith(input);
  const { status, stderr } = await dualmr(['run', ...defines(SETTINGS), job, 'in', 'out'], { cwd });
  expect(status, stderr).toBe(0);
  return { folder: join(cwd, 'out'), log: stderr };
}

test('a job with failing and speculative attempts gives the local result, with _SUCCESS last', async () => {
  const [bucket, notes, requests] = [await minio.newBucket(INPUT), folderWith(), []];
  const env = await troubled(minio.endpoint, (request) => void requests.push(request));
  const trouble = { 'trouble.notes': notes, 'trouble.throw': 'm0_0|r0_0', 'trouble.wait': 'r1_0' };
  const [{ status, stderr }, local] = await Promise.all([
    start(TROUBLE, bucket, trouble, env).ended,
    locally(TROUBLE, INPUT),
  ]);
  expect(status, stderr).toBe(0);
  expect(readdirSync(notes)).toEqual(expect.arrayContaining(['m0_1', 'r0_1', 'r1_1']));
  const files = filesIn(local.folder);
  expect(await minio.files(bucket, 'results/out')).toEqual(files);
  expect(countersIn(stderr)).toEqual(countersIn(local.log));
  expect(await minio.keys(bucket)).toEqual([
    ...Object.keys(INPUT),
    ...Object.keys(files).map((name) => `results/out/${name}`),
  ]);
  const publishing = requests.filter((request) => /^(POST .*\/out\/.*uploadId|PUT .*\/out\/[^?]*$)/.test(request));
  expect([publishing.length, publishing.at(-1)]).toEqual([5, `PUT /${bucket}/results/out/_SUCCESS`]);
  expect(minio.pendingUploads()).toBe(0);
});

test('named outputs, side files, MapFiles and empty files are committed', async () => {
  const input = { 'in/a': 'x\ny\n', 'in/b': 'y\n' };
  const bucket = await minio.newBucket(input);
  const [{ status, stderr }, local] = await Promise.all([start(MANY_FILES, bucket).ended, locally(MANY_FILES, input)]);
  expect(status, stderr).toBe(0);
  const [files, expected] = [await minio.files(bucket, 'results/out'), filesIn(local.folder)];
  expect(Object.keys(files)).toEqual(Object.keys(expected));
  expect(files).toMatchObject({ 'side/empty-1': '', 'side/length-6-1': 'task 1' });
  const cat = (output) => dualmr(['cat', `${output}/part-*`, `${output}/by-line`]);
  const [fromS3, fromDisk] = await Promise.all([`s3a://${bucket}/results/out`, local.folder].map(cat));
  expect(fromS3).toEqual(fromDisk);
  expect(fromS3.stdout).toContain('y\t2\n');
});

test.each([
  ['a task fails', TROUBLE, { 'trouble.throw': 'r1_.', 'mapreduce.reduce.maxattempts': 1 }, /Trouble in r1_0/],
  ['two tasks write one name', MANY_FILES, { same: 'x' }, /Two tasks wrote s3a:.*side\/empty-x/],
  ['an upload cannot be completed', TROUBLE, { refused: '^POST .*part-r-00001.uploadId' }, /AccessDenied/],
  ['_SUCCESS cannot be written', TROUBLE, { refused: '^PUT .*_SUCCESS' }, /AccessDenied/],
])('nothing is left if %s', async (_name, job, properties, cause) => {
  const input = { 'in/a': '1\n', 'in/b': '2\n' };
  const bucket = await minio.newBucket(input);
  const refusal = { status: 403, code: 'AccessDenied' };
  const env = await troubled(minio.endpoint, (request) => RegExp(properties.refused ?? '^$').test(request) && refusal);
  const { status, stderr } = await start(job, bucket, { 'trouble.notes': folderWith(), ...properties }, env).ended;
  expect([status, stderr]).toEqual([1, expect.stringMatching(cause)]);
  expect([await minio.keys(bucket), minio.pendingUploads()]).toEqual([Object.keys(input), 0]);
});

/** Kills a job when three tasks have committed and the last is in the middle of its upload. */
async function kill(bucket, signal) {
  let isUploading = false;
  const env = await troubled(minio.endpoint, (request) => {
    if (!/^PUT .*part-r-00001.partNumber/.test(request)) return undefined;
    isUploading = true;
    return new Promise(() => {});
  });
  const { child, ended } = start(TROUBLE, bucket, { 'dualmr.task.slots': 1 }, env);
  await until(() => isUploading);
  expect(minio.pendingUploads()).toBe(4);
  child.kill(signal);
  expect((await ended).signal).toBe(signal);
}

test('SIGTERM leaves no object and no upload', async () => {
  const bucket = await minio.newBucket(INPUT);
  await kill(bucket, 'SIGTERM');
  expect([await minio.keys(bucket), minio.pendingUploads()]).toEqual([Object.keys(INPUT), 0]);
});

test("SIGKILL leaves no part file, and the next job aborts the dead one's uploads", async () => {
  const bucket = await minio.newBucket(INPUT);
  await kill(bucket, 'SIGKILL');
  expect((await minio.keys(bucket)).filter((key) => /out\/|part-|sample-/.test(key))).toEqual([]);
  const { status, stderr } = await start(TROUBLE, bucket, { 'mapreduce.job.reduces': 1 }).ended;
  expect(status, stderr).toBe(0);
  const names = ['_SUCCESS', 'part-r-00000', 'sample-m-00000', 'sample-m-00001'].map((name) => `results/out/${name}`);
  expect([await minio.keys(bucket), minio.pendingUploads()]).toEqual([[...Object.keys(INPUT), ...names], 0]);
});

test('a second job is refused, and input that is replaced between two tasks fails the first', async () => {
  const [bucket, notes] = [await minio.newBucket(INPUT), folderWith()];
  const trouble = {
    'trouble.notes': notes,
    'trouble.wait': 'm0_0',
    'dualmr.task.slots': 1,
    'mapreduce.map.maxattempts': 2,
  };
  const first = start(TROUBLE, bucket, trouble);
  await until(() => existsSync(join(notes, 'm0_0')));
  expect((await start(TROUBLE, bucket).ended).stderr).toMatch(/is being written by job_/);
  await minio.request('PUT', `/${bucket}/in/a`, INPUT['in/a'].replaceAll('1', '2'));
  writeFileSync(join(notes, 'go'), '');
  expect((await first.ended).stderr).toMatch(/in\/a has been replaced since the job was submitted/);
  expect(await minio.keys(bucket)).toEqual(Object.keys(INPUT));
});

test('an output that exists is refused with a cure that works in S3', async () => {
  const bucket = await minio.newBucket({ ...INPUT, 'results/out/earlier': 'x' });
  expect((await start(TROUBLE, bucket).ended).stderr).toMatch(/already exists.*dualmr fs -rm -r/);
});
