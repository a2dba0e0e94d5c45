import { existsSync, realpathSync } from 'node:fs';
import { Path } from '../../../fs/index.js';

/** A qualified path with its links followed, as far as it exists, so that a file has one name. */
export function realPath(path: Path): Path {
  const parent = path.getParent();
  if (path.scheme !== 'file' || !parent) return path;
  if (existsSync(path.pathname)) return new Path('file:///', realpathSync.native(path.pathname));
  return new Path(realPath(parent), `./${path.getName()}`);
}
