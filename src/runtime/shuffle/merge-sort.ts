const INSERTION_RUN = 8;

/** Sorts `ids[from, to)` stably, with as few comparisons as it can. `spare` is scratch space of the same length. */
export function mergeSort(
  ids: Int32Array,
  spare: Int32Array,
  from: number,
  to: number,
  compare: (a: number, b: number) => number,
): void {
  if (to - from <= INSERTION_RUN) {
    insertionSort(ids, from, to, compare);
    return;
  }
  const middle = (from + to) >>> 1;
  mergeSort(ids, spare, from, middle, compare);
  mergeSort(ids, spare, middle, to, compare);
  if (compare(ids[middle - 1], ids[middle]) <= 0) return;
  for (let i = from; i < middle; i++) spare[i] = ids[i];
  let left = from;
  let right = middle;
  let out = from;
  while (left < middle && right < to) ids[out++] = compare(spare[left], ids[right]) <= 0 ? spare[left++] : ids[right++];
  while (left < middle) ids[out++] = spare[left++];
}

function insertionSort(ids: Int32Array, from: number, to: number, compare: (a: number, b: number) => number): void {
  for (let i = from + 1; i < to; i++) {
    const id = ids[i];
    let at = i;
    for (; at > from && compare(ids[at - 1], id) > 0; at--) ids[at] = ids[at - 1];
    ids[at] = id;
  }
}
