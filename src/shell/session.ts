import { once } from 'node:events';
import type { Configuration } from '../conf/index.js';
import { maskSecrets } from '../conf/secrets.js';
import { hasWildcard } from '../fs/glob.js';
import { FileSystem, Path } from '../fs/index.js';
import { messageOf } from '../java-base/errors.js';
import { Item, isChecksumFile, joinNames } from './item.js';
import { withMrjobFolder } from './mrjob-folder.js';
import { MISSING, PathError, UsageError } from './verb.js';

/** One run of a verb. A failure on one path is told, and the verb goes on to the next. */
export class Session {
  failed = false;

  constructor(
    private readonly verb: string,
    readonly conf: Configuration,
  ) {}

  print(line: string): void {
    process.stdout.write(`${line}\n`);
  }

  /** Prints what is read only to be printed, so the command ends if nobody is left to read it. */
  async emit(content: Uint8Array | string): Promise<void> {
    if (process.stdout.write(content)) return;
    await once(process.stdout, 'drain').catch(() => process.exit());
  }

  warn(message: string): void {
    console.error(maskSecrets(`${this.verb}: ${message}`));
  }

  /** Does one path's share of the work. */
  async attempt(action: () => void | Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      if (error instanceof UsageError) throw error;
      this.failed = true;
      this.warn(messageOf(error));
    }
  }

  /** What an argument spells, wildcards or not. With `local`, a path without a scheme is on this machine. */
  item(arg: string, local: boolean = false): Item {
    const path = new Path(withMrjobFolder(arg, this.conf));
    const fileSystem = local && !path.scheme ? FileSystem.getLocal(this.conf) : path.getFileSystem(this.conf);
    const { scheme, authority, pathname } = new Path(arg);
    return new Item(`${scheme && `${scheme}://`}${authority}${pathname}`, fileSystem, fileSystem.makeQualified(path));
  }

  /** What an argument matches. That is never nothing: a path that is missing has no status. */
  matches(arg: string, local: boolean = false): Item[] {
    const literal = this.item(arg, local);
    if (literal.status || !hasWildcard(arg)) return [literal];
    const found = literal.fileSystem.globStatus(literal.path, { accept: (path) => !isChecksumFile(path) }) ?? [];
    if (found.length === 0) throw new NoMatch(arg, MISSING);
    // A match is spelled as the pattern is, up to the folder of its first wildcard.
    const wild = /[^/]*[*?[{\\].*/s.exec(literal.name)?.[0] ?? '';
    const [folder, depth] = [literal.name.slice(0, -wild.length), literal.path.depth() - wild.split('/').length];
    return found.map((status) => {
      const below = status
        .getPath()
        .pathname.split('/')
        .slice(1 + depth)
        .join('/');
      return new Item(joinNames(folder || '.', below), literal.fileSystem, status.getPath(), status);
    });
  }

  /** What the arguments match, all found before any work starts. Those that are missing are told, unless `quiet`. */
  async existing(args: string[], { local = false, quiet = false } = {}): Promise<Item[]> {
    const items: Item[][] = [];
    for (const arg of args) {
      await this.attempt(() => {
        try {
          const found = this.matches(arg, local);
          if (!found[0].status) throw new NoMatch(arg, MISSING);
          items.push(found);
        } catch (error) {
          if (!(quiet && error instanceof NoMatch)) throw error;
        }
      });
    }
    return items.flat();
  }

  /** Works on each path that the arguments match. */
  async forEach(args: string[], action: (item: Item) => void | Promise<void>): Promise<void> {
    for (const item of await this.existing(args)) await this.attempt(() => action(item));
  }
}

class NoMatch extends PathError {}
