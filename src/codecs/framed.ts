import { checkedLength } from '../io/bytes/limits.js';
import type { DataOutput, InputStream, OutputStream } from '../io/index.js';
import { DataInput, DataInputStream, DataOutputBuffer, DataOutputStream } from '../io/index.js';
import { streamOfPieces } from '../io/streams/piece-stream.js';
import { builtIn } from '../java-base/classes.js';
import { IOException } from '../java-base/errors.js';
import { CompressionCodec, joinPieces } from './codec.js';
import { library } from './libraries.node.js';

// Hadoop's framing, which the snappy and lz4 programs do not share. It has no checksum.
//
//   stream = block*
//   block  = int plain length, then chunks until they have given that many bytes
//   chunk  = int compressed length, bytes

/** Hadoop's readers hold a chunk, plain or compressed, in 256 KB. */
const CHUNK_BYTES = 128 << 10;

/** What the codecs in Hadoop's block framing share. */
export abstract class FramedCodec extends CompressionCodec {
  readonly #packed = new DataOutputBuffer();

  /** @internal */
  abstract compressChunk(plain: Uint8Array): Uint8Array;

  /** @internal It must allocate no more than `atMost` bytes. */
  abstract decompressChunk(packed: Uint8Array, atMost: number): Uint8Array;

  createInputStream(source: InputStream): DataInputStream {
    const chunks = this.readBlocks(new DataInputStream(source));
    return new DataInputStream(streamOfPieces(chunks, () => source.close()));
  }

  createOutputStream(sink: OutputStream): DataOutputStream {
    const output = new DataOutputStream(sink);
    return new DataOutputStream({
      write: (bytes, offset, length) => this.writeBlocks(bytes.subarray(offset, offset + length), output),
      close(): void {
        if (output.getPos() === 0) output.writeInt(0);
        output.close();
      },
    });
  }

  /** @internal */
  override compress(plain: Uint8Array): Uint8Array {
    const output = this.#packed.reset();
    if (plain.length === 0) output.writeInt(0);
    this.writeBlocks(plain, output);
    return output.getData();
  }

  /** @internal */
  override decompress(packed: Uint8Array): Uint8Array {
    return joinPieces(this.readBlocks(new DataInput().view(packed, 0, packed.length)));
  }

  private writeBlocks(plain: Uint8Array, output: DataOutput): void {
    for (let start = 0; start < plain.length; start += CHUNK_BYTES) {
      const chunk = plain.subarray(start, start + CHUNK_BYTES);
      const packed = this.compressChunk(chunk);
      output.writeInt(chunk.length);
      output.writeInt(packed.length);
      output.write(packed);
    }
  }

  private *readBlocks(input: DataInput): Generator<Uint8Array, void> {
    while (!input.atEnd()) {
      for (let left = checkedLength(input.readInt()); left > 0; ) {
        const length = checkedLength(input.readInt());
        const start = input.take(length);
        // Neither format expands a byte into more than 255, so a false length allocates little.
        const plain = this.decompressChunk(input.bytes.subarray(start, start + length), Math.min(left, 255 * length));
        left -= plain.length;
        yield plain;
      }
    }
  }
}

/** Snappy in Hadoop's framing, with the suffix `.snappy`. */
export class SnappyCodec extends FramedCodec {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.compress.SnappyCodec');

  getDefaultExtension(): string {
    return '.snappy';
  }

  /** @internal */
  compressChunk(plain: Uint8Array): Uint8Array {
    return library('snappy').compressSync(plain, { copyOutputData: true });
  }

  /** @internal */
  decompressChunk(packed: Uint8Array, atMost: number): Uint8Array {
    // A chunk starts with its plain length, seven bits a byte.
    let length = 0;
    for (let i = 0; i === 0 || (i < 5 && packed[i - 1] >= 0x80); i++) length += (packed[i] & 0x7f) * 128 ** i;
    if (length > atMost) throw new IOException('A snappy chunk is longer than its block.');
    return library('snappy').uncompressSync(packed, { asBuffer: true, copyOutputData: true }) as Uint8Array;
  }
}

/** LZ4 in Hadoop's framing, with the suffix `.lz4`. */
export class Lz4Codec extends FramedCodec {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.compress.Lz4Codec');

  readonly #sized = new DataOutputBuffer();

  getDefaultExtension(): string {
    return '.lz4';
  }

  /** @internal The library puts the room that a chunk needs before it, in four bytes. */
  compressChunk(plain: Uint8Array): Uint8Array {
    return library('lz4-napi')
      .compressSync(plain as never)
      .subarray(4);
  }

  /** @internal */
  decompressChunk(packed: Uint8Array, atMost: number): Uint8Array {
    const sized = this.#sized.reset();
    for (let shift = 0; shift < 32; shift += 8) sized.writeByte(atMost >> shift);
    sized.write(packed);
    return library('lz4-napi').uncompressSync(sized.getData());
  }
}
