import { Path } from '../../fs/index.js';
import { IOException } from '../../java-base/errors.js';
import { Copier } from '../copier.js';
import type { Item } from '../item.js';
import type { Session } from '../session.js';
import { Destination, missingFolder, uriOf } from '../transfer.js';
import { type Call, EXISTS, IS_FOLDER, MISSING, NOT_FOLDER, PathError, type Verb } from '../verb.js';

/** The verbs that create, move and remove. */
export const CHANGING_VERBS: Record<string, Verb> = {
  mkdir: {
    usage: '[-p] <path> ...',
    summary: 'Create folders, with -p also those above them.',
    arity: [1],
    run: ({ session, flags, args }) => forEachSpelt(session, args, (item) => makeFolder(item, flags.has('p'))),
  },
  touchz: {
    usage: '<path> ...',
    summary: 'Create empty files.',
    arity: [1],
    run: ({ session, args }) => forEachSpelt(session, args, createEmpty),
  },
  mv: {
    usage: '<src> ... <dst>',
    summary: 'Move within one file system. It never replaces anything.',
    arity: [2],
    run: move,
  },
  rm: {
    usage: '[-f] [-r | -R] [-skipTrash] <src> ...',
    summary: 'Remove files, and with -r folders. With -f, one that is missing is no error.',
    arity: [1],
    run: remove,
  },
  rmdir: {
    usage: '[--ignore-fail-on-non-empty] <dir> ...',
    summary: 'Remove empty folders.',
    arity: [1],
    run: ({ session, flags, args }) =>
      session.forEach(args, (item) => {
        if (!item.isFolder) throw new PathError(item.name, NOT_FOLDER);
        if (item.children().length === 0) item.fileSystem.delete(item.path, false);
        else if (flags.size === 0) throw new PathError(item.name, 'Directory is not empty');
      }),
  },
};

/** Works on paths that need not exist. */
export async function forEachSpelt(session: Session, args: string[], action: (item: Item) => void): Promise<void> {
  for (const arg of args) await session.attempt(() => session.matches(arg).forEach(action));
}

function makeFolder(item: Item, withParents: boolean): void {
  if (item.status && !item.isFolder) throw new PathError(item.name, NOT_FOLDER);
  if (item.status && !withParents) throw new PathError(item.name, EXISTS);
  if (!withParents && !item.hasParent) throw new PathError(`${item.path.getParent()}`, MISSING);
  item.fileSystem.mkdirs(item.path);
}

export function createEmpty(item: Item): void {
  if (item.isFolder) throw new PathError(item.name, IS_FOLDER);
  if (item.length > 0) throw new PathError(item.name, 'Not a zero-length file');
  if (!item.hasParent) throw missingFolder(item);
  // One that looks empty may have a writer at work, so it is not created anew.
  if (item.status) item.fileSystem.change(item.path, { modified: Date.now() });
  else item.fileSystem.create(item.path, false).close();
}

async function move({ session, args }: Call): Promise<void> {
  const sources = await session.existing(args.slice(0, -1));
  if (sources.length === 0) return;
  const destination = new Destination(session, args[args.length - 1], Math.max(args.length - 1, sources.length));
  for (const source of sources) {
    await session.attempt(async () => {
      const { fileSystem, path } = source;
      if (`${fileSystem.getUri()}` !== `${destination.item.fileSystem.getUri()}`)
        throw new PathError(source.name, 'Does not match target filesystem');
      const target = destination.targetOf(source, false);
      if (target.status) throw new PathError(target.name, EXISTS);
      if (fileSystem.deferredUploads) fileSystem.mkdirs(target.path.getParent() as Path);
      try {
        if (!fileSystem.renameExactly(path, target.path)) throw new PathError(source.name, 'Input/output error');
      } catch (error) {
        // Local folders on two disks.
        if (((error as Error).cause as NodeJS.ErrnoException)?.code !== 'EXDEV') throw error;
        await new Copier(session, { overwrite: false, preserve: true }, []).move(source, target);
      }
    });
  }
}

async function remove({ session, flags, args }: Call): Promise<void> {
  for (const item of await session.existing(args, { quiet: flags.has('f') })) {
    await session.attempt(() => {
      const { fileSystem, name, path } = item;
      if (item.isFolder && !flags.has('r') && !flags.has('R')) throw new PathError(name, IS_FOLDER);
      // Such a path is most often a variable that was not set.
      if (path.depth() === 0 || /(^|\/)\.\.?$/.test(name))
        throw new PathError(name, 'The root, . and .. are not removed. Name what is in them');
      const trash = flags.has('skipTrash') ? undefined : fileSystem.trashFor(path);
      if (trash && !`${path}/`.startsWith(`${trash}/`))
        console.error(`Moved: '${uriOf(path)}' to trash at: ${moveToTrash(item, trash)}`);
      else if (fileSystem.delete(path, item.isFolder)) session.print(`Deleted ${name}`);
    });
  }
}

function moveToTrash({ fileSystem, path }: Item, trash: Path): Path {
  const usual = new Path(trash, `Current${path.pathname}`);
  const target = fileSystem.exists(usual) ? usual.suffix(`${Date.now()}`) : usual;
  if (!fileSystem.exists(trash)) {
    fileSystem.mkdirs(trash);
    fileSystem.change(trash, { mode: 0o700 });
  }
  fileSystem.mkdirs(target.getParent() as Path);
  if (fileSystem.renameExactly(path, target)) return target;
  throw new IOException(`Cannot move ${path} to the trash at ${trash}. -skipTrash removes it for good.`);
}
