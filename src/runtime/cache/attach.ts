import { Path } from '../../fs/index.js';
import type { Task } from '../model/task.js';
import { CACHE_KINDS, cacheEntries, setLocalPaths } from './entries.js';
import { enterWorkingDirectory } from './working-directory.node.js';

/** Makes the job's cache files appear under their aliases until the task ends. */
export function attachCache(task: Task, scratch: string): void {
  const conf = task.conf;
  const entries = cacheEntries(conf);
  if (entries.length === 0) return;
  const here = new Path('file:///').getFileSystem(conf).getWorkingDirectory();
  const paths = enterWorkingDirectory(task, new Path(scratch), entries);
  for (const kind of CACHE_KINDS)
    setLocalPaths(
      conf,
      kind,
      paths.filter((_, i) => entries[i].kind === kind),
    );
  task.cache = { workingDirectory: here.pathname, aliases: new Map(entries.map(({ alias }, i) => [alias, paths[i]])) };
  task.closeAtEnd({ close: () => (task.cache = undefined) });
}
