import { MAX_RECORD_BYTES } from '../io/bytes/limits.js';
import { streamOfBytes } from '../io/streams/streams.js';
import { IOException } from '../java-base/errors.js';
import { LineScanner } from '../runtime/formats/input/line-scanner.js';

const [LF, CR] = [10, 13];

/** Takes what a program prints, in pieces that end anywhere. */
export interface ChunkReader {
  push(chunk: Uint8Array): void;
  end(): void;
}

/** Passes on each line as a range of bytes that never change. LF, CR and CRLF end a line, as in Hadoop. */
export function lineReader(onLine: (bytes: Uint8Array, start: number, end: number) => void): ChunkReader {
  let pending: Uint8Array[] = [];
  let pendingLength = 0;

  function flush(): void {
    const scanner = new LineScanner(streamOfBytes(Buffer.concat(pending)), 0, undefined);
    pending = [];
    pendingLength = 0;
    while (scanner.scan()) onLine(scanner.bytes, scanner.start, scanner.end);
  }

  return {
    push(chunk: Uint8Array): void {
      // A CR at the very end may be half of a CRLF.
      const cut = chunk.lastIndexOf(LF) + 1 || chunk.subarray(0, -1).lastIndexOf(CR) + 1;
      if (cut > 0) {
        pending.push(chunk.subarray(0, cut));
        flush();
      }
      pending.push(chunk.subarray(cut));
      pendingLength += chunk.length - cut;
      if (pendingLength > MAX_RECORD_BYTES)
        throw new IOException(`The program printed a line longer than the limit of ${MAX_RECORD_BYTES >> 20} MB.`);
    },
    end: flush,
  };
}
