import type { Configuration } from '../../conf/index.js';
import { byteOrderMark } from '../../io/byte-order-mark.js';
import { NO_BYTES } from '../../io/bytes.js';
import { IllegalArgumentException, IOException } from '../../io/errors.js';
import { fillFrom, type InputStream, type SeekableInputStream, streamOfBytes } from '../../io/streams.js';
import { encodeUtf8 } from '../../io/utf8.js';
import type { FileSplit } from './split.js';

/** A text file as UTF-8. */
export interface TextStream {
  stream: InputStream;
  /** The same stream, if its positions are the file's. Otherwise the split at 0 reads all of it. */
  seekable: SeekableInputStream | undefined;
  /** The length of the UTF-8 byte order mark that the stream starts with. */
  markLength: number;
  /** How many bytes of the file have been read. */
  fileBytesRead(): number;
}

export function openText(split: FileSplit, conf: Configuration): TextStream {
  const file = split.getPath().getFileSystem(conf).openUnbuffered(split.getPath());
  try {
    const head = new Uint8Array(4);
    const mark = byteOrderMark(head.subarray(0, fillFrom(file, head, 0)));
    file.seek(0);
    const encoding = mark?.encoding ?? conf.getTrimmed('dualmr.input.encoding');
    const decoder = encoding ? decoderFor(encoding, split, conf) : undefined;
    const fileBytesRead = (): number => split.getLength();
    if (!decoder || decoder.encoding === 'utf-8')
      return { stream: file, seekable: file, markLength: mark?.length ?? 0, fileBytesRead };
    return { stream: transcode(file, decoder, split), seekable: undefined, markLength: 0, fileBytesRead };
  } catch (error) {
    file.close();
    throw error;
  }
}

function decoderFor(encoding: string, split: FileSplit, conf: Configuration): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: conf.getTrimmed('dualmr.text.malformed') !== 'replace' });
  } catch (cause) {
    throw new IllegalArgumentException(
      `Cannot read ${split.getPath()} as ${encoding}: there is no such decoder. Convert it to UTF-8.`,
      { cause },
    );
  }
}

function transcode(source: InputStream, decoder: TextDecoder, split: FileSplit): InputStream {
  const raw = new Uint8Array(64 << 10);
  let decoded: InputStream = streamOfBytes(NO_BYTES);
  let ended = false;
  return {
    read(target: Uint8Array, offset: number, length: number): number {
      for (;;) {
        const count = decoded.read(target, offset, length);
        if (count >= 0 || ended) return count;
        const filled = fillFrom(source, raw, 0);
        ended = filled < raw.length;
        try {
          decoded = streamOfBytes(encodeUtf8(decoder.decode(raw.subarray(0, filled), { stream: !ended })));
        } catch (cause) {
          throw new IOException(`${split.getPath()} is not valid ${decoder.encoding}.`, { cause });
        }
      }
    },
    close: (): void => source.close(),
  };
}
