// Runs one side of a comparison: `node compare-side.js JOB REQUEST.json SUMMARY.json`.
import { readFileSync, writeFileSync } from 'node:fs';
import '../entries/both-apis.js';
import { INPUT_PROPERTIES, type JobSummary, type Request, type Summary } from '../compare/protocol.js';
import { Configuration } from '../conf/index.js';
import { type JobRun, submissions } from '../runtime/driver/job-run.js';
import { getOutputPath } from '../runtime/formats/output/output-files.js';
import type { JobConf } from '../runtime/model/job-conf.js';
import { warmUp } from '../runtime/slots/process/pool.js';
import { describeError } from './describe-error.js';
import { runMain } from './run-main.js';

function summaryOf([job, conf]: [JobRun, JobConf]): JobSummary {
  const name = conf.getJobName();
  if (job.state === 'DEFINE')
    return { name, state: 'REFUSED', inputs: '', splits: [], reduces: 0, hasCombiner: false, counters: [] };
  const { maps, reduces } = job.plan;
  const output = getOutputPath(conf);
  return {
    name,
    state: job.state,
    cause: job.failureInfo || undefined,
    inputs: INPUT_PROPERTIES.map((property) => conf.get(property, '')).join(),
    output: output?.getFileSystem(conf).makeQualified(output).toString(),
    splits: maps.map(({ length, place }) => ({ length, place })),
    reduces,
    hasCombiner: reduces > 0 && conf.getCombinerClass() !== null,
    counters: job.counters.values().map(([group, counter, value]) => [group, counter, `${value}`]),
  };
}

warmUp();
const [file, requestFile, summaryFile] = process.argv.slice(2);
const { args, settings, shaking }: Request = JSON.parse(readFileSync(requestFile, 'utf8'));
const jobs = new Map<JobRun, JobConf>();
let error: string | undefined;
Configuration.programSettings = settings;
submissions.subscribe(({ job, conf }) => {
  for (const [name, value] of Object.entries({ ...shaking.all, ...shaking.byJob[jobs.size] })) conf.set(name, value);
  jobs.set(job, conf);
});
// A driver may end the process itself. This goes before the runtime's listener, which kills what still runs.
process.prependListener('exit', () => {
  const summary: Summary = { error, jobs: [...jobs].map(summaryOf) };
  writeFileSync(summaryFile, JSON.stringify(summary));
});
try {
  const code = await runMain(file, args);
  if (code !== 0) process.exitCode = code;
} catch (thrown) {
  error = describeError(thrown);
  process.exitCode = 1;
}
