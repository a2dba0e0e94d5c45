import { crc32 } from 'node:zlib';
import { int32At } from '../io/bytes/bytes.js';
import { fillFrom, type SeekableInputStream } from '../io/streams/streams.js';
import { IOException } from '../java-base/errors.js';
import { Path } from './path.js';

// Hadoop keeps a local file's checksums beside it: "crc\0", the int length of a chunk, and each chunk's CRC-32.

const MAGIC = 0x63726300;
const HEADER_BYTES = 8;
const SUM_BYTES = 4;
const WINDOW_BYTES = 64 << 10;

export interface OpenFile {
  stream: SeekableInputStream;
  length: number;
}

export function checksumFileOf(file: Path): Path {
  return new Path(file, `../.${file.getName()}.crc`);
}

/** A stream of `data` that gives no byte before its chunk has been checked. It closes both files. */
export function checkedStream(file: Path, data: OpenFile, sums: OpenFile): SeekableInputStream {
  const header = readAt(sums, 0, HEADER_BYTES);
  const chunk = header.length === HEADER_BYTES && int32At(header, 0) === MAGIC ? int32At(header, 4) : 0;
  if (chunk <= 0) {
    // Another program's file, which Hadoop passes over too.
    sums.stream.close();
    return data.stream;
  }
  const mismatch = (how: string): IOException =>
    new IOException(
      `Checksum error: ${file} ${how}. It is damaged or has been edited since Hadoop wrote it. ` +
        `If it was edited on purpose, delete ${checksumFileOf(file).pathname}.`,
    );
  let window: Uint8Array = new Uint8Array(0);
  let [windowStart, position] = [0, 0];

  function fill(): void {
    if (sums.length !== HEADER_BYTES + SUM_BYTES * Math.ceil(data.length / chunk))
      throw mismatch('is not as long as its .crc file says');
    const [first, count] = [Math.floor(position / chunk), Math.ceil(WINDOW_BYTES / chunk)];
    const bytes = readAt(data, first * chunk, count * chunk);
    const expected = readAt(sums, HEADER_BYTES + SUM_BYTES * first, SUM_BYTES * count);
    for (let i = 0; i * chunk < bytes.length; i++) {
      if ((crc32(bytes.subarray(i * chunk, (i + 1) * chunk)) | 0) !== int32At(expected, SUM_BYTES * i))
        throw mismatch(`differs from its .crc file in the ${chunk} bytes from ${(first + i) * chunk}`);
    }
    [window, windowStart] = [bytes, first * chunk];
  }

  return {
    read(target: Uint8Array, offset: number, length: number): number {
      if (position < windowStart || position >= windowStart + window.length) fill();
      const piece = window.subarray(position - windowStart, position - windowStart + length);
      target.set(piece, offset);
      position += piece.length;
      return piece.length || -1;
    },
    seek(to: number): void {
      position = to;
    },
    close(): void {
      data.stream.close();
      sums.stream.close();
    },
  };
}

function readAt(file: OpenFile, position: number, length: number): Uint8Array {
  const bytes = new Uint8Array(Math.max(0, Math.min(length, file.length - position)));
  file.stream.seek(position);
  return bytes.subarray(0, fillFrom(file.stream, bytes, 0));
}
