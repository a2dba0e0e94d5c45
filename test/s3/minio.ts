import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import aws4 from 'aws4';
import { afterAll, beforeAll } from 'vitest';
import { Daemon } from '../../scripts/cluster/daemon.js';
import { freePorts } from '../../scripts/cluster/ports.js';
import { findOnPath } from '../../src/jvm/process.js';
import { useAwsEnvironment } from '../file-systems/aws-environment.js';

export const KEYS = { accessKeyId: 'dualmr-test-user', secretAccessKey: 'dualmr/test+secret' };

/** A MinIO server of the test file's own, which the environment names, and a view of it that is not dualmr's. */
export function useMinio() {
  const folder = mkdtempSync(join(tmpdir(), 'dualmr-minio-'));
  const minio = { endpoint: '', request, newBucket, keys, files, pendingUploads };
  let daemon;
  let buckets = 0;

  beforeAll(async () => {
    if (!findOnPath('minio'))
      throw new Error('These tests need minio on the PATH: micromamba create -p DIR -c conda-forge minio-server');
    const address = `127.0.0.1:${(await freePorts(1))[0]}`;
    minio.endpoint = `http://${address}`;
    daemon = new Daemon('minio', folder, ['minio', 'server', '--address', address, '--certs-dir', 'certs', 'data'], {
      HOME: folder,
      MINIO_ROOT_USER: KEYS.accessKeyId,
      MINIO_ROOT_PASSWORD: KEYS.secretAccessKey,
      MINIO_UPDATE: 'off',
      MINIO_BROWSER: 'off',
      MINIO_KMS_SECRET_KEY: `test-key:${Buffer.alloc(32, 7).toString('base64')}`,
      AWS_EC2_METADATA_DISABLED: 'true',
    });
    await daemon.logs(/^API: /m);
    while (!(await fetch(`${minio.endpoint}/minio/health/cluster`)).ok) await sleep(50);
  });
  afterAll(async () => {
    await daemon?.kill();
    rmSync(folder, { recursive: true, force: true });
  });
  useAwsEnvironment(() => ({
    AWS_ENDPOINT_URL: minio.endpoint,
    AWS_ACCESS_KEY_ID: KEYS.accessKeyId,
    AWS_SECRET_ACCESS_KEY: KEYS.secretAccessKey,
  }));

  async function request(method, path, body, service = 's3') {
    const { host } = new URL(minio.endpoint);
    const { headers } = aws4.sign({ service, region: 'us-east-1', method, host, path, body }, KEYS);
    const response = await fetch(minio.endpoint + path, { method, headers, body });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response;
  }

  /** Makes a bucket with these objects, and returns its name. */
  async function newBucket(objects = {}) {
    const name = `bucket-${++buckets}`;
    await request('PUT', `/${name}`);
    const entries = Object.entries(objects);
    while (entries.length > 0)
      await Promise.all(entries.splice(0, 20).map(([key, body]) => request('PUT', `/${name}/${key}`, body)));
    return name;
  }

  async function keys(bucket) {
    const listing = await (await request('GET', `/${bucket}?list-type=2`)).text();
    return Array.from(listing.matchAll(/<Key>(.*?)</g), ([, key]) => key).sort();
  }

  /** The objects in a folder, by their relative names. */
  async function files(bucket, prefix) {
    const own = (await keys(bucket)).filter((key) => key.startsWith(`${prefix}/`) && !key.endsWith('/'));
    const read = async (key) => Buffer.from(await (await request('GET', `/${bucket}/${key}`)).arrayBuffer()).toString();
    return Object.fromEntries(
      await Promise.all(own.map(async (key) => [key.slice(prefix.length + 1), await read(key)])),
    );
  }

  /** How many uploads are pending in all buckets, by the server's own disk. */
  function pendingUploads() {
    const names = readdirSync(join(folder, 'data/.minio.sys/multipart'), { recursive: true });
    return names.filter((name) => name.endsWith('xl.meta')).length;
  }

  return minio;
}
