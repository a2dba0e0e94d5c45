import type { OutputStream } from '../io/streams/streams.js';
import { FileAlreadyExistsException } from '../java-base/errors.js';
import type { FileSystem } from './file-system.js';
import { Path } from './path.js';

/** A file that takes its name when it is closed. */
export interface WholeFile extends OutputStream {
  /** Drops what has been written, unless it was closed. It never throws. */
  abandon(): void;
}

/** Writes under a hidden name in the same folder, which no job would read. */
export function renamedOnClose(fileSystem: FileSystem, file: Path, overwrite: boolean): WholeFile {
  const draft = new Path(file, `../._COPYING_.${Math.random().toString(36).slice(2)}`);
  const stream = fileSystem.createUnbuffered(draft);
  let isSettled = false;
  return {
    write: (bytes, offset, length) => stream.write(bytes, offset, length),
    close(): void {
      stream.close();
      if (overwrite && fileSystem.isFile(file)) {
        // The old file, or the source of a move, is about to go, so the new one must be safe first.
        fileSystem.flushToDisk(draft, false);
        isSettled = fileSystem.delete(file, false);
      }
      if (!fileSystem.renameExactly(draft, file))
        throw new FileAlreadyExistsException(
          `File already exists: ${file}${isSettled ? `. The copy is ${draft}.` : ''}`,
        );
      isSettled = true;
    },
    abandon(): void {
      if (isSettled) return;
      isSettled = true;
      for (const step of [(): void => stream.close(), (): unknown => fileSystem.delete(draft, false)]) {
        try {
          step();
        } catch {
          // The failure that led here is the news.
        }
      }
    },
  };
}
