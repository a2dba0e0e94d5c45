import { type Bytes, WORDS } from '../../../io/bytes/bytes.js';

// A slot is four integers: three that identify the key, then its number plus one. A short key is in the slot whole,
// with its length, so that finding it touches one cache line. A long key has its first eight bytes and a hash there.
const SLOT = 4;
const INLINE_BYTES = 11;
const LONG_KEY = 1 << 31;
const FIRST_CAPACITY = 1 << 10;

/** How many bytes after the last key must be readable. */
export const KEY_PADDING = 12;

/** How many keys are looked up together. */
export const BATCH = 128;

/** Serialized keys, side by side. Key `n` is `bytes[at[n], at[n + 1])`. */
export interface KeyList {
  readonly bytes: Bytes;
  readonly at: Int32Array;
}

/**
 * Finds the number of a serialized key that has been seen before. Most of that is waiting for memory, so the slots of
 * a whole batch are fetched first, when the processor can wait for many at once.
 */
export class KeyTable {
  /** What `prepare` read, kept only so that the reads are not optimized away. */
  fetched = 0;
  private slots = new Int32Array(FIRST_CAPACITY * SLOT);
  private used = 0;
  /** For each key of the batch, its three integers and its hash. */
  private readonly probes = new Int32Array(BATCH * SLOT);

  clear(): void {
    // A table that was large for one task must not slow many small ones down.
    if (this.used * 64 < this.slots.length) this.slots = new Int32Array(FIRST_CAPACITY * SLOT);
    else this.slots.fill(0);
    this.probes.fill(0);
    this.used = 0;
  }

  /** Gets ready to look up the first `count` keys of a batch. */
  prepare({ bytes, at }: KeyList, count: number): void {
    if ((this.used + count) * 2 * SLOT > this.slots.length) this.grow();
    const { probes, slots } = this;
    const words = bytes[WORDS] as DataView;
    for (let i = 0; i < count; i++) {
      const start = at[i];
      const length = at[i + 1] - start;
      const first = wordAt(words, start, length);
      const second = wordAt(words, start + 4, length - 4);
      const third =
        length <= INLINE_BYTES ? wordAt(words, start + 8, length - 8) | (length << 24) : hashTail(words, start, length);
      probes[SLOT * i] = first;
      probes[SLOT * i + 1] = second;
      probes[SLOT * i + 2] = third;
      probes[SLOT * i + 3] = mix(first, second, third) & (slots.length - SLOT);
    }
    this.fetched = fetchSlots(slots, probes, count);
  }

  /** The number of the known key that equals the batch's key `i`. If there is none, the key is entered as `fresh`. */
  intern(batch: KeyList, i: number, known: KeyList, fresh: number): number {
    const { probes, slots } = this;
    const first = probes[SLOT * i];
    const second = probes[SLOT * i + 1];
    const third = probes[SLOT * i + 2];
    for (let at = probes[SLOT * i + 3]; ; at = (at + SLOT) & (slots.length - SLOT)) {
      const key = slots[at + 3] - 1;
      if (key < 0) {
        slots[at] = first;
        slots[at + 1] = second;
        slots[at + 2] = third;
        slots[at + 3] = fresh + 1;
        this.used++;
        return fresh;
      }
      const differs = (slots[at] ^ first) | (slots[at + 1] ^ second) | (slots[at + 2] ^ third);
      if (differs === 0 && (third >= 0 || sameKey(batch, i, known, key))) return key;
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

/** Four at a time, since the fewer other instructions there are, the more reads are under way at once. */
function fetchSlots(slots: Int32Array, probes: Int32Array, count: number): number {
  let fetched = 0;
  for (let i = 3; i < SLOT * count; i = (i + 4 * SLOT) | 0)
    fetched ^=
      slots[probes[i]] ^
      slots[probes[(i + SLOT) | 0]] ^
      slots[probes[(i + 2 * SLOT) | 0]] ^
      slots[probes[(i + 3 * SLOT) | 0]];
  return fetched;
}

/** For long keys, whose first eight bytes agree. */
function sameKey(a: KeyList, i: number, b: KeyList, j: number): boolean {
  const wordsA = a.bytes[WORDS] as DataView;
  const wordsB = b.bytes[WORDS] as DataView;
  const startA = a.at[i];
  const startB = b.at[j];
  const last = a.at[i + 1] - startA - 4;
  if (last !== b.at[j + 1] - startB - 4) return false;
  // The last word may overlap the one before.
  let differs = wordsA.getInt32(startA + last, true) ^ wordsB.getInt32(startB + last, true);
  for (let at = 8; at < last; at += 4)
    differs |= wordsA.getInt32(startA + at, true) ^ wordsB.getInt32(startB + at, true);
  return differs === 0;
}

/** Up to four bytes, little-endian and padded with zeros. It has no branch on the length, which no processor could predict. */
function wordAt(words: DataView, at: number, available: number): number {
  const unwanted = 4 - available;
  const shift = (unwanted & ~(unwanted >> 31)) << 3;
  return words.getInt32(at, true) & (-1 >>> shift) & (-available >> 31);
}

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
