// What needs no real store, or what MinIO never does. test/s3 has the rest.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { Configuration, DataOutputBuffer } from 'dualmr';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { BucketSettings } from '../../src/fs/s3/settings.js';
import { defines, dualmr, startDualmr } from '../core/support/command.js';
import { filesIn, folderWith } from '../core/support/files.js';
import { NO_KEYS, useAwsEnvironment } from './aws-environment.js';

const SECRETS = {
  'fs.s3a.access.key': 'HIDDEN-id',
  'fs.s3a.secret.key': 'HIDDEN-key',
  'fs.s3a.bucket.b.session.token': 'HIDDEN-token',
};
const listing = (objects, prefixes = []) =>
  `<ListBucketResult>${Object.entries(objects).map(([key, size]) => `<Contents><Key>${key}</Key><Size>${size}</Size></Contents>`)}
   ${prefixes.map((prefix) => `<CommonPrefixes><Prefix>${prefix}</Prefix></CommonPrefixes>`)}</ListBucketResult>`;

let answer;
let requests;
let origin;
/** Unless a test says otherwise, every key is a file with one line. */
const server = createServer(async (request, response) => {
  requests.push(request);
  const { status = 200, headers = {}, body = 'line\n' } = (await answer(request)) ?? {};
  response.writeHead(status, { 'content-length': Buffer.byteLength(body), ...headers }).end(body);
});
beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => void server.close().closeAllConnections());
beforeEach(() => {
  [answer, requests] = [() => {}, []];
});
useAwsEnvironment(() => ({
  AWS_ENDPOINT_URL: origin,
  AWS_ACCESS_KEY_ID: 'HIDDEN-env-id',
  AWS_SECRET_ACCESS_KEY: 'HIDDEN-env-key',
}));

const cat = (properties = {}, env = {}) => dualmr(['fs', ...defines(properties), '-cat', 's3a://b/file'], { env });

test('without credentials nothing is sent, unless the bucket is said to be public', async () => {
  expect((await cat({}, NO_KEYS)).stderr).toMatch(/no credentials for the bucket b\. Set AWS_ACCESS_KEY_ID/);
  expect(requests).toEqual([]);
  const provider = 'org.apache.hadoop.fs.s3a.AnonymousAWSCredentialsProvider';
  expect((await cat({ 'fs.s3a.aws.credentials.provider': provider })).stdout).toBe('line\n');
  expect(requests.filter(({ headers }) => headers.authorization)).toEqual([]);
});

test("a container's credentials are fetched once, and a bucket is followed to its region", async () => {
  const role = {
    AccessKeyId: 'role',
    SecretAccessKey: 's',
    Token: 'token',
    Expiration: new Date(Date.now() + 3_600_000),
  };
  answer = ({ url, headers }) => {
    if (url === '/role') return { body: JSON.stringify(role) };
    if (!headers.authorization.includes('/eu-north-1/'))
      return { status: 301, headers: { 'x-amz-bucket-region': 'eu-north-1' } };
  };
  expect((await cat({}, { ...NO_KEYS, AWS_CONTAINER_CREDENTIALS_FULL_URI: `${origin}/role` })).stdout).toBe('line\n');
  expect(requests.filter(({ url }) => url === '/role')).toHaveLength(1);
  expect(requests.at(-1).headers).toMatchObject({
    authorization: expect.stringContaining('=role/'),
    'x-amz-security-token': 'token',
  });
});

test('a request is tried fs.s3a.attempts.maximum times, and its error shows no secret', async () => {
  const key = Buffer.alloc(32, 1).toString('base64');
  answer = ({ headers }) => ({
    status: 503,
    body: `<Error><Code>SlowDown</Code><Message>${Object.values(headers).toReversed()}</Message></Error>`,
  });
  const properties = { ...SECRETS, 'fs.s3a.attempts.maximum': 3, 'fs.s3a.retry.interval': 1 };
  const { stderr } = await dualmr(['fs', ...defines(properties), '-ls', 's3a://b/']);
  expect([requests.length, stderr]).toEqual([3, expect.stringMatching(/SlowDown: .*Credential=…/)]);
  expect(stderr).not.toContain('HIDDEN');

  answer = () => {};
  await cat({ 'fs.s3a.server-side-encryption-algorithm': 'SSE-C', 'fs.s3a.server-side-encryption.key': key });
  const sent = requests.slice(3).map(({ headers }) => headers['x-amz-server-side-encryption-customer-key']);
  expect(new Set(sent)).toEqual(new Set([key]));
});

test('keys in a path are refused, and not repeated', async () => {
  const { stderr } = await dualmr(['cat', 's3a://id:HIDDEN/key@b/file']);
  expect(stderr).toMatch(/must look like s3a:\/\/bucket\/key/);
  expect(stderr).not.toContain('HIDDEN');
});

