import { IOException } from '../../../java-base/errors.js';
import { andThen, type MaybePromise } from '../../../util/maybe-async.js';
import type { Task } from '../../model/task.js';
import { getOutputPath, WORK_FOLDER } from './output-files.js';

/**
 * Fails a task that leaves a file open, since the file would lack its last bytes. Closing it for the user would not do,
 * as a writer around it may hold more.
 */
export function unclosedFileWatch(task: Task): Task['opened'] {
  const files = new Map<{ readonly closed: boolean; close(): void }, string>();
  // What else the task closes, such as MultipleOutputs, may close some of these.
  const close = (): MaybePromise => andThen(task.closeAll(), refuseOpenFiles);
  function refuseOpenFiles(): void {
    for (const [output, file] of files) {
      if (output.closed) continue;
      task.fail(
        new IOException(`${file} was left open, so it would lack its last bytes. Close it before the task ends.`),
      );
      output.close();
    }
  }
  return (file, output) => {
    // A driver in the task's thread may open files of its own meanwhile, so only the job's output is watched.
    const folders = [task.conf.getRaw(WORK_FOLDER), getOutputPath(task.conf)];
    if (!folders.some((folder) => folder && file.startsWith(`${folder}/`))) return;
    if (files.size === 0) task.closeAtEnd({ close });
    files.set(output, file);
  };
}
