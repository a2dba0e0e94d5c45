import { createRequire } from 'node:module';

// These load when they are first used, since a job on other file systems needs neither.

let crypto: typeof import('node:crypto') | undefined;
let aws4: typeof import('aws4') | undefined;

export function digestOf(algorithm: 'md5' | 'sha256', bytes: Uint8Array, encoding: 'hex' | 'base64'): string {
  crypto ??= createRequire(import.meta.url)('node:crypto') as typeof import('node:crypto');
  return crypto.hash(algorithm, bytes, encoding);
}

export function signer(): typeof import('aws4') {
  aws4 ??= createRequire(import.meta.url)('aws4') as typeof import('aws4');
  return aws4;
}
