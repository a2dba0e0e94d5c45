import { appliedDefinitions } from '../conf/generic-options.js';
import type { Configuration } from '../conf/index.js';
import { submissions } from '../runtime/driver/job-run.js';

/**
 * Warns of each `-D name=value` among main's arguments that nothing has parsed: as the first job is submitted, or
 * when the program fails without one.
 */
export function hintAtStrayDefinitions(job: string, args: string[]): void {
  const definitions = args.flatMap((arg, i) => /^-D(.+=.*)/s.exec(arg === '-D' ? arg + args[i + 1] : arg)?.[1] ?? []);
  const hint = (conf?: Configuration): void => {
    for (const definition of definitions.splice(0)) {
      const name = definition.split('=')[0];
      // A driver may have a parser of its own.
      if (appliedDefinitions.has(definition) || `${name}=${conf?.getRaw(name)}` === definition) continue;
      console.warn(
        `-D ${name} is not set: after the job's file it is only an argument of main, and nothing parsed it. Put it before ${job}.`,
      );
    }
  };
  submissions.subscribe(({ conf }) => hint(conf));
  process.once('exit', (code) => code === 0 || hint());
}
