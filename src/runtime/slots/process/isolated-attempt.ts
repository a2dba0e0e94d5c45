import { changeClassPath } from '../../../conf/class-path.js';
import { type AnyClass, forgetClasses, registerClass } from '../../../java-base/classes.js';
import { IllegalStateException } from '../../../java-base/errors.js';
import { type AttemptHost, type AttemptResult, type AttemptSpec, runAttempt } from '../../attempt/attempt.js';
import type { Chore } from '../../attempt/map/hand-over.js';
import { failureOf } from '../../model/failure.js';
import { evaluateWatched, type Watched } from './changed-statics.js';
import { exportedClasses } from './evaluate.js';
import type { Program } from './program.js';

/** The modules of the last chore, whose optimized code serves the same attempt's next. */
let helping: { id: string; loaded: Watched | undefined } | undefined;

/** Runs an attempt with the job's modules evaluated afresh, so that no static state comes over from another. */
export async function runIsolatedAttempt(
  { bundle, aliases, statics, classPath }: Program,
  attempt: AttemptSpec,
  host: AttemptHost,
): Promise<AttemptResult> {
  let classes = new Map<string, AnyClass>();
  changeClassPath(classPath);
  try {
    const { id, input } = attempt;
    const kept = input.kind === 'chore' && helping?.id === id ? helping.loaded : undefined;
    helping = undefined;
    const loaded = kept ?? (bundle && (await evaluateWatched(bundle, statics)));
    if (input.kind === 'chore') {
      if (loaded && input.prints && (!input.prints.statics || input.prints.statics !== loaded.print()))
        throw new IllegalStateException('The map task has changed static state, which its comparator may read.');
      helping = { id, loaded };
    }
    if (bundle && loaded) classes = exportedClasses(bundle, loaded.modules);
    for (const [localId, exportId] of aliases) classes.set(localId, classes.get(exportId) as AnyClass);
    for (const [classId, cls] of classes) registerClass(cls, classId);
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
  const { helpers } = host;
  const start = ({ parked, prints }: Chore): void =>
    helpers?.start({ parked, prints: prints && { ...prints, statics: loaded.print() } });
  const result = await runAttempt(attempt, { ...host, settle, helpers: helpers && { ...helpers, start } });
  // A value that was never set is the likely cause of any other failure too.
  const cause = asked ? undefined : loaded.objection()?.message;
  if (result.succeeded || !cause) return result;
  const { failure } = result;
  return {
    ...result,
    failure: { ...failure, message: `${failure.message}\n${cause}`, stack: `${failure.stack}\n${cause}` },
  };
}
