import { type Bytes, NO_BYTES, withWords } from '../../../io/bytes/bytes.js';
import type { KeyList } from './key-table.js';

const SAMPLES = 32;
const MAX_STRINGS = 8;
/** How many other bytes may lie before a string. */
const MAX_GAP = 32;

/**
 * Guesses the order that a user's comparator gives some keys, so that they can be sorted by radix.
 *
 * Most keys compare field by field in the order written, and that is the order of their bytes, but for strings: the
 * length comes first, so "b" (1 b) would precede "ab" (2 a b). A sample of the keys shows where strings lie, and each
 * is respelt with a zero after it instead (b 0, a b 0). `KeySorter` has the comparator confirm the result or mend it,
 * so a wrong guess costs only time. Without the guess, secondary sort takes 60% longer.
 */
export class OrderGuesser {
  private bytes: Bytes = NO_BYTES;

  /** The keys with these ids, respelt so that their plain bytes have that order. It is good until the next call. */
  sortKeys(keys: KeyList, ids: Int32Array): KeyList {
    const { bytes, at } = keys;
    const gaps = findStrings(keys, ids);
    if (gaps.length === 0) return keys;
    if (this.bytes.length < bytes.length) this.bytes = withWords(new Uint8Array(bytes.length));
    const respelt = { bytes: this.bytes, at };
    for (let i = 0; i < ids.length; i++) respell(bytes, at[ids[i]], at[ids[i] + 1], gaps, respelt.bytes);
    return respelt;
  }
}

/** Copies a key, with a zero after each string in place of the length before it. */
function respell(source: Uint8Array, start: number, end: number, gaps: Int32Array, target: Uint8Array): void {
  let at = start;
  for (let string = 0; string < gaps.length && at + gaps[string] < end; string++) {
    for (const gapEnd = at + gaps[string]; at < gapEnd; at++) target[at] = source[at];
    for (const last = Math.min(at + source[at], end - 1); at < last; at++) target[at] = source[at + 1];
    target[at++] = 0;
  }
  for (; at < end; at++) target[at] = source[at];
}

/** For each string that a sample of the keys has, how many other bytes lie before it. */
function findStrings({ bytes, at }: KeyList, ids: Int32Array): Int32Array {
  const step = Math.ceil(ids.length / SAMPLES);
  let rests = Array.from({ length: Math.floor(ids.length / step) }, (_, i) =>
    bytes.subarray(at[ids[i * step]], at[ids[i * step] + 1]),
  );
  const gaps: number[] = [];
  while (gaps.length < MAX_STRINGS) {
    const gap = firstString(rests);
    if (gap === undefined) break;
    gaps.push(gap);
    rests = rests.map((rest) => rest.subarray(gap + 1 + rest[gap]));
  }
  return Int32Array.from(gaps);
}

/** The first position at which every sample has a string, and not all an empty one. */
function firstString(samples: Uint8Array[]): number | undefined {
  for (let at = 0; at <= MAX_GAP; at++) {
    if (samples.some((sample) => sample[at] > 0) && samples.every((sample) => isString(sample, at))) return at;
  }
  return undefined;
}

/** Whether a length byte is at `at`, followed by that many bytes of text. */
function isString(bytes: Uint8Array, at: number): boolean {
  const end = at + 1 + bytes[at];
  return end <= bytes.length && !bytes.subarray(at + 1, end).includes(0);
}
