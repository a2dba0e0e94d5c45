import type { Command } from 'commander';
import { answer, overview } from '../diff/answers.js';
import { listLacking } from '../diff/hadoop-classes.js';

export function define(command: Command): void {
  command
    .description('Shows what a class, method or property is in the other API, and what differs.')
    .argument('[names...]', 'names from either API, simple or in full; without any, all classes are listed')
    .option('--lacking', "list Hadoop's public classes that dualmr does not have")
    .addHelpText(
      'after',
      '\nExamples:\n  dualmr diff JobClient\n  dualmr diff Reducer.close\n  dualmr diff map.input.file',
    )
    .action((names: string[], { lacking }: { lacking?: boolean }) =>
      console.log(lacking ? listLacking() : names.length === 0 ? overview() : names.map(answer).join('\n\n')),
    );
}
