/**
 * Sorts the ids below `count` stably by their bucket, into `ids`. Returns where each bucket starts, and after
 * those the count.
 */
export function countingSort(ids: Int32Array, count: number, buckets: number, bucketOf: Int32Array): Int32Array {
  const starts = new Int32Array(buckets + 2);
  for (let id = 0; id < count; id++) starts[bucketOf[id] + 2]++;
  for (let bucket = 2; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
  for (let id = 0; id < count; id++) ids[starts[bucketOf[id] + 1]++] = id;
  return starts.subarray(0, buckets + 1);
}
