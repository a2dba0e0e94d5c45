import { FileSystem, Path } from '../fs/index.js';
import { plural } from '../util/plural.js';
import { type CounterSums, counterDifferences, userCounters } from './counters.js';
import { compareOutputs, type Difference, isAccepted, type Leniency } from './differences.js';
import { showGap } from './numbers.js';
import { filesAt, isWithin, OUTPUT, type Result, shortName } from './results.js';
import { type RunOptions, runSide } from './runs.js';
import type { Side } from './sides.js';
import { failuresOf, formatDifferences, largestGapIn, type Verdict, verdictOf } from './verdict.js';
import type { Workspace } from './workspace.js';

export type Options = RunOptions & Leniency;

/** Runs two sides, and compares their output and the user's counters. */
export async function compareJobs([first, second]: Side[], options: Options, workspace: Workspace): Promise<Verdict> {
  const runs = [await runSide(first, workspace, options), await runSide(second, workspace, options)];
  const counters = userCounters(runs);
  const failed = failuresOf(runs);
  if (failed.failures.length === 2) return verdictOf('Both failed, so there is nothing to compare.', failed);
  if (failed.failures.length === 1) return verdictOf('Different: only one of them failed.', failed);
  return judge(runs, counters, [...new Set(runs.flatMap(({ notes }) => notes))], options, workspace);
}

/** Runs a side, and compares its output with a folder, such as one that Hadoop wrote. */
export async function compareWithFolder(
  side: Side,
  folder: string,
  options: Options,
  workspace: Workspace,
): Promise<Verdict> {
  const { conf, defaultFs } = workspace;
  const given = new Path(folder);
  const fileSystem = given.scheme ? given.getFileSystem(conf) : FileSystem.get(defaultFs, conf);
  if (!fileSystem.exists(given)) throw new Error(`${folder} does not exist.`);
  const files = new Map(filesAt(fileSystem.makeQualified(given), OUTPUT, conf));

  const run = await runSide(side, workspace, options);
  if (run.failure !== undefined) return verdictOf('The job failed, so there is nothing to compare.', failuresOf([run]));
  const outside = [...run.files.keys()].filter((name) => !isWithin(name, OUTPUT));
  const roots = [...new Set(outside.map((name) => name.split('/')[0]))];
  // A driver that only puts a suffix on the path has its whole output there.
  const isSuffixed = outside.length === run.files.size && roots.length === 1 && roots[0].startsWith(OUTPUT);
  const root = isSuffixed ? roots[0] : OUTPUT;
  const rooted = <T>(entries: Map<string, T>): Map<string, T> =>
    new Map(
      [...entries]
        .filter(([name]) => isWithin(name, root))
        .map(([name, value]) => [OUTPUT + name.slice(root.length), value]),
    );
  const results = [
    { label: folder, files, writers: new Map(), tasks: Infinity },
    { ...run, files: rooted(run.files), writers: rooted(run.writers) },
  ];
  const notes = [...run.notes, ...roots.filter((each) => each !== root).map((each) => `${each} was not compared.`)];
  return { ...judge(results, undefined, notes, options, workspace), counters: userCounters([run]) };
}

function judge(
  results: Result[],
  counters: CounterSums[] | undefined,
  runNotes: string[],
  leniency: Leniency,
  workspace: Workspace,
): Verdict {
  const { differences: inOutput, records, empty } = compareOutputs(results, leniency, workspace);
  const differences = [...inOutput, ...counterDifferences(counters ?? [])].filter(
    (each) => !isAccepted(each, leniency),
  );
  const largestGap = largestGapIn(inOutput);
  const findings = { records, largestGap, differences, counters: counters ?? [], notes: runNotes };
  if (differences.length > 0) {
    const report = formatDifferences(
      results.map(({ label }) => label),
      differences,
    );
    return verdictOf(describe(differences, leniency), { ...findings, report });
  }
  if (records === 0) return verdictOf(`Neither side has any output. ${adviceOnNoOutput(results)}`, findings);

  const notes = [...runNotes, ...empty.map((name) => `Neither side has a record in ${shortName(name)}.`)];
  const isReordered = inOutput.some(({ kind }) => kind.startsWith('order'));
  const what = isReordered ? `the same ${plural(records, 'record')} in another order` : plural(records, 'record');
  const counted = counters ? ` and ${plural(counters.length, 'user counter')}` : '';
  const gap = leniency.tolerance === undefined ? '' : ` The largest gap is ${showGap(largestGap ?? 0)}.`;
  return verdictOf(`Equal: ${what}${counted}.${gap}`, { ...findings, notes, equal: true });
}

export function adviceOnNoOutput(results: Result[]): string {
  return results.some(({ files }) => files.size > 0)
    ? 'Every file is empty, which proves nothing: use input that gives records.'
    : `Is ${OUTPUT} where the job takes its output folder?`;
}

/** Names the options that would accept these differences, if any would. */
function describe(differences: Difference[], { unordered, tolerance = -1 }: Leniency): string {
  if (!differences.every((each) => isAccepted(each, { unordered: true, tolerance: Infinity }))) return 'Different.';
  const gap = largestGapIn(differences);
  const ways: [way: string, option: string][] = [];
  if (!unordered && differences.some(({ kind }) => kind.startsWith('order'))) ways.push(['order', '--unordered']);
  if (gap !== null && gap > tolerance)
    ways.push([
      `last digits (the largest gap is ${showGap(gap)})`,
      `--tolerance 1e${Math.max(-16, Math.floor(Math.log10(gap)) + 1)}`,
    ]);
  return `Different only in ${ways.map(([way]) => way).join(' and ')}, which ${ways.map(([, option]) => option).join(' ')} accepts.`;
}
