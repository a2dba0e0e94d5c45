import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { linkFolder, Mirror, type Mirrored } from '../runtime/cache/mirror.node.js';
import type { Task } from '../runtime/model/index.js';
import { isFile } from '../util/files.node.js';
import { taskScope } from '../util/task-scope.js';

// A program runs in a mirror of the driver's folder, with copies of the files, so that what it writes is its own. That
// folder may hold anything, so there is a budget: a large one for the names that the command or its scripts mention,
// and a small one for the rest, nearest first. Past those, a link has to do.

const MENTIONED = { bytes: 1 << 30, entries: 5000 };
const OTHERS = { bytes: 16 << 20, entries: 500 };
const MAX_SCRIPT_BYTES = 1 << 20;
const READ_WRITE_AND_RUN = 0o755;

/** By scratch folder and role. */
const mirrors = new Map<string, Mirror>();

/** The working directory for one run of a role's command, as no earlier run has left it. */
export function ownFolder(task: Task, role: string, command: string): string {
  for (const [key, { root }] of mirrors) if (!fs.existsSync(root)) mirrors.delete(key);
  const scratch = dirname(task.newScratchFile().pathname);
  const mirror =
    mirrors.get(join(scratch, role)) ?? plan(join(fs.mkdtempSync(join(scratch, `${role}-`)), 'work'), command);
  mirrors.set(join(scratch, role), mirror);
  mirror.restore();
  task.progress();
  return mirror.path;
}

function plan(root: string, command: string): Mirror {
  const { workingDirectory, aliases = new Map<string, string>() } = taskScope()?.cache ?? {};
  const mirror = new Mirror(root, workingDirectory ?? process.cwd());
  const shipped = Array.from(aliases, ([alias, path]): [string, Mirrored] => [
    alias,
    { source: fs.realpathSync(path), kind: 'link', mode: READ_WRITE_AND_RUN },
  ]);
  mirror.relink(new Map(shipped));
  const scripts = [...wordsIn(command).map((word) => resolve(word)), ...aliases.values()].filter(isSmallFile);
  const texts = [command, ...scripts.map((script) => fs.readFileSync(script, 'utf8'))];
  const mentioned = new Set([...aliases.keys(), ...texts.flatMap(wordsIn).flatMap((word) => word.split('/'))]);
  chooseCopies(mirror.folder, mentioned, dirname(dirname(root)));
  return mirror;
}

/** Turns links into copies and folders, as far as the budgets go. */
function chooseCopies(top: Mirrored, mentioned: Set<string>, scratch: string): void {
  const budgets = [{ ...OTHERS }, { ...MENTIONED }];
  const queue = [...(top.entries ?? [])];
  for (const [name, entry] of queue) {
    const budget = budgets[Number(mentioned.has(name))];
    const stats = budget.entries > 0 && entry.source !== scratch ? statsOf(entry.source) : undefined;
    if (stats?.isSymbolicLink()) entry.kind = 'same-link';
    else if (stats?.isFile() && stats.size <= budget.bytes) {
      entry.kind = 'copy';
      budget.bytes -= stats.size;
      budget.entries--;
    } else if (stats?.isDirectory() && name !== '.git') {
      const folder = linkFolder(entry.source);
      const entries = [...(folder.entries ?? [])];
      if (entries.length >= budget.entries) continue;
      Object.assign(entry, folder);
      budget.entries -= entries.length + 1;
      queue.push(...entries);
    }
  }
}

function statsOf(path: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(path);
  } catch {
    return undefined;
  }
}

function wordsIn(text: string): string[] {
  return text.match(/[\p{L}\p{N}_./+-]+/gu) ?? [];
}

function isSmallFile(path: string): boolean {
  return isFile(path) && fs.statSync(path).size <= MAX_SCRIPT_BYTES;
}
