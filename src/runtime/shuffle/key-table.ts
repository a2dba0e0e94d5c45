import { type Bytes, compareBytes } from '../../io/bytes.js';

// A slot is four integers: three that identify the key, then its number plus one. A short key is in the slot whole,
// with its length, so that finding it touches one cache line. A long key has its first eight bytes and a hash there.
const SLOT = 4;
const INLINE_BYTES = 11;
const LONG_KEY = 1 << 31;
const FIRST_CAPACITY = 1 << 10;

/** Finds the number of a serialized key that has been seen before. Key `n` is `keys[keyAt[n], keyAt[n + 1])`. */
export class KeyTable {
  private slots = new Int32Array(FIRST_CAPACITY * SLOT);
  private used = 0;

  clear(): void {
    // A table that was large for one task must not slow many small ones down.
    if (this.used * 64 < this.slots.length) this.slots = new Int32Array(FIRST_CAPACITY * SLOT);
    else this.slots.fill(0);
    this.used = 0;
  }

  /** The number of the key that equals key `candidate`, which is entered if there is none. */
  intern(keys: Bytes, keyAt: Int32Array, candidate: number): number {
    const words = keys.words as DataView;
    const start = keyAt[candidate];
    const length = keyAt[candidate + 1] - start;
    const first = wordAt(words, start, length);
    const second = wordAt(words, start + 4, length - 4);
    const third =
      length <= INLINE_BYTES ? wordAt(words, start + 8, length - 8) | (length << 24) : hashTail(words, start, length);
    const slots = this.slots;
    const mask = slots.length - SLOT;
    for (let at = mix(first, second, third) & mask; ; at = (at + SLOT) & mask) {
      const key = slots[at + 3] - 1;
      if (key < 0) {
        slots[at] = first;
        slots[at + 1] = second;
        slots[at + 2] = third;
        slots[at + 3] = candidate + 1;
        if (++this.used * 2 * SLOT > slots.length) this.grow();
        return candidate;
      }
      if (slots[at] !== first || slots[at + 1] !== second || slots[at + 2] !== third) continue;
      if (
        length <= INLINE_BYTES ||
        compareBytes(keys, keyAt[key], keyAt[key + 1] - keyAt[key], keys, start, length) === 0
      )
        return key;
    }
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(2 * old.length);
    const mask = slots.length - SLOT;
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 3] === 0) continue;
      let at = mix(old[from], old[from + 1], old[from + 2]) & mask;
      while (slots[at + 3] !== 0) at = (at + SLOT) & mask;
      for (let i = 0; i < SLOT; i++) slots[at + i] = old[from + i];
    }
    this.slots = slots;
  }
}

/** Up to four bytes, little-endian and padded with zeros. The array has spare bytes at its end to read. */
function wordAt(words: DataView, at: number, available: number): number {
  // Masking has no branch on the length, which no processor could predict.
  const unwanted = 4 - available;
  const shift = (unwanted & ~(unwanted >> 31)) << 3;
  return words.getInt32(at, true) & (-1 >>> shift) & (-available >> 31);
}

/** How many bytes after the last key must be readable. */
export const KEY_PADDING = 12;

function hashTail(words: DataView, start: number, length: number): number {
  let hash = length;
  for (let i = 8; i < length; i += 4) {
    hash = Math.imul(hash ^ wordAt(words, start + i, length - i), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash | LONG_KEY;
}

function mix(first: number, second: number, third: number): number {
  let hash = Math.imul(first, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15) ^ second, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13) ^ third, 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}
