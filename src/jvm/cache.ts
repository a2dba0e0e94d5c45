import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

/** A per-user folder for downloads and compiled classes. It is safe to delete. */
export function userCache(name: string = 'dualmr'): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), name);
}

const entries = new Map<string, Promise<string>>();

/**
 * The folder in `cache` for `name` and `inputs`, which `fill` writes if it is missing.
 * It appears by one rename, so processes that race never see half of it.
 */
export function cachedIn(
  cache: string,
  name: string,
  inputs: unknown,
  fill: (folder: string) => Promise<unknown>,
): Promise<string> {
  const digest = createHash('sha256').update(JSON.stringify(inputs)).digest('hex').slice(0, 16);
  const folder = join(cache, `${name}-${digest}`);
  const entry = entries.get(folder) ?? publish(folder, fill);
  entries.set(folder, entry);
  return entry;
}

async function publish(folder: string, fill: (folder: string) => Promise<unknown>): Promise<string> {
  if (existsSync(folder)) return folder;
  await mkdir(dirname(folder), { recursive: true });
  const draft = await mkdtemp(`${folder}.draft-`);
  try {
    await fill(draft);
    await rename(draft, folder);
  } catch (error) {
    const anotherProcessWon = existsSync(folder);
    if (!anotherProcessWon) throw error;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return folder;
}
