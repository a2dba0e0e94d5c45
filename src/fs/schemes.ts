import type { Configuration } from '../conf/configuration.js';
import { IOException } from '../java-base/errors.js';
import type { FileSystem } from './file-system.js';
import type { Path } from './path.js';
import { pluggedIn } from './plug-ins.js';

type FileSystemFactory = (root: string, conf: Configuration) => FileSystem;

export const S3_SCHEMES: readonly string[] = ['s3a', 's3', 's3n'];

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
  const factory = factoryOf(scheme, conf);
  const authority = path.authority || (scheme === defaultScheme ? defaultAuthority : '');
  if (!factory && scheme === 'viewfs') throw viewFsRefusal(authority, conf);
  if (!factory) {
    throw new IOException(
      `No FileSystem for scheme "${scheme}". There are: ${[...factories.keys()].join(', ')}. ` +
        `fs.${scheme}.impl can name one of your own.`,
    );
  }
  const fileSystem = factory(`${scheme}://${authority}/`, conf);
  fileSystem.foundWith = conf;
  return fileSystem;
}

function factoryOf(scheme: string, conf: Configuration): FileSystemFactory | undefined {
  const name = conf.getTrimmed(`fs.${scheme}.impl`);
  if (!name) return factories.get(scheme);
  if (name.endsWith('.S3AFileSystem')) return factories.get('s3a');
  return pluggedIn(scheme, name) ?? factories.get(scheme);
}

function viewFsRefusal(table: string, conf: Configuration): IOException {
  const links = conf.getPropsWithPrefix(`fs.viewfs.mounttable.${table || 'default'}.link.`);
  return new IOException(
    `viewfs://${table} is a table of mounts, which dualmr does not follow. ` +
      'Give the hdfs:// paths that the mounts lead to, and set -fs to one of those clusters.' +
      Array.from(links, ([mount, target]) => `\n  ${mount} is ${target}`).join(''),
  );
}
