import { compareOutputs, formatDifference } from './differences.js';
import { describeFailure, type Options, type Verdict } from './index.js';
import { fileCount } from './outputs.js';
import { failureIn, type Run, Runner } from './runs.js';

/** Into how many pieces the longest split is cut. An odd prime keeps the cuts off any round pattern in the input. */
const PIECES = 7;

type Properties = Record<string, string | number>;

/** Runs a job in ways that a cluster may choose at any time, and names those that change its output. */
export async function shake(file: string, { args, unordered }: Options): Promise<Verdict> {
  const runner = new Runner(args);
  const plain = await runner.run('as it is', file);
  if (failureIn(plain)) return { passed: false, report: describeFailure({ ...plain, label: file }) };
  if (fileCount(plain) === 0)
    return { passed: false, report: 'The job has no output. Is {output} where it takes its output folder?\n' };

  /** How the second run differs from the first, if it does. */
  const change = (first: Run, second: Run): string | undefined => {
    if (failureIn(second)) return describeFailure(second).replace(/^(?=.)/gm, '  ');
    const fault = compareOutputs(first, second).differences.find(({ kind }) => !unordered || kind !== 'order');
    return fault && `  - ${first.label}\n  + ${second.label}\n${formatDifference(fault, '  ')}`;
  };

  // Both APIs' formulas are capped by the block size.
  const size = Math.max(1, Math.ceil(longestSplitOf(plain) / PIECES));
  const smallSplits: Properties = { 'fs.local.block.size': size };
  const cut = await runner.run('with smaller splits', file, smallSplits);
  const onSplits = change(plain, cut);
  // A combiner does the most harm where there are several map tasks, and hides the order of the values.
  let [reference, settings]: [Run, Properties] = failureIn(cut) ? [plain, {}] : [cut, smallSplits];
  let onCombiner: string | undefined;
  const hasCombiner = plain.jobs.some((job) => job.hasCombiner);
  if (hasCombiner) {
    const [never, twice] = [0, 2].map((passes) => ({ ...settings, 'dualmr.combine.passes': passes }));
    const without = await runner.run(`${reference.label}, never combining`, file, never);
    onCombiner =
      change(reference, without) ??
      change(reference, await runner.run(`${reference.label}, combining twice`, file, twice));
    if (!failureIn(without)) [reference, settings] = [without, never];
  }
  const reversed = await runner.run(`${reference.label}, values reversed`, file, {
    ...settings,
    'dualmr.values.reversed': 'true',
  });

  const findings: [factor: string, evidence: string | undefined][] = [
    ['the order of values', change(reference, reversed)],
  ];
  const triedSplits = onSplits !== undefined || longestSplitOf(cut) < longestSplitOf(plain);
  if (triedSplits) findings.unshift(['the splits', onSplits]);
  if (hasCombiner) findings.push(['the number of combiner passes', onCombiner]);
  const factors = findings.filter(([, evidence]) => evidence).map(([factor]) => factor);
  const lines = findings.map(([factor, evidence]) =>
    evidence ? `Depends on ${factor}:\n${evidence}` : `Unaffected by ${factor}.\n`,
  );
  if (!triedSplits) lines.unshift('The longest split could not be cut, so a dependence on the splits may not show.\n');
  const verdict =
    factors.length > 0
      ? `The result depends on ${new Intl.ListFormat('en-GB').format(factors)}.`
      : 'Stable: every run gave the same output.';
  return { passed: factors.length === 0, report: `${lines.join('')}\n${verdict}\n` };
}

function longestSplitOf({ jobs }: Run): number {
  return Math.max(0, ...jobs.map(({ longestSplit }) => longestSplit));
}
