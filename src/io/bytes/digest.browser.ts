import { md5, sha1 } from '@noble/hashes/legacy.js';
import { sha256, sha384, sha512 } from '@noble/hashes/sha2.js';

const ALGORITHMS = { md5, sha1, sha256, sha384, sha512 };

export function digest(algorithm: keyof typeof ALGORITHMS, bytes: Uint8Array): Uint8Array {
  return ALGORITHMS[algorithm](bytes);
}

export function crc32(bytes: Uint8Array, soFar: number): number {
  let inverted = ~soFar;
  for (const byte of bytes) {
    inverted ^= byte;
    for (let bit = 0; bit < 8; bit++) inverted = (inverted >>> 1) ^ (inverted & 1 ? 0xedb88320 : 0);
  }
  return ~inverted >>> 0;
}
