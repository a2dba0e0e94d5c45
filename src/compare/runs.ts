import { existsSync, readdirSync, readFileSync, readlinkSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Configuration } from '../conf/index.js';
import { SET_BY_COMMAND } from '../conf/property-store.js';
import { secretNames } from '../conf/secrets.js';
import { sweepDead } from '../runtime/engines/scratch.node.js';
import { runChild } from './child.js';
import type { JobSummary, Request, Shaking, Summary } from './protocol.js';
import { OUTPUT, type Result } from './results.js';
import type { Side } from './sides.js';
import type { Workspace, Written } from './workspace.js';

export interface Run extends Result, Written {
  jobs: JobSummary[];
  /** Why its output cannot be trusted, if it cannot. */
  failure: string | undefined;
  /** The end of what it printed, unless a job has told why it failed. */
  log: string;
}

export interface RunOptions {
  args: readonly string[];
  /** The seconds that each run may take. */
  timeout?: number;
}

const FATES: Record<Exclude<JobSummary['state'], 'SUCCEEDED'>, string> = {
  FAILED: 'failed',
  KILLED: 'was killed',
  RUNNING: 'was still running when the driver ended',
  REFUSED: 'could not be submitted',
};

/** Runs a side once, in a process of its own. */
export async function runSide(
  side: Side,
  workspace: Workspace,
  { args, timeout }: RunOptions,
  label: string = side.label,
  shaking: Shaking = { all: {}, byJob: [] },
): Promise<Run> {
  const output = workspace.prepare();
  const fill = (text: string): string => text.replaceAll(OUTPUT, () => output);
  // The request is a file, so S3's keys go in the environment, and their properties refer to that.
  const secrets = secretNames(new Configuration());
  const hidden: Record<string, string> = {};
  const settings: Request['settings'] = [
    ...Configuration.programSettings.map(([name, setting], i): Request['settings'][0] => {
      if (!secrets.has(name)) return [name, { ...setting, value: fill(setting.value) }];
      hidden[`DUALMR_SECRET_${i}`] = setting.value;
      return [name, { ...setting, value: `\${env.DUALMR_SECRET_${i}}` }];
    }),
    ['fs.defaultFS', { value: workspace.defaultFs, source: SET_BY_COMMAND }],
    ['dualmr.quiet', { value: 'true', source: SET_BY_COMMAND }],
  ];
  const folder = workspace.newFolder();
  const summaryFile = join(folder, 'summary.json');
  const command = side.commandFor({ args: args.map(fill), settings, shaking }, summaryFile, folder);

  console.error(`Running ${label}`);
  const { problem, log } = await runChild({ ...command, env: { ...command.env, ...hidden } }, timeout);
  const summary: Summary | undefined = existsSync(summaryFile)
    ? JSON.parse(readFileSync(summaryFile, 'utf8'))
    : undefined;
  if (!summary) {
    removeLinksInto(folder);
    sweepDead();
  }

  const jobs = summary?.jobs ?? [];
  const failure = summary ? (failureIn(summary) ?? problem) : (problem ?? 'it ended without a word on its jobs');
  const written = workspace.collect(jobs);
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  // A driver may have moved its jobs' files, or have copied those of a job that ran elsewhere.
  const tasks = Math.max(written.files.size, ...jobs.flatMap(({ reduces, splits }) => [reduces, splits.length]));
  return { ...written, label, jobs, tasks, failure, log: jobs.some(({ cause }) => cause) ? '' : log };
}

/** What a driver makes of a job's failure does not count: it may ignore it. */
function failureIn({ error, jobs }: Summary): string | undefined {
  for (const [i, { name, state, cause }] of jobs.entries()) {
    if (state === 'SUCCEEDED') continue;
    const why = cause ?? error;
    return `job ${i + 1}${name ? ` (${name})` : ''} ${FATES[state]}${why ? `: ${why}` : ''}`;
  }
  return error;
}

/** Hadoop's local runner links cache files into the working directory, and cannot remove them if it is killed. */
function removeLinksInto(folder: string): void {
  for (const entry of readdirSync('.', { withFileTypes: true }))
    if (entry.isSymbolicLink() && readlinkSync(entry.name).startsWith(folder)) rmSync(entry.name);
}
