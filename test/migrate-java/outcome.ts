import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type CounterValues, parseCounters, readOutput, userCounters } from '../../scripts/hadoop/index.js';

/** What a program did. */
export interface Outcome {
  /** Its exit code: 0 if `main` returned, 1 if it threw, 124 if it hung. */
  status: number | 'not compiled';
  stdout: string;
  /** Its output, as {@link comparableOutput} gives it. */
  files: Record<string, string>;
  /** User counters, summed over its tasks. */
  counters: CounterValues;
  /** Hadoop's log or javac's errors, which are not compared. */
  log: string;
}

/** The outcome of a program that javac refused. */
export function notCompiled(errors: string): Outcome {
  return { status: 'not compiled', stdout: '', files: {}, counters: {}, log: errors };
}

/** Reads the folder in which ProgramRunner ran a program. */
export function readOutcome(run: string): Outcome {
  const read = (name: string): string => readFileSync(join(run, name), 'utf8');
  const log = read('stderr');
  // Tasks always log their counters. A job's are logged only if its driver asks, which a migration may change.
  const reports = log.match(/(?<=Final Counters for \S+: )Counters: \d+\n(?:\t.*\n)*/g) ?? [];
  return {
    status: Number(read('status')),
    stdout: read('stdout').replaceAll(run, '{run}'),
    files: existsSync(join(run, 'output')) ? comparableOutput(join(run, 'output')) : {},
    counters: userCounters(parseCounters(reports.join(''))),
    log,
  };
}

/** An output folder's bytes by file name, with the new API's `part-r-` and `part-m-` read as `part-`. */
export function comparableOutput(folder: string): Record<string, string> {
  const files: Record<string, string> = {};
  for (const [name, bytes] of Object.entries(readOutput(folder))) {
    const oldName = name.replace(/part-[mr]-(?=\d{5})/g, 'part-');
    files[oldName in files ? name : oldName] = bytes;
  }
  return files;
}

/** A line for each way in which two outcomes differ. Failing to compile always counts. */
export function differences(before: Outcome, after: Outcome): string[] {
  const refused = Object.entries({ before, after }).filter(([, { status }]) => status === 'not compiled');
  if (refused.length > 0) return refused.map(([side, { log }]) => `does not compile ${side}:\n${log}`);
  const [old, changed] = [observations(before), observations(after)];
  const shown = (value: unknown): string => JSON.stringify(value) ?? 'none';
  return [...new Set([...old.keys(), ...changed.keys()])]
    .filter((what) => old.get(what) !== changed.get(what))
    .map((what) => `${what}: ${shown(old.get(what))} became ${shown(changed.get(what))}`);
}

function observations({ status, stdout, files, counters }: Outcome): Map<string, unknown> {
  const seen = new Map<string, unknown>(Object.entries({ status, stdout }));
  for (const [name, bytes] of Object.entries(files)) seen.set(`file ${name}`, bytes);
  for (const [group, values] of Object.entries(counters)) {
    for (const [name, value] of Object.entries(values)) seen.set(`counter ${group}/${name}`, value);
  }
  return seen;
}
