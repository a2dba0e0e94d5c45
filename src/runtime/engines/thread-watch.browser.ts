import type { TaskHost } from '../task/task.js';

/** A page cannot tell a task's timers from its own. */
export function watchedInThread<T>(host: TaskHost, run: (host: TaskHost) => Promise<T>): Promise<T> {
  return run(host);
}
