import { Balance, type Reader } from './balance.js';
import { gapInAnyOrder } from './near-match.js';
import { gapBetween } from './numbers.js';
import { type Pairing, pairOutputs } from './pairing.js';
import { recordsOf, spelledOut } from './records.js';
import type { Result } from './results.js';
import { showRecord } from './show-record.js';
import type { Workspace } from './workspace.js';

const SHOWN_RECORDS = 5;
/** The largest gap that is put down to rounding, which sums of 32-bit floats reach. */
const LAST_DIGITS = 1e-5;
/** Records are sorted only to name their difference if there are no more than this. */
const QUICK_TO_SORT = 200_000;

export interface Difference {
  /** With `order` the sides have the same records, and with `digits` the same but for the last digits of numbers. */
  kind: 'records' | 'file' | 'counter' | 'order' | 'digits' | 'order and digits';
  /** The output, file or counter. */
  name: string;
  summary: string;
  details: string[];
  /** The largest relative gap between the numbers of records that are otherwise the same. */
  gap?: number;
}

/** The differences that count as none. */
export interface Leniency {
  unordered?: boolean;
  tolerance?: number;
}

export interface Comparison {
  /** Those that are accepted too. */
  differences: Difference[];
  /** The number of records on the first side. */
  records: number;
  /** The outputs in which neither side has a record. */
  empty: string[];
}

export function isAccepted({ kind, gap }: Difference, { unordered = false, tolerance = -1 }: Leniency): boolean {
  if (gap !== undefined && gap > tolerance) return false;
  return kind === 'digits' || (unordered && kind.startsWith('order'));
}

/** Compares two results record by record, in memory that does not grow with their size. */
export function compareOutputs(results: Result[], leniency: Leniency, workspace: Workspace): Comparison {
  const comparison: Comparison = { differences: [], records: 0, empty: [] };
  const labels = results.map(({ label }) => label);
  for (const pairing of pairOutputs(results)) {
    const { records, difference } = comparePairing(pairing, labels, leniency, workspace);
    comparison.records += records;
    if (difference) comparison.differences.push(difference);
    else if (records === 0 && pairing.isParts) comparison.empty.push(pairing.name);
  }
  return comparison;
}

function comparePairing(
  pairing: Pairing,
  labels: string[],
  leniency: Leniency,
  workspace: Workspace,
): { records: number; difference?: Difference } {
  const { name, isParts, sides } = pairing;
  const near = Math.max(leniency.tolerance ?? 0, LAST_DIGITS);
  const { records, mismatch, widest } = readInStep(pairing, near, workspace);
  const files = sides.map((sequences) => sequences.flatMap((sequence) => sequence.files));
  const missing = files.findIndex((own) => own.length === 0);
  if (missing >= 0 && (mismatch || !isParts)) {
    const summary = `${name}: only ${labels[1 - missing]} has it`;
    return { records, difference: { kind: 'file', name, summary, details: mismatch ?? [] } };
  }
  // Records that are near each other may also have changed places, which --unordered accepts.
  const mayBeReordered = leniency.unordered && widest && widest.gap > (leniency.tolerance ?? -1);
  const digits: Difference | undefined =
    widest && !mismatch
      ? { kind: 'digits', name, summary: `${name}: the records differ only in their last digits`, ...widest }
      : undefined;
  if (!mismatch && !mayBeReordered) return { records, difference: digits };
  const details = mismatch ?? widest?.details ?? [];

  const readers = files.map(
    (own): Reader =>
      () =>
        recordsOf(own, workspace.conf),
  );
  const balance = new Balance(
    readers,
    files.flat().reduce((sum, file) => sum + file.getLen(), 0),
  );
  const [count, otherCount] = balance.counts;
  const found = (
    kind: Difference['kind'],
    summary: string,
    more?: Partial<Difference>,
  ): ReturnType<typeof comparePairing> => ({
    records: count,
    difference: { kind, name, summary: `${name}: ${summary}`, details, ...more },
  });
  const reordered = `the same ${count} records in another order, or in other parts`;
  if (balance.isEven) return found('order', reordered);

  const couldPass = leniency.unordered && leniency.tolerance !== undefined;
  if (count === otherCount && (couldPass || (mismatch && count <= QUICK_TO_SORT))) {
    const gap = gapInAnyOrder(
      [balance.suspects(0), balance.suspects(1)],
      mismatch ? near : (leniency.tolerance ?? 0),
      workspace,
    );
    if (gap !== undefined) return found('order and digits', `${reordered}, but for their last digits`, { gap });
  }
  if (digits) return { records, difference: digits };
  const unmatched = balance
    .unmatched(SHOWN_RECORDS, showRecord)
    .flatMap((own, side) =>
      own.length > 0 ? [`only in ${labels[side]}:`, ...own.map((shown) => `${'-+'[side]} ${shown}`)] : [],
    );
  const sizes = count === otherCount ? `${count} on each side` : `${count} against ${otherCount}`;
  return found('records', `the records differ (${sizes})`, { details: [...details, ...unmatched] });
}

interface Reading {
  records: number;
  /** The first two records that are neither equal nor near. Reading stops there. */
  mismatch?: string[];
  /** Of those that are only near, the two that are furthest apart. */
  widest?: { gap: number; details: string[] };
}

function readInStep({ sides }: Pairing, near: number, { conf }: Workspace): Reading {
  const reading: Reading = { records: 0 };
  for (let i = 0; i < sides[0].length; i++) {
    const sequences = sides.map((side) => side[i]);
    const [left, right] = sequences.map(({ files }) => recordsOf(files, conf));
    try {
      for (let number = 1; ; number++) {
        const one = left.next().value || undefined;
        const other = right.next().value || undefined;
        if (!one && !other) break;
        if (one) reading.records++;
        if (one?.bytes === other?.bytes) continue;
        const gap = one && other ? gapBetween(spelledOut(one), spelledOut(other)) : Infinity;
        if (gap <= (reading.widest?.gap ?? -1)) continue;

        const names = new Set(sequences.filter(({ files }) => files.length > 0).map(({ name }) => name));
        const place = `record ${number} of ${[...names].join(' and ')}`;
        const shown = [`- ${showRecord(one, other)}`, `+ ${showRecord(other, one)}`];
        if (gap > near) return { ...reading, mismatch: [`first at ${place}:`, ...shown] };
        reading.widest = { gap, details: [`most at ${place}, with a gap of ${showGap(gap)}:`, ...shown] };
      }
    } finally {
      left.return();
      right.return();
    }
  }
  return reading;
}

export function showGap(gap: number): string {
  return gap === 0 ? '0' : gap.toExponential(1);
}
