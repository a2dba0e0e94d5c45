import { Outcome } from '../util/unheard.js';
import type { Configurable } from './configurable.js';
import { Configuration } from './configuration.js';
import { GenericOptionsParser } from './generic-options.js';

/** A program that takes Hadoop's generic options. */
export interface Tool extends Configurable {
  /** Does the work with the remaining arguments, and returns the exit code. */
  run(args: string[]): number | Promise<number>;
}

/** Starts a {@link Tool}. */
export class ToolRunner {
  /** Gives the tool a new Configuration with the generic options applied, and runs it. */
  static run(tool: Tool, args: readonly string[]): Promise<number>;
  /** Applies the generic options to `conf`, gives it to the tool, and runs it. */
  static run(conf: Configuration | null, tool: Tool, args: readonly string[]): Promise<number>;
  static run(...parameters: unknown[]): Promise<number> {
    const [args, tool, conf] = parameters.reverse() as [string[], Tool, (Configuration | null)?];
    // A tool may end the process itself, so only its exit code counts.
    const outcome = new Outcome(`The tool ${tool?.constructor.name}`, false);
    const ended = runTool(tool, args, conf).then((code) => {
      outcome.end(!code);
      return code;
    });
    return outcome.tell(ended);
  }

  /** Prints the generic options to stderr. */
  static printGenericCommandUsage(): void {
    console.error('Generic options: -D name=value, -conf FILE, -fs URI, -files LIST, -archives LIST');
  }
}

async function runTool(tool: Tool, args: string[], conf?: Configuration | null): Promise<number> {
  const parser = new GenericOptionsParser(conf ?? ownConfiguration(tool) ?? new Configuration(), args);
  tool.setConf(parser.getConfiguration());
  return tool.run(parser.getRemainingArgs());
}

function ownConfiguration(tool: Tool): Configuration | undefined {
  try {
    return tool.getConf();
  } catch {
    // A Configured that has none yet throws.
    return undefined;
  }
}
