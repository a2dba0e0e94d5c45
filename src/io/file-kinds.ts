/** How many of a file's first bytes {@link fileKind} needs. */
export const HEAD_BYTES = 10;

export const SEQUENCE_FILE = 'a SequenceFile';

/** What text never starts with, in hex. */
const SIGNATURES: [RegExp, string][] = [
  [/^5345510[1-6]/, SEQUENCE_FILE],
  [/^1f8b08/, 'gzip data'],
  [/^425a683[1-9](314159265359|177245385090)/, 'bzip2 data'],
  [/^04224d18/, "data in the lz4 program's framing"],
  [/^ff060000734e61507059/, "data in snappy's own framing"],
  [/^28b52ffd/, 'Zstandard data'],
  [/^fd377a585a00/, 'xz data'],
  [/^504b0304/, 'a zip archive'],
];

/** What a binary file is, by its first bytes. It serves to explain a refusal: suffixes choose codecs. */
export function fileKind(head: Uint8Array): string | undefined {
  const hex = Array.from(head.subarray(0, HEAD_BYTES), (byte) => byte.toString(16).padStart(2, '0')).join('');
  return SIGNATURES.find(([signature]) => signature.test(hex))?.[1];
}
