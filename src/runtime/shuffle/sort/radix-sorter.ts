import { sharedBytes } from '../../../io/bytes/bytes.js';
import type { Radix } from '../../../io/order/radix-comparator.js';
import { DigitSorter, SHORT_RANGE } from './digit-sorter.js';
import type { KeyList } from './key-table.js';
import { type CompareIds, mergeSort } from './merge-sort.js';

/** Ranges up to this length are sorted by comparing whole keys. */
const FEW = 6;
/** How far one look for a common prefix goes, since the last key may undo it. */
const PREFIX_BYTES = 256;

/** How to order the keys that digits leave tied. */
export interface TieBreak {
  compare: CompareIds;
  /** Whether keys of the same length and digits are identical, and need no comparing. */
  exact: boolean;
}

/** Sorts key numbers stably by their keys' digits, the most significant first. */
export class RadixSorter {
  private readonly byDigit: DigitSorter;
  /** The ranges still to sort, each as from, to and depth. */
  private readonly pending: number[] = [];
  /** The lengths among the keys whose digits were read last. */
  private shortest = 0;
  private longest = 0;

  constructor(private readonly spare: Int32Array) {
    this.byDigit = new DigitSorter(spare);
  }

  /** An array of the same length, free to use between sorts. */
  get scratch(): Int32Array {
    return this.byDigit.digits;
  }

  sort(radix: Radix, keys: KeyList, ids: Int32Array, first: number, last: number, ties?: TieBreak): void {
    const pending = this.pending;
    pending.length = 0;
    pending.push(first, last, 0);
    while (pending.length > 0) {
      let depth = pending.pop() as number;
      const to = pending.pop() as number;
      const from = pending.pop() as number;
      if (radix.contentStart && to - from > SHORT_RANGE) depth += sharedDigits(radix, keys, ids, from, to, depth);
      this.readDigits(radix, keys, ids, from, to, depth);
      this.byDigit.sort(ids, from, to);
      if (depth + 1 < radix.width(this.longest)) this.settleRuns(ids, from, to, depth + 1, ties ? FEW : 1, ties);
      else if (ties && !(ties.exact && this.shortest === this.longest)) this.settleRuns(ids, from, to, 0, to, ties);
    }
  }

  private readDigits(radix: Radix, keys: KeyList, ids: Int32Array, from: number, to: number, depth: number): void {
    const { bytes, at } = keys;
    const { digits } = this.byDigit;
    this.shortest = bytes.length;
    this.longest = 0;
    for (let i = from; i < to; i++) {
      const start = at[ids[i]];
      const end = at[ids[i] + 1];
      digits[i] = radix.digit(bytes, start, end, depth);
      this.shortest = Math.min(this.shortest, end - start);
      this.longest = Math.max(this.longest, end - start);
    }
  }

  /** Of the runs that agree on a digit, queues those longer than `few` for `depth`, and sorts the others by `ties`. */
  private settleRuns(ids: Int32Array, from: number, to: number, depth: number, few: number, ties?: TieBreak): void {
    const { digits } = this.byDigit;
    for (let start = from, end = from + 1; start < to; start = end++) {
      while (end < to && digits[end] === digits[start]) end++;
      if (end - start > few) this.pending.push(start, end, depth);
      else if (ties && end - start > 1) mergeSort(ids, this.spare, start, end, ties.compare);
    }
  }
}

/** How many digits from `depth` on are the same in all of these keys. It saves a pass over them for each. */
function sharedDigits(radix: Radix, keys: KeyList, ids: Int32Array, from: number, to: number, depth: number): number {
  const { bytes, at } = keys;
  const contentStart = radix.contentStart as NonNullable<Radix['contentStart']>;
  const model = contentStart(bytes, at[ids[from]]) + 4 * depth;
  let shared = PREFIX_BYTES;
  for (let i = from; i < to && shared >= 4; i++) {
    const start = contentStart(bytes, at[ids[i]]) + 4 * depth;
    shared = sharedBytes(bytes, model, start, Math.min(shared, at[ids[i] + 1] - start));
  }
  return shared >> 2;
}
