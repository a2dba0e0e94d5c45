/** A symbol, because V8 optimizes no lookup of a string that a typed array lacks. */
export const WORDS: unique symbol = Symbol('words');

/**
 * Bytes that may carry a DataView of themselves. A loop over four bytes at a time is three times as fast, but making
 * a view costs more than copying a record, so the arrays that records pass through get theirs once.
 */
export type Bytes = Uint8Array & { [WORDS]?: DataView };

/** Gives an array of dualmr's own its view. */
export function withWords(bytes: Bytes): Bytes {
  bytes[WORDS] = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return bytes;
}

export const NO_BYTES: Uint8Array = withWords(new Uint8Array(0));

/** Up to these lengths a loop over bytes, or over words, beats the call into the engine. */
const FEW_BYTES = 24;
const FEW_WORDS_BYTES = 192;

/** Copies `source[start, end)` to `target[at]` and returns the position after it. The ranges must not overlap. */
export function copyBytes(source: Bytes, start: number, end: number, target: Bytes, at: number): number {
  const length = end - start;
  const from = source[WORDS];
  const to = target[WORDS];
  if (length >= 4 && length <= FEW_WORDS_BYTES && from !== undefined && to !== undefined) {
    let i = 0;
    for (; i + 8 < length; i += 8) {
      // Eight bytes travel unchanged as a float, unless they spell a NaN.
      const eight = from.getFloat64(start + i, true);
      if (Number.isNaN(eight)) break;
      to.setFloat64(at + i, eight, true);
    }
    // The last word may overlap the one before.
    const last = length - 4;
    for (; i < last; i += 4) to.setInt32(at + i, from.getInt32(start + i, true), true);
    to.setInt32(at + last, from.getInt32(start + last, true), true);
  } else copyUnviewed(source, start, length, target, at);
  return at + length;
}

function copyUnviewed(source: Uint8Array, start: number, length: number, target: Uint8Array, at: number): void {
  if (length > FEW_BYTES) target.set(source.subarray(start, start + length), at);
  else for (let i = 0; i < length; i++) target[at + i] = source[start + i];
}

/** Orders two ranges by unsigned bytes, with the result of Hadoop's `compareBytes`. */
export function compareBytes(a: Bytes, s1: number, l1: number, b: Bytes, s2: number, l2: number): number {
  const shared = Math.min(l1, l2);
  const wordsA = a[WORDS];
  const wordsB = b[WORDS];
  let i = 0;
  if (wordsA !== undefined && wordsB !== undefined) {
    for (; i + 4 <= shared; i += 4) {
      const x = wordsA.getInt32(s1 + i);
      const y = wordsB.getInt32(s2 + i);
      if (x === y) continue;
      const shift = 24 - (Math.clz32(x ^ y) & 24);
      return ((x >> shift) & 0xff) - ((y >> shift) & 0xff);
    }
  }
  for (; i < shared; i++) {
    const difference = a[s1 + i] - b[s2 + i];
    if (difference !== 0) return difference;
  }
  return l1 - l2;
}

/** How many of the `limit` bytes at `a` and at `b` agree, in whole words. The array must have its view. */
export function sharedBytes(bytes: Bytes, a: number, b: number, limit: number): number {
  const words = bytes[WORDS] as DataView;
  let shared = 0;
  while (shared + 4 <= limit && words.getInt32(a + shared, true) === words.getInt32(b + shared, true)) shared += 4;
  return shared;
}

/** Hadoop's hash of a range: base 31 over signed bytes, starting from 1. */
export function hashBytes(bytes: Bytes, start: number, length: number): number {
  const words = bytes[WORDS];
  const end = start + length;
  let hash = 1;
  let i = start;
  for (; words !== undefined && i + 4 <= end; i += 4) {
    const word = words.getInt32(i);
    const four = (word >> 24) * 29791 + ((word << 8) >> 24) * 961 + ((word << 16) >> 24) * 31 + ((word << 24) >> 24);
    hash = (Math.imul(hash, 31 ** 4) + four) | 0;
  }
  for (; i < end; i++) hash = (Math.imul(hash, 31) + ((bytes[i] << 24) >> 24)) | 0;
  return hash;
}

/** The big-endian 32-bit integer at `at`. */
export function int32At(bytes: Bytes, at: number): number {
  const words = bytes[WORDS];
  if (words !== undefined) return words.getInt32(at);
  return (bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3];
}

/** The first index at or after `start` where `pattern` lies wholly before `end`, or -1. */
export function indexOfBytes(bytes: Uint8Array, start: number, end: number, pattern: Uint8Array): number {
  const length = pattern.length;
  if (length === 0) return start <= end ? start : -1;
  const first = pattern[0];
  for (let at = start; at + length <= end; at++) {
    if (bytes[at] === first && compareBytes(bytes, at, length, pattern, 0, length) === 0) return at;
  }
  return -1;
}

/** A view of the range that a user gave, by default all. A range outside the array is an error. */
export function checkedRange(bytes: Uint8Array, start: number = 0, length?: number): Uint8Array {
  if (!(bytes instanceof Uint8Array)) throw new TypeError(`Expected text or bytes, not ${bytes} (${typeof bytes}).`);
  const end = length === undefined ? bytes.length : start + length;
  if (start >= 0 && start <= end && end <= bytes.length) return bytes.subarray(start, end);
  throw new RangeError(`Bytes ${start} to ${end} lie outside an array of ${bytes.length}.`);
}
