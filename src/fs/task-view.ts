import { Path } from './path.js';

/** How relative paths on this machine read while a task with cache files runs. */
export interface TaskView {
  /** The driver's working directory, which the process may have left. */
  workingDirectory: Path;
  /** Where each cache file is, by its alias. */
  aliases: ReadonlyMap<string, string>;
}

let view: TaskView | undefined;

export function setTaskView(next: TaskView | undefined): void {
  view = next;
}

export function taskView(): TaskView | undefined {
  return view;
}

/** What a relative local path means to the running task, if that has cache files. */
export function resolveForTask(path: Path): Path | undefined {
  if (!view) return undefined;
  const [first, ...rest] = path.pathname.split('/');
  return new Path(view.workingDirectory, [view.aliases.get(first) ?? first, ...rest].join('/'));
}
