import { isIP } from 'node:net';
import type { Configuration } from '../../conf/configuration.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import { type Timeouts, timeoutOf } from '../http/blocking-http.js';
import { digestOf } from './libraries.js';

export type Headers = Record<string, string>;

const MIN_PART_BYTES = 5 << 20;
const MAX_PART_BYTES = 1 << 30;
const SSE = 'x-amz-server-side-encryption';
const ALGORITHMS: Record<string, string> = { AES256: 'AES256', 'SSE-KMS': 'aws:kms', 'DSSE-KMS': 'aws:kms:dsse' };

/** The `fs.s3a.*` settings of one bucket. Each is named here without that prefix. */
export class BucketSettings {
  constructor(
    readonly bucket: string,
    private readonly conf: Configuration,
  ) {}

  /** The bucket's own property if that is set, or else the common one. */
  property(name: string): string {
    return this.isOwn(name) ? `fs.s3a.bucket.${this.bucket}.${name}` : `fs.s3a.${name}`;
  }

  isOwn(name: string): boolean {
    return this.conf.getRaw(`fs.s3a.bucket.${this.bucket}.${name}`) !== null;
  }

  text(name: string): string {
    return this.conf.getTrimmed(this.property(name), '');
  }

  list(name: string): string[] {
    return this.conf.getTrimmedStringCollection(this.property(name));
  }

  flag(name: string, fallback: boolean): boolean {
    return this.conf.getBoolean(this.property(name), fallback);
  }

  count(name: string, fallback: number): number {
    return this.conf.getInt(this.property(name), fallback);
  }

  bytes(name: string, fallback: number): number {
    return this.conf.getLongBytes(this.property(name), fallback);
  }

  millis(name: string, fallback: number): number {
    return this.conf.getTimeDuration(this.property(name), fallback, 'MILLISECONDS');
  }

  get timeouts(): Timeouts {
    return {
      connect: timeoutOf(this.millis('connection.establish.timeout', 30_000)),
      read: timeoutOf(this.millis('connection.timeout', 200_000)),
    };
  }

  /** S3 takes no smaller parts, and each is held in memory. */
  get partBytes(): number {
    return Math.min(Math.max(this.bytes('multipart.size', 16 << 20), MIN_PART_BYTES), MAX_PART_BYTES);
  }

  /** The region to try first. */
  get region(): string {
    const ofEndpoint = /\bs3[.-](?:[\w-]+\.)*?([a-z]{2,4}(?:-[a-z]+)+-\d+)\.(?:vpce\.)?amazonaws\./.exec(this.endpoint);
    const { AWS_REGION, AWS_DEFAULT_REGION } = process.env;
    const region = this.text('endpoint.region') || ofEndpoint?.[1] || AWS_REGION || AWS_DEFAULT_REGION || 'us-east-1';
    if (/^[\w-]+$/.test(region)) return region;
    throw new IllegalArgumentException(`The S3 region must look like eu-west-1, not ${JSON.stringify(region)}.`);
  }

  /** The bucket's URL, without a last slash. */
  urlIn(region: string): string {
    const isAws = /^(https?:\/\/)?s3\.amazonaws\.com\/?$|^$/.test(this.endpoint);
    const given = isAws ? `s3.${region}.amazonaws.com${region.startsWith('cn-') ? '.cn' : ''}` : this.endpoint;
    const text = given.includes('://')
      ? given
      : `http${this.flag('connection.ssl.enabled', true) ? 's' : ''}://${given}`;
    const url = URL.canParse(text) ? new URL(text) : undefined;
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.search)
      throw new IllegalArgumentException(`${this.property('endpoint')} must look like https://host:9000.`);
    const folder = url.pathname.replace(/\/+$/, '');
    // A certificate for *.host does not cover a name with dots.
    const fitsHost = /^[a-z\d-]+$/.test(this.bucket) && !isIP(url.hostname.replace(/^\[|\]$/g, ''));
    if (fitsHost && url.hostname !== 'localhost' && !this.flag('path.style.access', false))
      return `${url.protocol}//${this.bucket}.${url.host}${folder}`;
    return `${url.origin}${folder}/${this.bucket}`;
  }

  /** What every request carries. */
  get commonHeaders(): Headers {
    return this.flag('requester.pays.enabled', false) ? { 'x-amz-request-payer': 'requester' } : {};
  }

  /** What a request that starts an object carries. */
  get creationHeaders(): Headers {
    const storageClass = this.text('create.storage.class').toUpperCase();
    return { ...this.noteHeaders, ...(storageClass && { 'x-amz-storage-class': storageClass }) };
  }

  /** The same for an object that is soon read or deleted, which a cold storage class would not allow. */
  get noteHeaders(): Headers {
    const [algorithm, key] = this.encryption;
    const headers = {
      [SSE]: ALGORITHMS[algorithm],
      [`${SSE}-aws-kms-key-id`]: algorithm.endsWith('KMS') ? key : '',
      'x-amz-acl': this.text('acl.default')
        .replace(/(?<=[a-z])(?=[A-Z])/g, '-')
        .toLowerCase(),
    };
    return { ...Object.fromEntries(Object.entries(headers).filter(([, value]) => value)), ...this.keyHeaders() };
  }

  /** The key of SSE-C, which each request for an object's bytes carries: its own, or that of the source of a copy. */
  keyHeaders(prefix: string = 'x-amz-'): Headers {
    const [algorithm, key] = this.encryption;
    if (algorithm !== 'SSE-C') return {};
    const name = `${prefix}server-side-encryption-customer`;
    const md5 = digestOf('md5', Buffer.from(key, 'base64'), 'base64');
    return { [`${name}-algorithm`]: 'AES256', [`${name}-key`]: key, [`${name}-key-md5`]: md5 };
  }

  /** What makes a write fail if its name is taken. */
  get exclusiveHeaders(): Headers {
    return this.flag('create.conditional.enabled', true) ? { 'if-none-match': '*' } : {};
  }

  get encryption(): [algorithm: string, key: string] {
    const algorithm = this.renamed('encryption.algorithm', 'server-side-encryption-algorithm');
    const key = this.renamed('encryption.key', 'server-side-encryption.key');
    // The value is not shown, since it may be a key in the wrong place.
    if (algorithm && algorithm !== 'SSE-C' && !Object.hasOwn(ALGORITHMS, algorithm)) {
      throw new IllegalArgumentException(
        'fs.s3a.encryption.algorithm must be AES256, SSE-KMS, DSSE-KMS or SSE-C. dualmr does not encrypt on the client.',
      );
    }
    if (algorithm === 'SSE-C' && !/^[A-Za-z\d+/]{43}=$/.test(key))
      throw new IllegalArgumentException('For SSE-C, fs.s3a.encryption.key must be 32 bytes in Base64.');
    return [algorithm, key];
  }

  /** A bucket's own setting under the older name still beats the common one under the newer. */
  private renamed(name: string, older: string): string {
    return this.isOwn(name) || (!this.isOwn(older) && this.text(name)) ? this.text(name) : this.text(older);
  }

  private get endpoint(): string {
    return this.text('endpoint') || process.env.AWS_ENDPOINT_URL_S3 || process.env.AWS_ENDPOINT_URL || '';
  }
}
