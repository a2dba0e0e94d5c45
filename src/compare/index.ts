import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { plural } from '../util/plural.js';
import { compareCounters, compareOutputs, type Difference, formatDifference } from './differences.js';
import { fileCount } from './outputs.js';
import { failureIn, type Result, type Run, Runner } from './runs.js';

const SHOWN_DIFFERENCES = 10;

export interface Options {
  args: readonly string[];
  /** Whether the same records in another order count as equal. */
  unordered: boolean;
}

export interface Verdict {
  passed: boolean;
  report: string;
}

/** Runs two job files and compares their output and the user's counters. */
export async function compareJobs(oldFile: string, newFile: string, { args, unordered }: Options): Promise<Verdict> {
  const runner = new Runner(args);
  const runs = [await runner.run(oldFile, oldFile), await runner.run(newFile, newFile)] as const;
  const failures = runs.map(describeFailure).join('');
  if (failures) {
    const verdict = runs.every(failureIn)
      ? 'Both failed, so there is nothing to compare.'
      : 'Different: only one of them failed.';
    return { passed: false, report: `${failures}${verdict}\n` };
  }
  const counters = Object.keys(runs[0].counters).length;
  return judge(...runs, unordered, { differences: compareCounters(...runs), count: counters });
}

/** Runs a job file and compares its output with a folder, such as one that Hadoop wrote. */
export async function compareWithFolder(file: string, folder: string, { args, unordered }: Options): Promise<Verdict> {
  if (!existsSync(folder)) throw new Error(`${folder} does not exist.`);
  const run = await new Runner(args).run(file, file);
  if (failureIn(run)) return { passed: false, report: describeFailure(run) };
  return judge({ label: folder, folder: resolve(folder), mapOnly: new Map() }, run, unordered);
}

export function describeFailure(run: Run): string {
  const failure = failureIn(run);
  return failure ? `${run.label} failed: ${failure}\n${run.log.replace(/^(?=.)/gm, '  ')}` : '';
}

function judge(
  first: Result,
  second: Result,
  unordered: boolean,
  counters?: { differences: Difference[]; count: number },
): Verdict {
  if (fileCount(first) + fileCount(second) + (counters?.count ?? 0) === 0)
    return {
      passed: false,
      report: 'Neither side has any output. Is {output} where the job takes its output folder?\n',
    };
  const { differences: inOutput, records } = compareOutputs(first, second);
  const differences = [...inOutput, ...(counters?.differences ?? [])];
  const faults = differences.filter(({ kind }) => !unordered || kind !== 'order');
  if (faults.length === 0) {
    const counted = counters ? ` and ${plural(counters.count, 'user counter')}` : '';
    const what = differences.length > 0 ? 'the same records in another order' : plural(records, 'record');
    return { passed: true, report: `Equal: ${what}${counted}.\n` };
  }
  const shown = faults.slice(0, SHOWN_DIFFERENCES).map((fault) => formatDifference(fault));
  const more = faults.length > shown.length ? `… and ${faults.length - shown.length} more\n` : '';
  const verdict = faults.every(({ kind }) => kind === 'order')
    ? 'Different only in order, which --unordered accepts.'
    : 'Different.';
  return { passed: false, report: `- ${first.label}\n+ ${second.label}\n\n${shown.join('')}${more}\n${verdict}\n` };
}
