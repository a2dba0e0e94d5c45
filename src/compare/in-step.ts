import { gapBetween, showGap } from './numbers.js';
import type { Pairing } from './pairing.js';
import { recordsOf, spelledOut } from './records.js';
import { showRecord } from './show-record.js';
import type { Workspace } from './workspace.js';

export interface Reading {
  records: number;
  /** The first two records that are neither equal nor near. Reading stops there. */
  mismatch?: string[];
  /** Of those that are only near, the two that are furthest apart. */
  widest?: { gap: number; details: string[] };
}

/** Reads both sides in order, for as long as their records are within `near` of each other. */
export function readInStep({ sides }: Pairing, near: number, { conf }: Workspace): Reading {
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
