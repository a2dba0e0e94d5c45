import { Path } from '../path.js';
import type { Bucket, StoredObject } from './bucket.js';
import { encodeKey } from './client.js';
import { abandonUpload, addPart, completeUploads, startUpload } from './multipart.js';
import type { Headers } from './settings.js';

const LARGEST_SINGLE_COPY = 5 * 2 ** 30;
const MAX_PARTS = 10_000;
/** What describes an object's content, and a copy in parts would lose. */
const DESCRIBING = /^(content-(type|encoding|language|disposition)|cache-control|x-amz-meta-.*)$/;

/** Has the store copy the version of an object that was listed. No bytes pass through this machine. */
export function copyObject(bucket: Bucket, source: StoredObject, key: string): void {
  const { settings } = bucket;
  const from: Headers = {
    'x-amz-copy-source': `/${settings.bucket}/${encodeKey(source.key)}`,
    'x-amz-copy-source-if-match': source.etag,
    ...settings.keyHeaders('x-amz-copy-source-'),
  };
  if (source.length <= Math.min(settings.bytes('multipart.threshold', 128 << 20), LARGEST_SINGLE_COPY)) {
    const headers = { ...settings.creationHeaders, ...from };
    bucket.client.send(bucket.request(`Copying ${source.key} to`, 'PUT', key, { headers, answer: 'CopyObjectResult' }));
    return;
  }
  const kept = Object.entries(bucket.head(source.key)?.headers ?? {}).filter(([name]) => DESCRIBING.test(name));
  const upload = startUpload(bucket, new Path(`${bucket.root}${key}`), Object.fromEntries(kept) as Headers);
  try {
    const size = Math.max(settings.partBytes, Math.ceil(source.length / MAX_PARTS));
    for (let at = 0; at < source.length; at += size) {
      const range = `bytes=${at}-${Math.min(at + size, source.length) - 1}`;
      addPart(bucket, upload, { ...from, 'x-amz-copy-source-range': range });
    }
    completeUploads(bucket, [upload], false);
  } catch (error) {
    abandonUpload(bucket, upload);
    throw error;
  }
}