test("secrets reach neither a Streaming program, -verbose, nor the command's line in ps", async () => {
  const cwd = folderWith();
  const properties = { ...SECRETS, 'fs.s3a.secret.key': '$'.concat('{mine}'), 'fs.s3a.endpoint.region': 'shown' };
  const args = ['-verbose', '-input', 's3a://b/file', '-output', 'out', '-mapper', 'env', '-reducer', 'NONE'];
  const { child, ended } = startDualmr(
    [
      'streaming',
      ...defines(properties),
      '-conf',
      `${folderWith({ x: '<configuration><property><name>mine</name><value>HIDDEN</value></property></configuration>' })}/x`,
      ...args,
    ],
    { cwd },
  );
  let commandLine;
  answer = () => {
    commandLine ??= readFileSync(`/proc/${child.pid}/cmdline`, 'utf8');
  };
  const { status, stderr } = await ended;
  expect(status, stderr).toBe(0);
  for (const text of [stderr, filesIn(cwd)['out/part-00000'], commandLine]) {
    expect(text).toMatch(/region=shown/);
    expect(text).not.toContain('HIDDEN');
  }
});

test('a side of a comparison gets the keys, but not in its file of settings', async () => {
  const job = `import { readFileSync, writeFileSync } from 'node:fs';
    import { Configuration } from 'dualmr';
    export function main() {
      writeFileSync('request', readFileSync(process.argv[3]));
      writeFileSync('key', new Configuration().get('fs.s3a.secret.key'));
    }`;
  const cwd = folderWith({ 'job.ts': job });
  await dualmr(['compare', ...defines(SECRETS), 'job.ts', 'job.ts', '--', '{output}'], { cwd });
  const { request, key } = filesIn(cwd);
  expect([request.match(/fs.s3a.secret.key|HIDDEN/g), key]).toEqual([['fs.s3a.secret.key'], 'HIDDEN-key']);
});

test('a broken site file is not quoted if it holds keys', () => {
  const site =
    '<configuration><property><name>fs.s3a.secret.key</name><value>&HIDDEN;</value></property></configuration>';
  expect(() => new Configuration().addResource(`${folderWith({ site })}/site`)).toThrow(
    /breaks in line 1, column \d+\.$/,
  );
});

test('a Configuration is written without its secrets', () => {
  const conf = new Configuration(false);
  for (const [name, value] of Object.entries({ ...SECRETS, other: 'shown' })) conf.set(name, value);
  const [xml, binary] = [new DataOutputBuffer(), new DataOutputBuffer()];
  conf.writeXml(xml);
  conf.write(binary);
  for (const output of [xml, binary])
    expect(
      Buffer.from(output.getData())
        .toString()
        .match(/shown|HIDDEN/g),
    ).toEqual(['shown']);
});

test.each([
  [
    'markers of folders hide no files',
    listing({ 'd/': 0, 'd/e': 0, 'd/e_$folder$': 0, 'd/f': 1 }, ['d/e/']),
    /^s3a:..b.d.e\ns3a:..b.d.f\n$/,
  ],
  ['a key that no path can name is not left out', listing({}, ['d//']), /No path can name the key "d\/"/],
  ['a file does not hide a folder of its name', listing({ 'd/e': 1 }, ['d/e/']), /d\/e is both a file and a folder/],
  ['a web page is no empty listing', '<html></html>', /The answer is not S3's/],
])('%s', async (_name, body, expected) => {
  answer = ({ method }) => ({ body: method === 'HEAD' ? '' : body });
  const { stdout, stderr } = await dualmr(['fs', '-ls', '-C', 's3a://b/d']);
  expect(stdout + stderr).toMatch(expected);
});

test.each([
  ['b', { 'endpoint.region': 'eu-west-1' }, 'https://b.s3.eu-west-1.amazonaws.com'],
  ['b.c', {}, 'https://s3.us-east-1.amazonaws.com/b.c'],
  [
    'b',
    { endpoint: 's3.dualstack.ap-south-2.amazonaws.com' },
    'https://b.s3.dualstack.ap-south-2.amazonaws.com',
    'ap-south-2',
  ],
  [
    'b',
    { endpoint: 'store:9000', 'connection.ssl.enabled': 'false', 'path.style.access': 'true' },
    'http://store:9000/b',
  ],
])(
  'the bucket %s with %j is at %s',
  (bucket, properties, url, region = properties['endpoint.region'] ?? 'us-east-1') => {
    // This only spells addresses, and sends nothing.
    vi.stubEnv('AWS_ENDPOINT_URL', undefined);
    const conf = new Configuration();
    for (const [name, value] of Object.entries(properties)) conf.set(`fs.s3a.${name}`, value);
    const settings = new BucketSettings(bucket, conf);
    expect([settings.urlIn(settings.region), settings.region]).toEqual([url, region]);
  },
);

test('--overwrite is refused by name, before anything is written', async () => {
  const job = ['examples/word-count/word-count.mapreduce.ts', 'examples/word-count/sample.txt', 's3a://b/out'];
  const { status, stderr } = await dualmr(['run', '--overwrite', ...job]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('not overwritten: s3a: cannot rename a folder')]);
  expect(requests.filter(({ method }) => !['GET', 'HEAD'].includes(method))).toEqual([]);
});
