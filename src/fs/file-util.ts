import type { Configuration } from '../conf/configuration.js';
import { IOUtils } from '../io/streams/io-utils.js';
import { IOException } from '../java-base/errors.js';
import type { FileStatus } from './file-status.js';
import type { FileSystem } from './file-system.js';
import { Path } from './path.js';
import type { WholeFile } from './whole-file.js';

/** Helpers that span file systems. */
export class FileUtil {
  /** Copies a file or folder to a name, or into an existing folder. Files of the same name are replaced. */
  static copy(
    from: FileSystem,
    source: Path,
    to: FileSystem,
    target: Path,
    deleteSource: boolean,
    conf: Configuration,
  ): boolean;
  /** The same, but unless `overwrite` is set, a file in the way is an error. */
  static copy(
    from: FileSystem,
    source: Path,
    to: FileSystem,
    target: Path,
    deleteSource: boolean,
    overwrite: boolean,
    conf: Configuration,
  ): boolean;
  static copy(
    from: FileSystem,
    source: Path,
    to: FileSystem,
    target: Path,
    deleteSource: boolean,
    overwrite: boolean | Configuration,
  ): boolean {
    copyPath(from, source, to, target, { deleteSource, overwrite: overwrite !== false });
    return true;
  }

  /** The path of each status. */
  static stat2Paths(statuses: FileStatus[]): Path[] {
    return statuses.map((status) => status.getPath());
  }
}

export function copyPath(
  from: FileSystem,
  source: Path,
  to: FileSystem,
  target: Path,
  options: { deleteSource: boolean; overwrite: boolean },
): void {
  const original = from.getFileStatus(source);
  const copy = to.makeQualified(to.isDirectory(target) ? new Path(target, original.getPath().getName()) : target);
  if (`${copy}/`.startsWith(`${original.getPath()}/`))
    throw new IOException(`Cannot copy ${original.getPath()} into itself.`);

  const copyEntry = (entry: FileStatus, path: Path): void => {
    if (entry.isDirectory()) {
      to.mkdirs(path);
      for (const child of from.listStatus(entry.getPath())) copyEntry(child, new Path(path, child.getPath().getName()));
      return;
    }
    const input = from.open(entry.getPath());
    let output: WholeFile | undefined;
    try {
      output = to.createWhole(path, options.overwrite);
      IOUtils.copyBytes(input, output, 0, false);
      output.close();
    } finally {
      output?.abandon();
      input.close();
    }
  };
  copyEntry(original, copy);
  if (options.deleteSource) from.delete(original.getPath(), true);
}
