import { BYTE_ORDER } from '../../../io/order/radix-comparator.js';
import type { Writable } from '../../../io/writable.js';
import { type KeyOrder, SerializedKey } from '../key-order.js';
import { OpaqueKey } from '../opaque-key.js';
import { OrderGuesser } from './guessed-order.js';
import type { KeyList } from './key-table.js';
import { type CompareIds, mergeSort } from './merge-sort.js';
import { FETCH_AHEAD, fetchRanges } from './prefetch.js';
import { RadixSorter } from './radix-sorter.js';

/** Tells whether the key at a position equals the one before it. */
type IsTied = (position: number) => boolean;

/** Sorts key numbers stably, in the quickest way that their order allows. */
export class KeySorter {
  /** Whether the last sort was by a guess at the user's order, and their comparator agreed. */
  guessHeld = false;
  private readonly spare: Int32Array;
  private readonly byRadix: RadixSorter;
  private readonly guesser = new OrderGuesser();

  constructor(capacity: number) {
    this.spare = new Int32Array(capacity);
    this.byRadix = new RadixSorter(this.spare);
  }

  /** Sorts `ids[from, to)`, which must be in ascending order. The result is good until the next call. */
  sort(order: KeyOrder, keys: KeyList, ids: Int32Array, from: number, to: number): IsTied {
    let compare = rangeComparison(order, keys);
    if (from === to) return () => false;
    this.guessHeld = false;
    if (order.keyClass === OpaqueKey) this.guess(keys, ids, from, to);
    else if (order.digits)
      this.byRadix.sort(order.digits, keys, ids, from, to, { compare, exact: Boolean(order.radix) });
    else {
      // It takes one call of the comparator a key to confirm the guess, and few more to mend one that is nearly right.
      this.guess(keys, ids, from, to);
      this.guessHeld = this.confirm(order, keys, ids, from, to);
      if (this.guessHeld) return (position) => this.spare[position] === 0;
      if (order.readsObjects) compare = objectComparison(order, keys, ids.subarray(from, to), this.byRadix.scratch);
      // Asking with the earlier key first keeps ties as emitted, even under a comparator that never returns 0.
      mergeSort(ids, this.spare, from, to, (a, b) => ((a < b ? compare(a, b) <= 0 : compare(b, a) > 0) ? -1 : 1));
    }
    return (position) => compare(ids[position - 1], ids[position]) === 0;
  }

  private guess(keys: KeyList, ids: Int32Array, from: number, to: number): void {
    this.byRadix.sort(BYTE_ORDER, this.guesser.sortKeys(keys, ids.subarray(from, to)), ids, from, to);
  }

  /** Whether the keys are in order, with ties as emitted. It leaves a 0 in `spare` for each that equals the one before. */
  private confirm(order: KeyOrder, { bytes, at }: KeyList, ids: Int32Array, from: number, to: number): boolean {
    let previous = new SerializedKey().point(bytes, at[ids[from]], at[ids[from] + 1]);
    for (let i = from + 1; i < to; i++) {
      if ((i - from) % FETCH_AHEAD === 1) fetchRanges(bytes, at, ids, i, to);
      const key = new SerializedKey().point(bytes, at[ids[i]], at[ids[i] + 1]);
      const asEmitted = ids[i - 1] < ids[i];
      const result = order.compare(asEmitted ? previous : key, asEmitted ? key : previous);
      if (asEmitted ? result > 0 : result <= 0) return false;
      this.spare[i] = result === 0 ? 0 : 1;
      previous = key;
    }
    return true;
  }
}

function rangeComparison(order: KeyOrder, { bytes, at }: KeyList): CompareIds {
  return (a, b) => order.compareRanges(bytes, at[a], at[a + 1], bytes, at[b], at[b + 1]);
}

/** Reads each key once, not once for each comparison. */
function objectComparison(order: KeyOrder, { bytes, at }: KeyList, ids: Int32Array, slotOf: Int32Array): CompareIds {
  const objects: Writable[] = [];
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    slotOf[id] = i;
    objects.push(order.read(bytes, at[id], at[id + 1]));
  }
  return (a, b) => order.compareObjects(objects[slotOf[a]], objects[slotOf[b]]);
}
