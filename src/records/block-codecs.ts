import { MAX_BLOCK_BYTES } from '../codecs/codec.js';
import { BZip2Codec, type CompressionCodec, Lz4Codec, SnappyCodec, ZStandardCodec } from '../codecs/index.js';
import { Configuration } from '../conf/index.js';
import { zlib } from './libraries.node.js';

/** Compresses an Avro block or a Parquet page, with none of Hadoop's framing. */
export interface BlockCodec {
  /** The result lasts until the next call. */
  compress(plain: Uint8Array): Uint8Array;
  /** @param size The length of the result, if the file tells it. */
  decompress(packed: Uint8Array, size?: number): Uint8Array;
}

/** Makes a codec, at its usual level or the given one. */
export type BlockCodecMaker = (level?: number) => BlockCodec;

/** Brotli's own default is a hundred times as slow. */
const BROTLI_LEVEL = 4;

const limits = (size: number = MAX_BLOCK_BYTES): object => ({
  maxOutputLength: Math.max(size, 1),
  chunkSize: Math.max(64, Math.min(size + 1, 128 << 10)),
});

/** Neither Snappy nor LZ4 expands a byte into more than 255, so a false length allocates little. */
function unframed(codec: SnappyCodec | Lz4Codec): BlockCodec {
  return {
    compress: (plain) => codec.compressChunk(plain),
    decompress: (packed, size = MAX_BLOCK_BYTES) => codec.decompressChunk(packed, Math.min(size, 255 * packed.length)),
  };
}

function whole(codec: CompressionCodec): BlockCodec {
  return { compress: (plain) => codec.compress(plain), decompress: (packed) => codec.decompress(packed) };
}

export const uncompressed: BlockCodecMaker = () => ({ compress: (plain) => plain, decompress: (packed) => packed });

export const snappy: BlockCodecMaker = () => unframed(new SnappyCodec());

export const lz4: BlockCodecMaker = () => unframed(new Lz4Codec());

export const bzip2: BlockCodecMaker = () => whole(new BZip2Codec());

export const zstandard: BlockCodecMaker = (level) => {
  const codec = new ZStandardCodec();
  const conf = new Configuration(false);
  if (level !== undefined) conf.setInt('io.compression.codec.zstd.level', level);
  codec.setConf(conf);
  return whole(codec);
};

export const deflate: BlockCodecMaker = (level) => ({
  compress: (plain) => zlib().deflateRawSync(plain, { level }),
  decompress: (packed, size) => zlib().inflateRawSync(packed, limits(size)),
});

export const gzip: BlockCodecMaker = (level) => ({
  compress: (plain) => zlib().gzipSync(plain, { level }),
  decompress: (packed, size) => zlib().gunzipSync(packed, limits(size)),
});

export const brotli: BlockCodecMaker = (level = BROTLI_LEVEL) => ({
  compress: (plain) => zlib().brotliCompressSync(plain, { params: { [zlib().constants.BROTLI_PARAM_QUALITY]: level } }),
  decompress: (packed, size) => zlib().brotliDecompressSync(packed, limits(size)),
});

/** The CRC-32 of zlib, signed. */
export function crc32(bytes: Uint8Array): number {
  return zlib().crc32(bytes) | 0;
}
