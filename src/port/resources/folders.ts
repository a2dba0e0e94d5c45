import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import type { ResourceFolder } from '../../conf/class-path.js';
import { SITE_FILES } from '../../conf/resources.js';
import { filesUnder, isJava } from '../java-files.js';
import { moduleOf } from '../layout.js';
import type { Problem } from '../problem.js';
import { RESOURCES } from './rows.js';
import type { Sought } from './sought.js';

/** A file for the output folder. */
export interface Copy {
  readonly target: string;
  readonly content: Buffer;
}

/**
 * The class path that goes with some source roots: the `resources` beside each, and then the roots themselves. A root
 * may be a folder where the user keeps much else, so only the files that the program names belong to it.
 */
export function resourceFolders(roots: readonly string[], { names, isComputed }: Sought): ResourceFolder[] {
  const holdsOnlyProgram = (root: string): boolean => isComputed && moduleOf(root) !== undefined;
  return [
    ...resourcesBeside(roots).map((path) => ({ path })),
    ...roots.map((path) => (holdsOnlyProgram(path) ? { path } : { path, names: [...names, ...SITE_FILES] })),
  ];
}

/** The folders that hold nothing but resources. */
export function resourcesBeside(roots: readonly string[]): string[] {
  return roots
    .filter((root) => moduleOf(root) || basename(root) === 'src')
    .map((root) => join(dirname(root), 'resources'));
}

/** Whether the class path has a file that Hadoop reads without being asked. */
export function hasSiteFiles(roots: readonly string[]): boolean {
  const folders = resourceFolders(roots, { names: [], isComputed: false });
  return folders.some(({ path }) => SITE_FILES.some((name) => existsSync(join(path, name))));
}

/** The files of these folders as one folder of the output. Where two have one name, the first counts. */
export function resourcesToCopy(folders: readonly ResourceFolder[]): { copies: Copy[]; problems: Problem[] } {
  const chosen = new Map<string, Copy & { file: string }>();
  const problems: Problem[] = [];
  for (const { path, names = ['.'] } of folders) {
    const present = names.map((name) => join(path, name)).filter(existsSync);
    for (const file of filesUnder(present, (each) => !isJava(each) && !each.endsWith('.class'))) {
      const target = `${RESOURCES}/${relative(path, file).replaceAll(sep, '/')}`;
      const copy = { target, content: readFileSync(file), file: relative('.', file) };
      const first = chosen.get(target) ?? copy;
      chosen.set(target, first);
      if (first.content.equals(copy.content)) continue;
      const message = `${first.file} has the same name on the class path, and is the one that is copied`;
      problems.push({ kind: 'differs', file: copy.file, line: 1, message, cure: 'port each program by itself' });
    }
  }
  return { copies: [...chosen.values()], problems };
}
