import type { Command } from 'commander';

/** The release whose bytes and commands dualmr's are checked against. Tools choose their options by it. */
const HADOOP_VERSION = '3.4.2';

export function define(command: Command): void {
  command
    .description(
      "Prints the version of Hadoop that dualmr stands in for, as hadoop version does, and then dualmr's own.",
    )
    .action(() => console.log(`Hadoop ${HADOOP_VERSION}\ndualmr ${command.parent?.version()}`));
}
