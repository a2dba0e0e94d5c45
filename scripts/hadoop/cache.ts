import { cachedIn, userCache } from '../../src/jvm/cache.js';

/** The folder for what only tests and the benchmark download, compile and generate. It is safe to delete. */
export const cacheFolder = userCache('dualmr-dev');

/** The cache's folder for `name` and `inputs`, which `fill` writes if it is missing. */
export function cached(name: string, inputs: unknown, fill: (folder: string) => Promise<unknown>): Promise<string> {
  return cachedIn(cacheFolder, name, inputs, fill);
}
