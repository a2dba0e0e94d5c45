import { GzipCodec } from '../../codecs/zlib.js';
import { DataInputStream, DataOutputStream } from '../../io/streams/data-streams.js';
import { streamOfBytes } from '../../io/streams/streams.js';
import { ZipException } from '../lang/exceptions.js';

/** Reads gzip's format. */
export class GZIPInputStream extends DataInputStream {
  /** Checks at once that the stream starts as gzip does, since programs try this to tell a plain file. */
  constructor(source: DataInputStream) {
    const magic = new Uint8Array(2);
    source.readFully(magic);
    if (magic[0] !== 0x1f || magic[1] !== 0x8b) throw new ZipException('Not in GZIP format');
    const start = streamOfBytes(magic);
    super(
      new GzipCodec().createInputStream({
        read(target: Uint8Array, offset: number, length: number): number {
          const count = start.read(target, offset, length);
          return count < 0 ? source.read(target, offset, length) : count;
        },
        close: () => source.close(),
      }),
    );
  }
}

/** Writes gzip's format. */
export class GZIPOutputStream extends DataOutputStream {
  readonly #sink: DataOutputStream;

  constructor(sink: DataOutputStream) {
    super(new GzipCodec().createOutputStream({ write: (...range) => sink.write(...range), close: () => {} }));
    this.#sink = sink;
  }

  /** Ends the compressed data, and leaves the stream below open. */
  finish(): void {
    super.close();
  }

  override close(): void {
    this.finish();
    this.#sink.close();
  }
}
