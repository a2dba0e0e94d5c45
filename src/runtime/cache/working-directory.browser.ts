import type { Path } from '../../fs/index.js';
import { IOException } from '../../java-base/errors.js';
import type { Task } from '../model/task.js';
import type { CacheEntry } from './entries.js';

/** A browser has no directory to enter, and its files stay where they are. */
export function enterWorkingDirectory(_task: Task, _scratch: Path, entries: CacheEntry[]): string[] {
  return entries.map(({ kind, path }) => {
    if (kind === 'archives')
      throw new IOException(`${path} cannot be unpacked in a browser. Add its files one by one.`);
    return path.toString();
  });
}
