import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';

export function isJava(path: string): boolean {
  return /\.java$/i.test(path);
}

/** The files at or under some paths, each once however many links lead to it. Hidden ones are passed over. */
export function filesUnder(paths: readonly string[], isWanted: (path: string) => boolean, isDeep = true): string[] {
  const seen = new Set<string>();
  const find = (path: string): string[] => {
    const real = realpathSync.native(path);
    if (seen.has(real)) return [];
    seen.add(real);
    if (!statSync(real).isDirectory()) return [path];
    return readdirSync(path)
      .filter((name) => !name.startsWith('.'))
      .sort()
      .map((name) => join(path, name))
      .filter((entry) => {
        const stats = isDeep || isWanted(entry) ? statSync(entry, { throwIfNoEntry: false }) : undefined;
        return stats && (stats.isDirectory() ? isDeep : isWanted(entry));
      })
      .flatMap(find);
  };
  return paths.flatMap(find);
}
