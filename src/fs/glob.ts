import { IllegalArgumentException } from '../java-base/errors.js';
import type { FileStatus } from './file-status.js';
import type { FileSystem } from './file-system.js';
import { Path } from './path.js';

const MAX_ALTERNATIVES = 10_000;
const INNERMOST_BRACES = /(?<!\\)\{((?:\\.|[^{}\\])*)\}/;

/** An escaped character, a set in brackets, or any other character. */
const TOKEN = /\\.|\[[!^]?(?:\\.|[^\\\]])+\]|./gsu;

export function hasWildcard(text: string): boolean {
  return /[*?[{\\]/.test(text);
}

/** What a qualified pattern matches, sorted. A name that really exists stands for itself, wildcards or not. */
export function glob(fileSystem: FileSystem, pattern: Path): FileStatus[] {
  const literal = fileSystem.findStatus(pattern);
  if (literal) return [literal];
  const root = existingAncestor(fileSystem, pattern);
  const matches = new Map<string, FileStatus>();
  for (const alternative of expandBraces(pattern.pathname.slice(root.getPath().pathname.length))) {
    let level = [root];
    for (const component of alternative.split('/').filter(Boolean)) {
      level = level.flatMap((status) =>
        status.isDirectory() ? children(fileSystem, status.getPath(), component) : [],
      );
    }
    for (const status of level) matches.set(status.getPath().toString(), status);
  }
  return [...matches.values()].sort((a, b) => a.getPath().compareTo(b.getPath()));
}

/** The deepest path above a pattern that exists as it is spelled. */
function existingAncestor(fileSystem: FileSystem, pattern: Path): FileStatus {
  const parent = pattern.getParent() as Path;
  if (parent.depth() === 0) return fileSystem.getFileStatus(parent);
  return fileSystem.findStatus(parent) ?? existingAncestor(fileSystem, parent);
}

function children(fileSystem: FileSystem, folder: Path, component: string): FileStatus[] {
  const literal = fileSystem.findStatus(new Path(folder, component));
  if (literal || !hasWildcard(component)) return literal ? [literal] : [];
  const expression = expressionOf(component);
  return fileSystem.listStatus(folder, { accept: (path) => expression.test(path.getName()) });
}

/** Hadoop's dialect has `*`, `?`, `[…]` and `\`, and none of the habits that glob libraries take from shells. */
export function expressionOf(component: string): RegExp {
  const runs = [''];
  for (const [token] of component.matchAll(TOKEN)) {
    if (token === '*') runs.push('');
    else runs[runs.length - 1] += token === '?' ? '.' : /^\[./s.test(token) ? setOf(token) : literalOf(token);
  }
  // A run between two stars takes its first match for good, so that many stars cannot make the search explode.
  const parts = runs.map((run, i) => (i === 0 ? run : i === runs.length - 1 ? `.*${run}` : `(?=(.*?${run}))\\${i}`));
  try {
    return new RegExp(`^${parts.join('')}$`, 'su');
  } catch (cause) {
    throw new IllegalArgumentException(`Illegal file pattern: a range in ${component} runs backwards.`, { cause });
  }
}

function setOf(token: string): string {
  const [, negated, members] = /^\[([!^]?)(.+)\]$/s.exec(token) as RegExpExecArray;
  return `[${negated && '^'}${members.replace(/\\.|[^-]/gsu, literalOf)}]`;
}

function literalOf(token: string): string {
  return `\\u{${([...token].at(-1) as string).codePointAt(0)?.toString(16)}}`;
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
