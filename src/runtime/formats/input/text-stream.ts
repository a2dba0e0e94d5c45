import { CompressionCodecFactory } from '../../../codecs/factory.js';
import type { Configuration } from '../../../conf/index.js';
import type { Path } from '../../../fs/index.js';
import { byteOrderMark } from '../../../io/bytes/byte-order-mark.js';
import { AVRO_FILE, fileKind, LZO_FILE, PARQUET_FILE, SEQUENCE_FILE } from '../../../io/bytes/file-kinds.js';
import { countReplacements, encodeUtf8 } from '../../../io/bytes/utf8.js';
import type { InputStream } from '../../../io/index.js';
import { piecesOf, streamOfPieces } from '../../../io/streams/piece-stream.js';
import { IllegalArgumentException, IOException } from '../../../java-base/errors.js';
import { DroppedCounter } from '../../model/counters/built-in.js';
import type { FileSplit } from '../../model/split.js';
import { currentTask } from '../../model/task.js';
import { type InputFile, openInput } from './input-file.js';

/** A text file as UTF-8. */
export interface TextStream extends Omit<InputFile, 'head'> {
  /** The length of the UTF-8 byte order mark that the stream starts with. */
  markLength: number;
}

export function openText(path: Path, conf: Configuration, split?: FileSplit): TextStream {
  const file = openInput(path, conf, split);
  try {
    refuseBinary(path, file.head);
    const mark = byteOrderMark(file.head);
    const encoding = mark?.encoding ?? conf.getTrimmed('dualmr.input.encoding');
    if (!encoding && !file.decoded) new CompressionCodecFactory(conf).refuseIfPacked(path, file.head);
    const decoder = encoding ? decoderFor(encoding, path, conf) : undefined;
    if (!decoder || decoder.encoding === 'utf-8') return { ...file, markLength: mark?.length ?? 0 };
    const stream = streamOfPieces(transcode(file.stream, decoder, path), () => file.stream.close());
    return {
      ...file,
      stream,
      seekable: undefined,
      blocks: undefined,
      decoded: file.decoded ?? 'transcoded',
      markLength: 0,
    };
  } catch (error) {
    file.stream.close();
    throw error;
  }
}

/** Whether a last line without a terminator may yet grow. If so it counts as left out. */
export function dropsUnfinishedLine(path: Path, text: TextStream, conf: Configuration): boolean {
  if (!path.getFileSystem(conf).mayGrowPast(path, text.filePosition())) return false;
  currentTask()?.counters.findCounter(DroppedCounter.UNFINISHED_LINES).increment(1);
  return true;
}

const CURES: Record<string, string> = {
  [SEQUENCE_FILE]: 'Read it with SequenceFileInputFormat.',
  [AVRO_FILE]: "Read it with AvroKeyInputFormat, the old API's AvroInputFormat, or Streaming's -inputformat avro.",
  [LZO_FILE]: 'dualmr has no LZO codec. Unpack it with lzop -d.',
  [PARQUET_FILE]:
    "Read it with ParquetInputFormat, the old API's DeprecatedParquetInputFormat, or Streaming's -inputformat parquet.",
};

function refuseBinary(path: Path, head: Uint8Array): void {
  const kind = fileKind(head);
  if (!kind) return;
  const cure = CURES[kind] ?? 'Convert it to text, or if a codec reads it, give it that suffix, such as .gz.';
  throw new IOException(`${path} is not text but ${kind}. ${cure}`);
}

function decoderFor(encoding: string, path: Path, conf: Configuration): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: conf.getTrimmed('dualmr.text.malformed') !== 'replace' });
  } catch (cause) {
    throw new IllegalArgumentException(
      `Cannot read ${path} as ${encoding}: there is no such decoder. Convert it to UTF-8.`,
      { cause },
    );
  }
}

function* transcode(source: InputStream, decoder: TextDecoder, path: Path): Generator<Uint8Array, void> {
  let offset = 0;
  const decode = (piece?: Uint8Array): Uint8Array => {
    const start = offset;
    offset += piece?.length ?? 0;
    try {
      const text = decoder.decode(piece, { stream: piece !== undefined });
      if (!decoder.fatal) countReplacements(text);
      return encodeUtf8(text);
    } catch (cause) {
      throw new IOException(
        `${path} is not valid ${decoder.encoding} ${piece ? `between bytes ${start} and ${offset}` : 'at its end'}. ` +
          'Name its encoding with -D dualmr.input.encoding, or accept U+FFFD with -D dualmr.text.malformed=replace.',
        { cause },
      );
    }
  };
  for (const piece of piecesOf(source, 64 << 10)) yield decode(piece);
  yield decode();
}
