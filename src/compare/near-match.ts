import { sortLines } from './external-sort.js';
import { gapBetween, sortKeyOf } from './numbers.js';
import { type OutputRecord, spelledOut } from './records.js';
import type { Workspace } from './workspace.js';

/** How much text may wait for a partner that sorting did not put beside it. Each is tried against every other. */
const MAX_STRAY_CHARACTERS = 100_000;

/**
 * Gives each record a partner of its own on the other side, in any order, and returns the largest gap between partners.
 * Returns undefined if it finds no such pairing within `tolerance`.
 */
export function gapInAnyOrder(
  sides: Iterable<OutputRecord>[],
  tolerance: number,
  workspace: Workspace,
): number | undefined {
  const sorted = sides.map((records) => sortLines(keyedLines(records, tolerance), workspace));
  const strays: string[][] = [[], []];
  let strayCharacters = 0;
  let largest = 0;
  const match = (one: string, other: string): boolean => {
    const gap = gapBetween(one, other);
    if (gap <= tolerance) largest = Math.max(largest, gap);
    return gap <= tolerance;
  };
  try {
    const heads = sorted.map((lines) => lines.next().value || undefined);
    const advance = (side: number): void => {
      heads[side] = sorted[side].next().value || undefined;
    };
    for (let [one, other] = heads; one || other; [one, other] = heads) {
      if (one && other && match(textOf(one), textOf(other))) {
        advance(0);
        advance(1);
        continue;
      }
      const side = one && (!other || one < other) ? 0 : 1;
      const stray = textOf(heads[side] as string);
      strayCharacters += stray.length;
      if (strayCharacters > MAX_STRAY_CHARACTERS) return undefined;
      strays[side].push(stray);
      advance(side);
    }
  } finally {
    for (const lines of sorted) lines.return();
  }
  for (const stray of strays[0]) {
    const partner = strays[1].findIndex((other) => match(stray, other));
    if (partner < 0) return undefined;
    strays[1].splice(partner, 1);
  }
  return strays[1].length === 0 ? largest : undefined;
}

function* keyedLines(records: Iterable<OutputRecord>, tolerance: number): Generator<string, void> {
  for (const record of records) {
    const text = spelledOut(record);
    // Joining makes one flat string, where `+` would keep every piece alive.
    yield [sortKeyOf(text, tolerance), '\t', JSON.stringify(text), '\n'].join('');
  }
}

function textOf(line: string): string {
  return JSON.parse(line.slice(line.indexOf('\t')));
}
