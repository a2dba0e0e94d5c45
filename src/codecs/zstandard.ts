import type { Configuration } from '../conf/index.js';
import { DataInputStream, type DataOutputStream, type InputStream, type OutputStream } from '../io/index.js';
import { streamOfPieces } from '../io/streams/piece-stream.js';
import { builtIn } from '../java-base/classes.js';
import { IOException, messageOf } from '../java-base/errors.js';
import { CompressionCodec, compressing, joinPieces, MAX_BLOCK_BYTES } from './codec.js';
import { library } from './libraries.node.js';

const FRAME = 0xfd2fb528;
const SKIPPABLE_FRAME = 0x184d2a5;
const REPEATED_BYTE_BLOCK = 1;
const DEFAULT_LEVEL = 3;

/** The library keeps libzstd's default limit, as Hadoop and the zstd program do. */
const MAX_WINDOW_BYTES = 128 << 20;

type Bindings = typeof import('@cloudpss/zstd/napi')._NapiBindings;

/** The package's streams are asynchronous, so these are the synchronous classes under them. */
const zstd = (): Bindings => library('@cloudpss/zstd/napi')._NapiBindings;

// A coder's memory is freed only in a turn of the event loop, and a task may go through thousands of files without one.
// So a coder that has finished its stream serves the next.
let idleDecoder: InstanceType<Bindings['Decompressor']> | undefined;
const idleEncoders = new Map<number, InstanceType<Bindings['Compressor']>>();

const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** What a call of the library hands to its callback. */
function collect(call: (keep: (piece: Uint8Array) => void) => void): Uint8Array[] {
  const pieces: Uint8Array[] = [];
  try {
    call((piece) => pieces.push(piece));
  } catch (cause) {
    throw new IOException(`Zstandard: ${messageOf(cause)}`, { cause });
  }
  return pieces;
}

/**
 * Cuts frames into their headers and blocks (RFC 8878). The library would not notice a frame that is cut short, and
 * expands all that it is given at once, where one block gives at most 128 KB.
 */
function* partsOfFrames(input: DataInputStream): Generator<Uint8Array, void> {
  const take = (count: number): Uint8Array => {
    const start = input.take(count);
    return input.bytes.subarray(start, start + count);
  };
  const littleEndian = (bytes: Uint8Array): number => bytes.reduceRight((sum, byte) => sum * 256 + byte, 0);
  while (!input.atEnd()) {
    const magic = take(4);
    if (littleEndian(magic) >>> 4 === SKIPPABLE_FRAME) {
      for (let left = littleEndian(take(4)); left > 0; ) left -= take(Math.min(left, 64 << 10)).length;
      continue;
    }
    if (littleEndian(magic) !== FRAME)
      throw new IOException(`No Zstandard frame starts at byte ${input.getPos() - 4}.`);
    const descriptor = take(1);
    const [flags] = descriptor;
    const isOneSegment = (flags >> 5) & 1;
    const idLength = [0, 1, 2, 4][flags & 3];
    const headerLength = 1 - isOneSegment + idLength + [isOneSegment, 2, 4, 8][flags >> 6];
    const sizes = take(headerLength);
    checkWindow(
      isOneSegment ? littleEndian(sizes.subarray(idLength)) : 2 ** (10 + (sizes[0] >> 3)) * (1 + (sizes[0] & 7) / 8),
    );
    yield joinPieces([magic, descriptor, sizes]);
    for (let isLast = false; !isLast; ) {
      const header = take(3);
      const fields = littleEndian(header);
      isLast = (fields & 1) === 1;
      yield header;
      yield take(((fields >> 1) & 3) === REPEATED_BYTE_BLOCK ? 1 : fields >> 3);
    }
    if (flags & 4) yield take(4);
  }
}

function checkWindow(bytes: number): void {
  if (bytes <= MAX_WINDOW_BYTES) return;
  throw new IOException(
    `Its Zstandard window of ${Math.ceil(bytes / 2 ** 20)} MB is over the limit of ${MAX_WINDOW_BYTES >> 20} MB. ` +
      'If zstd --long wrote it, pack it again with zstd -dc --long=31 FILE | zstd.',
  );
}

function* unpack(input: DataInputStream): Generator<Uint8Array, void> {
  const decoder = idleDecoder ?? new (zstd().Decompressor)();
  idleDecoder = undefined;
  for (const part of partsOfFrames(input)) yield* collect((keep) => decoder.data(asBuffer(part), keep));
  yield* collect((keep) => decoder.end(keep));
  idleDecoder = decoder;
}

/** Zstandard, with the suffix `.zst`, at the level `io.compression.codec.zstd.level`. */
export class ZStandardCodec extends CompressionCodec {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.compress.ZStandardCodec');

  #level = DEFAULT_LEVEL;

  /** Reads the level. */
  setConf(conf: Configuration): void {
    this.#level = conf.getInt('io.compression.codec.zstd.level', DEFAULT_LEVEL);
  }

  getDefaultExtension(): string {
    return '.zst';
  }

  createInputStream(source: InputStream): DataInputStream {
    return new DataInputStream(streamOfPieces(unpack(new DataInputStream(source)), () => source.close()));
  }

  createOutputStream(sink: OutputStream): DataOutputStream {
    const level = this.#level;
    const encoder = idleEncoders.get(level) ?? new (zstd().Compressor)(level);
    idleEncoders.delete(level);
    return compressing(sink, {
      write: (plain) => collect((keep) => encoder.data(asBuffer(plain), keep)),
      finish(): Uint8Array[] {
        const rest = collect((keep) => encoder.end(keep));
        idleEncoders.set(level, encoder);
        return rest;
      },
    });
  }

  /** @internal */
  override compress(plain: Uint8Array): Uint8Array {
    return zstd().compress(asBuffer(plain), this.#level);
  }

  /** @internal */
  override decompress(packed: Uint8Array): Uint8Array {
    return joinPieces(collect((keep) => keep(zstd().decompress(asBuffer(packed), MAX_BLOCK_BYTES))));
  }
}
