import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { filesUnder } from './files.js';
import type { Migration } from './migration.js';

/** Replaces the changed files. All are written beside their originals first, so that a full disk changes none. */
export function writeInPlace({ changed }: Migration): void {
  const draftOf = (path: string): string => join(dirname(path), `.${basename(path)}.${process.pid}.tmp`);
  // Renaming over a link would cut it, and several links may lead to one file.
  const files = new Map(changed.map((file) => [file.before === undefined ? file.path : realpathSync(file.path), file]));
  try {
    for (const [path, { before, after, bytes }] of files) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(draftOf(path), bytes ?? after, { flush: true });
      if (before !== undefined) chmodSync(draftOf(path), statSync(path).mode);
    }
    for (const path of files.keys()) renameSync(draftOf(path), path);
  } finally {
    for (const path of files.keys()) rmSync(draftOf(path), { force: true });
  }
}

/** Refuses a folder that holds anything, since a copy would mix with it. */
export function checkFree(folder: string): void {
  if (existsSync(folder) && !(statSync(folder).isDirectory() && readdirSync(folder).length === 0))
    throw new Error(`${folder} already exists. Name a new or empty folder.`);
}

/** Writes a migrated copy of the whole tree. The folder appears complete or not at all. */
export function writeCopy({ root, folders, sources, changed }: Migration, folder: string): void {
  const target = resolve(folder);
  // Listed before the copy starts, which may lie inside the tree.
  const paths = new Set([...folders.flatMap((each) => filesUnder(each, sources)), ...sources]);
  const followed = new Set(sources);
  mkdirSync(dirname(target), { recursive: true });
  const scratch = mkdtempSync(join(dirname(target), `.${basename(target)}-`));
  const draftOf = (path: string): string => join(scratch, 'tree', relative(root, path));
  try {
    mkdirSync(draftOf(root));
    for (const path of paths) {
      const original = followed.has(path) ? realpathSync(path) : path;
      cpSync(original, draftOf(path), { recursive: true, verbatimSymlinks: true });
    }
    for (const { path, before, after, bytes } of changed) {
      rmSync(draftOf(path), { force: true });
      mkdirSync(dirname(draftOf(path)), { recursive: true });
      writeFileSync(draftOf(path), bytes ?? after, { mode: before === undefined ? undefined : statSync(path).mode });
    }
    renameSync(draftOf(root), target);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
