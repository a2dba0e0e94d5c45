import { MAX_SPLIT_SIZE } from '../runtime/formats/input/file-splits.js';
import { counterDifferences, userCounters } from './counters.js';
import { compareOutputs, type Difference, isAccepted } from './differences.js';
import { adviceOnNoOutput, type Options } from './index.js';
import { showGap } from './numbers.js';
import type { JobSummary, Properties, Shaking } from './protocol.js';
import { type Run, runSide } from './runs.js';
import type { Side } from './sides.js';
import { failuresOf, formatDifferences, indented, largestGapIn, type Verdict, verdictOf } from './verdict.js';
import type { Workspace } from './workspace.js';

/** Into how many pieces a job's longest split is cut. An odd prime keeps the cuts off any round pattern in the input. */
const PIECES = 7;

/** What one factor changed. The report is empty if it changed nothing. */
type Change = Pick<Verdict, 'differences' | 'failures' | 'report'>;

/** Runs a job in ways that a cluster may choose at any time, and names those that change its output or counters. */
export async function shake(side: Side, options: Options, workspace: Workspace): Promise<Verdict> {
  const run = (label: string, shaking?: Shaking): Promise<Run> => runSide(side, workspace, options, label, shaking);
  const plain = await run('as it is');
  if (plain.failure !== undefined)
    return verdictOf('The job failed, so there is nothing to shake.', failuresOf([{ ...plain, label: side.label }]));

  const seen: Difference[][] = [];
  let records = 0;
  const change = (...runs: Run[]): Change => {
    const failed = failuresOf(runs);
    if (failed.report) return { ...failed, differences: [] };
    const comparison = compareOutputs(runs, options, workspace);
    seen.push(comparison.differences);
    records ||= comparison.records;
    const all = [...comparison.differences, ...counterDifferences(userCounters(runs))];
    const differences = all.filter((each) => !isAccepted(each, options));
    const labels = runs.map(({ label }) => label);
    return { differences, failures: [], report: differences.length > 0 ? formatDifferences(labels, differences) : '' };
  };

  const changes = new Map<string, Change>();
  const notes = [...plain.notes];
  let shaking: Shaking = { all: {}, byJob: plain.jobs.map(smallerSplits) };
  // A combiner does the most harm where there are several map tasks, and hides the order of the values.
  let reference = await run('with smaller splits', shaking);
  const onSplits = change(plain, reference);
  const uncut = [...plain.jobs.keys()].filter(
    (i) => longestSplitOf(reference.jobs[i]) >= longestSplitOf(plain.jobs[i]),
  );
  if (onSplits.report || uncut.length < plain.jobs.length) changes.set('the splits', onSplits);
  for (const i of onSplits.report ? [] : uncut) {
    const which = plain.jobs.length > 1 ? ` of job ${i + 1}` : '';
    notes.push(`The longest split${which} could not be cut, so a dependence on the splits may not show.`);
  }
  if (reference.failure !== undefined) [reference, shaking] = [plain, { all: {}, byJob: [] }];

  const shaken = (all: Properties): Shaking => ({ ...shaking, all: { ...shaking.all, ...all } });
  if (plain.jobs.some(({ hasCombiner }) => hasCombiner)) {
    const [never, twice] = ['0', '2'].map((passes) => shaken({ 'dualmr.combine.passes': passes }));
    const without = await run(`${reference.label}, never combining`, never);
    let onCombiner = change(reference, without);
    if (!onCombiner.report) onCombiner = change(reference, await run(`${reference.label}, combining twice`, twice));
    changes.set('the number of combiner passes', onCombiner);
    if (without.failure === undefined) [reference, shaking] = [without, never];
  }
  const reversed = await run(`${reference.label}, values reversed`, shaken({ 'dualmr.values.reversed': 'true' }));
  changes.set('the order of values', change(reference, reversed));

  const findings = {
    ...findingsOf(changes),
    records,
    notes,
    largestGap: largestGapIn(seen.flat()),
    counters: userCounters([plain]),
  };
  const factors = [...changes].filter(([, { report }]) => report).map(([factor]) => factor);
  if (factors.length > 0)
    return verdictOf(`The result depends on ${new Intl.ListFormat('en-GB').format(factors)}.`, findings);
  if (plain.jobs.length === 0) return verdictOf('The driver ran no job, so there is nothing to shake.');
  if (records === 0) return verdictOf(`The job has no output. ${adviceOnNoOutput([plain])}`);
  const verdict =
    uncut.length > 0 ? 'Stable, as far as it could be shaken.' : 'Stable: every run gave the same output.';
  const gap = options.tolerance === undefined ? '' : ` The largest gap is ${showGap(findings.largestGap ?? 0)}.`;
  return verdictOf(verdict + gap, { ...findings, equal: true });
}

function findingsOf(changes: Map<string, Change>): Change {
  const all = [...changes];
  return {
    differences: all.flatMap(([factor, { differences }]) => differences.map((each) => ({ ...each, factor }))),
    failures: all.flatMap(([, { failures }]) => failures),
    report: all
      .map(([factor, { report }]) =>
        report ? `Depends on ${factor}:\n${indented(report)}` : `Unaffected by ${factor}.\n`,
      )
      .join(''),
  };
}

/** The new API takes a size, and the old a count. */
function smallerSplits(job: JobSummary): Properties {
  const size = Math.max(1, Math.ceil(longestSplitOf(job) / PIECES));
  const total = job.splits.reduce((sum, { length }) => sum + length, 0);
  return { [MAX_SPLIT_SIZE]: `${size}`, 'mapreduce.job.maps': `${Math.max(1, Math.ceil(total / size))}` };
}

function longestSplitOf(job: JobSummary | undefined): number {
  return job?.splits.reduce((longest, { length }) => Math.max(longest, length), 0) ?? 0;
}
