import { int32At } from '../io/bytes/bytes.js';
import { DataOutputBuffer } from '../io/bytes/data-output.js';
import { IOException } from '../java-base/errors.js';
import * as codecs from '../records/block-codecs.js';
import { damaged } from '../records/record-file.js';

// An Avro container file:
//
//   file   = "Obj" 1, metadata as a map of bytes, sync, block*
//   block  = long count of records, long size, the compressed records, sync
//   sync   = 16 random bytes, the same all through the file

export const MAGIC: Uint8Array = Uint8Array.of(0x4f, 0x62, 0x6a, 1);
export const SYNC_BYTES = 16;
export const SCHEMA_ENTRY = 'avro.schema';
export const CODEC_ENTRY = 'avro.codec';

/** Snappy, followed by the CRC-32 of the plain bytes. */
function checkedSnappy(): codecs.BlockCodec {
  const snappy = codecs.snappy();
  const output = new DataOutputBuffer();
  return {
    compress(plain: Uint8Array): Uint8Array {
      output.reset().write(snappy.compress(plain));
      output.writeInt(codecs.crc32(plain));
      return output.getData();
    },
    decompress(packed: Uint8Array): Uint8Array {
      const plain = snappy.decompress(packed.subarray(0, -4));
      if (codecs.crc32(plain) !== int32At(packed, packed.length - 4)) throw damaged("a block's checksum is wrong");
      return plain;
    },
  };
}

const CODECS = new Map<string, codecs.BlockCodecMaker>([
  ['null', codecs.uncompressed],
  ['deflate', codecs.deflate],
  ['snappy', checkedSnappy],
  ['zstandard', codecs.zstandard],
  ['bzip2', codecs.bzip2],
]);

export function avroCodec(name: string, level?: number): codecs.BlockCodec {
  const make = CODECS.get(name);
  if (make) return make(level);
  throw new IOException(
    `dualmr lacks the Avro codec ${JSON.stringify(name)}. It has ${[...CODECS.keys()].join(', ')}.`,
  );
}
