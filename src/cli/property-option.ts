import type { Command } from 'commander';
import { Configuration, GenericOptionsParser } from '../conf/index.js';
import { messageOf } from '../io/errors.js';

/** Gives `-D` to a command that reads files but runs no job. The result makes its Configuration. */
export function addPropertyOption(command: Command): () => Configuration {
  const generic: string[] = [];
  command.option('-D <name=value>', 'set a property').on('option:D', (assignment) => generic.push('-D', assignment));
  return () => {
    const conf = new Configuration();
    try {
      new GenericOptionsParser(conf, generic);
    } catch (error) {
      command.error(`error: ${messageOf(error)}`);
    }
    return conf;
  };
}
