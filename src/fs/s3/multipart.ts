import { FileAlreadyExistsException, IOException } from '../../java-base/errors.js';
import { Path } from '../path.js';
import type { PendingUpload } from '../uploads.js';
import { type Bucket, keyOf, MARK } from './bucket.js';
import type { Request } from './client.js';
import { hasStatus, S3Exception } from './faults.js';
import type { Headers } from './settings.js';
import { childrenOf, element, textOf } from './xml.js';

// The steps of an upload in parts. Nothing shows under its key until it is completed.

export function newMark(): string {
  return crypto.randomUUID();
}

export function startUpload(bucket: Bucket, path: Path, extra: Headers = {}): PendingUpload {
  const mark = newMark();
  const headers = { ...extra, ...bucket.settings.creationHeaders, [MARK]: mark };
  const rest = { query: { uploads: '' }, headers, answer: 'InitiateMultipartUploadResult' };
  const { root } = bucket.client.send(bucket.request('Writing', 'POST', keyOf(path), rest));
  return { path: `${path}`, id: textOf(root, 'UploadId'), parts: [], mark };
}

/** Adds the next part: these bytes, or what the headers of a copy name. */
export function addPart(bucket: Bucket, upload: PendingUpload, content: Uint8Array | Headers): void {
  const query = { partNumber: upload.parts.length + 1, uploadId: upload.id };
  const key = bucket.settings.keyHeaders();
  const rest =
    content instanceof Uint8Array
      ? { query, headers: key, body: content }
      : { query, headers: { ...key, ...content }, answer: 'CopyPartResult' };
  const { headers, root } = bucket.client.send(bucket.request('Writing', 'PUT', keyIn(upload), rest));
  const receipt = textOf(root, 'ETag') || headers.etag;
  if (!receipt) throw new IOException(`Writing ${upload.path} failed. The store gave no receipt for a part.`);
  upload.parts.push(receipt);
}

export function completeUploads(bucket: Bucket, uploads: PendingUpload[], overwrite: boolean): void {
  const { settings } = bucket;
  const requests = uploads.map((upload): Request => {
    const parts = upload.parts.map((etag, i) =>
      element('Part', [element('PartNumber', `${i + 1}`), element('ETag', etag)]),
    );
    return bucket.request('Writing', 'POST', keyIn(upload), {
      query: { uploadId: upload.id },
      headers: { ...settings.keyHeaders(), ...(overwrite ? {} : settings.exclusiveHeaders) },
      body: Buffer.from(element('CompleteMultipartUpload', parts)),
      answer: 'CompleteMultipartUploadResult',
    });
  });
  let done = 0;
  for (const result of bucket.client.sendAll(requests)) {
    const upload = uploads[done++];
    if (result instanceof S3Exception) throwUnlessWritten(bucket, upload, result);
  }
}

/** A write whose answer was lost fails when it is sent again, although it was done. The object's mark tells. */
export function throwUnlessWritten(bucket: Bucket, write: Pick<PendingUpload, 'path' | 'mark'>, error: unknown): void {
  if (!hasStatus(error, 200, 404, 412)) throw error;
  if (hasAppeared(bucket, write)) return;
  throw error.code === 'PreconditionFailed'
    ? new FileAlreadyExistsException(`File already exists: ${write.path}`)
    : error;
}

export function hasAppeared(bucket: Bucket, write: Pick<PendingUpload, 'path' | 'mark'>): boolean {
  return bucket.head(keyIn(write))?.headers?.[MARK] === write.mark;
}

export function abortUploads(bucket: Bucket, uploads: Pick<PendingUpload, 'path' | 'id'>[]): void {
  const requests = uploads.map((upload) =>
    bucket.request('Aborting the upload of', 'DELETE', keyIn(upload), { query: { uploadId: upload.id } }),
  );
  const failure = [...bucket.client.sendAll(requests)].find(
    (result) => result instanceof S3Exception && result.status !== 404,
  );
  if (failure) throw failure;
}

/** Aborts an upload after a failure, which is the news. */
export function abandonUpload(bucket: Bucket, upload: PendingUpload): void {
  try {
    abortUploads(bucket, [upload]);
  } catch {
    // It shows nowhere, and the bucket's lifecycle rule clears it.
  }
}

/** The uploads that are pending at these paths. Each is asked for by its key, since MinIO lists none by prefix. */
export function pendingAt(bucket: Bucket, paths: Path[]): Pick<PendingUpload, 'path' | 'id'>[] {
  const requests = paths.map(
    (path): Request => ({
      what: `Listing the uploads of ${path}`,
      method: 'GET',
      key: '',
      query: { uploads: '', prefix: keyOf(path) },
      answer: 'ListMultipartUploadsResult',
    }),
  );
  // Keys come in order, so those of the path itself are on the first page.
  return [...bucket.client.sendAll(requests)].flatMap((result, i) => {
    if (result instanceof S3Exception) throw result;
    const own = childrenOf(result.root, 'Upload').filter((upload) => textOf(upload, 'Key') === keyOf(paths[i]));
    return own.map((upload) => ({ path: `${paths[i]}`, id: textOf(upload, 'UploadId') }));
  });
}

export function keyIn({ path }: Pick<PendingUpload, 'path'>): string {
  return keyOf(new Path(path));
}
