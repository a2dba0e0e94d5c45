import type { EarlyFlush, FileSystem } from '../../../fs/file-system.js';
import type { Path } from '../../../fs/index.js';
import type { Task } from '../../model/task.js';

const FLUSH_BYTES = 16 << 20;

/**
 * Output is flushed to the disk before it is published. For a large file this starts that while the task goes on, so
 * that little is left to wait for. The result is to be told the length of each write.
 */
export function earlyFlusher(task: Task, fileSystem: FileSystem, file: Path): (length: number) => void {
  let unflushed = 0;
  let flush: EarlyFlush | undefined;
  const finish = {
    close(): Promise<void> | undefined {
      const closing = flush?.close();
      flush = undefined;
      return closing;
    },
  };
  return (length) => {
    unflushed += length;
    if (unflushed < FLUSH_BYTES) return;
    unflushed = 0;
    flush ??= fileSystem.flushAhead?.(file);
    flush?.start();
    task.closeAtEnd(finish);
  };
}
