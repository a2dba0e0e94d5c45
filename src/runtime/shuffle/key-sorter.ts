import { type Radix, UNSIGNED } from '../../io/radix-comparator.js';
import type { Writable } from '../../io/writable.js';
import { guessOrder } from './guessed-order.js';
import { type KeyOrder, SerializedKey } from './key-order.js';
import { mergeSort } from './merge-sort.js';

/** Ranges up to this length are sorted by comparing whole keys. */
const FEW = 6;
/** Ranges up to this length are sorted by comparing digits, since counting them costs a table. */
const SOME = 64;
const WIDE_BITS = 11;

/** Sorts key numbers stably. Key `n` is `keys[keyAt[n], keyAt[n + 1])`. */
export class KeySorter {
  private readonly spareIds: Int32Array;
  private readonly digits: Int32Array;
  private readonly spareDigits: Int32Array;
  private readonly counts = new Int32Array(1 << WIDE_BITS);

  constructor(capacity: number) {
    this.spareIds = new Int32Array(capacity);
    this.digits = new Int32Array(capacity);
    this.spareDigits = new Int32Array(capacity);
  }

  /** Sorts `ids[from, to)`. Returns a function that tells whether the key at a position equals the one before it. */
  sort(
    order: KeyOrder,
    keys: Uint8Array,
    keyAt: Int32Array,
    ids: Int32Array,
    from: number,
    to: number,
  ): (position: number) => boolean {
    let compare = (a: number, b: number): number =>
      order.compareRanges(keys, keyAt[a], keyAt[a + 1], keys, keyAt[b], keyAt[b + 1]);
    if (order.digits) this.radixSort(order.digits, keys, keyAt, ids, [from, to, 0], compare);
    else if (from < to) {
      // A user's comparator is slow to call. After sorting by a guess, it takes one call a key to confirm the order,
      // and few more to mend it where it is nearly right.
      this.radixSort(guessOrder(keys, keyAt, ids.subarray(from, to)), keys, keyAt, ids, [from, to, 0]);
      if (this.confirm(order, keys, keyAt, ids, from, to)) return (position) => this.digits[position] === 0;
      if (order.readsObjects) compare = this.readObjects(order, keys, keyAt, ids.subarray(from, to));
      // Asking with the earlier key first keeps ties as emitted, even under a comparator that never returns 0.
      mergeSort(ids, this.spareIds, from, to, (a, b) => ((a < b ? compare(a, b) <= 0 : compare(b, a) > 0) ? -1 : 1));
    }
    return (position) => compare(ids[position - 1], ids[position]) === 0;
  }

  /** Whether the keys are in order, with ties as emitted. It leaves a 0 in `digits` for each that equals the one before. */
  private confirm(
    order: KeyOrder,
    keys: Uint8Array,
    keyAt: Int32Array,
    ids: Int32Array,
    from: number,
    to: number,
  ): boolean {
    const previous = new SerializedKey().point(keys, keyAt[ids[from]], keyAt[ids[from] + 1]);
    const key = new SerializedKey();
    for (let i = from + 1; i < to; i++) {
      key.point(keys, keyAt[ids[i]], keyAt[ids[i] + 1]);
      const asEmitted = ids[i - 1] < ids[i];
      const result = asEmitted ? order.compare(previous, key) : order.compare(key, previous);
      if (asEmitted ? result > 0 : result <= 0) return false;
      this.digits[i] = result === 0 ? 0 : 1;
      previous.copyFrom(key);
    }
    return true;
  }

  /** Reads each key once, not once for each comparison, and returns the comparison of two of them. */
  private readObjects(
    order: KeyOrder,
    keys: Uint8Array,
    keyAt: Int32Array,
    ids: Int32Array,
  ): (a: number, b: number) => number {
    const objects: Writable[] = [];
    const slotOf = this.digits;
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      slotOf[id] = i;
      objects.push(order.read(keys, keyAt[id], keyAt[id + 1]));
    }
    return (a, b) => order.compareObjects(objects[slotOf[a]], objects[slotOf[b]]);
  }

  /** Sorts each pending range (from, to, depth) by one digit, and queues the runs that agree on it for the next. `compare` settles the rest. */
  private radixSort(
    radix: Radix,
    keys: Uint8Array,
    keyAt: Int32Array,
    ids: Int32Array,
    pending: number[],
    compare?: (a: number, b: number) => number,
  ): void {
    const digits = this.digits;
    const few = compare ? FEW : 1;
    while (pending.length > 0) {
      const depth = pending.pop() as number;
      const to = pending.pop() as number;
      const from = pending.pop() as number;
      let longest = 0;
      for (let i = from; i < to; i++) {
        const start = keyAt[ids[i]];
        const end = keyAt[ids[i] + 1];
        digits[i] = radix.digit(keys, start, end, depth);
        longest = Math.max(longest, end - start);
      }
      if (to - from <= SOME) this.insertByDigit(ids, from, to);
      else this.countByDigit(ids, from, to);
      const deeper = depth + 1 < radix.width(longest);
      for (let start = from, end = from + 1; start < to; start = end++) {
        while (end < to && digits[end] === digits[start]) end++;
        if (deeper && end - start > few) pending.push(start, end, depth + 1);
        else if (compare && end - start > 1) mergeSort(ids, this.spareIds, start, end, compare);
      }
    }
  }

  private insertByDigit(ids: Int32Array, from: number, to: number): void {
    const digits = this.digits;
    for (let i = from + 1; i < to; i++) {
      const id = ids[i];
      const digit = digits[i];
      let at = i;
      for (; at > from && digits[at - 1] > digit; at--) {
        ids[at] = ids[at - 1];
        digits[at] = digits[at - 1];
      }
      ids[at] = id;
      digits[at] = digit;
    }
  }

  /** Least significant bits first, passing over those on which all agree. */
  private countByDigit(ids: Int32Array, from: number, to: number): void {
    const { digits, spareIds, spareDigits, counts } = this;
    let varying = 0;
    for (let i = from; i < to; i++) varying |= digits[i] ^ digits[from];
    const bits = to - from > 4 << WIDE_BITS ? WIDE_BITS : 8;
    const mask = (1 << bits) - 1;
    for (let shift = 0; shift < 32; shift += bits) {
      if (((varying >>> shift) & mask) === 0) continue;
      counts.fill(0, 0, mask + 1);
      for (let i = from; i < to; i++) counts[((digits[i] ^ UNSIGNED) >>> shift) & mask]++;
      for (let bucket = 0, at = from; bucket <= mask; bucket++) {
        const count = counts[bucket];
        counts[bucket] = at;
        at += count;
      }
      for (let i = from; i < to; i++) {
        const at = counts[((digits[i] ^ UNSIGNED) >>> shift) & mask]++;
        spareIds[at] = ids[i];
        spareDigits[at] = digits[i];
      }
      ids.set(spareIds.subarray(from, to), from);
      digits.set(spareDigits.subarray(from, to), from);
    }
  }
}
