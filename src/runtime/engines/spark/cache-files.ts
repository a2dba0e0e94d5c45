import type { Configuration } from '../../../conf/index.js';
import { Path } from '../../../fs/index.js';
import { CACHE_KINDS, type CacheEntry, cacheEntries, setCache } from '../../cache/entries.js';
import type { Shipped } from './protocol.js';
import { filesBelow } from './runtime-files.js';

/** The cache entries that are on the driver's disk. Workers fetch the others themselves. */
export function cacheFilesToShip(conf: Configuration): Shipped[] {
  return CACHE_KINDS.flatMap((kind) =>
    cacheEntries(conf, [kind]).flatMap((entry, i) =>
      entry.path.scheme === 'file' ? filesBelow(entry.path.pathname, shippedName(entry, i)) : [],
    ),
  );
}

/** Points those entries at the copies that Spark has put in `folder`. */
export function useShippedCacheFiles(conf: Configuration, folder: string): void {
  for (const kind of CACHE_KINDS) {
    const sources = cacheEntries(conf, [kind]).map((entry, i) => {
      const path =
        entry.path.scheme === 'file' ? new Path('file:///', `${folder}/${shippedName(entry, i)}`) : entry.path;
      return { ...path.toUri(), getFragment: (): string | null => entry.fragment };
    });
    if (sources.length > 0) setCache(conf, kind, sources);
  }
}

function shippedName({ kind, path }: CacheEntry, index: number): string {
  return `${kind}-${index}/${path.getName()}`;
}
