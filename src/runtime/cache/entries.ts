import type { Configuration } from '../../conf/index.js';
import { joinList, splitList } from '../../conf/values.js';
import { Path, type PathUri } from '../../fs/index.js';
import { FileNotFoundException, IllegalArgumentException } from '../../java-base/errors.js';
import { appendToList } from '../model/list-property.js';

/** Files appear beside a task as they are, and archives unpacked. */
export type CacheKind = 'files' | 'archives';
export const CACHE_KINDS: CacheKind[] = ['files', 'archives'];

/** A file for the cache, which may end in `#alias`. */
export type CacheSource = string | Path | URL | PathUri;

/** A file in the cache, with the accessors of Java's `URI`. */
export interface CacheUri extends PathUri {
  /** The alias given after `#`, or null. */
  getFragment(): string | null;
}

export interface CacheEntry {
  kind: CacheKind;
  path: Path;
  fragment: string | null;
  /** Its name in a task's working directory. */
  alias: string;
}

const listProperty = (kind: CacheKind): string => `mapreduce.job.cache.${kind}`;
const localProperty = (kind: CacheKind): string => `mapreduce.job.cache.local.${kind}`;

export function cacheEntries(conf: Configuration, kinds: CacheKind[] = CACHE_KINDS): CacheEntry[] {
  return kinds.flatMap((kind) =>
    splitList(conf.get(listProperty(kind), '')).map((text) => entryOf(conf, kind, text.trim())),
  );
}

export function setCache(conf: Configuration, kind: CacheKind, sources: CacheSource[]): void {
  store(
    conf,
    kind,
    sources.map((source) => entryOf(conf, kind, source)),
  );
}

export function addToCache(conf: Configuration, kind: CacheKind, source: CacheSource): void {
  appendToList(conf, listProperty(kind), textOf(entryOf(conf, kind, source)));
}

/** Null if there are none, as in Hadoop. */
export function cacheUris(conf: Configuration, kind: CacheKind): CacheUri[] | null {
  const uris = cacheEntries(conf, [kind]).map((entry) => ({
    ...entry.path.toUri(),
    getFragment: () => entry.fragment,
    toString: () => textOf(entry),
  }));
  return uris.length > 0 ? uris : null;
}

/** Where the running task has the entries. Null if there are none, or outside a task. */
export function localPaths(conf: Configuration, kind: CacheKind): Path[] | null {
  const paths = splitList(conf.getRaw(localProperty(kind)) ?? '').map((path) => new Path(path));
  return paths.length > 0 ? paths : null;
}

export function setLocalPaths(conf: Configuration, kind: CacheKind, paths: string[]): void {
  if (paths.length > 0) conf.set(localProperty(kind), joinList(paths));
}

/** Refuses a job whose cache names a missing file, or two files under one alias. It makes the paths absolute. */
export function checkCache(conf: Configuration): void {
  const entries = cacheEntries(conf);
  const byAlias = new Map<string, CacheEntry>();
  for (const entry of entries) {
    const { path, alias, kind } = entry;
    if (!path.getFileSystem(conf).exists(path)) throw new FileNotFoundException(`Cache file ${path} does not exist`);
    const rival = byAlias.get(alias);
    if (rival && (rival.kind !== kind || !rival.path.equals(path))) {
      throw new IllegalArgumentException(
        `The cache files ${rival.path} and ${path} would both be named ${alias}. Add #another-name to one.`,
      );
    }
    byAlias.set(alias, entry);
  }
  for (const kind of new Set(entries.map((entry) => entry.kind))) store(conf, kind, cacheEntries(conf, [kind]));
}

function entryOf(conf: Configuration, kind: CacheKind, source: CacheSource): CacheEntry {
  const [given, fragment] = partsOf(source);
  const path = given.makeQualified(given.getFileSystem(conf));
  const alias = fragment ?? path.getName();
  if (/^\.{0,2}$|\//.test(alias))
    throw new IllegalArgumentException(`The alias of the cache file ${path} must be a plain name, not "${alias}".`);
  return { kind, path, fragment, alias };
}

function partsOf(source: CacheSource): [path: Path, fragment: string | null] {
  if (source instanceof URL) return [new Path(source), decodeURIComponent(source.hash.slice(1)) || null];
  if (typeof source === 'object' && 'getFragment' in source)
    return [new Path(source), (source as CacheUri).getFragment() || null];
  const [, name, fragment = null] = /^(.*?)(?:#([^#/]+))?$/s.exec(`${source}`) as RegExpExecArray;
  return [new Path(name), fragment];
}

function textOf({ path, fragment }: CacheEntry): string {
  return fragment ? `${path}#${fragment}` : `${path}`;
}

function store(conf: Configuration, kind: CacheKind, entries: CacheEntry[]): void {
  conf.set(listProperty(kind), joinList(entries.map(textOf)));
}
