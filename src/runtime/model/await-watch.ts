import { IllegalStateException } from '../../java-base/errors.js';
import { isPromise } from '../../util/maybe-async.js';
import { currentTask } from './task.js';

type Callback = (...parameters: unknown[]) => unknown;

/**
 * Fails the task if a user's own record loop does not await these callbacks: if a later one is called, or the task
 * ends, while a promise is pending. `names` are in the order of the life cycle.
 */
export function watchCallbacks(component: object, names: string[]): void {
  const task = currentTask();
  const callbacks = component as Record<string, Callback | undefined>;
  let pending: { name: string; running: number } | undefined;
  const refuse = (): void => {
    if (!pending) return;
    const who = `${component.constructor.name}.${pending.name}`;
    throw new IllegalStateException(
      `${who} is async, but run() does not await it. Make run async, and await each callback.`,
    );
  };
  const guard = { close: refuse };

  for (const name of names) {
    const callback = callbacks[name];
    if (typeof callback !== 'function') continue;
    callbacks[name] = (...parameters) => {
      // A loop may overlap calls of one callback on purpose, as long as it awaits them all before it moves on.
      if (pending && names.indexOf(name) > names.indexOf(pending.name)) refuse();
      const result = callback.apply(component, parameters);
      if (!isPromise(result)) return result;
      pending ??= { name, running: 0 };
      task?.closeAtEnd(guard);
      const watched = pending;
      watched.running++;
      const settled = (): void => {
        if (--watched.running > 0) return;
        pending = undefined;
        task?.close(guard);
      };
      // A new promise, so that a rejection which the loop ignores is still an unhandled one.
      return Promise.resolve(result).finally(settled);
    };
  }
}
