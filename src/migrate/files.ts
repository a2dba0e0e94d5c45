import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { isFile } from '../util/files.node.js';

/** Folders that hold nothing of the user's own. */
const FOREIGN_FOLDERS: readonly string[] = ['node_modules', '.git'];

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** What a folder holds at any depth. A link to a folder is one entry, unless one of `wanted` lies behind it. */
export function filesUnder(folder: string, wanted: readonly string[] = []): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (FOREIGN_FOLDERS.includes(entry.name)) return [];
    const path = join(folder, entry.name);
    const leadsOn = entry.isSymbolicLink() && wanted.some((file) => isInside(path, dirname(file)));
    return entry.isDirectory() || leadsOn ? filesUnder(path, wanted) : path;
  });
}

export function commonFolder([first, ...others]: string[]): string {
  let folder = first;
  while (!others.every((other) => isInside(folder, other)) && dirname(folder) !== folder) folder = dirname(folder);
  return folder;
}

/** The paths that the user named, without their links. */
export function existingPaths(paths: readonly string[]): string[] {
  return paths.map((path) => {
    if (!existsSync(path)) throw new Error(`${path} does not exist.`);
    return realpathSync(path);
  });
}

/** The files that were named, and those in the folders that were. */
export function filesAt(paths: readonly string[]): string[] {
  return existingPaths(paths).flatMap((path) => (isFile(path) ? path : filesUnder(path).filter(isFile)));
}
