import { Path, type PathUri } from '../../fs/index.js';

/** `Path.makeQualified(URI, Path)`: takes what the path lacks from a file system's URI and a working directory. */
export function qualifiedPath(path: Path, defaultUri: PathUri, workingDirectory: Path): Path {
  const absolute = (path.isAbsolute() ? path : new Path(workingDirectory, path)).toUri();
  const scheme = absolute.getScheme() ?? defaultUri.getScheme();
  return new Path(`${scheme}://${absolute.getAuthority() ?? defaultUri.getAuthority() ?? ''}${absolute.getPath()}`);
}
