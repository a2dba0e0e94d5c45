// The distributed cache, as the facades use it.
export { DistributedCache } from './distributed-cache.js';
export { addToCache, type CacheSource, type CacheUri, cacheUris, localPaths, setCache } from './entries.js';
