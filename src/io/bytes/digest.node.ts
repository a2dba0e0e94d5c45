import { createRequire } from 'node:module';

export type DigestAlgorithm = 'md5' | 'sha1' | 'sha256' | 'sha384' | 'sha512';

let crypto: typeof import('node:crypto') | undefined;

/** Node's module loads at the first call, since most jobs need none. */
export function digest(algorithm: DigestAlgorithm, bytes: Uint8Array): Uint8Array {
  crypto ??= createRequire(import.meta.url)('node:crypto') as typeof import('node:crypto');
  return new Uint8Array(crypto.hash(algorithm, bytes, 'buffer'));
}
