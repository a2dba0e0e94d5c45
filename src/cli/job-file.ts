/** The file that a command is given as a job: TypeScript, JavaScript, or Java that is ported on the way. */
import { changeClassPath } from '../conf/class-path.js';
import { Configuration } from '../conf/index.js';
import { isJava } from '../port/java-files.js';
import type { JavaOptions } from '../port/run/java-job.js';
import type { ModuleExports } from '../runtime/slots/process/evaluate.js';
import { loadBundle, loadJobModule } from '../runtime/slots/process/program.js';
import { Refusal } from './describe-error.js';

/**
 * Loads a job file, and makes it the module of every job that this process submits.
 *
 * @param use `classes` if no `main` is going to run, so that what it would reach does not matter.
 */
export async function loadJobFile(
  file: string,
  options: JavaOptions,
  use: 'main' | 'classes',
  args: readonly string[] = [],
): Promise<ModuleExports> {
  if (!isJava(file)) return loadJobModule(file);
  const { javaJob } = await import('../port/run/java-job.js');
  const { bundle, kind, blockers, warnings, resources } = (await javaJob(file, options, args)).value;
  const refusal = `${file} reaches code that cannot be ported, so nothing was run.`;
  if (!bundle || (use === 'main' && kind === 'driver' && blockers.length > 0))
    throw new Refusal([...blockers, refusal].join('\n'));
  if (use === 'main' && kind === 'classes') throw new Refusal(`${file} has neither a main method nor JUnit tests.`);
  // A test that gets to what was not ported fails, and the others can still run.
  if (use === 'main') for (const line of [...blockers, ...warnings]) console.error(line);
  changeClassPath({ folders: resources });
  Configuration.hideEmptyValuesFromTasks();
  return loadBundle(bundle);
}
