import { IOUtils } from '../../io/streams/io-utils.js';
import type { Path } from '../path.js';
import type { Uploads } from '../uploads.js';
import { type Bucket, keyOf } from './bucket.js';
import { S3Exception } from './faults.js';
import { abortUploads, completeUploads, hasAppeared, keyIn, pendingAt } from './multipart.js';
import { S3OutputStream } from './output-stream.js';

export function uploadsTo(bucket: Bucket): Uploads {
  return {
    send(source, target): ReturnType<Uploads['send']> {
      const stream = new S3OutputStream(bucket, target, false);
      try {
        IOUtils.copyBytes(source, stream, 0, false);
        return stream.leavePending();
      } finally {
        stream.abandon();
      }
    },
    complete: (uploads) => completeUploads(bucket, uploads, false),
    withdraw: (uploads) => bucket.delete(uploads.filter((upload) => hasAppeared(bucket, upload)).map(keyIn)),
    abortAll: (paths) => abortUploads(bucket, pendingAt(bucket, paths)),
    writeNote(path, value): void {
      const rest = { headers: bucket.settings.noteHeaders, body: Buffer.from(JSON.stringify(value)) };
      bucket.client.send(bucket.request('Writing', 'PUT', keyOf(path), rest));
    },
    readNotes<T>(paths: Path[]): T[] {
      const headers = bucket.settings.keyHeaders();
      const requests = paths.map((path) => bucket.request('Reading', 'GET', keyOf(path), { headers }));
      return Array.from(bucket.client.sendAll(requests), (result) => {
        if (result instanceof S3Exception) throw result;
        return JSON.parse(result.body);
      });
    },
    deleteNotes: (paths) => bucket.delete(paths.map(keyOf)),
  };
}
