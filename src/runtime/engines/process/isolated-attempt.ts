import { type AnyClass, forgetClasses, registerClass } from '../../../io/classes.js';
import { type AttemptResult, type AttemptSpec, runAttempt } from '../../task/attempt.js';
import { failureOf } from '../../task/failure.js';
import type { TaskHost } from '../../task/task.js';
import { evaluateBundle, exportedClasses } from './evaluate.js';
import type { Program } from './program.js';

/** Runs an attempt with the job's modules evaluated afresh, so that no static state comes over from another. */
export async function runIsolatedAttempt(
  { bundle, aliases }: Program,
  attempt: AttemptSpec,
  host: TaskHost,
): Promise<AttemptResult> {
  let classes = new Map<string, AnyClass>();
  try {
    if (bundle) classes = exportedClasses(bundle, await evaluateBundle(bundle));
    for (const [localId, exportId] of aliases) classes.set(localId, classes.get(exportId) as AnyClass);
    for (const [id, cls] of classes) registerClass(cls, id);
    return await runAttempt(attempt, host);
  } catch (error) {
    return { succeeded: false, failure: failureOf(error, "loading the job's modules") };
  } finally {
    forgetClasses(classes.keys());
  }
}
