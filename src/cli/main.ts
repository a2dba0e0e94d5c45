import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { packageFile } from '../util/package-file.node.js';
import { describeError } from './describe-error.js';

const SUMMARIES: Record<string, string> = {
  init: 'make a project with a job, sample input and a test',
  run: 'run a job written in TypeScript or JavaScript',
  streaming: 'run a job whose mapper and reducer are programs in any language',
  cat: 'print files or an output folder as text',
  splits: 'show how each API would cut files into splits',
  migrate: 'rewrite jobs from the old API to the new',
  compare: "run two jobs and compare their output, or shake one job's assumptions",
  port: 'translate Java jobs to TypeScript',
  diff: 'show the counterpart of a class, method or property in the other API',
  playground: 'serve the playground, where both APIs run side by side',
};

const USAGE_ERROR = 2;

/** Runs the command line, loading only the subcommand that it names. */
export async function main(args: string[]): Promise<void> {
  const program = new Command('dualmr')
    .description("Hadoop MapReduce's old and new APIs, on one runtime with no JVM.")
    .version(JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version)
    .enablePositionalOptions()
    .exitOverride();
  const wanted = args[0] === 'help' ? args[1] : args[0];
  try {
    for (const [name, summary] of Object.entries(SUMMARIES)) {
      const command = program.command(name).summary(summary);
      if (name === wanted) (await import(`./commands/${name}.ts`)).define(command);
    }
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : USAGE_ERROR;
    else {
      console.error(describeError(error));
      process.exitCode = 1;
    }
  }
}
