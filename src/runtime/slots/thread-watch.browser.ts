import type { TaskHost } from '../model/task.js';

/** A page cannot tell a task's timers from its own. */
export function watchedInThread<T>(host: TaskHost, run: (host: TaskHost) => Promise<T>): Promise<T> {
  return run(host);
}
