import { Path } from '../fs/index.js';
import { environmentVariable, systemProperty } from '../util/platform.node.js';

/** A local folder in which files are found by name, as on Java's class path. */
export interface ResourceFolder {
  readonly path: string;
  /** For a folder that holds other things too: the files that go along to another machine. */
  readonly names?: readonly string[];
}

/** What a program has put on its class path. It is plain data, which each task takes over from the driver. */
export interface ClassPath {
  readonly folders: readonly ResourceFolder[];
  /** The names given to `Configuration.addDefaultResource`. */
  readonly defaults: readonly string[];
}

let current: ClassPath = { folders: [], defaults: [] };

export function classPath(): ClassPath {
  return current;
}

export function changeClassPath(changes: Partial<ClassPath>): void {
  current = { ...current, ...changes };
}

/**
 * Adds a folder to those in which resources are found by name. Tasks see its files on every engine.
 *
 * @param base What a relative folder starts from, such as `import.meta.url`; by default the working directory.
 */
export function addToClassPath(folder: string, base?: string): void {
  const path = localPath(base ? new Path(new Path(new URL('.', base)), folder) : new Path(folder)).pathname;
  if (!current.folders.some((each) => each.path === path)) changeClassPath({ folders: [...current.folders, { path }] });
}

/** Where a resource may be, in the order of searching. As under `hadoop jar`, the configuration folders come first. */
export function placesOf(name: string): Path[] {
  const { pathname } = new Path(`./${name}`);
  if (name.startsWith('/') || /^\.\.(\/|$)/.test(pathname)) return [];
  const folders = [...configurationFolders().reverse(), ...current.folders.map(({ path }) => new Path(`file:${path}`))];
  return folders.map((folder) => new Path(folder, `./${pathname}`));
}

/** The folders of the `-site.xml` files. A later one beats an earlier one. */
export function configurationFolders(): Path[] {
  const folders = ['HADOOP_CONF_DIR', 'DUALMR_CONF_DIR'].map(environmentVariable);
  return folders.flatMap((folder) => (folder ? localPath(new Path(folder)) : []));
}

/** Configuration files are local unless they say otherwise, whatever `fs.defaultFS` is. */
export function localPath(path: Path): Path {
  return path.scheme ? path : new Path(`file:${path.isAbsolute() ? '' : `${systemProperty('user.dir')}/`}${path}`);
}
