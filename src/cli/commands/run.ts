import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { addJobOptions } from '../job-options.js';
import { runMain } from '../run-main.js';

/** The suffix is required so that `--trace job.ts`, with the name forgotten, cannot overwrite the job. */
function parseTraceFile(file: string): string {
  if (!/\.html?$/i.test(file)) throw new InvalidArgumentError('The name of a trace must end in .html.');
  if (statSync(dirname(file), { throwIfNoEntry: false })?.isDirectory()) return resolve(file);
  throw new InvalidArgumentError(`There is no folder ${dirname(file)}.`);
}

export function define(command: Command): void {
  addJobOptions(command);
  command
    .description(
      'Runs the main(args) that a file exports. Options come before the file; all after it reaches main untouched.',
    )
    .argument('<job>', 'a TypeScript or JavaScript file')
    .argument('[args...]', 'the arguments of main')
    .option('--trace <file.html>', 'write a page that steps through a sample of the run', parseTraceFile)
    .passThroughOptions()
    .addHelpText('after', '\nExample:\n  dualmr run -D mapreduce.job.reduces=2 word-count.ts input output')
    .action(async (job: string, args: string[], { trace }: { trace?: string }) => {
      if (trace) (await import('../../playground/trace-file.node.js')).traceTo(trace, [job, ...args].join(' '));
      const code = await runMain(job, args);
      if (code !== 0) process.exitCode = code;
    });
}
