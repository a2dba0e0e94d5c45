/**
 * What the layers below the runtime know of the running task. `Text.toString()` and `FileSystem.create()` have no
 * parameter to pass a task in, so it is kept here. A thread runs one task at a time.
 */
export interface TaskScope {
  /** Fails the task, even if its code catches the error. */
  fail(error: unknown): void;
  /** Is set if bytes that are not UTF-8 are to read as U+FFFD, and is told how often they do. */
  replaced?(count: number): void;
  /** Is told of each file that is opened to write. */
  opened?(file: string, output: { readonly closed: boolean; close(): void }): void;
  /** Shows that the task is alive. */
  progress?(): void;
  /** For each output folder in an object store, the attempt's work folder on the local disk. */
  stagedFolders?: Map<string, string>;
  /** With cache files: the driver's working directory, which the process may have left, and each file by its alias. */
  cache?: { workingDirectory: string; aliases: ReadonlyMap<string, string> };
}

let running: TaskScope | undefined;

export function taskScope(): TaskScope | undefined {
  return running;
}

export function setTaskScope(task: TaskScope | undefined): void {
  running = task;
}
