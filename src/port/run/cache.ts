/** Keeps each ported program in one file of the user's cache. It holds code, so nobody else may be able to write there. */
import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { userCache } from '../../jvm/cache.js';
import { areUnchanged, type Input } from './inputs.js';

const MAX_ENTRIES = 200;
const MAX_BYTES = 100 << 20;

/** A value with what it was made from. */
export interface Made<T> {
  readonly inputs: readonly Input[];
  readonly value: T;
}

/** The value for `key`, which `make` gives unless the cache has one whose inputs are unchanged. */
export async function cached<T>(key: unknown, make: () => Promise<Made<T>>): Promise<Made<T>> {
  const folder = orNothing(privateFolder);
  const file = folder && join(folder, `${createHash('sha256').update(JSON.stringify(key)).digest('hex')}.json`);
  const kept = file && orNothing(() => read<T>(file));
  if (kept) return kept;
  const made = await make();
  if (file) orNothing(() => write(folder, file, made));
  return made;
}

/** A cache that is missing, full, damaged or being pruned by another run only costs time. */
function orNothing<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

function privateFolder(): string | undefined {
  const folder = join(userCache(), 'ported');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { uid, mode } = statSync(folder);
  if (uid === process.getuid?.() && (mode & 0o077) === 0) return folder;
  console.warn(`Ported Java is not cached, since ${folder} is open to other users. Remove that folder.`);
  return undefined;
}

function read<T>(file: string): Made<T> | undefined {
  const entry: Made<T> = JSON.parse(readFileSync(file, 'utf8'));
  if (!areUnchanged(entry.inputs)) return undefined;
  orNothing(() => utimesSync(file, new Date(), new Date()));
  return entry;
}

/** The entry appears by one rename, so runs that race never see half of it. */
function write(folder: string, file: string, entry: unknown): void {
  const draft = join(folder, `${randomUUID()}.draft`);
  try {
    writeFileSync(draft, JSON.stringify(entry), { mode: 0o600 });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
  prune(folder);
}

/** Removes the entries that were used longest ago, down to the limits. */
function prune(folder: string): void {
  const entries = readdirSync(folder).flatMap((name) => {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    return stats ? { path: join(folder, name), size: stats.size, used: stats.mtimeMs } : [];
  });
  let bytes = 0;
  for (const [i, { path, size }] of entries.sort((a, b) => b.used - a.used).entries()) {
    bytes += size;
    if (i >= MAX_ENTRIES || bytes > MAX_BYTES) rmSync(path, { force: true });
  }
}
