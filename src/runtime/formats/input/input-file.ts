import { CompressionCodecFactory } from '../../../codecs/factory.js';
import type { Configuration } from '../../../conf/index.js';
import type { Path } from '../../../fs/index.js';
import { fileKind, HEAD_BYTES } from '../../../io/bytes/file-kinds.js';
import { fillFrom, type InputStream, type SeekableInputStream } from '../../../io/streams/streams.js';
import { IOException, messageOf } from '../../../java-base/errors.js';

/** An input file, decompressed if its suffix says so. */
export interface InputFile {
  stream: InputStream;
  /** The same stream, if its positions are the file's. Otherwise the split at 0 reads all of it. */
  seekable: SeekableInputStream | undefined;
  /** How the stream was made of the file, if it is not the file's own bytes. */
  decoded?: 'decompressed' | 'transcoded';
  /** The stream's first bytes. */
  head: Uint8Array;
  /** How far into the file reading has got, with what is buffered. */
  filePosition(): number;
}

/** Whether a file's suffix names a codec, so that it must be read from its start. */
export function isCompressed(conf: Configuration, file: Path): boolean {
  return new CompressionCodecFactory(conf).getCodec(file) !== null;
}

export function openInput(path: Path, conf: Configuration): InputFile {
  const codec = new CompressionCodecFactory(conf).getCodec(path);
  const file = new TrackedStream(path.getFileSystem(conf).openUnbuffered(path));
  const filePosition = (): number => file.position;
  try {
    const raw = peek(file);
    if (!codec) {
      file.seek(0);
      return { stream: file, seekable: file, head: raw.head, filePosition };
    }
    const plain = codec.createInputStream(raw.stream);
    const named: InputStream = {
      read(target: Uint8Array, offset: number, length: number): number {
        try {
          return plain.read(target, offset, length);
        } catch (cause) {
          const kind = fileKind(raw.head);
          throw new IOException(
            `${path} is damaged, cut short, or not what the suffix ${codec.getDefaultExtension()} says` +
              `${kind ? ` (it starts as ${kind})` : ''}: ${messageOf(cause)}`,
            { cause },
          );
        }
      },
      close: (): void => plain.close(),
    };
    return { ...peek(named), seekable: undefined, decoded: 'decompressed', filePosition };
  } catch (error) {
    file.close();
    throw error;
  }
}

/** A stream's first bytes, and a stream that still starts with them. */
function peek(source: InputStream): { head: Uint8Array; stream: InputStream } {
  const buffer = new Uint8Array(HEAD_BYTES);
  const head = buffer.subarray(0, fillFrom(source, buffer, 0));
  let unread = head;
  const read = (target: Uint8Array, offset: number, length: number): number => {
    if (unread.length === 0) return source.read(target, offset, length);
    const piece = unread.subarray(0, length);
    target.set(piece, offset);
    unread = unread.subarray(piece.length);
    return piece.length;
  };
  return { head, stream: { read, close: () => source.close() } };
}

class TrackedStream implements SeekableInputStream {
  position = 0;

  constructor(private readonly file: SeekableInputStream) {}

  read(target: Uint8Array, offset: number, length: number): number {
    const count = this.file.read(target, offset, length);
    if (count > 0) this.position += count;
    return count;
  }

  seek(position: number): void {
    this.file.seek(position);
    this.position = position;
  }

  close(): void {
    this.file.close();
  }
}
