import type { Command } from 'commander';
import { addJobOptions } from '../job-options.js';
import { runMain } from '../run-main.js';

export function define(command: Command): void {
  addJobOptions(command);
  command
    .description(
      'Runs the main(args) that a file exports. Options come before the file; all after it reaches main untouched.',
    )
    .argument('<job>', 'a TypeScript or JavaScript file')
    .argument('[args...]', 'the arguments of main')
    .passThroughOptions()
    .addHelpText('after', '\nExample:\n  dualmr run -D mapreduce.job.reduces=2 word-count.ts input output')
    .action(async (job: string, args: string[]) => {
      const code = await runMain(job, args);
      if (code !== 0) process.exitCode = code;
    });
}
