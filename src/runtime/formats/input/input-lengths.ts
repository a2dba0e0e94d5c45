import type { Configuration } from '../../../conf/index.js';
import { joinList, splitList } from '../../../conf/values.js';
import type { Path } from '../../../fs/index.js';
import { IOException } from '../../../java-base/errors.js';
import type { FileSplit, InputSplit } from '../../model/split.js';

// Any reader takes an early end of its file for the end of its split, so the task compares the two itself.

/** The files whose splits reached past their end from the start, as a format of the user's may have it. */
const OVERSHOT = 'dualmr.input.overshot';

/** Notes at submission which splits say nothing about the length of their file. */
export function noteInputLengths(splits: InputSplit[], conf: Configuration): void {
  const farthest = new Map<string, FileSplit>();
  for (const range of splits.flatMap((split) => split.fileRanges?.() ?? [])) {
    const known = farthest.get(`${range.getPath()}`);
    if (!known || endOf(range) > endOf(known)) farthest.set(`${range.getPath()}`, range);
  }
  const overshot = [...farthest].filter(([, range]) => overshoots(range, conf)).map(([name]) => name);
  if (overshot.length > 0) conf.set(OVERSHOT, joinList(overshot));
  else conf.unset(OVERSHOT);
}

/** Throws if a file no longer holds all of the split. */
export function checkInputLengths(split: InputSplit, conf: Configuration): void {
  for (const range of split.fileRanges?.() ?? []) {
    if (overshoots(range, conf) && !splitList(conf.getRaw(OVERSHOT) ?? '').includes(`${range.getPath()}`))
      throw inputShrank(range.getPath());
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

function overshoots(range: FileSplit, conf: Configuration): boolean {
  const path = range.getPath();
  try {
    const status = path.getFileSystem(conf).getFileStatus(path);
    return status.isFile() && status.getLen() < endOf(range);
  } catch {
    // A reader that needs the file says so itself, and a split's path may only be a name.
    return false;
  }
}
