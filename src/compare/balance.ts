import { hash } from 'node:crypto';
import type { Configuration } from '../conf/index.js';
import type { FileStatus } from '../fs/index.js';
import { type OutputRecord, recordsOf } from './records.js';

const MAX_BUCKETS = 1 << 16;
const WORDS = 3;
const WATCHED_BUCKETS = 20;

/**
 * Two sides' records weighed against each other, in any order and in bounded memory. Each record's SHA-256 picks a
 * bucket, to whose sum the first side adds 96 more of its bits, and from which the second takes them. Where a sum is
 * not zero, the sides differ in a record of that bucket.
 */
export class Balance {
  readonly counts: number[] = [0, 0];
  private readonly buckets: number;
  private readonly sums: Int32Array;
  /** For each side, the number of its first record in each bucket. */
  private readonly firsts: Float64Array[];

  constructor(
    private readonly sides: FileStatus[][],
    private readonly conf: Configuration,
  ) {
    // Small files, of which there may be many, get small tables.
    const size = sides.flat().reduce((sum, file) => sum + file.getLen(), 0);
    this.buckets = Math.min(MAX_BUCKETS, 64 + size);
    this.sums = new Int32Array(this.buckets * WORDS);
    this.firsts = sides.map(() => new Float64Array(this.buckets));
    for (const [side, files] of sides.entries()) {
      for (const record of recordsOf(files, this.conf)) {
        const digest = digestOf(record);
        const bucket = this.bucketOf(digest);
        for (let i = 0; i < WORDS; i++) this.sums[bucket * WORDS + i] += (1 - 2 * side) * wordOf(digest, i);
        this.counts[side]++;
        this.firsts[side][bucket] ||= this.counts[side];
      }
    }
  }

  get isEven(): boolean {
    return this.sums.every((sum) => sum === 0);
  }

  /** A side's records, less many that the other side certainly has too. */
  *suspects(side: number): Generator<OutputRecord, void> {
    for (const record of recordsOf(this.sides[side], this.conf))
      if (this.isUneven(this.bucketOf(digestOf(record)))) yield record;
  }

  /** For each side, a few of the records that the other lacks, as `show` gives them. */
  unmatched(limit: number, show: (record: OutputRecord) => string): string[][] {
    const uneven = Array.from({ length: this.buckets }, (_, bucket) => bucket).filter((each) => this.isUneven(each));
    const earliest = (first: Float64Array): number[] =>
      uneven
        .filter((bucket) => first[bucket] > 0)
        .sort((a, b) => first[a] - first[b])
        .slice(0, WATCHED_BUCKETS);
    const watched = new Set(this.firsts.flatMap(earliest));
    const surpluses = new Map<string, { shown: Buffer; surplus: number }>();
    for (const [side, files] of this.sides.entries()) {
      for (const record of recordsOf(files, this.conf)) {
        const digest = digestOf(record);
        if (!watched.has(this.bucketOf(digest))) continue;
        // As a string it could keep alive all the text that it was cut from.
        const entry = surpluses.get(digest) ?? { shown: Buffer.from(show(record)), surplus: 0 };
        entry.surplus += 1 - 2 * side;
        if (entry.surplus === 0) surpluses.delete(digest);
        else surpluses.set(digest, entry);
      }
    }
    return [1, -1].map((sign) =>
      [...surpluses.values()]
        .filter(({ surplus }) => Math.sign(surplus) === sign)
        .slice(0, limit)
        .map(({ shown }) => shown.toString()),
    );
  }

  private bucketOf(digest: string): number {
    return (wordOf(digest, WORDS) >>> 1) % this.buckets;
  }

  private isUneven(bucket: number): boolean {
    return this.sums.subarray(bucket * WORDS, (bucket + 1) * WORDS).some(Boolean);
  }
}

function digestOf({ bytes }: OutputRecord): string {
  return hash('sha256', bytes, 'binary');
}

function wordOf(digest: string, index: number): number {
  let word = 0;
  for (let i = 4 * index; i < 4 * index + 4; i++) word = (word << 8) | digest.charCodeAt(i);
  return word;
}
