import type { IncomingHttpHeaders } from 'node:http';
import { IOException } from '../../java-base/errors.js';
import type { Path } from '../path.js';
import { type Request, S3Client } from './client.js';
import { hasStatus, S3Exception } from './faults.js';
import { digestOf } from './libraries.js';
import type { BucketSettings } from './settings.js';
import { childrenOf, element, textOf } from './xml.js';

/** The most keys that S3 lists or deletes in one request. */
const BATCH = 1000;

/** The header under which an object carries a random text, by which its writer knows it again. */
export const MARK = 'x-amz-meta-dualmr-mark';

export interface StoredObject {
  key: string;
  length: number;
  modified: number;
  etag: string;
  /** Only a request for the one object tells these. */
  headers?: IncomingHttpHeaders;
}

/** One page of a listing. */
export interface Page {
  objects: StoredObject[];
  /** Each ends in a slash. */
  prefixes: string[];
}

export function keyOf(path: Path): string {
  return path.pathname.slice(1);
}

/** What the keys below a folder start with. */
export function prefixOf(folder: Path): string {
  return folder.depth() === 0 ? '' : `${keyOf(folder)}/`;
}

/** A URL resolves the names `.` and `..`, which would make it another key's. */
function fitsUrl(key: string): boolean {
  return !/(^|\/)\.\.?(\/|$)/.test(key);
}

/** Finds, lists and deletes a bucket's objects by their keys. */
export class Bucket {
  readonly client: S3Client;

  /** @param root Such as `s3a://bucket/`. */
  constructor(
    readonly root: string,
    readonly settings: BucketSettings,
  ) {
    this.client = new S3Client(settings);
  }

  /** A request about one key. */
  request(verb: string, method: Request['method'], key: string, rest?: Partial<Request>): Request {
    return { what: `${verb} ${this.root}${key}`, method, key, ...rest };
  }

  head(key: string): StoredObject | undefined {
    try {
      const { headers } = this.client.send(
        this.request('Looking up', 'HEAD', key, { headers: this.settings.keyHeaders() }),
      );
      const modified = Date.parse(headers['last-modified'] ?? '') || 0;
      return { key, length: Number(headers['content-length']), modified, etag: headers.etag ?? '', headers };
    } catch (error) {
      if (hasStatus(error, 404)) return undefined;
      throw error;
    }
  }

  /** Whether any key starts with a prefix. */
  hasAny(prefix: string): boolean {
    for (const { objects, prefixes } of this.pages(prefix, '/', 2))
      if (objects.length + prefixes.length > 0) return true;
    return false;
  }

  /** The keys that start with a prefix. With a delimiter, those in deeper folders are summed up as prefixes. */
  *pages(
    prefix: string,
    delimiter?: '/',
    size: number = this.settings.count('paging.maximum', BATCH),
  ): Generator<Page, void> {
    const query = { 'list-type': 2, 'encoding-type': 'url', 'max-keys': Math.max(1, size), prefix, delimiter };
    const what = `Listing ${this.root}${prefix}`;
    for (let token: string | undefined; ; ) {
      const { root } = this.client.send({
        what,
        method: 'GET',
        key: '',
        query: { ...query, 'continuation-token': token },
        answer: 'ListBucketResult',
      });
      const isEncoded = textOf(root, 'EncodingType') === 'url';
      const decoded = (key: string): string => (isEncoded ? decodeURIComponent(key.replaceAll('+', ' ')) : key);
      yield {
        objects: childrenOf(root, 'Contents').map((entry) => ({
          key: decoded(textOf(entry, 'Key')),
          length: Number(textOf(entry, 'Size')),
          modified: Date.parse(textOf(entry, 'LastModified')) || 0,
          etag: textOf(entry, 'ETag'),
        })),
        prefixes: childrenOf(root, 'CommonPrefixes').map((entry) => decoded(textOf(entry, 'Prefix'))),
      };
      if (textOf(root, 'IsTruncated') !== 'true') return;
      const next = textOf(root, 'NextContinuationToken');
      if (!next || next === token)
        throw new IOException(`${what} failed. The store does not say where its list goes on.`);
      token = next;
    }
  }

  /** Every object whose key starts with a prefix. */
  objectsUnder(prefix: string): StoredObject[] {
    return [...this.pages(prefix)].flatMap(({ objects }) => objects);
  }

  /** Writes the empty object that stands for a folder. */
  markFolder(prefix: string): void {
    const headers = { ...this.settings.noteHeaders, 'content-type': 'application/x-directory' };
    this.client.send(this.request('Creating', 'PUT', prefix, { headers }));
  }

  /** Deletes objects, which need not exist. */
  delete(keys: string[]): void {
    // XML cannot hold most control characters.
    const isAlone = (key: string): boolean => fitsUrl(key) && (keys.length === 1 || /[^ -\ufffd]/.test(key));
    for (const key of keys.filter(isAlone)) this.client.send(this.request('Deleting', 'DELETE', key));
    const rest = keys.filter((key) => !isAlone(key));
    for (let from = 0; from < rest.length; from += BATCH) this.deleteBatch(rest.slice(from, from + BATCH));
  }

  private deleteBatch(keys: string[]): void {
    const objects = keys.map((key) => element('Object', [element('Key', key)]));
    const body = Buffer.from(element('Delete', [element('Quiet', 'true'), ...objects]));
    const headers = { 'content-md5': digestOf('md5', body, 'base64') };
    const what = `Deleting ${this.root}${keys[0]} and ${keys.length - 1} more`;
    const { root } = this.client.send({
      what,
      method: 'POST',
      key: '',
      query: { delete: '' },
      headers,
      body,
      answer: 'DeleteResult',
    });
    // The request succeeds even if no key was deleted. Alone, each is tried again or gives its reason.
    for (const error of childrenOf(root, 'Error')) {
      const [key, code] = [textOf(error, 'Key'), textOf(error, 'Code')];
      if (!fitsUrl(key)) throw new S3Exception(`Deleting ${this.root}${key} failed. ${code}.`, 200, code, false);
      this.client.send(this.request('Deleting', 'DELETE', key));
    }
  }
}
