import type { Configuration } from '../../../conf/index.js';
import { joinList, splitList } from '../../../conf/values.js';
import type { FileStatus, Path } from '../../../fs/index.js';
import { IOException } from '../../../java-base/errors.js';
import { digest } from '../../../util/digest.js';
import type { FileSplit, InputSplit } from '../../model/split.js';

// Any reader takes an early end of its file for the end of its split, so the task compares the two itself.

/** The files whose splits reached past their end from the start, as a format of the user's may have it. */
const OVERSHOT = 'dualmr.input.overshot';

/**
 * A stamp for each input file that has versions, as an S3 object does. Without them, the tasks that start after a file
 * is replaced would read the new one, and the job would join the two.
 */
const VERSIONS = 'dualmr.input.versions';
const ANY_VERSION = '';

/** Notes at submission which splits say nothing about the length of their file, and the files' versions. */
export function noteInputLengths(splits: InputSplit[], conf: Configuration): void {
  const farthest = new Map<string, FileSplit>();
  for (const range of splits.flatMap((split) => split.fileRanges?.() ?? [])) {
    const known = farthest.get(`${range.getPath()}`);
    if (!known || endOf(range) > endOf(known)) farthest.set(`${range.getPath()}`, range);
  }
  const [overshot, stamps]: string[][] = [[], []];
  for (const [name, range] of farthest) {
    const status = statusOf(range, conf);
    if (overshoots(range, status)) overshot.push(name);
    const version = status ? status.details.version : ANY_VERSION;
    if (version !== undefined) stamps.push(stampOf(range.getPath(), version));
  }
  for (const [property, items] of [
    [OVERSHOT, overshot],
    [VERSIONS, stamps],
  ] as const) {
    if (items.length > 0) conf.set(property, joinList(items));
    else conf.unset(property);
  }
}

/** Throws if a file no longer holds all of the split, or is another version. */
export function checkInputLengths(split: InputSplit, conf: Configuration): void {
  for (const range of split.fileRanges?.() ?? []) {
    const [path, status] = [range.getPath(), statusOf(range, conf)];
    const [version, stamps] = [status?.details.version, conf.getRaw(VERSIONS)];
    if (version && stamps && ![version, ANY_VERSION].some((known) => stamps.includes(stampOf(path, known))))
      throw new IOException(
        `${path} has been replaced since the job was submitted. Run the job once nothing rewrites it.`,
      );
    if (overshoots(range, status) && !splitList(conf.getRaw(OVERSHOT) ?? '').includes(`${path}`))
      throw inputShrank(path);
  }
}

export function inputShrank(file: Path): IOException {
  return new IOException(
    `${file} has become shorter since the job was submitted, so records would be lost. Run the job once nothing rewrites it.`,
  );
}

function endOf(range: FileSplit): number {
  return Number(range.getStart()) + Number(range.getLength());
}

function overshoots(range: FileSplit, status: FileStatus | undefined): boolean {
  return status?.isFile() === true && status.getLen() < endOf(range);
}

function stampOf(path: Path, version: string): string {
  return digest(`${path} ${version}`);
}

function statusOf(range: FileSplit, conf: Configuration): FileStatus | undefined {
  const path = range.getPath();
  try {
    return path.getFileSystem(conf).getFileStatus(path);
  } catch {
    // A reader that needs the file says so itself, and a split's path may only be a name.
    return undefined;
  }
}
