import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { Configuration } from '../../conf/index.js';
import { SET_BY_COMMAND } from '../../conf/property-store.js';
import { OVERWRITE } from '../../runtime/driver/overwrite/replacement.js';
import { addJavaOptions, type JavaOptions } from '../java-options.js';
import { addJobOptions } from '../job-options.js';
import { runMain } from '../run-main.js';
import { hintAtStrayDefinitions } from '../stray-definitions.js';

/** The suffix is required so that `--trace job.ts`, with the name forgotten, cannot overwrite the job. */
function parseTraceFile(file: string): string {
  if (!/\.html?$/i.test(file)) throw new InvalidArgumentError('The name of a trace must end in .html.');
  if (statSync(dirname(file), { throwIfNoEntry: false })?.isDirectory()) return resolve(file);
  throw new InvalidArgumentError(`There is no folder ${dirname(file)}.`);
}

interface RunOptions extends JavaOptions {
  trace?: string;
  watch?: boolean;
  overwrite?: boolean;
  conf?: string;
}

async function run(job: string, args: string[], options: RunOptions): Promise<void> {
  const { trace, watch, overwrite, conf } = options;
  if (watch && !(await import('../watch/watched-run.js')).joinWatcher())
    return (await import('../watch/watch.js')).runOnChanges(job, options, conf ? [resolve(conf)] : []);
  if (watch || overwrite) Configuration.programSettings.push([OVERWRITE, { value: 'true', source: SET_BY_COMMAND }]);
  if (trace) (await import('../../playground/trace-file.node.js')).traceTo(trace, [job, ...args]);
  hintAtStrayDefinitions(job, args);
  const code = await runMain(job, args, options);
  if (code !== 0) process.exitCode = code;
}

export function define(command: Command): void {
  addJobOptions(command);
  addJavaOptions(command);
  command
    .description('Runs the main(args) of a file. Options come before the file; all after it reaches main untouched.')
    .argument('<job>', 'a TypeScript or JavaScript file, or a Java file, which is ported on the way')
    .argument('[args...]', 'the arguments of main')
    .option('--trace <file.html>', 'write a page that steps through a sample of the run', parseTraceFile)
    .option('--overwrite', "replace an earlier job's output, once the new job has succeeded")
    .option('--watch', "run again whenever the job's code or input changes; implies --overwrite")
    .passThroughOptions()
    .addHelpText(
      'after',
      '\nExamples:\n  dualmr run -D mapreduce.job.reduces=2 word-count.ts input output\n  dualmr run WordCount.java input output',
    )
    .action(run);
}
