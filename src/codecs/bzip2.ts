import type { DataOutputStream, InputStream, OutputStream } from '../io/index.js';
import { DataInputStream, DataOutputBuffer } from '../io/index.js';
import { streamOfPieces } from '../io/streams/piece-stream.js';
import { builtIn } from '../java-base/classes.js';
import { IOException } from '../java-base/errors.js';
import { CompressionCodec } from './codec.js';
import { library } from './libraries.node.js';

/** seek-bzip's decoder. Its documented calls run to the end of the data; these steps take a block at a time. */
type Decoder = new (
  input: { readByte(): number; read(target: Uint8Array, offset: number, length: number): number },
  output: { writeByte(byte: number): void },
) => {
  streamCRC: number;
  reader: { read(bits: number): number };
  _init_block(): boolean;
  _read_bunzip(): void;
};

function* bunzip(input: DataInputStream): Generator<Uint8Array, void> {
  const block = new DataOutputBuffer();
  const bytes = {
    readByte: (): number => input.readUnsignedByte(),
    read(target: Uint8Array, offset: number, length: number): number {
      input.readFully(target, offset, length);
      return length;
    },
  };
  while (!input.atEnd()) {
    const member = new (library('seek-bzip') as Decoder)(bytes, block);
    while (member._init_block()) {
      block.reset();
      member._read_bunzip();
      yield block.getData();
    }
    if (member.reader.read(32) >>> 0 !== member.streamCRC) throw new IOException('The bzip2 checksum is wrong.');
  }
}

/** bzip2, with the suffix `.bz2`. It can be read but not written. */
export class BZip2Codec extends CompressionCodec {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.compress.BZip2Codec');

  getDefaultExtension(): string {
    return '.bz2';
  }

  createInputStream(source: InputStream): DataInputStream {
    return new DataInputStream(streamOfPieces(bunzip(new DataInputStream(source)), () => source.close()));
  }

  /** Throws: there is no bzip2 encoder. */
  createOutputStream(_sink: OutputStream): DataOutputStream {
    throw new IOException('dualmr reads bzip2 but does not write it. Use GzipCodec, SnappyCodec or Lz4Codec.');
  }
}
