import { IOException } from '../../java-base/errors.js';
import { webAssembly } from '../libraries.node.js';

interface Library {
  memory: WebAssembly.Memory;
  emscripten_stack_init(): void;
  __wasm_call_ctors(): void;
  malloc(bytes: number): number;
  free(address: number): void;
  BZ2_bzBuffToBuffCompress(to: number, lengthAt: number, from: number, length: number, ...tuning: number[]): number;
  BZ2_bzBuffToBuffDecompress(to: number, lengthAt: number, from: number, length: number, ...tuning: number[]): number;
}

const [OK, OUTPUT_FULL] = [0, -8];
const PAGE_BYTES = 64 << 10;

let started: Library | undefined;

const heap = (): Uint8Array => new Uint8Array(libbzip2().memory.buffer);

function libbzip2(): Library {
  if (started) return started;
  const abort = (): never => {
    throw new IOException('libbzip2 failed.');
  };
  started = webAssembly<Library>('bzip2-wasm/bzip2-1.0.8/bzip2.wasm', {
    env: {
      exit: abort,
      emscripten_memcpy_big: (to: number, from: number, length: number): void =>
        void heap().copyWithin(to, from, from + length),
      emscripten_resize_heap: (bytes: number): boolean =>
        libbzip2().memory.grow(Math.ceil((bytes - heap().length) / PAGE_BYTES)) > 0,
    },
    wasi_snapshot_preview1: { fd_close: abort, fd_write: abort, fd_seek: abort },
  });
  started.emscripten_stack_init();
  started.__wasm_call_ctors();
  return started;
}

/** What one of the library's two functions makes of `input` within `room` bytes, or its error code. */
function convert(way: 'Compress' | 'Decompress', input: Uint8Array, room: number, level = 0): Uint8Array | number {
  const library = libbzip2();
  const lengthAt = library.malloc(4 + input.length + room);
  const [from, to] = [lengthAt + 4, lengthAt + 4 + input.length];
  const words = (): DataView => new DataView(library.memory.buffer);
  try {
    heap().set(input, from);
    words().setUint32(lengthAt, room, true);
    const code = library[`BZ2_bzBuffToBuff${way}`](to, lengthAt, from, input.length, level, 0, 0);
    return code === OK ? heap().slice(to, to + words().getUint32(lengthAt, true)) : code;
  } finally {
    library.free(lengthAt);
  }
}

/** A whole stream of blocks of up to `level` times 100,000 bytes. */
export function compressStream(plain: Uint8Array, level: number): Uint8Array {
  const stream = convert('Compress', plain, Math.ceil(plain.length * 1.01) + 600, level);
  if (typeof stream === 'number') throw new IOException(`libbzip2 failed with the code ${stream}.`);
  return stream;
}

/** The bytes of a stream of one block, or undefined if it is damaged. Runs of one byte can make that 46 MB. */
export function decompressStream(stream: Uint8Array): Uint8Array | undefined {
  for (let room = 2 << 20; ; room *= 5) {
    const plain = convert('Decompress', stream, room);
    if (plain !== OUTPUT_FULL) return typeof plain === 'number' ? undefined : plain;
  }
}
