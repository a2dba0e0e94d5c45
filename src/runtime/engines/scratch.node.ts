import { lstatSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Configuration } from '../../conf/index.js';
import { Path } from '../../fs/index.js';
import { isAlive, thisOwner } from '../commit/owner.node.js';

/** The folders that this process has put scratch folders in. */
const parents = new Set<string>();

/** A new folder that only this user can read. If its job does not remove it, this process's exit or a later job does. */
export function createScratch(conf: Configuration): Path {
  const parent = resolve(conf.getTrimmedStrings('mapreduce.cluster.local.dir')[0] ?? tmpdir());
  mkdirSync(parent, { recursive: true });
  if (!parents.has(parent)) {
    parents.add(parent);
    sweep(parent, (owner) => isAlive(owner) === false);
    process.on('exit', () => sweep(parent, (owner) => owner === thisOwner()));
  }
  return new Path('file:///', mkdtempSync(join(parent, `dualmr-${thisOwner()}.`)));
}

function sweep(parent: string, isGone: (owner: string) => boolean): void {
  try {
    for (const name of readdirSync(parent)) {
      const owner = /^dualmr-([\da-f]{8}-\d+-\d+)\.\w{6}$/.exec(name)?.[1];
      const path = join(parent, name);
      if (owner && isGone(owner) && lstatSync(path).uid === process.getuid?.())
        rmSync(path, { recursive: true, force: true, maxRetries: 3 });
    }
  } catch {
    // Another job is sweeping too, or the folder has gone.
  }
}
