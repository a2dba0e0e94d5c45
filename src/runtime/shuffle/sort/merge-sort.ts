const INSERTION_RUN = 8;
/** From this length on, it pays to look for the part of a merge that is in place already. */
const SEARCH_FROM = 32;

export type CompareIds = (a: number, b: number) => number;

/** Sorts `ids[from, to)` stably, with few comparisons where they are nearly in order. `spare` is scratch space of the same length. */
export function mergeSort(ids: Int32Array, spare: Int32Array, from: number, to: number, compare: CompareIds): void {
  if (to - from <= INSERTION_RUN) {
    insertionSort(ids, from, to, compare);
    return;
  }
  const middle = (from + to) >>> 1;
  mergeSort(ids, spare, from, middle, compare);
  mergeSort(ids, spare, middle, to, compare);
  if (compare(ids[middle - 1], ids[middle]) <= 0) return;
  let left = to - from > SEARCH_FROM ? firstAbove(ids, from, middle - 1, ids[middle], compare) : from;
  for (let i = left; i < middle; i++) spare[i] = ids[i];
  let right = middle;
  let out = left;
  while (left < middle && right < to) ids[out++] = compare(spare[left], ids[right]) <= 0 ? spare[left++] : ids[right++];
  while (left < middle) ids[out++] = spare[left++];
}

function firstAbove(ids: Int32Array, from: number, to: number, id: number, compare: CompareIds): number {
  let [low, high] = [from, to];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compare(ids[middle], id) <= 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

function insertionSort(ids: Int32Array, from: number, to: number, compare: CompareIds): void {
  for (let i = from + 1; i < to; i++) {
    const id = ids[i];
    let at = i;
    for (; at > from && compare(ids[at - 1], id) > 0; at--) ids[at] = ids[at - 1];
    ids[at] = id;
  }
}
