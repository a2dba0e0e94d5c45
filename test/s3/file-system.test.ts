import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Configuration, FileAlreadyExistsException, Path } from 'dualmr';
import { beforeAll, describe, expect, test } from 'vitest';
import { defines, dualmr } from '../core/support/command.js';
import { filesIn, folderWith } from '../core/support/files.js';
import { NO_KEYS } from '../file-systems/aws-environment.js';
import { fileSystemSuite, noise, read, readBytes, write } from '../file-systems/suite.js';
import { KEYS, useMinio } from './minio.js';
import { troubled } from './proxy.js';

const minio = useMinio();

async function bucketWith(objects, properties = {}) {
  const bucket = await minio.newBucket(objects);
  const conf = new Configuration();
  for (const [name, value] of Object.entries(properties)) conf.set(`fs.s3a.${name}`, value);
  const at = (key) => new Path(`s3a://${bucket}/${key}`);
  return { bucket, at, fs: at('').getFileSystem(conf) };
}

describe('as any file system', () => {
  let bucket;
  beforeAll(async () => {
    bucket = await minio.newBucket();
  });
  fileSystemSuite(() => ({ folder: `s3://${bucket}/suite` }), { holdsObjects: true });
});

test('a folder of more than 1,000 keys is listed and removed whole', async () => {
  const names = Array.from({ length: 1010 }, (_, i) => `${1000 + i}`);
  const { bucket, fs, at } = await bucketWith({
    kept: 'x',
    ...Object.fromEntries(names.map((name) => [`many/${name}`, ''])),
  });
  expect(fs.listStatus(at('many')).map((entry) => entry.getPath().getName())).toEqual(names);
  expect(fs.delete(at('many'), true)).toBe(true);
  expect(await minio.keys(bucket)).toEqual(['kept']);
});

test('dualmr fs copies, moves and removes, with no folder made first', async () => {
  const { bucket, at } = await bucketWith({ 'in/sub/a': 'one' });
  const cwd = folderWith({ b: 'two' });
  const lines = [
    `-put b ${at('in/new')}/`,
    `-mv ${at('in')} ${at('moved/in')}`,
    `-get ${at('moved/*')} copy`,
    `-rm -r ${at('moved/in')}`,
  ];
  for (const line of lines)
    expect(await dualmr(['fs', ...line.split(' ')], { cwd })).toMatchObject({ status: 0, stderr: '' });
  expect(filesIn(join(cwd, 'copy'))).toEqual({ 'new/b': 'two', 'sub/a': 'one' });
  expect(await minio.keys(bucket)).toEqual(['moved/']);
});

test('an object appears when it is closed, and the second of two exclusive writers is refused', async () => {
  const { fs, at } = await bucketWith({}, { 'multipart.size': '5M' });
  for (const content of [noise(10), noise(6 << 20)]) {
    const path = at(`${content.length}`);
    const [first, second] = [fs.create(path, false), fs.create(path, false)];
    first.write(content);
    second.write(content.toReversed());
    expect(fs.exists(path)).toBe(false);
    first.close();
    expect(() => second.close()).toThrow(FileAlreadyExistsException);
    expect(readBytes(fs, path).equals(content)).toBe(true);
    expect(() => fs.append(path)).toThrow(/written whole/);
  }
  expect(minio.pendingUploads()).toBe(0);
});

test('a large object is renamed in parts, and what is written is encrypted as asked', async () => {
  const settings = { 'multipart.size': '5M', 'multipart.threshold': '5M', 'encryption.algorithm': 'SSE-KMS' };
  const { bucket, fs, at } = await bucketWith({}, { ...settings, 'encryption.key': 'test-key' });
  const content = noise(11 << 20);
  write(fs, at('a/large'), content);
  write(fs, at('a/small'), 'x');
  expect(fs.rename(at('a'), at('b'))).toBe(true);
  expect(readBytes(fs, at('b/large')).equals(content)).toBe(true);
  expect(await minio.keys(bucket)).toEqual(['b/large', 'b/small']);
  for (const key of ['b/large', 'b/small']) {
    const { headers } = await minio.request('HEAD', `/${bucket}/${key}`);
    expect(headers.get('x-amz-server-side-encryption-aws-kms-key-id')).toMatch(/test-key$/);
    expect(headers.get('etag').endsWith('-3"')).toBe(key === 'b/large');
  }
});

