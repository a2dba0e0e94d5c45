import type { Command } from 'commander';
import type { JavaOptions } from '../port/run/java-job.js';

export type { JavaOptions };

/** Gathers the values of an option that may be repeated. */
export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Gives a command the options that say how Java is read. */
export function addJavaOptions(command: Command): void {
  command
    .option('--sources <jar or folder>', "for Java: a library's sources; may be repeated", repeated)
    .option(
      '--module <class=file.ts>',
      'for Java: a TypeScript class to use for a Java class; may be repeated',
      repeated,
    )
    .option('--encoding <name>', 'for Java: the encoding of files that have no byte order mark (default: utf-8)');
}

/** Those options again, for another run of the command. */
export function javaArguments({ sources = [], module = [], encoding }: JavaOptions): string[] {
  return [
    ...sources.map((each) => `--sources=${each}`),
    ...module.map((each) => `--module=${each}`),
    ...(encoding ? [`--encoding=${encoding}`] : []),
  ];
}
