import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { maskSecrets } from '../conf/secrets.js';
import { packageFile } from '../util/package-file.node.js';
import { describeError } from './describe-error.js';

const SUMMARIES: Record<string, string> = {
  init: 'make a project with a job, sample input and a test',
  run: 'run a job written in TypeScript, JavaScript or Java',
  streaming: 'run a job whose mapper and reducer are programs in any language',
  cat: 'print files or an output folder as text',
  fs: 'list, copy, move and remove files, as hadoop fs does',
  splits: 'show how each API would cut files into splits',
  migrate: 'rewrite jobs from the old API to the new',
  compare: "run two jobs and compare their output, or shake one job's assumptions",
  port: 'translate Java jobs to TypeScript',
  test: 'run JUnit and MRUnit tests, with no JVM',
  diff: 'show the counterpart of a class, method or property in the other API',
  playground: 'serve the playground, where both APIs run side by side',
  jar: 'run Streaming as hadoop jar does, for mrjob and scripts',
  version: 'print the version of Hadoop that dualmr stands in for',
};

const USAGE_ERROR = 2;

/** A reader such as `head` may stop early. That is no failure, and no reason to leave a job or a change half done. */
function unlessReaderLeft(error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE') return;
  console.error(`Cannot write the output: ${error.message}`);
  process.exit(1);
}

/** Every user of the machine can read a command line, until the process overwrites it. */
function hideSecretsFromPs(args: string[]): void {
  const line = ['dualmr', ...args].join(' ');
  if (maskSecrets(line) !== line) process.title = maskSecrets(line);
}

/** Runs the command line, loading only the subcommand that it names. */
export async function main(args: string[]): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', unlessReaderLeft);
  hideSecretsFromPs(args);
  const program = new Command('dualmr')
    .description("Hadoop MapReduce's old and new APIs, on one runtime with no JVM.")
    .version(JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version)
    .enablePositionalOptions()
    .configureOutput({ outputError: (text, write) => write(maskSecrets(text)) })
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
      console.error(maskSecrets(describeError(error)));
      process.exitCode = 1;
    }
  }
}
