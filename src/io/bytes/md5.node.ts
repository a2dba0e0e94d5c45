import { createRequire } from 'node:module';

let crypto: typeof import('node:crypto') | undefined;

/** The 16 bytes of an MD5 digest. Node's module loads at the first call, since most jobs need none. */
export function md5(bytes: Uint8Array): Uint8Array {
  crypto ??= createRequire(import.meta.url)('node:crypto') as typeof import('node:crypto');
  return new Uint8Array(crypto.hash('md5', bytes, 'buffer'));
}
