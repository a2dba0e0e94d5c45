import type { Path } from '../../../fs/index.js';

/** A page's files have no links. */
export function realPath(path: Path): Path {
  return path;
}
