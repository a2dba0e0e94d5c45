import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import type { Result } from './runs.js';

/** `name-r-00003.gz`, or without the letter as the old API has it. */
const PART = /^(.*?)(?:-([mr]))?-(\d{5,})(\D.*)?$/;
const IGNORED = /^_SUCCESS$|^\..*\.crc$/;

interface Part {
  path: string;
  number: number;
  letter: string | undefined;
}

/** Files whose records are read one after another. */
export interface Sequence {
  name: string;
  files: string[];
}

/** The parts of one output, or one other file, as both sides wrote it. Sequences at the same index belong together. */
export interface Pairing {
  name: string;
  sides: [Sequence[], Sequence[]];
}

function filesOf(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !IGNORED.test(name))
    .sort()
    .flatMap((name) => filesOf(join(path, name)));
}

export function fileCount({ folder }: Result): number {
  return filesOf(folder).length;
}

/** A result's files by the output that they are parts of, such as `part-*` or `2024/rejects-m-*.gz`. */
function outputsOf({ folder }: Result): Map<string, Part[]> {
  const outputs = new Map<string, Part[]>();
  for (const path of filesOf(folder)) {
    const [, stem, letter, number, suffix = ''] = PART.exec(basename(path)) ?? [];
    // Only the task's own file has a letter in one API and none in the other.
    const pattern = number
      ? `${stem}${letter && !stem.endsWith('part') ? `-${letter}` : ''}-*${suffix}`
      : basename(path);
    const name = path === folder ? 'the output' : relative(folder, join(dirname(path), pattern)).replaceAll(sep, '/');
    outputs.set(name, [...(outputs.get(name) ?? []), { path, number: Number(number ?? 0), letter }]);
  }
  return outputs;
}

function placesOf({ mapOnly }: Result, [part]: Part[]): number[] | undefined {
  const folder = [...mapOnly.keys()]
    .filter((each) => part?.path.startsWith(each + sep))
    .sort()
    .at(-1);
  return folder === undefined ? undefined : mapOnly.get(folder);
}

/** Pairs reducers' parts by number. Map tasks' parts are joined in the order of the input, since splits may differ. */
export function pairOutputs(results: [Result, Result]): Pairing[] {
  const outputs = results.map(outputsOf);
  return [...new Set(outputs.flatMap((each) => [...each.keys()]))].sort().map((name) => {
    const parts = outputs.map((each) => each.get(name) ?? []);
    const places = results.map((result, side) => placesOf(result, parts[side]));
    const isJoined = places.some(Boolean) || parts.flat().some(({ letter }) => letter === 'm');
    const numbers = [...new Set(parts.flat().map(({ number }) => number))].sort((a, b) => a - b);
    const [first, second] = results.map(({ folder }, side): Sequence[] => {
      const sequenceOf = (own: Part[]): Sequence => ({
        name: own.length === 1 ? relative(folder, own[0].path).replaceAll(sep, '/') || name : name,
        files: own.map(({ path }) => path),
      });
      if (!isJoined) return numbers.map((number) => sequenceOf(parts[side].filter((part) => part.number === number)));
      // A folder that was given says nothing of its splits. If it has as many, they are taken to be the same.
      const order = places[side] ?? (parts[0].length === parts[1].length ? places[1 - side] : undefined);
      const placeOf = ({ number }: Part): number => order?.[number] ?? number;
      return [sequenceOf(parts[side].toSorted((a, b) => placeOf(a) - placeOf(b)))];
    });
    return { name, sides: [first, second] };
  });
}
