import type { Configuration } from '../conf/configuration.js';
import { IOException } from '../io/errors.js';
import type { FileSystem } from './file-system.js';
import type { Path } from './path.js';

type FileSystemFactory = (root: string, conf: Configuration) => FileSystem;

const factories = new Map<string, FileSystemFactory>();

/** Serves the paths of a scheme. The factory gets the root, such as `webhdfs://host:9870/`. */
export function registerScheme(scheme: string, factory: FileSystemFactory): void {
  factories.set(scheme, factory);
}

/** The file system of a path. What the path leaves out comes from `fs.defaultFS`. */
export function fileSystemFor(path: Pick<Path, 'scheme' | 'authority'>, conf: Configuration): FileSystem {
  const defaultUri = conf.getTrimmed('fs.defaultFS', 'file:///');
  const [, defaultScheme = defaultUri, defaultAuthority = ''] = /^([^:/]+):\/\/?([^/]*)/.exec(defaultUri) ?? [];
  const scheme = path.scheme || defaultScheme;
  const factory = factories.get(scheme);
  if (!factory) {
    throw new IOException(`No FileSystem for scheme "${scheme}". There are: ${[...factories.keys()].join(', ')}.`);
  }
  const fileSystem = factory(
    `${scheme}://${path.authority || (scheme === defaultScheme ? defaultAuthority : '')}/`,
    conf,
  );
  fileSystem.foundWith = conf;
  return fileSystem;
}
