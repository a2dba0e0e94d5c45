import { posix } from 'node:path';
import type { FileStatus } from '../fs/index.js';
import type { JobSummary } from './protocol.js';
import { type Result, shortName } from './results.js';

/**
 * A task's file: `part-00003` as the old API has it, or `name-r-00003`, perhaps with a suffix or as a MapFile's folder.
 * Any other number in a name is the user's data.
 */
const PART = /^(.*)-(?:([mr])-|(?<=(?<![a-z])part-))(\d{5}|[1-9]\d{5,})([./].*)?$/s;

interface Part {
  name: string;
  file: FileStatus;
  number: number;
  letter: string | undefined;
  writer: JobSummary | undefined;
}

/** Files whose records are read one after another. */
export interface Sequence {
  name: string;
  files: FileStatus[];
}

/** The parts of one output, or one other file, as both sides wrote it. Sequences at the same index belong together. */
export interface Pairing {
  name: string;
  /** Whether these are tasks' files, of which an empty one is as good as none. */
  isParts: boolean;
  sides: Sequence[][];
}

/** Pairs tasks' files by the output that they are parts of, and other files by name. */
export function pairOutputs(results: Result[]): Pairing[] {
  const singles = new Set<string>();
  const outputs = new Map<string, Part[][]>();
  for (const [side, result] of results.entries()) {
    for (const [name, file] of result.files) {
      const [, stem, letter, number, suffix = ''] = PART.exec(name) ?? [];
      if (!number) {
        singles.add(name);
        continue;
      }
      // Only the task's own file has a letter in one API and none in the other.
      const pattern = `${stem}${letter && !stem.endsWith('part') ? `-${letter}` : ''}-*${suffix}`;
      const parts = outputs.get(pattern) ?? [[], []];
      parts[side].push({ name, file, number: Number(number), letter, writer: writerOf(name, result.writers) });
      outputs.set(pattern, parts);
    }
  }
  const pairings: Pairing[] = [];
  for (const [pattern, parts] of outputs) {
    if (parts.every((own, side) => areTasksFiles(own, results[side])))
      pairings.push(pairParts(shortName(pattern), parts));
    else for (const { name } of parts.flat()) singles.add(name);
  }
  for (const name of singles) {
    const sides = results.map(({ files }) => [{ name: shortName(name), files: [files.get(name) ?? []].flat() }]);
    pairings.push({ name: shortName(name), isParts: false, sides });
  }
  return pairings.sort((a, b) => (a.name < b.name ? -1 : 1));
}

function writerOf(name: string, writers: Result['writers']): JobSummary | undefined {
  const folder = posix.dirname(name);
  return folder === name ? undefined : (writers.get(folder) ?? writerOf(folder, writers));
}

/** Names may only look like parts, as `part-40123.csv` does in a catalogue of spare parts. */
function areTasksFiles(parts: Part[], { tasks }: Result): boolean {
  const limitOf = ({ letter, writer }: Part): number => {
    if (!writer) return tasks;
    return letter === 'm' || writer.reduces === 0 ? writer.splits.length : writer.reduces;
  };
  const numbers = new Set(parts.map(({ number }) => number));
  return numbers.size === parts.length && parts.every((part) => part.number < limitOf(part));
}

/** Reducers' parts go by number. Map tasks' parts are joined in the order of the input, since splits may differ. */
function pairParts(name: string, parts: Part[][]): Pairing {
  const sequenceOf = (own: Part[]): Sequence => ({
    name: own.length === 1 ? shortName(own[0].name) : name,
    files: own.map(({ file }) => file),
  });
  const isOfMap = ({ letter, writer }: Part): boolean => (letter ? letter === 'm' : writer?.reduces === 0);
  const all = parts.flat();
  const letters = new Set(all.map(({ letter }) => letter));
  const isMixed = letters.has('m') && letters.has('r');
  if (!isMixed && all.some(isOfMap)) {
    const sides = parts.map((own, side) => {
      // A folder that was given says nothing of its splits. If it has as many, they are taken to be the same.
      const writer = own[0]?.writer ?? (parts[0].length === parts[1].length ? parts[1 - side][0].writer : undefined);
      const placeOf = ({ number }: Part): number => writer?.splits[number]?.place ?? number;
      return [sequenceOf(own.toSorted((a, b) => placeOf(a) - placeOf(b)))];
    });
    return { name, isParts: true, sides };
  }
  const keyOf = ({ letter, number }: Part): number => 2 * number + Number(isMixed && letter === 'm');
  const keys = [...new Set(all.map(keyOf))].sort((a, b) => a - b);
  const sides = parts.map((own) => {
    const byKey = new Map(own.map((part) => [keyOf(part), [part]]));
    return keys.map((key) => sequenceOf(byKey.get(key) ?? []));
  });
  return { name, isParts: true, sides };
}
