import type { Configuration } from '../conf/configuration.js';
import { IOException } from '../java-base/errors.js';
import type { FileSystem } from './file-system.js';
import type { Path } from './path.js';

type FileSystemFactory = (root: string, conf: Configuration) => FileSystem;

const factories = new Map<string, FileSystemFactory>();

/** Serves the paths of a scheme. The factory gets the root, such as `webhdfs://host:9870/`. */
export function registerScheme(scheme: string, factory: FileSystemFactory): void {
  factories.set(scheme, factory);
}

/** `fs.defaultFS`, which old site files give as `local` or as a bare `host:port`. */
export function defaultUriOf(conf: Configuration): string {
  const uri = conf.getTrimmed('fs.defaultFS') || 'local';
  return uri === 'local' ? 'file:///' : uri.includes('/') ? uri : `hdfs://${uri}`;
}

/** The file system of a path. What the path leaves out comes from `fs.defaultFS`. */
export function fileSystemFor(path: Pick<Path, 'scheme' | 'authority'>, conf: Configuration): FileSystem {
  const defaultUri = defaultUriOf(conf);
  const [, defaultScheme = defaultUri, defaultAuthority = ''] = /^([^:/]+):\/\/?([^/]*)/.exec(defaultUri) ?? [];
  const scheme = path.scheme || defaultScheme;
  const factory = factories.get(scheme);
  const authority = path.authority || (scheme === defaultScheme ? defaultAuthority : '');
  if (!factory && scheme === 'viewfs') throw viewFsRefusal(authority, conf);
  if (!factory) {
    throw new IOException(`No FileSystem for scheme "${scheme}". There are: ${[...factories.keys()].join(', ')}.`);
  }
  const fileSystem = factory(`${scheme}://${authority}/`, conf);
  fileSystem.foundWith = conf;
  return fileSystem;
}

function viewFsRefusal(table: string, conf: Configuration): IOException {
  const links = conf.getPropsWithPrefix(`fs.viewfs.mounttable.${table || 'default'}.link.`);
  return new IOException(
    `viewfs://${table} is a table of mounts, which dualmr does not follow. ` +
      'Give the hdfs:// paths that the mounts lead to, and set -fs to one of those clusters.' +
      Array.from(links, ([mount, target]) => `\n  ${mount} is ${target}`).join(''),
  );
}
