import { IllegalArgumentException } from '../../java-base/errors.js';
import { Double } from '../lang/floats.js';
import { compare } from '../lang/object.js';
import type { Comparator } from './comparator.js';

/** So many wins in a row by one run make a merge search ahead instead of stepping. */
const GALLOP = 7;
/** Up to this length, sorting takes less time than calling the engine's sort does. */
const SHORT = 16;

/** Sorts stably, by default in the natural order. */
export function sortInPlace<T>(items: T[], comparator: Comparator<T> | null): T[] {
  const kind = items.length > SHORT && primitiveKind(items, comparator);
  if (kind) return sortPrimitives(items, kind);
  if (items.length > 1) new TimSort(items, comparator ?? compare).sort();
  return items;
}

/** The one type of all items, if JavaScript orders it as Java does. It does so faster, with no function to call. */
function primitiveKind<T>(items: T[], comparator: Comparator<T> | null): string | undefined {
  const kind = typeof items[0];
  const isNatural = comparator === null || (comparator as unknown) === Double.compare;
  return isNatural && ['string', 'number', 'bigint'].includes(kind) && items.every((item) => typeof item === kind)
    ? kind
    : undefined;
}

function sortPrimitives<T>(items: T[], kind: string): T[] {
  if (kind === 'string') return items.sort();
  const sorted =
    kind === 'number' ? new Float64Array(items as number[]).sort() : new BigInt64Array(items as bigint[]).sort();
  for (let index = 0; index < items.length; index++) items[index] = sorted[index] as T;
  return items;
}

/** The items from `start` up to `end`. */
interface Run {
  start: number;
  end: number;
}

const lengthOf = (run: Run | undefined): number => (run ? run.end - run.start : Infinity);

/** The first index in a range that fails a test, by halving. */
function bisect(low: number, high: number, passes: (index: number) => boolean): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The first index in a run that fails a test, by strides that double from one end. */
function gallop({ start, end }: Run, fromEnd: boolean, passes: (index: number) => boolean): number {
  let passed = -1;
  let stride = 0;
  while (stride < end - start && passes(fromEnd ? end - 1 - stride : start + stride) !== fromEnd) {
    passed = stride;
    stride = 2 * stride + 1;
  }
  stride = Math.min(stride, end - start);
  return fromEnd ? bisect(end - stride, end - 1 - passed, passes) : bisect(start + passed + 1, start + stride, passes);
}

/**
 * Tim Peters's merge sort, with the run lengths that Java uses. Any stable sort would do for a lawful comparator, but
 * jobs often have one like `a > b ? 1 : -1`, and then the order of ties depends on which pairs are compared.
 */
class TimSort<T> {
  private readonly runs: Run[] = [];
  private patience = GALLOP;

  constructor(
    private readonly items: T[],
    private readonly order: Comparator<T>,
  ) {}

  sort(): void {
    const { items, runs } = this;
    const halvings = Math.max(27 - Math.clz32(items.length), 0);
    const shortest = Math.ceil(items.length / 2 ** halvings);
    for (let start = 0; start < items.length; start = runs[runs.length - 1].end) {
      let end = this.naturalRunEnd(start);
      for (; end < Math.min(start + shortest, items.length); end++) this.insert(start, end);
      runs.push({ start, end });
      while (this.isUnbalanced()) this.mergeTop();
    }
    while (runs.length > 1) this.mergeTop();
  }

  /** Finds items that are in order already, or strictly in reverse, which it turns round. */
  private naturalRunEnd(start: number): number {
    const { items, order } = this;
    if (start + 1 === items.length) return items.length;
    const falling = order(items[start + 1], items[start]) < 0;
    let end = start + 2;
    while (end < items.length && order(items[end], items[end - 1]) < 0 === falling) end++;
    for (let low = start, high = end - 1; falling && low < high; low++, high--)
      [items[low], items[high]] = [items[high], items[low]];
    return end;
  }

  private insert(start: number, index: number): void {
    const { items, order } = this;
    const item = items[index];
    // Not by `bisect`, whose callback would double the time of a short sort.
    let place = start;
    for (let high = index; place < high; ) {
      const middle = (place + high) >>> 1;
      if (order(item, items[middle]) >= 0) place = middle + 1;
      else high = middle;
    }
    for (; index > place; index--) items[index] = items[index - 1];
    items[place] = item;
  }

  private isUnbalanced(): boolean {
    if (this.runs.length < 2) return false;
    const length = (depth: number): number => lengthOf(this.runs.at(-depth));
    if (length(2) <= length(1) || length(3) <= length(2) + length(1)) return true;
    return this.runs.length > 3 && length(4) <= length(3) + length(2);
  }

  /** Merges the second run from the top with its shorter neighbour. */
  private mergeTop(): void {
    const { items, order, runs } = this;
    const index = runs.length - (lengthOf(runs.at(-3)) < lengthOf(runs.at(-1)) ? 3 : 2);
    const [left, right] = [runs[index], runs[index + 1]];
    runs.splice(index, 2, { start: left.start, end: right.end });
    left.start = gallop(left, false, (other) => order(items[right.start], items[other]) >= 0);
    if (lengthOf(left) === 0) return;
    right.end = gallop(right, true, (other) => order(items[left.end - 1], items[other]) > 0);
    if (lengthOf(right) > 0) this.merge(left.start, right.start, right.end);
  }

  /** Merges two runs of which the right has the least item and the left the greatest, from the shorter one's end. */
  private merge(start: number, middle: number, end: number): void {
    const { items, order } = this;
    const source = items.slice(start, end);
    const left = { start: 0, end: middle - start };
    const right = { start: middle - start, end: end - start };
    const backward = lengthOf(left) > lengthOf(right);
    // The run whose item is known to come last keeps that item back.
    const [closer, opener] = backward ? [right, left] : [left, right];
    let target = backward ? end - 1 : start;
    const head = (run: Run): T => source[backward ? run.end - 1 : run.start];
    const move = (run: Run, count = 1): boolean => {
      for (; count > 0; count--, target += backward ? -1 : 1)
        items[target] = source[backward ? --run.end : run.start++];
      return lengthOf(closer) > 1 && lengthOf(opener) > 0;
    };
    const winning = (run: Run): number => {
      const rival = head(run === left ? right : left);
      const place = gallop(run, backward, (other) => order(rival, source[other]) >= (run === left ? 0 : 1));
      return backward ? run.end - place : place - run.start;
    };

    let going = move(opener);
    while (going) {
      for (let wins = 0, leader = left; going && wins < this.patience; ) {
        const winner = order(head(right), head(left)) < 0 ? opener : closer;
        wins = winner === leader ? wins + 1 : 1;
        leader = winner;
        going = move(winner);
      }
      for (let best = GALLOP; going && best >= GALLOP; ) {
        const fromLeft = winning(left);
        going = move(left, fromLeft) && move(right);
        const fromRight = going ? winning(right) : 0;
        going &&= move(right, fromRight) && move(left);
        best = Math.max(fromLeft, fromRight);
        if (going) this.patience--;
      }
      this.patience = going ? Math.max(this.patience, 0) + 2 : Math.max(this.patience, 1);
    }
    if (lengthOf(closer) === 0) throw new IllegalArgumentException('Comparison method violates its general contract!');
    move(opener, lengthOf(opener));
    move(closer, lengthOf(closer));
  }
}
