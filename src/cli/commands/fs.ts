import type { Command } from 'commander';
import { Configuration } from '../../conf/index.js';
import { describeVerbs, runShell } from '../../shell/shell.js';
import { addModuleOption, addReadingOptions } from '../job-options.js';

const EXAMPLES = `
Examples:
  dualmr fs -ls -R s3a://bucket/logs
  dualmr fs -cp hdfs:///reports/words s3a://bucket/words`;

export function define(command: Command): void {
  addReadingOptions(command);
  addModuleOption(command);
  command
    .description('Lists, prints, copies, moves and removes files on any file system, as hadoop fs does.')
    .usage('[options] -VERB [arguments]')
    .argument('[words...]')
    // A verb looks like an option, and -h is one of its flags.
    .helpOption('--help')
    .allowUnknownOption()
    .passThroughOptions()
    .addHelpText('after', () => `\nVerbs:\n${describeVerbs()}\n${EXAMPLES}`)
    .action(async (words: string[]) => {
      process.exitCode = await runShell(words, new Configuration());
    });
}
