import { highBits, type Long, longFromBits, lowBits } from '../../java-base/long.js';

// Hadoop's variable-length integer. -112..127 is one byte. Otherwise the first byte tells the sign and how many
// big-endian bytes follow (-113..-120: 1..8 positive; -121..-128: 1..8 negative, stored as the complement).

export const MAX_VLONG_BYTES = 9;

/** The whole length of the number that starts with this byte, signed or unsigned. */
export function vintSize(firstByte: number): number {
  const first = (firstByte << 24) >> 24;
  if (first >= -112) return 1;
  return first < -120 ? -119 - first : -111 - first;
}

/** Decodes the number at `at`. */
export function vlongAt(bytes: Uint8Array, at: number): Long {
  const first = (bytes[at] << 24) >> 24;
  if (first >= -112) return first;
  let high = 0;
  let low = 0;
  for (let i = at + 1, end = at + vintSize(first); i < end; i++) {
    high = (high << 8) | (low >>> 24);
    low = (low << 8) | bytes[i];
  }
  return first < -120 ? longFromBits(~high, ~low) : longFromBits(high, low);
}

/** Encodes a number at `at` and returns the position after it. */
export function putVLong(bytes: Uint8Array, at: number, value: Long): number {
  if (typeof value === 'number' && value >= -112 && value <= 127) {
    bytes[at] = value;
    return at + 1;
  }
  const sign = highBits(value) >> 31;
  const high = highBits(value) ^ sign;
  const low = lowBits(value) ^ sign;
  const count = high === 0 ? 4 - (Math.clz32(low) >> 3) : 8 - (Math.clz32(high) >> 3);
  bytes[at] = (sign === 0 ? -112 : -120) - count;
  for (let i = 0; i < count; i++) bytes[at + count - i] = i < 4 ? low >>> (8 * i) : high >>> (8 * (i - 4));
  return at + count + 1;
}
