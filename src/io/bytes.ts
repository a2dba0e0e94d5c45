export const NO_BYTES: Uint8Array = new Uint8Array(0);

/** Below this length a loop beats the call into the engine. */
const SHORT_COPY = 32;

/** Copies `source[start, end)` to `target[at]` and returns the position after it. */
export function copyBytes(source: Uint8Array, start: number, end: number, target: Uint8Array, at: number): number {
  if (end - start > SHORT_COPY) target.set(source.subarray(start, end), at);
  else for (let from = start, to = at; from < end; ) target[to++] = source[from++];
  return at + end - start;
}

/** Orders two ranges by unsigned bytes, with the result of Hadoop's `compareBytes`. */
export function compareBytes(a: Uint8Array, s1: number, l1: number, b: Uint8Array, s2: number, l2: number): number {
  const shared = Math.min(l1, l2);
  for (let i = 0; i < shared; i++) {
    const difference = a[s1 + i] - b[s2 + i];
    if (difference !== 0) return difference;
  }
  return l1 - l2;
}

/** Hadoop's hash of a range: base 31 over signed bytes, starting from 1. */
export function hashBytes(bytes: Uint8Array, start: number, length: number): number {
  let hash = 1;
  for (let i = start; i < start + length; i++) hash = (Math.imul(hash, 31) + ((bytes[i] << 24) >> 24)) | 0;
  return hash;
}

/** The big-endian 32-bit integer at `at`. */
export function int32At(bytes: Uint8Array, at: number): number {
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
