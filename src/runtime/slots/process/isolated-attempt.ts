import { changeClassPath } from '../../../conf/class-path.js';
import { type AnyClass, forgetClasses, registerClass } from '../../../java-base/classes.js';
import { type AttemptHost, type AttemptResult, type AttemptSpec, runAttempt } from '../../attempt/attempt.js';
import { failureOf } from '../../model/failure.js';
import { evaluateWatched, type Watched } from './changed-statics.js';
import { exportedClasses } from './evaluate.js';
import type { Program } from './program.js';

/** Runs an attempt with the job's modules evaluated afresh, so that no static state comes over from another. */
export async function runIsolatedAttempt(
  { bundle, aliases, statics, classPath }: Program,
  attempt: AttemptSpec,
  host: AttemptHost,
): Promise<AttemptResult> {
  if (attempt.input.kind === 'chore') return runAttempt(attempt, host);
  let classes = new Map<string, AnyClass>();
  changeClassPath(classPath);
  try {
    const loaded = bundle && (await evaluateWatched(bundle, statics));
    if (loaded) classes = exportedClasses(bundle, loaded.modules);
    for (const [localId, exportId] of aliases) classes.set(localId, classes.get(exportId) as AnyClass);
    for (const [id, cls] of classes) registerClass(cls, id);
    return await (loaded ? runWatched(loaded, attempt, host) : runAttempt(attempt, host));
  } catch (error) {
    return { succeeded: false, failure: failureOf(error, { location: "loading the job's modules" }) };
  } finally {
    forgetClasses(classes.keys());
  }
}

async function runWatched(loaded: Watched, attempt: AttemptSpec, host: AttemptHost): Promise<AttemptResult> {
  let asked = false;
  const settle = async (): Promise<void> => {
    await host.settle?.();
    asked = true;
    const objection = loaded.objection();
    if (objection) throw objection;
  };
  loaded.watch();
  const result = await runAttempt(attempt, { ...host, settle });
  // A value that was never set is the likely cause of any other failure too.
  const cause = asked ? undefined : loaded.objection()?.message;
  if (result.succeeded || !cause) return result;
  const { failure } = result;
  return {
    ...result,
    failure: { ...failure, message: `${failure.message}\n${cause}`, stack: `${failure.stack}\n${cause}` },
  };
}
