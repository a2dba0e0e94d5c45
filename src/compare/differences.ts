import { Balance } from './balance.js';
import { readInStep } from './in-step.js';
import { gapInAnyOrder } from './near-match.js';
import { type Pairing, pairOutputs } from './pairing.js';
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

type Finding = [records: number, difference?: Difference];

export function isAccepted({ kind, gap }: Difference, { unordered = false, tolerance = -1 }: Leniency): boolean {
  if (gap !== undefined && gap > tolerance) return false;
  return kind === 'digits' || (unordered && kind.startsWith('order'));
}

/** Compares two results record by record, in memory that does not grow with their size. */
export function compareOutputs(results: Result[], leniency: Leniency, workspace: Workspace): Comparison {
  const comparison: Comparison = { differences: [], records: 0, empty: [] };
  const labels = results.map(({ label }) => label);
  for (const pairing of pairOutputs(results)) {
    const [records, difference] = comparePairing(pairing, labels, leniency, workspace);
    comparison.records += records;
    if (difference) comparison.differences.push(difference);
    else if (records === 0 && pairing.isParts) comparison.empty.push(pairing.name);
  }
  return comparison;
}

function comparePairing(pairing: Pairing, labels: string[], leniency: Leniency, workspace: Workspace): Finding {
  const { name, isParts, sides } = pairing;
  const { unordered, tolerance } = leniency;
  const near = Math.max(tolerance ?? 0, LAST_DIGITS);
  const { records, mismatch, widest } = readInStep(pairing, near, workspace);
  const details = mismatch ?? widest?.details ?? [];
  const differ = (kind: Difference['kind'], how: string, more?: Partial<Difference>): Difference => ({
    kind,
    name,
    summary: `${name}: ${how}`,
    details,
    ...more,
  });
  const files = sides.map((sequences) => sequences.flatMap((sequence) => sequence.files));
  const missing = files.findIndex((own) => own.length === 0);
  if (missing >= 0 && (mismatch || !isParts)) return [records, differ('file', `only ${labels[1 - missing]} has it`)];

  const digits = mismatch
    ? undefined
    : widest && differ('digits', 'the records differ only in their last digits', widest);
  if (!mismatch && !digits) return [records];
  // With --unordered, records that are near each other may only have changed places.
  if (digits && (!unordered || isAccepted(digits, leniency))) return [records, digits];

  const balance = new Balance(files, workspace.conf);
  const [count, otherCount] = balance.counts;
  const reordered = `the same ${count} records in another order, or in other parts`;
  if (balance.isEven) return [count, differ('order', reordered)];

  const toPass = unordered ? tolerance : undefined;
  const toName = mismatch && count <= QUICK_TO_SORT ? near : undefined;
  for (const limit of new Set([toPass, toName])) {
    if (limit === undefined || count !== otherCount) continue;
    const gap = gapInAnyOrder([balance.suspects(0), balance.suspects(1)], limit, workspace);
    if (gap !== undefined)
      return [count, differ('order and digits', `${reordered}, but for their last digits`, { gap })];
  }
  if (digits) return [count, digits];
  const sizes = count === otherCount ? `${count} on each side` : `${count} against ${otherCount}`;
  const all = [...details, ...showUnmatched(balance, labels)];
  return [count, differ('records', `the records differ (${sizes})`, { details: all })];
}

function showUnmatched(balance: Balance, labels: string[]): string[] {
  return balance
    .unmatched(SHOWN_RECORDS, showRecord)
    .flatMap((own, side) =>
      own.length > 0 ? [`only in ${labels[side]}:`, ...own.map((shown) => `${'-+'[side]} ${shown}`)] : [],
    );
}
