import { DataInputStream, type DataOutputStream, type InputStream, type OutputStream } from '../../io/index.js';
import { streamOfPieces } from '../../io/streams/piece-stream.js';
import { streamOfBytes } from '../../io/streams/streams.js';
import { builtIn } from '../../java-base/classes.js';
import { CompressionCodec, compressing, joinPieces, type PlainBlock } from '../codec.js';
import { readBlocks } from './blocks.js';
import { BZip2Encoder } from './encoder.js';

function* bunzip(source: InputStream): Generator<Uint8Array, void> {
  for (const { plain } of readBlocks(source, 0)) yield plain;
}

/** bzip2, with the suffix `.bz2`. It is the one codec whose text files can be split. */
export class BZip2Codec extends CompressionCodec {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.compress.BZip2Codec');

  getDefaultExtension(): string {
    return '.bz2';
  }

  createInputStream(source: InputStream): DataInputStream {
    return new DataInputStream(streamOfPieces(bunzip(source), () => source.close()));
  }

  createOutputStream(sink: OutputStream): DataOutputStream {
    return compressing(sink, new BZip2Encoder());
  }

  /** @internal */
  override readBlocksFrom(source: InputStream, offset: number): Iterable<PlainBlock> {
    return readBlocks(source, offset);
  }

  /** @internal */
  override decompress(packed: Uint8Array): Uint8Array {
    return joinPieces(bunzip(streamOfBytes(packed)));
  }
}
