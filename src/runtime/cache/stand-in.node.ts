import * as fs from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { IOException } from '../../java-base/errors.js';
import { isFile } from '../../util/files.node.js';
import { type Effect, redirectPaths } from '../../util/redirect-paths.node.js';
import type { Mirror, Mirrored } from './mirror.node.js';

/** Taken before they are redirected. */
const { lstatSync, symlinkSync, unlinkSync } = fs;

/**
 * The process's directory while a task with aliases runs. Programs and addons can find an alias only there, and the
 * driver's folder is not ours to put it in, so the process moves to a mirror. `node:fs` is led back to the real folder
 * for all but the aliases, and what others create in the mirror is copied there when the task ends.
 */
export class StandIn {
  private readonly real = process.cwd();
  private readonly stopRedirecting: () => void;
  /** The links that were made for the task's new files. */
  private readonly added = new Set<string>();

  constructor(
    private readonly mirror: Mirror,
    private readonly aliases: Map<string, Mirrored>,
  ) {
    mirror.relink(aliases);
    mirror.restore();
    process.chdir(mirror.path);
    this.stopRedirecting = redirectPaths((path, effect) => this.redirect(path, effect));
  }

  close(): void {
    this.stopRedirecting();
    process.chdir(this.real);
    for (const { path, replaces } of this.mirror.strays()) {
      const target = this.realPathOf(path);
      const isAlias = replaces !== undefined && this.aliases.get(basename(path)) === replaces;
      if (isAlias || (lstatSync(path).isSymbolicLink() && fs.readlinkSync(path) === target)) continue;
      if (!replaces && !this.added.has(path) && isFile(target))
        throw new IOException(`Programs of two tasks created ${target} at once. Put the task's number in the name.`);
      fs.cpSync(path, target, { recursive: true, verbatimSymlinks: true });
    }
  }

  private redirect(given: string, effect: Effect): string {
    const { mirror } = this;
    const path = resolve(given);
    if (path === mirror.path || !path.startsWith(`${mirror.root}/`)) return given;
    if (path.startsWith(`${mirror.path}/`)) {
      const [name] = path.slice(mirror.path.length + 1).split('/');
      const link = join(mirror.path, name);
      const found = lstatSync(link, { throwIfNoEntry: false });
      if (this.aliases.has(name) || (found && !found.isSymbolicLink())) return given;
      // A program that the task starts next must see the change too.
      if (found && effect === 'removes' && path === link) unlinkSync(link);
      if (!found && effect === 'creates') {
        symlinkSync(this.realPathOf(link), link);
        this.added.add(link);
      }
    }
    return this.realPathOf(path) + (given.endsWith('/') ? '/' : '');
  }

  private realPathOf(path: string): string {
    return path.slice(this.mirror.root.length);
  }
}
