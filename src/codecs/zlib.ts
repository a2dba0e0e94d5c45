import { compareBytes, NO_BYTES } from '../io/bytes/bytes.js';
import { DataInputStream, type DataOutputStream, type InputStream, type OutputStream } from '../io/index.js';
import { piecesOf, streamOfPieces } from '../io/streams/piece-stream.js';
import { builtIn } from '../java-base/classes.js';
import { IOException, messageOf } from '../java-base/errors.js';
import { CompressionCodec, compressing, joinPieces, MAX_BLOCK_BYTES } from './codec.js';
import { library } from './libraries.node.js';

/** Deflate expands data at most a thousandfold, so this bounds what one step holds in memory. */
const INPUT_BYTES = 32 << 10;
const OUTPUT_BYTES = 256 << 10;
const Z_FINISH = 4;

/** No bytes in zlib's format, which is each NullWritable of a record-compressed SequenceFile. */
const EMPTY_ZLIB = Uint8Array.of(0x78, 0x9c, 3, 0, 0, 0, 0, 1);

type Mode = 'Deflate' | 'Inflate' | 'Gzip' | 'Gunzip';

/** A zlib stream that is driven synchronously. */
class Engine {
  private readonly stream: import('minizlib').Zlib;
  private output: Uint8Array[] = [];
  private error: unknown;

  constructor(mode: Mode, options: object = {}) {
    this.stream = new (library('minizlib')[mode])({ chunkSize: OUTPUT_BYTES, ...options } as object);
    this.stream.on('data', (piece) => this.output.push(piece));
    this.stream.on('error', (error) => {
      this.error = error;
    });
  }

  /** How much of the last input was used. The rest lies past the end of the compressed data. */
  get used(): number {
    return (this.stream.handle as { bytesWritten: number }).bytesWritten;
  }

  write(bytes: Uint8Array): Uint8Array[] {
    this.stream.write(bytes as never);
    return this.take();
  }

  finish(): Uint8Array[] {
    this.stream.end();
    return this.take();
  }

  reset(): void {
    this.stream.reset();
  }

  close(): void {
    this.stream.close();
  }

  private take(): Uint8Array[] {
    if (this.error) throw new IOException(messageOf(this.error), { cause: this.error });
    return this.output.splice(0);
  }
}

/** Reads member after member. Whatever follows a member must be another, so that nothing is passed over. */
function* inflate(source: InputStream, mode: Mode): Generator<Uint8Array, void> {
  let engine: Engine | undefined;
  try {
    for (let piece of piecesOf(source, INPUT_BYTES)) {
      while (piece.length > 0) {
        engine ??= new Engine(mode);
        yield* engine.write(piece);
        piece = piece.subarray(engine.used);
        if (piece.length === 0) break;
        engine.close();
        engine = undefined;
      }
    }
    if (engine) yield* engine.finish();
  } finally {
    engine?.close();
  }
}

function inflating(source: InputStream, mode: Mode): DataInputStream {
  return new DataInputStream(streamOfPieces(inflate(source, mode), () => source.close()));
}

const idleEngines = new Map<Mode, Engine>();

/** Runs a whole value or block through an engine. Making one costs more than a value does, so each is kept. */
function atOnce(mode: Mode, input: Uint8Array): Uint8Array {
  const engine = idleEngines.get(mode) ?? new Engine(mode, { flush: Z_FINISH, maxOutputLength: MAX_BLOCK_BYTES });
  // An engine that fails cannot be used again.
  idleEngines.delete(mode);
  const pieces = engine.write(input);
  if (engine.used < input.length) throw new IOException('Other bytes follow the compressed data.');
  engine.reset();
  idleEngines.set(mode, engine);
  return joinPieces(pieces);
}

/** zlib's format, with the suffix `.deflate`. It is used where no codec is named. */
export class DefaultCodec extends CompressionCodec {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.compress.DefaultCodec');

  getDefaultExtension(): string {
    return '.deflate';
  }

  createInputStream(source: InputStream): DataInputStream {
    return inflating(source, 'Inflate');
  }

  createOutputStream(sink: OutputStream): DataOutputStream {
    return compressing(sink, new Engine('Deflate'));
  }

  /** @internal */
  override compress(plain: Uint8Array): Uint8Array {
    return plain.length === 0 ? EMPTY_ZLIB : atOnce('Deflate', plain);
  }

  /** @internal */
  override decompress(packed: Uint8Array): Uint8Array {
    if (compareBytes(packed, 0, packed.length, EMPTY_ZLIB, 0, EMPTY_ZLIB.length) === 0) return NO_BYTES;
    return atOnce('Inflate', packed);
  }
}

/** Another name for {@link DefaultCodec}. */
export class DeflateCodec extends DefaultCodec {
  /** The name in SequenceFile headers. */
  static override readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.compress.DeflateCodec');
}

/** gzip, with the suffix `.gz`. A file of several members is read whole. */
export class GzipCodec extends CompressionCodec {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.compress.GzipCodec');

  getDefaultExtension(): string {
    return '.gz';
  }

  createInputStream(source: InputStream): DataInputStream {
    return inflating(source, 'Gunzip');
  }

  createOutputStream(sink: OutputStream): DataOutputStream {
    return compressing(sink, new Engine('Gzip'));
  }

  /** @internal */
  override compress(plain: Uint8Array): Uint8Array {
    return atOnce('Gzip', plain);
  }

  /** @internal */
  override decompress(packed: Uint8Array): Uint8Array {
    return atOnce('Gunzip', packed);
  }
}
