import type { Configuration } from '../../../conf/index.js';
import type { BlockLocation, FileStatus, Path } from '../../../fs/index.js';
import { IOException } from '../../../java-base/errors.js';
import { FileSplit } from '../../model/split.js';
import { blocksOf } from './hosts.js';

export const MIN_SPLIT_SIZE = 'mapreduce.input.fileinputformat.split.minsize';
export const MAX_SPLIT_SIZE = 'mapreduce.input.fileinputformat.split.maxsize';

/** The last split of a file may be this much longer than the others, rather than leave a sliver. */
const SLOP = 1.1;
const MAX_SPLITS = 1_000_000;

/** The choices in which the APIs, and users' subclasses, differ. */
export interface SplitRules {
  isSplitable(file: Path): boolean;
  splitSize(blockSize: number): number;
  hosts(blocks: BlockLocation[], start: number, length: number): string[];
}

export function minSplitSize(conf: Configuration): number {
  return Math.max(1, conf.getLongBytes(MIN_SPLIT_SIZE, 1));
}

export function maxSplitSize(conf: Configuration): number {
  return conf.getLongBytes(MAX_SPLIT_SIZE, Number.MAX_SAFE_INTEGER);
}

/** Cuts each file into splits. An empty file is one empty split. */
export function cutFiles(conf: Configuration, files: FileStatus[], rules: SplitRules): FileSplit[] {
  const splits: FileSplit[] = [];
  for (const file of files) {
    const [path, length] = [file.getPath(), file.getLen()];
    const size = length > 0 && rules.isSplitable(path) ? rules.splitSize(file.getBlockSize()) : length;
    checkSplitCount(splits.length + length / size, `Splits of ${size} bytes`, MIN_SPLIT_SIZE);
    const blocks = blocksOf(conf, file);
    const add = (start: number, length: number): void => {
      splits.push(new FileSplit(path, start, length, rules.hosts(blocks, start, length)));
    };
    let start = 0;
    for (; (length - start) / size > SLOP; start += size) add(start, size);
    add(start, length - start);
  }
  return splits;
}

/** Refuses more map tasks than any job needs. `property` is the one to raise. */
export function checkSplitCount(count: number, splits: string, property: string): void {
  if (count > MAX_SPLITS)
    throw new IOException(`${splits} would make more than ${MAX_SPLITS} map tasks. Raise ${property}.`);
}
