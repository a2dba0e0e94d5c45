import { hash } from 'node:crypto';
import { type Pairing, pairOutputs, type Sequence } from './outputs.js';
import { type OutputRecord, recordsOf, showRecord } from './records.js';
import type { Result, Run } from './runs.js';

const SHOWN_RECORDS = 5;
const BUCKETS = 1 << 16;

export interface Difference {
  /** With `order`, both sides have the same records. */
  kind: 'records' | 'order' | 'counter';
  /** A heading, and then the details. */
  lines: string[];
}

export interface Comparison {
  differences: Difference[];
  /** The number of records on the first side. */
  records: number;
}

/** Compares two results record by record, in memory that does not grow with their size. */
export function compareOutputs(first: Result, second: Result): Comparison {
  const comparison: Comparison = { differences: [], records: 0 };
  for (const pairing of pairOutputs([first, second])) {
    const mismatch = pairing.sides[0]
      .map((sequence, i) => firstMismatch([sequence, pairing.sides[1][i]], comparison))
      .find(Boolean);
    if (mismatch) comparison.differences.push(explain(pairing, mismatch, [first.label, second.label]));
  }
  return comparison;
}

function firstMismatch(sequences: [Sequence, Sequence], tally: Comparison): string[] | undefined {
  const [left, right] = sequences.map(({ files }) => recordsOf(files));
  try {
    for (let number = 1; ; number++) {
      const [one, other] = [left.next().value || undefined, right.next().value || undefined];
      if (!one && !other) return undefined;
      tally.records++;
      if (one?.bytes === other?.bytes) continue;
      const names = new Set(sequences.filter(({ files }) => files.length > 0).map(({ name }) => name));
      return [
        `first at record ${number} of ${[...names].join(' and ')}:`,
        `- ${showRecord(one, other)}`,
        `+ ${showRecord(other, one)}`,
      ];
    }
  } finally {
    left.return();
    right.return();
  }
}

function digestOf({ bytes }: OutputRecord): { bucket: number; value: bigint } {
  const digest = hash('sha256', bytes, 'buffer');
  return { bucket: digest.readUInt16LE(8), value: digest.readBigUInt64LE(0) };
}

/** Sums of digests, which no order changes, show whether the records differ, and in which buckets to look for those that do. */
function explain({ name, sides }: Pairing, mismatch: string[], labels: string[]): Difference {
  const files = sides.map((sequences) => sequences.flatMap((sequence) => sequence.files));
  const sums = new BigUint64Array(BUCKETS);
  const counts = [0, 0];
  for (const side of [0, 1]) {
    for (const record of recordsOf(files[side])) {
      const { bucket, value } = digestOf(record);
      sums[bucket] += side === 0 ? value : -value;
      counts[side]++;
    }
  }
  if (sums.every((sum) => sum === 0n))
    return {
      kind: 'order',
      lines: [`${name}: the same ${counts[0]} records in another order, or in other parts`, ...mismatch],
    };
  const missing = files.findIndex((own) => own.length === 0);
  const sizes = counts[0] === counts[1] ? `${counts[0]} on each side` : `${counts[0]} against ${counts[1]}`;
  const heading =
    missing < 0 ? `${name}: the records differ (${sizes})` : `${name}: only ${labels[1 - missing]} has it`;
  return { kind: 'records', lines: [heading, ...mismatch, ...(missing < 0 ? unmatched(files, sums, labels) : [])] };
}

/** The first few records of each side that the other lacks. */
function unmatched(files: string[][], sums: BigUint64Array, labels: string[]): string[] {
  const watched = new Set<number>();
  for (const own of files) {
    const limit = watched.size + 4 * SHOWN_RECORDS;
    for (const record of recordsOf(own)) {
      const { bucket } = digestOf(record);
      if (sums[bucket] !== 0n && watched.add(bucket).size >= limit) break;
    }
  }
  const balances = new Map<string, { record: OutputRecord; surplus: number }>();
  for (const side of [0, 1]) {
    for (const record of recordsOf(files[side])) {
      if (!watched.has(digestOf(record).bucket)) continue;
      const surplus = (balances.get(record.bytes)?.surplus ?? 0) + (side === 0 ? 1 : -1);
      balances.set(record.bytes, { record, surplus });
    }
  }
  return [1, -1].flatMap((sign, side) => {
    const own = [...balances.values()].filter(({ surplus }) => Math.sign(surplus) === sign).slice(0, SHOWN_RECORDS);
    return own.length > 0
      ? [`only in ${labels[side]}:`, ...own.map(({ record }) => `${side === 0 ? '-' : '+'} ${showRecord(record)}`)]
      : [];
  });
}

/** A counter that was never touched counts as 0, as it does when a driver asks for it. */
export function compareCounters(first: Run, second: Run): Difference[] {
  return [...new Set([...Object.keys(first.counters), ...Object.keys(second.counters)])].sort().flatMap((label) => {
    const [one, other] = [first, second].map(({ counters }) => counters[label] ?? '0');
    return one === other ? [] : { kind: 'counter', lines: [`counter ${label} differs`, `- ${one}`, `+ ${other}`] };
  });
}

export function formatDifference({ lines: [heading, ...details] }: Difference, indent: string = ''): string {
  return [heading, ...details.map((line) => `  ${line}`)].map((line) => `${indent}${line}\n`).join('');
}
