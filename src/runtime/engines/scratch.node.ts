import { accessSync, constants, lstatSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Configuration } from '../../conf/index.js';
import { SET_BY_COMMAND, SET_IN_CODE } from '../../conf/property-store.js';
import { Path } from '../../fs/index.js';
import { IOException, messageOf } from '../../java-base/errors.js';
import { isAlive, thisOwner } from '../commit/owner.node.js';

const LOCAL_FOLDERS = 'mapreduce.cluster.local.dir';

/** The folders that this process has put scratch folders in. */
const parents = new Set<string>();

/** A new folder that only this user can read. If its job does not remove it, this process's exit or a later job does. */
export function createScratch(conf: Configuration): Path {
  const parent = writableParent(conf);
  if (!parents.has(parent)) {
    if (parents.size === 0) process.on('exit', sweepOwn);
    parents.add(parent);
    sweepDead();
  }
  return new Path('file:///', mkdtempSync(join(parent, `dualmr-${thisOwner()}.`)));
}

/** Removes the scratch folders of dead processes from beside this one's. */
export function sweepDead(): void {
  for (const parent of parents) sweep(parent, (owner) => isAlive(owner) === false);
}

function writableParent(conf: Configuration): string {
  const folders = conf.getTrimmedStringCollection(LOCAL_FOLDERS);
  // A cluster's file names the disks of its workers, which this machine may lack.
  const isChosen = [SET_IN_CODE, SET_BY_COMMAND].includes(conf.store.get(LOCAL_FOLDERS)?.source ?? '');
  if (!isChosen || folders.length === 0) folders.push(tmpdir());
  const problems: string[] = [];
  for (const name of folders) {
    try {
      if (name.includes('${')) throw new IOException(`${name} has a variable that is not set`);
      const folder = resolve(new Path(name).pathname);
      mkdirSync(folder, { recursive: true });
      accessSync(folder, constants.W_OK | constants.X_OK);
      return folder;
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  throw new IOException(`No folder for scratch files can be written. Set ${LOCAL_FOLDERS}. ${problems.join('; ')}`);
}

function sweepOwn(): void {
  for (const parent of parents) sweep(parent, (owner) => owner === thisOwner());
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
