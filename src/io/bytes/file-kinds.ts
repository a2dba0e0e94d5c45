/** How many of a file's first bytes {@link fileKind} needs. A tar archive's mark ends here. */
export const HEAD_BYTES = 263;

export const LZO_FILE = 'LZO data';
export const SEQUENCE_FILE = 'a SequenceFile';
export const AVRO_FILE = 'an Avro container';
export const PARQUET_FILE = 'a Parquet file';

/** What text never starts with, in hex. Where a mark is letters, the binary bytes after it tell it from a word. */
const SIGNATURES: [RegExp, string][] = [
  [/^5345510[1-6]/, SEQUENCE_FILE],
  [/^4f626a(00|01(0[1-8]|(..){1,48}6176726f2e))/, AVRO_FILE],
  [/^504152(3115|45(..){0,4}00)/, PARQUET_FILE],
  // A NUL counts only where a compressed chunk's header or a row index has one.
  [/^4f5243((..){0,60}0[4-8]|..0000|....00(..)*0[4-8]|0a..0a0.00)/, 'an ORC file'],
  [/^524346010[01]/, 'an RCFile'],
  [/^d111d36891b5d7b6/, 'a TFile'],
  [/^44415441424c4b(2a|45)00/, 'an HFile'],
  [/^(4152524f57310000|4645413100|ffffffff....0000)/, 'Arrow data'],
  [/^894844460d0a1a0a/, 'an HDF5 file'],
  [/^934e554d5059/, 'a NumPy array'],
  [/^53514c69746520666f726d6174203300/, 'an SQLite database'],
  [/^aced0005/, 'serialized Java objects'],
  [/^1f8b08/, 'gzip data'],
  [/^78(9c|da)/, 'zlib data'],
  [/^425a683[1-9](314159265359|177245385090)/, 'bzip2 data'],
  [/^894c5a4f000d0a1a0a/, LZO_FILE],
  [/^(04224d18|02214c18)/, "data in the lz4 program's framing"],
  [/^ff060000734e61507059/, "data in snappy's own framing"],
  [/^82534e4150505900/, "data in snappy-java's framing"],
  [/^000[0-4]....000[0-4]/, "binary data, such as Hadoop's Snappy, LZ4 or LZO blocks"],
  [/^(28b52ffd|5.2a4d18)/, 'Zstandard data'],
  [/^fd377a585a00/, 'xz data'],
  [/^(5d0000|4c5a495001)/, 'LZMA data'],
  [/^1f9d/, 'data of the compress program'],
  [/^504b(0304|0506)/, 'a zip archive'],
  [/^377abcaf271c/, 'a 7z archive'],
  [/^526172211a07/, 'a RAR archive'],
  [/^(..){99}00(..){157}7573746172(00|20)/, 'a tar archive'],
  [/^d0cf11e0a1b11ae1/, 'an Office document'],
  [/^(89504e470d0a1a0a|ffd8ff)/, 'an image'],
];

/** What a binary file is, by its first bytes. It serves to explain a refusal: suffixes choose codecs. */
export function fileKind(head: Uint8Array): string | undefined {
  const hex = Array.from(head.subarray(0, HEAD_BYTES), (byte) => byte.toString(16).padStart(2, '0')).join('');
  return SIGNATURES.find(([signature]) => signature.test(hex))?.[1];
}
