import type { Configuration } from '../../../conf/index.js';
import type { FileStatus } from '../../../fs/index.js';
import { IllegalArgumentException } from '../../../java-base/errors.js';
import { confOf, type JobSettings } from '../../model/job-settings.js';
import { FileSplit, LineRangeSplit } from '../../model/split.js';
import { checkSplitCount } from './file-splits.js';
import { LineScanner } from './line-scanner.js';
import { openText } from './text-stream.js';

export const LINES_PER_MAP = 'mapreduce.input.lineinputformat.linespermap';

/** Sets the lines in each split. */
export function setNumLinesPerSplit(job: JobSettings, lines: number): void {
  confOf(job).setInt(LINES_PER_MAP, lines);
}

/** The lines in each split, by default 1. */
export function getNumLinesPerSplit(job: JobSettings): number {
  return confOf(job).getInt(LINES_PER_MAP, 1);
}

/** Cuts a file after every `lines` lines. */
export function getSplitsForFile(file: FileStatus, conf: Configuration, lines: number): FileSplit[] {
  if (lines < 1) throw new IllegalArgumentException(`${LINES_PER_MAP} must be at least 1, not ${lines}.`);
  const path = file.getPath();
  const { stream, seekable } = openText(path, conf);
  const scanner = new LineScanner(stream, 0, undefined, 0);
  const splits: FileSplit[] = [];
  try {
    for (let start = 0; scanner.scan(); start = scanner.position) {
      for (let taken = 1; taken < lines && scanner.scan(); ) taken++;
      const length = scanner.position - start;
      // A FileSplit owns the lines that start in (start, end], hence the shift. Shifted to 0, it would own the first too.
      if (!seekable || start === 1) splits.push(new LineRangeSplit(path, start, length));
      else splits.push(start === 0 ? new FileSplit(path, 0, length - 1) : new FileSplit(path, start - 1, length));
      checkSplitCount(splits.length, `Splits of ${lines} lines`, LINES_PER_MAP);
    }
  } finally {
    stream.close();
  }
  return splits;
}

/** The splits of NLineInputFormat. */
export function cutByLines(conf: Configuration, files: FileStatus[]): FileSplit[] {
  return files.flatMap((file) => getSplitsForFile(file, conf, getNumLinesPerSplit(conf)));
}
