import type { FSDataOutputStream, Path } from '../../../fs/index.js';
import { watchOutputs } from '../../../fs/streams.js';
import { IOException } from '../../../java-base/errors.js';
import { currentTask, type Task } from '../../model/task.js';
import { getOutputPath, WORK_FOLDER } from './output-files.js';

// A file that a task leaves open lacks its last bytes. Closing it for the user would not do, since a writer around
// it may hold more, so the task fails.

const openFiles = new WeakMap<Task, Map<FSDataOutputStream, Path>>();

watchOutputs((file, output) => {
  const task = currentTask();
  // A driver in the task's thread may open files of its own meanwhile, so only the job's output is watched.
  const folders = [task.conf.getRaw(WORK_FOLDER), getOutputPath(task.conf)];
  if (!folders.some((folder) => folder && `${file}`.startsWith(`${folder}/`))) return;
  (openFiles.get(task) ?? watch(task)).set(output, file);
});

function watch(task: Task): Map<FSDataOutputStream, Path> {
  const files = new Map<FSDataOutputStream, Path>();
  openFiles.set(task, files);
  task.closeAtEnd({
    close(): void {
      // What else the task closes, such as MultipleOutputs, may close some of these.
      task.closeAll();
      for (const [output, file] of files) {
        if (output.closed) continue;
        task.fail(
          new IOException(`${file} was left open, so it would lack its last bytes. Close it before the task ends.`),
        );
        output.close();
      }
    },
  });
  return files;
}
