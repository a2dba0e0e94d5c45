import { UNSIGNED } from '../../../io/order/radix-comparator.js';

/** Ranges up to this length are sorted by comparing digits, since counting them costs a table. */
export const SHORT_RANGE = 64;
const WIDE_BITS = 11;

/** Ids, and beside each the digit that it is sorted by. */
interface Columns {
  ids: Int32Array;
  digits: Int32Array;
}

/** Sorts ids stably by one signed 32-bit digit each. Each loop is a function, or V8 would compile the whole for each. */
export class DigitSorter {
  /** The digit of the id at each position. The caller fills it, and it is sorted along. */
  readonly digits: Int32Array;
  private readonly spare: Columns;
  private readonly counts = new Int32Array(1 << WIDE_BITS);

  constructor(spareIds: Int32Array) {
    this.digits = new Int32Array(spareIds.length);
    this.spare = { ids: spareIds, digits: new Int32Array(spareIds.length) };
  }

  sort(ids: Int32Array, from: number, to: number): void {
    if (to - from <= SHORT_RANGE) insert(ids, this.digits, from, to);
    else this.count(ids, from, to);
  }

  /** Least significant bits first, passing over those on which all agree. */
  private count(ids: Int32Array, from: number, to: number): void {
    const { digits, counts } = this;
    const mask = to - from > 4 << WIDE_BITS ? (1 << WIDE_BITS) - 1 : 0xff;
    let source: Columns = { ids, digits };
    let target = this.spare;
    for (let varying = varyingBits(digits, from, to); varying !== 0; ) {
      const shift = 31 - Math.clz32(varying & -varying);
      varying &= ~(mask << shift);
      counts.fill(0, 0, mask + 1);
      tally(source.digits, from, to, shift, mask, counts);
      accumulate(counts, mask, from);
      scatter(source, from, to, shift, mask, counts, target);
      [source, target] = [target, source];
    }
    if (source.ids === ids) return;
    ids.set(source.ids.subarray(from, to), from);
    digits.set(source.digits.subarray(from, to), from);
  }
}

function insert(ids: Int32Array, digits: Int32Array, from: number, to: number): void {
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

function varyingBits(digits: Int32Array, from: number, to: number): number {
  const first = digits[from];
  let varying = 0;
  for (let i = from; i < to; i++) varying |= digits[i] ^ first;
  return varying;
}

function tally(digits: Int32Array, from: number, to: number, shift: number, mask: number, counts: Int32Array): void {
  for (let i = from; i < to; i++) counts[((digits[i] ^ UNSIGNED) >>> shift) & mask]++;
}

/** Turns each bucket's count into its position. */
function accumulate(counts: Int32Array, last: number, from: number): void {
  for (let bucket = 0, at = from; bucket <= last; bucket++) {
    const count = counts[bucket];
    counts[bucket] = at;
    at += count;
  }
}

function scatter(
  { ids, digits }: Columns,
  from: number,
  to: number,
  shift: number,
  mask: number,
  positions: Int32Array,
  { ids: targetIds, digits: targetDigits }: Columns,
): void {
  for (let i = from; i < to; i++) {
    const digit = digits[i];
    const at = positions[((digit ^ UNSIGNED) >>> shift) & mask]++;
    targetIds[at] = ids[i];
    targetDigits[at] = digit;
  }
}
