import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { defines, type Properties, writeSiteFiles } from '../scripts/hadoop/index.js';
import type { Program, Setting } from './program.js';
import { compile, fromRoot } from './standalone.js';

/** The start of a `dualmr` command line. */
export const DUALMR = [process.execPath, fromRoot('dist/cli.js')];

/** A job file, by its path in the repository, under `dualmr run`. */
export function cli(label: string, job: string): Program {
  return {
    engine: 'dualmr',
    label,
    command: async (setting) => ({
      argv: [...DUALMR, 'run', ...defines(propertiesOf(setting)), fromRoot(job), ...setting.inputs, setting.output],
    }),
  };
}

/** The same under `--trace`. */
export function traced(program: Program): Program {
  return {
    ...program,
    label: `${program.label}, traced`,
    async command(setting) {
      const { argv } = await program.command(setting);
      return { argv: argv.toSpliced(DUALMR.length + 1, 0, '--trace', join(setting.scratch, 'trace.html')) };
    },
  };
}

/** A job file compiled beforehand and called by a plain Node program, with itself as the job's jar. */
export function library(label: string, job: string): Program {
  return {
    engine: 'dualmr',
    label: `${label}, library`,
    async command(setting) {
      const jar = pathToFileURL(await compile(job)).href;
      // The property that `setJar` sets, given here so that the job files need no second driver.
      await writeSiteFiles(setting.scratch, { ...propertiesOf(setting), 'mapreduce.job.jar': jar });
      return {
        argv: [process.execPath, await compile('bench/standalone/library.ts'), jar, ...setting.inputs, setting.output],
        env: { DUALMR_CONF_DIR: setting.scratch },
      };
    },
  };
}

/** A job's files: on the new API, and on the old. */
export type JobPair = [string, string];

export const COUNT: JobPair = [
  'examples/word-count/word-count.mapreduce.ts',
  'examples/word-count/word-count.mapred.ts',
];
export const SORT: JobPair = ['test/jobs/sort.ts', 'bench/jobs/sort.mapred.ts'];

/** The files of a job that lie side by side in `jobs/`. */
export const jobPair = (name: string): JobPair => [`bench/jobs/${name}.ts`, `bench/jobs/${name}.mapred.ts`];

export const bothApis = ([newApi, oldApi]: JobPair, way = cli): Program[] => [
  way('new API', newApi),
  way('old API', oldApi),
];

/** Both APIs by the command, and one by the library, which differs from the command only in how a job starts. */
export const threeWays = (job: JobPair): Program[] => [...bothApis(job), library('new API', job[0])];

/** The job's properties, and the number of task slots if one was chosen. dualmr gets no tuning. */
export function propertiesOf({ properties, slots }: Setting): Properties {
  return slots === undefined ? properties : { ...properties, 'dualmr.task.slots': slots };
}
