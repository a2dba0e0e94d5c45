import type { Configuration } from '../conf/configuration.js';
import { hashBytes } from '../io/bytes/bytes.js';
import { encodeUtf8 } from '../io/bytes/utf8.js';
import { IllegalArgumentException } from '../java-base/errors.js';
import type { FileSystem } from './file-system.js';
import { fileSystemFor } from './schemes.js';

/** The parts of a path, under the names of Java's `URI`. */
export interface PathUri {
  /** Such as `file` or `webhdfs`. */
  getScheme(): string | null;
  /** The host and port. */
  getAuthority(): string | null;
  /** The path without scheme and authority. */
  getPath(): string;
  /** The whole path as text. */
  toString(): string;
}

// A scheme needs a slash after its colon, so that `12:00.log` is a file name.
const PARTS = /^(?:([a-z][a-z\d+.-]+):(?=\/)(?:\/\/([^/]*))?)?(.*)$/is;

/**
 * The name of a file or folder in any {@link FileSystem}. Text is taken as it stands, with no percent-escapes.
 *
 * @example
 * ```ts
 * new Path('webhdfs://namenode:9870/logs', '2012').getName(); // '2012'
 * ```
 */
export class Path {
  /** What stands between folder names. */
  static readonly SEPARATOR: string = '/';

  /** @internal */ readonly scheme: string;
  /** @internal */ readonly authority: string;
  /** @internal */ readonly pathname: string;

  /**
   * @param path The whole path, or the folder that `child` is relative to.
   * @param child A path relative to that folder. An absolute one replaces it.
   */
  constructor(path: string | Path | URL | PathUri, child?: string | Path) {
    const base = parse(path);
    const leaf = child === undefined ? undefined : parse(child);
    [this.scheme, this.authority] = leaf?.[0] ? leaf : base;
    this.pathname = normalize(!leaf ? base[2] : leaf[2].startsWith('/') ? leaf[2] : `${base[2]}/${leaf[2]}`);
  }

  /** The last component. */
  getName(): string {
    return this.pathname.slice(this.pathname.lastIndexOf('/') + 1);
  }

  /** The folder that holds this path, or null at the root. */
  getParent(): Path | null {
    return this.pathname === '/' ? null : new Path(this, '..');
  }

  /** This path with text added to its last component. */
  suffix(suffix: string): Path {
    return new Path(`${this}${suffix}`);
  }

  /** Whether the path starts at the root. */
  isAbsolute(): boolean {
    return this.pathname.startsWith('/');
  }

  /** The number of components. */
  depth(): number {
    return this.pathname.split('/').filter(Boolean).length;
  }

  /** The file system of this path's scheme, or the default one if it has none. */
  getFileSystem(conf: Configuration): FileSystem {
    return fileSystemFor(this, conf);
  }

  /** The same as `fileSystem.makeQualified(this)`. */
  makeQualified(fileSystem: FileSystem): Path {
    return fileSystem.makeQualified(this);
  }

  /** The scheme, authority and path apart. */
  toUri(): PathUri {
    return {
      getScheme: () => this.scheme || null,
      getAuthority: () => this.authority || null,
      getPath: () => this.pathname,
      toString: () => this.toString(),
    };
  }

  /** Orders by text. */
  compareTo(other: Path): number {
    const [a, b] = [this.toString(), other.toString()];
    return a < b ? -1 : a > b ? 1 : 0;
  }

  /** Whether `other` is a Path with the same text. */
  equals(other: unknown): boolean {
    return other instanceof Path && this.compareTo(other) === 0;
  }

  /** A hash of the text, for the keys of a HashMap. It is not Hadoop's. */
  hashCode(): number {
    const bytes = encodeUtf8(this.toString());
    return hashBytes(bytes, 0, bytes.length);
  }

  /** The path as Hadoop prints it, such as `file:/data/in`. */
  toString(): string {
    return `${this.scheme && `${this.scheme}:`}${this.authority && `//${this.authority}`}${this.pathname}`;
  }
}

function parse(path: string | Path | URL | PathUri): [scheme: string, authority: string, pathname: string] {
  if (path instanceof Path) return [path.scheme, path.authority, path.pathname];
  if (path instanceof URL) return [path.protocol.slice(0, -1), path.host, decodeURIComponent(path.pathname) || '/'];
  if (!path) {
    const given = path === '' ? 'an empty string' : path;
    throw new IllegalArgumentException(`Cannot create a Path from ${given}. Is an argument missing?`);
  }
  // A URI's text may hold escapes and a cache file's `#alias`, which are no part of the path.
  if (typeof path !== 'string') return [path.getScheme() ?? '', path.getAuthority() ?? '', path.getPath() || '/'];
  const [, scheme = '', authority = '', pathname] = PARTS.exec(path) as RegExpExecArray;
  return [scheme.toLowerCase(), authority, pathname || '/'];
}

function normalize(pathname: string): string {
  const absolute = pathname.startsWith('/');
  const kept: string[] = [];
  for (const name of pathname.split('/')) {
    if (name === '' || name === '.') continue;
    if (name !== '..') kept.push(name);
    else if (kept.length > 0 && kept.at(-1) !== '..') kept.pop();
    else if (!absolute) kept.push(name);
  }
  return absolute ? `/${kept.join('/')}` : kept.join('/') || '.';
}
