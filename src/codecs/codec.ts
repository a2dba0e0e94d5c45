import { MAX_RECORD_BYTES } from '../io/bytes/limits.js';
import { type DataInputStream, DataOutputBuffer, DataOutputStream } from '../io/index.js';
import { piecesOf } from '../io/streams/piece-stream.js';
import { type InputStream, type OutputStream, streamOfBytes } from '../io/streams/streams.js';
import { IOException } from '../java-base/errors.js';

/** The most that is decompressed at once: a SequenceFile block that ends in the largest record. */
export const MAX_BLOCK_BYTES = 2 * MAX_RECORD_BYTES;

/** A block that was decompressed by itself, and the byte of the file in which it starts. */
export interface PlainBlock {
  offset: number;
  plain: Uint8Array;
}

/**
 * A compression format. Input files get theirs by suffix; name one for output with
 * `FileOutputFormat.setOutputCompressorClass`.
 *
 * @example
 * ```ts
 * const bytes = new GzipCodec().createInputStream(fileSystem.open(path)).readAllBytes();
 * ```
 */
export abstract class CompressionCodec {
  /** The suffix of its files, such as `.gz`. */
  abstract getDefaultExtension(): string;

  /** The plain bytes of a compressed stream. Closing the result closes `source`. */
  abstract createInputStream(source: InputStream): DataInputStream;

  /** A stream that compresses into `sink`. Closing it finishes the data and closes `sink`. */
  abstract createOutputStream(sink: OutputStream): DataOutputStream;

  /** @internal If the format can be split: its blocks from byte `offset` of a file on, at which `source` stands. */
  readBlocksFrom?(source: InputStream, offset: number): Iterable<PlainBlock>;

  /** @internal Compresses a value or a block into bytes that last until the next call. */
  compress(plain: Uint8Array): Uint8Array {
    const packed = new DataOutputBuffer();
    const output = this.createOutputStream({ write: (...range) => packed.write(...range), close: () => {} });
    output.write(plain);
    output.close();
    return packed.getData();
  }

  /** @internal Decompresses a value or a block into bytes that never change. */
  decompress(packed: Uint8Array): Uint8Array {
    return joinPieces(copies(piecesOf(this.createInputStream(streamOfBytes(packed)), 64 << 10)));
  }
}

/** A compressor that is fed piece by piece. Each step gives the bytes that are ready. */
export interface Encoder {
  write(plain: Uint8Array): Iterable<Uint8Array>;
  finish(): Iterable<Uint8Array>;
  close?(): void;
}

/** A stream that passes through an encoder into `sink`. */
export function compressing(sink: OutputStream, encoder: Encoder): DataOutputStream {
  const pass = (pieces: Iterable<Uint8Array>): void => {
    for (const piece of pieces) sink.write(piece, 0, piece.length);
  };
  return new DataOutputStream({
    write: (bytes, offset, length) => pass(encoder.write(bytes.subarray(offset, offset + length))),
    close(): void {
      try {
        pass(encoder.finish());
      } finally {
        encoder.close?.();
        sink.close();
      }
    },
  });
}

function* copies(pieces: Iterable<Uint8Array>): Generator<Uint8Array, void> {
  for (const piece of pieces) yield piece.slice();
}

/** One array of pieces that never change. It is no Buffer, whose `slice` would not copy as Writables expect. */
export function joinPieces(pieces: Iterable<Uint8Array>): Uint8Array {
  const kept: Uint8Array[] = [];
  let length = 0;
  for (const piece of pieces) {
    length += piece.length;
    if (length > MAX_BLOCK_BYTES) {
      throw new IOException(`A compressed block holds more than the limit of ${MAX_BLOCK_BYTES >> 20} MB.`);
    }
    kept.push(piece);
  }
  if (kept.length === 1) return new Uint8Array(kept[0].buffer, kept[0].byteOffset, length);
  const all = new DataOutputBuffer(length);
  for (const piece of kept) all.write(piece);
  return all.getData();
}
