import type { Configuration } from '../conf/index.js';
import type { FileStatus, Path } from '../fs/index.js';
import { openInput } from '../runtime/formats/input/input-file.js';
import type { JobSummary } from './protocol.js';

/** What stands for the scratch output folder in a job's arguments. */
export const OUTPUT = '{output}';

/** Output to compare: a finished run's, or a folder that was there. Names are paths that start with `{output}`. */
export interface Result {
  label: string;
  files: Map<string, FileStatus>;
  /** The job that wrote each folder, as far as that is known. */
  writers: Map<string, JobSummary>;
  /** No task that wrote any of it had this number or a higher. */
  tasks: number;
}

/** The files at or under a path, named as if the path were `name`, less Hadoop's markers and checksums. */
export function filesAt(path: Path, name: string, conf: Configuration): [name: string, file: FileStatus][] {
  const fileSystem = path.getFileSystem(conf);
  const under = (status: FileStatus, own: string): [string, FileStatus][] => {
    if (status.isFile()) return [[own, status]];
    const entries = fileSystem.listStatus(status.getPath());
    const names = new Set(entries.map((entry) => entry.getPath().getName()));
    return entries
      .filter((entry) => !isBookkeeping(entry, names, conf))
      .flatMap((entry) => under(entry, `${own}/${entry.getPath().getName()}`));
  };
  return under(fileSystem.getFileStatus(path), name);
}

function isBookkeeping(entry: FileStatus, siblings: Set<string>, conf: Configuration): boolean {
  if (!entry.isFile()) return false;
  const name = entry.getPath().getName();
  const checked = /^\.(.+)\.crc$/s.exec(name)?.[1];
  if (checked === undefined) return name === '_SUCCESS';
  if (siblings.has(checked)) return true;
  // A driver that renames a file behind Hadoop's back leaves its checksums.
  const { stream, head } = openInput(entry.getPath(), conf);
  stream.close();
  return String.fromCharCode(...head).startsWith('crc\0');
}

/** A name as reports show it. */
export function shortName(name: string): string {
  return name.startsWith(`${OUTPUT}/`) ? name.slice(OUTPUT.length + 1) : name;
}

/** Whether a path is `folder` or lies under it. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}
