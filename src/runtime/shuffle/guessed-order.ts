import { BYTE_ORDER, type Radix, UNSIGNED } from '../../io/radix-comparator.js';

const SAMPLES = 32;
const MAX_STRINGS = 8;
/** How many other bytes may lie before a string. */
const MAX_GAP = 32;

/**
 * The order that a user's comparator probably gives these keys: field by field as they were written, and a string by
 * its content, not by the length before it. A wrong guess costs only time.
 */
export function guessOrder(keys: Uint8Array, keyAt: Int32Array, ids: Int32Array): Radix {
  const step = Math.ceil(ids.length / SAMPLES);
  let rests = Array.from({ length: Math.floor(ids.length / step) }, (_, i) =>
    keys.subarray(keyAt[ids[i * step]], keyAt[ids[i * step] + 1]),
  );
  const gaps: number[] = [];
  while (gaps.length < MAX_STRINGS) {
    const gap = firstString(rests);
    if (gap === undefined) break;
    gaps.push(gap);
    rests = rests.map((rest) => rest.subarray(gap + 1 + rest[gap]));
  }
  return new FieldOrder(Int32Array.from(gaps));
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

/** The order of keys in which string `n` follows `gaps[n]` other bytes. Each field starts a new digit. */
class FieldOrder implements Radix {
  constructor(private readonly gaps: Int32Array) {}

  digit(bytes: Uint8Array, start: number, end: number, depth: number): number {
    let from = start;
    let to = end;
    let left = depth;
    for (let field = 0; field < 2 * this.gaps.length; field++) {
      if (from >= end) return UNSIGNED;
      const isText = (field & 1) === 1;
      const length = isText ? bytes[from++] : this.gaps[field >> 1];
      // A string's last digit has padding, which puts it before the longer ones that start with it.
      const digits = (length + (isText ? 4 : 3)) >> 2;
      if (left < digits) {
        to = Math.min(end, from + length);
        break;
      }
      left -= digits;
      from += length;
    }
    return BYTE_ORDER.digit(bytes, from, to, left);
  }

  width(length: number): number {
    return BYTE_ORDER.width(length) + 2 * this.gaps.length;
  }
}
