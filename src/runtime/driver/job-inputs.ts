import type { Configuration } from '../../conf/index.js';
import type { Path } from '../../fs/index.js';
import { cacheEntries } from '../cache/entries.js';
import { getInputPaths } from '../formats/input/input-files.js';
import type { InputSplit } from '../model/split.js';

/** What a job is known to read: the paths that it names, its cache, and the files of its splits. */
export function inputsOf(conf: Configuration, splits: InputSplit[]): Path[] {
  const paths = [
    ...getInputPaths(conf),
    ...cacheEntries(conf).map(({ path }) => path),
    ...splits.flatMap((split) => split.fileRanges?.() ?? []).map((range) => range.getPath()),
  ];
  return [...new Map(paths.map((path) => [`${path}`, path])).values()];
}
