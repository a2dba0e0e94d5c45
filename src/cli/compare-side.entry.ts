// Runs one side of a comparison: `node compare-side.js REQUEST.json SUMMARY.json`.
import { readFileSync, writeFileSync } from 'node:fs';
import '../entries/both-apis.js';
import type { JobSummary, Request, Summary } from '../compare/protocol.js';
import { Configuration } from '../conf/index.js';
import { warmUp } from '../runtime/engines/process/pool.js';
import { getOutputPath } from '../runtime/formats/output-files.js';
import { type JobRun, submittedJobs } from '../runtime/job/job-run.js';
import { failureOf } from '../runtime/task/failure.js';
import { runMain } from './run-main.js';

/** The groups that the runtime keeps. Their counts depend on splits and spills, and some on the API. */
const BUILT_IN = /^(org\.apache\.hadoop\.mapred(uce)?|dualmr)\./;

function summaryOf({ plan }: JobRun): JobSummary {
  const output = getOutputPath(plan.conf);
  return {
    output: output?.pathname,
    scheme: output?.getFileSystem(plan.conf).makeQualified(output).scheme,
    places: plan.reduces === 0 ? plan.maps.map(({ place }) => place) : undefined,
    longestSplit: plan.maps[0]?.length ?? 0,
    hasCombiner: plan.reduces > 0 && plan.conf.getCombinerClass() !== null,
  };
}

function userCounters(jobs: JobRun[]): Summary['counters'] {
  const sums = new Map<string, bigint>();
  for (const [group, name, value] of jobs.flatMap((job) => job.counters.values())) {
    const label = `${group} / ${name}`;
    if (!BUILT_IN.test(group)) sums.set(label, (sums.get(label) ?? 0n) + BigInt(value));
  }
  return Object.fromEntries([...sums].map(([label, sum]) => [label, `${sum}`]));
}

warmUp();
const [requestFile, summaryFile] = process.argv.slice(2);
const { file, args, settings }: Request = JSON.parse(readFileSync(requestFile, 'utf8'));
const jobs: JobRun[] = [];
let error: string | undefined;
Configuration.programSettings = settings;
submittedJobs.subscribe((job) => jobs.push(job));
// A driver may end the process itself.
process.on('exit', () => {
  const summary: Summary = { error, jobs: jobs.map(summaryOf), counters: userCounters(jobs) };
  writeFileSync(summaryFile, JSON.stringify(summary));
});
try {
  const code = await runMain(file, args);
  if (code !== 0) process.exitCode = code;
} catch (thrown) {
  error = failureOf(thrown).message;
  process.exitCode = 1;
}
