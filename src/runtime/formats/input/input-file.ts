import type { CompressionCodec } from '../../../codecs/codec.js';
import { CompressionCodecFactory } from '../../../codecs/factory.js';
import type { Configuration } from '../../../conf/index.js';
import type { Path } from '../../../fs/index.js';
import { fileKind, HEAD_BYTES } from '../../../io/bytes/file-kinds.js';
import { streamOfPieces } from '../../../io/streams/piece-stream.js';
import { fillFrom, type InputStream, type SeekableInputStream } from '../../../io/streams/streams.js';
import { IOException, messageOf } from '../../../java-base/errors.js';
import type { FileSplit } from '../../model/split.js';
import { SplitBlocks } from './split-blocks.js';

/** An input file, decompressed if its suffix says so. */
export interface InputFile {
  stream: InputStream;
  /** The same stream, if its positions are the file's. Otherwise the split at 0 reads all of it. */
  seekable: SeekableInputStream | undefined;
  /** How the stream was made of the file, if it is not the file's own bytes. */
  decoded?: 'decompressed' | 'transcoded';
  /** The stream's first bytes. */
  head: Uint8Array;
  /** If the codec allows it: where the split's plain bytes end, and for a later split a stream of them. */
  blocks?: { extent: SplitBlocks; open(): InputStream };
  /** How far into the file reading has got, with what is buffered. */
  filePosition(): number;
}

/** Whether a file must be read from its start. Only the library's readers of lines can start at a codec's block. */
export function mustBeReadWhole(conf: Configuration, file: Path, readsLines: boolean): boolean {
  const codec = new CompressionCodecFactory(conf).getCodec(file);
  return codec !== null && !(readsLines && codec.readBlocksFrom);
}

export function openInput(path: Path, conf: Configuration, split?: FileSplit): InputFile {
  const codec = new CompressionCodecFactory(conf).getCodec(path);
  const file = new TrackedStream(path.getFileSystem(conf).openUnbuffered(path));
  const filePosition = (): number => file.position;
  try {
    const raw = peek(file);
    if (!codec) {
      file.seek(0);
      return { stream: file, seekable: file, head: raw.head, filePosition };
    }
    const compressed = { seekable: undefined, decoded: 'decompressed', filePosition } as const;
    const named = (plain: InputStream): InputStream => namingDamage(plain, path, codec, raw.head);
    const readBlocksFrom = codec.readBlocksFrom?.bind(codec);
    if (!split || !readBlocksFrom) return { ...compressed, ...peek(named(codec.createInputStream(raw.stream))) };

    const [extent, start] = [new SplitBlocks(split), split.getStart()];
    const streamOf = (pieces: Iterator<Uint8Array, void>): InputStream =>
      named(streamOfPieces(pieces, () => file.close()));
    // A later split looks at the file's start too, to learn its kind and encoding.
    const whole = peek(
      start === 0 ? streamOf(extent.follow(readBlocksFrom(raw.stream, 0))) : named(codec.createInputStream(raw.stream)),
    );
    const open = (): InputStream => {
      file.seek(start);
      return streamOf(extent.follow(readBlocksFrom(file, start)));
    };
    return { ...compressed, ...whole, blocks: { extent, open } };
  } catch (error) {
    file.close();
    throw error;
  }
}

function namingDamage(plain: InputStream, path: Path, codec: CompressionCodec, head: Uint8Array): InputStream {
  return {
    read(target: Uint8Array, offset: number, length: number): number {
      try {
        return plain.read(target, offset, length);
      } catch (cause) {
        const kind = fileKind(head);
        throw new IOException(
          `${path} is damaged, cut short, or not what the suffix ${codec.getDefaultExtension()} says` +
            `${kind ? ` (it starts as ${kind})` : ''}: ${messageOf(cause)}`,
          { cause },
        );
      }
    },
    close: (): void => plain.close(),
  };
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
