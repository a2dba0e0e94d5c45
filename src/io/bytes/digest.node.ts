import { createRequire } from 'node:module';

export { crc32 } from 'node:zlib';

export type DigestAlgorithm = 'md5' | 'sha1' | 'sha256' | 'sha384' | 'sha512';

let crypto: typeof import('node:crypto') | undefined;

/** Node's module loads at the first call, since most jobs need none. */
export function digest(algorithm: DigestAlgorithm, bytes: Uint8Array): Uint8Array {
  crypto ??= createRequire(import.meta.url)('node:crypto') as typeof import('node:crypto');
  // By way of a string, since a Buffer costs more than the digest of a short text.
  const text = crypto.hash(algorithm, bytes, 'binary');
  const result = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) result[i] = text.charCodeAt(i);
  return result;
}
