import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Path } from '../fs/index.js';
import { linesOf } from './lines.js';
import type { Workspace } from './workspace.js';

const RUN_BYTES = 16 << 20;
const BYTES_PER_STRING = 40;
const WRITE_BYTES = 64 << 10;
const MAX_OPEN_RUNS = 128;

type Lines = Generator<string, void>;

/** Sorts any number of lines in bounded memory. Each ends in its only line end, and each character is a byte. */
export function* sortLines(lines: Iterable<string>, workspace: Workspace): Lines {
  const runs: string[] = [];
  let folder: string | undefined;
  const spill = (sorted: Iterable<string>): void => {
    folder ??= workspace.newFolder();
    runs.push(writeLines(sorted, join(mkdtempSync(join(folder, 'run-')), 'lines')));
  };
  const mergeOf = (files: string[]): Lines => merge(files.map((file) => readLines(file, workspace)));
  try {
    let [held, size]: [string[], number] = [[], 0];
    for (const line of lines) {
      held.push(line);
      size += line.length + BYTES_PER_STRING;
      if (size < RUN_BYTES) continue;
      spill(held.sort());
      [held, size] = [[], 0];
    }
    if (runs.length === 0) return yield* held.sort();
    spill(held.splice(0).sort());
    while (runs.length > MAX_OPEN_RUNS) spill(mergeOf(runs.splice(0, MAX_OPEN_RUNS)));
    yield* mergeOf(runs);
  } finally {
    if (folder) rmSync(folder, { recursive: true });
  }
}

function writeLines(lines: Iterable<string>, file: string): string {
  let text = '';
  for (const line of lines) {
    text += line;
    if (text.length < WRITE_BYTES) continue;
    appendFileSync(file, text, 'latin1');
    text = '';
  }
  appendFileSync(file, text, 'latin1');
  return file;
}

function* readLines(file: string, { conf }: Workspace): Lines {
  const path = new Path('file:///', file);
  const stream = path.getFileSystem(conf).openUnbuffered(path);
  try {
    yield* linesOf(stream);
  } finally {
    stream.close();
    rmSync(file);
  }
}

function merge(runs: Lines[]): Lines {
  const half = runs.length >> 1;
  return half === 0 ? runs[0] : mergeTwo(merge(runs.slice(0, half)), merge(runs.slice(half)));
}

function* mergeTwo(left: Lines, right: Lines): Lines {
  try {
    let [one, other] = [left.next().value, right.next().value];
    while (one || other) {
      if (one && (!other || one <= other)) {
        yield one;
        one = left.next().value;
      } else {
        yield other as string;
        other = right.next().value;
      }
    }
  } finally {
    left.return();
    right.return();
  }
}
