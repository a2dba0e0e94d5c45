import type { Configuration } from '../../conf/configuration.js';
import { EOFException } from '../../java-base/errors.js';
import { checkedRange } from '../bytes/bytes.js';
import { piecesOf } from './piece-stream.js';
import { fillFrom, type InputStream, type OutputStream } from './streams.js';

/** Helpers for streams. */
export class IOUtils {
  /**
   * Copies all that is left of a stream. As in Hadoop, both are closed by default after a Configuration, and not after
   * a buffer size.
   */
  static copyBytes(
    source: InputStream,
    sink: OutputStream,
    sizeOrConf: number | Configuration,
    close: boolean = typeof sizeOrConf !== 'number',
  ): void {
    try {
      for (const piece of piecesOf(source, 64 << 10)) sink.write(piece, 0, piece.length);
    } finally {
      if (close) IOUtils.closeStreams(source, sink);
    }
  }

  /** Fills a range of `target`, or throws if the stream ends first. */
  static readFully(source: InputStream, target: Uint8Array, offset: number, length: number): void {
    const filled = fillFrom(source, checkedRange(target, offset, length), 0);
    if (filled < length) throw new EOFException(`Wanted ${length} bytes, but the stream ended after ${filled}.`);
  }

  /** Closes what is not null. Unlike Hadoop's, it lets an error through, since that may mean unwritten data. */
  static closeStream(stream: { close(): unknown } | null | undefined): void {
    stream?.close();
  }

  /** Closes each, even if an earlier one throws. */
  static closeStreams(...streams: ({ close(): unknown } | null | undefined)[]): void {
    try {
      streams[0]?.close();
    } finally {
      if (streams.length > 1) IOUtils.closeStreams(...streams.slice(1));
    }
  }
}