test('an object that is replaced while it is read is an error', async () => {
  const { fs, at } = await bucketWith({ file: noise(1 << 20) });
  const stream = fs.open(at('file'));
  stream.read();
  write(fs, at('file'), noise(1 << 20).reverse());
  expect(() => stream.readAllBytes()).toThrow(/file was replaced or removed while it was being read/);
});

test('a missing bucket, a whole bucket and a wrong key are told as such', async () => {
  const { fs, at } = await bucketWith({ file: 'x' });
  expect(() => fs.delete(at(''), true)).toThrow(/whole bucket/);
  const missing = new Path('s3a://no-such-bucket/file');
  expect(() => missing.getFileSystem(new Configuration()).exists(missing)).toThrow(/no-such-bucket.*NoSuchBucket/);
  const wrong = await bucketWith({ file: 'x' }, { 'access.key': KEYS.accessKeyId, 'secret.key': 'wrong' });
  expect(() => read(wrong.fs, wrong.at('file'))).toThrow(/SignatureDoesNotMatch.*Check the secret key/);
});

test("a bucket's own settings, a session token and a profile's keys all sign requests", async () => {
  const { bucket } = await bucketWith({ file: 'content' });
  const answer = await minio.request('POST', '/', 'Action=AssumeRole&Version=2011-06-15', 'sts').then((r) => r.text());
  const [key, secret, token] = ['AccessKeyId', 'SecretAccessKey', 'SessionToken'].map(
    (name) => answer.split(RegExp(`</?${name}>`))[1],
  );
  const own = { 'access.key': key, 'secret.key': secret, 'session.token': token, endpoint: minio.endpoint };
  const options = defines({
    'fs.s3a.access.key': 'other',
    'fs.s3a.secret.key': 'other',
    ...Object.fromEntries(Object.entries(own).map(([name, value]) => [`fs.s3a.bucket.${bucket}.${name}`, value])),
  });
  const profiles = join(folderWith(), 'credentials');
  writeFileSync(
    profiles,
    `[work]\naws_access_key_id=${key}\naws_secret_access_key=${secret}\naws_session_token=${token}\n`,
  );
  const env = { ...NO_KEYS, AWS_SHARED_CREDENTIALS_FILE: profiles, AWS_PROFILE: 'work' };
  const cat = ['-cat', `s3a://${bucket}/file`];
  for (const result of [await dualmr(['fs', ...options, ...cat]), await dualmr(['fs', ...cat], { env })])
    expect(result).toMatchObject({ stdout: 'content', stderr: '' });
});

test('a copy survives throttling, cut responses and lost answers', async () => {
  const content = noise(6 << 20);
  const { bucket, fs, at } = await bucketWith({ 'in/large': content, 'in/small': 'x' });
  const seen = new Map();
  let cuts = 0;
  const env = await troubled(minio.endpoint, (request) => {
    const nth = seen.set(request, (seen.get(request) ?? 0) + 1).get(request);
    if (nth === 1) return { status: 503, code: 'SlowDown' };
    if (/^GET .*large$/.test(request) && cuts++ < 3) return 'cut';
    if (nth === 2 && /^POST .*uploadId/.test(request)) return { status: 200, code: 'InternalError' };
    if (/^PUT/.test(request) ? nth === 2 : nth === 3 && /^POST .*uploadId/.test(request)) return 'lose';
  });
  const options = defines({ 'fs.s3a.retry.interval': '1ms', 'fs.s3a.multipart.size': '5M' });
  expect(await dualmr(['fs', ...options, '-cp', `${at('in')}`, `${at('out')}`], { env })).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(await minio.keys(bucket)).toEqual(['in/large', 'in/small', 'out/large', 'out/small']);
  expect(readBytes(fs, at('out/large')).equals(content)).toBe(true);
  expect(cuts).toBeGreaterThan(3);
});

test('a copy whose source fails leaves the old object, and no upload', async () => {
  const { fs, at } = await bucketWith({ source: noise(20 << 20), target: 'old' });
  let reads = 0;
  const env = await troubled(
    minio.endpoint,
    (request) => /^GET .*source$/.test(request) && ++reads > 3 && { status: 403, code: 'AccessDenied' },
  );
  const { status, stderr } = await dualmr(
    ['fs', '-Dfs.s3a.multipart.size=5M', '-cp', '-f', `${at('source')}`, `${at('target')}`],
    { env },
  );
  expect([status, stderr]).toEqual([1, `cp: Reading ${at('source')} failed. AccessDenied: No.\n`]);
  expect([read(fs, at('target')), minio.pendingUploads()]).toEqual(['old', 0]);
});
