import type { Configuration } from '../../conf/index.js';
import type { Path } from '../../fs/index.js';
import { addToCache, type CacheSource, type CacheUri, cacheUris, localPaths, setCache } from './entries.js';

/**
 * Puts side files in each task's working directory, under their names or the alias after `#`.
 *
 * @example
 * ```ts
 * DistributedCache.addCacheFile('lists/stop-words.txt#stop', conf);
 * // In a task:
 * readFileSync('stop', 'utf8');
 * ```
 */
export class DistributedCache {
  /** Adds a file or a folder. */
  static addCacheFile(uri: CacheSource, conf: Configuration): void {
    addToCache(conf, 'files', uri);
  }

  /** Adds a zip, jar, tar, tgz or tar.gz file, which tasks see as a folder. */
  static addCacheArchive(uri: CacheSource, conf: Configuration): void {
    addToCache(conf, 'archives', uri);
  }

  /** Replaces the files. */
  static setCacheFiles(uris: CacheSource[], conf: Configuration): void {
    setCache(conf, 'files', uris);
  }

  /** Replaces the archives. */
  static setCacheArchives(uris: CacheSource[], conf: Configuration): void {
    setCache(conf, 'archives', uris);
  }

  /** The files as they were added, or null. */
  static getCacheFiles(conf: Configuration): CacheUri[] | null {
    return cacheUris(conf, 'files');
  }

  /** The archives as they were added, or null. */
  static getCacheArchives(conf: Configuration): CacheUri[] | null {
    return cacheUris(conf, 'archives');
  }

  /** The files on the running task's own disk, under their original names, or null. */
  static getLocalCacheFiles(conf: Configuration): Path[] | null {
    return localPaths(conf, 'files');
  }

  /** The folders into which the running task's archives were unpacked, or null. */
  static getLocalCacheArchives(conf: Configuration): Path[] | null {
    return localPaths(conf, 'archives');
  }

  /** Accepted as in Hadoop. Aliases are always created. */
  static createSymlink(_conf: Configuration): void {}
}
