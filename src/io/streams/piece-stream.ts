import { NO_BYTES } from '../bytes/bytes.js';
import { type InputStream, streamOfBytes } from './streams.js';

/** A stream of the pieces that an iterator gives. Each is used up before the next is asked for. */
export function streamOfPieces(pieces: Iterator<Uint8Array, void>, close: () => void): InputStream {
  let piece: InputStream = streamOfBytes(NO_BYTES);
  let failure: { error: unknown } | undefined;
  return {
    read(target: Uint8Array, offset: number, length: number): number {
      // A generator that has thrown says that it is done, which would pass for the end of the data.
      if (failure) throw failure.error;
      try {
        for (;;) {
          const count = piece.read(target, offset, length);
          if (count >= 0) return count;
          const next = pieces.next();
          if (next.done) return -1;
          piece = streamOfBytes(next.value);
        }
      } catch (error) {
        failure = { error };
        throw error;
      }
    },
    close(): void {
      pieces.return?.();
      close();
    },
  };
}

/** What is left of a stream, in pieces of at most `size` bytes that share one array. */
export function* piecesOf(source: InputStream, size: number): Generator<Uint8Array, void> {
  const buffer = new Uint8Array(size);
  for (let count = source.read(buffer, 0, size); count >= 0; count = source.read(buffer, 0, size)) {
    yield buffer.subarray(0, count);
  }
}
