import { Lz4Codec } from '../codecs/index.js';
import { IOException } from '../java-base/errors.js';
import * as codecs from '../records/block-codecs.js';

/** The codecs of Parquet that dualmr writes. */
export const CompressionCodecName = {
  /** None, which is the default. */
  UNCOMPRESSED: 'UNCOMPRESSED',
  /** Snappy. */
  SNAPPY: 'SNAPPY',
  /** gzip. */
  GZIP: 'GZIP',
  /** Zstandard. */
  ZSTD: 'ZSTD',
  /** LZ4 without framing. */
  LZ4_RAW: 'LZ4_RAW',
  /** LZ4 in Hadoop's framing, which Parquet has deprecated. */
  LZ4: 'LZ4',
  /** Brotli. */
  BROTLI: 'BROTLI',
} as const;

/** A codec of Parquet. */
export type CompressionCodecName = (typeof CompressionCodecName)[keyof typeof CompressionCodecName];

/** Some writers have put unframed LZ4 under this codec's name. */
function framedLz4(): codecs.BlockCodec {
  const [framed, raw] = [new Lz4Codec(), codecs.lz4()];
  return {
    compress: (plain) => framed.compress(plain),
    decompress(packed: Uint8Array, size?: number): Uint8Array {
      try {
        return framed.decompress(packed);
      } catch {
        return raw.decompress(packed, size);
      }
    },
  };
}

const CODECS: Record<CompressionCodecName, [codecs.BlockCodecMaker, suffix: string]> = {
  UNCOMPRESSED: [codecs.uncompressed, ''],
  SNAPPY: [codecs.snappy, '.snappy'],
  GZIP: [codecs.gzip, '.gz'],
  ZSTD: [codecs.zstandard, '.zstd'],
  LZ4_RAW: [codecs.lz4, '.lz4raw'],
  LZ4: [framedLz4, '.lz4hadoop'],
  BROTLI: [codecs.brotli, '.br'],
};

/** A codec's name in capitals, if dualmr has it. */
export function checkedCodecName(given: string): CompressionCodecName {
  const name = `${given}`.toUpperCase();
  if (name in CODECS) return name as CompressionCodecName;
  throw new IOException(`dualmr lacks the Parquet codec ${name}. It has ${Object.keys(CODECS).join(', ')}.`);
}

export function parquetCodec(name: string, level?: number): codecs.BlockCodec {
  return CODECS[checkedCodecName(name)][0](level);
}

/** How parquet-mr ends the name of a file. */
export function parquetSuffix(name: string): string {
  return `${CODECS[checkedCodecName(name)][1]}.parquet`;
}
