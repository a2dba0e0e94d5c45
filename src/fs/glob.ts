import picomatch from 'picomatch';
import { IllegalArgumentException } from '../io/errors.js';
import type { FileStatus } from './file-status.js';
import type { FileSystem } from './file-system.js';
import { Path } from './path.js';

const MAX_ALTERNATIVES = 10_000;
const INNERMOST_BRACES = /(?<!\\)\{((?:\\.|[^{}\\])*)\}/;

// Hadoop's dialect has `*`, `?`, `[…]` and `{…}`, and none of the shell's other habits.
const DIALECT = { dot: true, posix: true, nobrace: true, noextglob: true, nonegate: true, literalBrackets: false };

export function hasWildcard(text: string): boolean {
  return /[*?[{\\]/.test(text);
}

/** What a qualified pattern matches, sorted. A name that really exists stands for itself, wildcards or not. */
export function glob(fileSystem: FileSystem, pattern: Path): FileStatus[] {
  const literal = fileSystem.findStatus(pattern);
  if (literal) return [literal];
  const root = new Path(pattern, '/');
  const matches = new Map<string, FileStatus>();
  for (const alternative of expandBraces(pattern.pathname)) {
    let level = [fileSystem.getFileStatus(root)];
    for (const component of alternative.split('/').filter(Boolean)) {
      level = level.flatMap((status) =>
        status.isDirectory() ? children(fileSystem, status.getPath(), component) : [],
      );
    }
    for (const status of level) matches.set(status.getPath().toString(), status);
  }
  return [...matches.values()].sort((a, b) => a.getPath().compareTo(b.getPath()));
}

function children(fileSystem: FileSystem, folder: Path, component: string): FileStatus[] {
  const literal = fileSystem.findStatus(new Path(folder, component));
  if (literal || !hasWildcard(component)) return literal ? [literal] : [];
  const matches = picomatch(component.replace(/(?<!\\)[()|+"]/g, '\\$&'), DIALECT);
  return fileSystem.listStatus(folder, { accept: (path) => matches(path.getName()) });
}

/** Braces come first, because an alternative may span folders. */
function expandBraces(pattern: string): Set<string> {
  const expanded = new Set<string>();
  const pending = [pattern];
  for (let steps = 0; pending.length > 0; steps++) {
    if (steps > MAX_ALTERNATIVES) {
      throw new IllegalArgumentException(`The pattern ${pattern} has more than ${MAX_ALTERNATIVES} alternatives.`);
    }
    const text = pending.pop() as string;
    const braces = INNERMOST_BRACES.exec(text);
    if (!braces) expanded.add(text);
    else pending.push(...braces[1].split(/(?<!\\),/).map((choice) => text.replace(INNERMOST_BRACES, () => choice)));
  }
  return expanded;
}
