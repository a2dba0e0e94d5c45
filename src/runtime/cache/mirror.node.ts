import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** A file or folder of a mirror, and what it stands for. */
export interface Mirrored {
  source: string;
  /** `same-link` repeats a symbolic link, so that a relative one stays in the mirror. */
  kind: 'link' | 'same-link' | 'copy' | 'folder';
  /** A copy's permissions, if not those of its source. */
  mode?: number;
  entries?: Map<string, Mirrored>;
  /** How it was left, which tells whether a task has changed it. */
  stamp?: string;
}

/** Folders get this time, since any change then shows, however coarse the clock of the file system is. */
const FOLDER_TIME = new Date(2000, 0);

/**
 * A stand-in for a folder, inside stand-ins for all its parents so that `../` keeps its meaning. At first every entry
 * is a link to the real one. A process's attempts use a mirror one after another, since making it can take a while.
 */
export class Mirror {
  /** The stand-in's path, and its description, which may be changed before {@link restore}. */
  readonly path: string;
  readonly folder: Mirrored;
  private readonly top: Mirrored;

  /** @param root A free name, which will stand for `/`. */
  constructor(
    readonly root: string,
    real: string,
  ) {
    this.path = join(root, real);
    this.folder = this.top = linkFolder(real);
    for (let child = real; child !== dirname(child); child = dirname(child)) {
      const parent = linkFolder(dirname(child));
      parent.entries?.set(basename(child), this.top);
      this.top = parent;
    }
  }

  /** Describes the folder anew, as links to what the real one holds by now, and `extras`. */
  relink(extras: Map<string, Mirrored>): void {
    const { source, entries: before } = this.folder;
    const links = [...(linkFolder(source).entries ?? [])].map(
      ([name, link]) => [name, before?.get(name) ?? link] as const,
    );
    Object.assign(this.folder, { entries: new Map([...links, ...extras]), stamp: undefined });
  }

  /** Makes the mirror as it is described. Whatever a task has added, changed or removed there is undone. */
  restore(): void {
    restore(this.top, this.root);
  }

  /** What a task has made in the mirror itself, or put in the place of a link. */
  strays(folder: Mirrored = this.top, path: string = this.root): { path: string; replaces?: Mirrored }[] {
    const changed = stampOf(path) !== folder.stamp;
    const names = changed ? namesIn(path) : [...(folder.entries?.keys() ?? [])];
    return names.flatMap((name) => {
      const known = folder.entries?.get(name);
      if (known?.kind === 'folder') return this.strays(known, join(path, name));
      const isStray = changed && (!known || (known.kind === 'link' && known.stamp !== stampOf(join(path, name))));
      return isStray ? [{ path: join(path, name), replaces: known }] : [];
    });
  }
}

/** A folder of links to what `source` holds. */
export function linkFolder(source: string): Mirrored {
  const links = namesIn(source).map((name): [string, Mirrored] => [name, { source: join(source, name), kind: 'link' }]);
  return { source, kind: 'folder', entries: new Map(links) };
}

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder).filter((name) => !name.includes('\ufffd'));
  } catch {
    // A parent may let this user pass, but not list it.
    return [];
  }
}

function stampOf(path: string): string | undefined {
  const stats = fs.lstatSync(path, { throwIfNoEntry: false });
  return stats && `${stats.ino} ${stats.mode} ${stats.mtimeMs}`;
}

function restore(wanted: Mirrored, path: string): void {
  const stamp = stampOf(path);
  const intact = stamp !== undefined && stamp === wanted.stamp;
  if (wanted.entries) {
    if (!intact) emptyOfStrays(wanted.entries, path);
    // A link cannot change unless its folder does.
    for (const [name, entry] of wanted.entries)
      if (!intact || !entry.kind.endsWith('link')) restore(entry, join(path, name));
    fs.utimesSync(path, FOLDER_TIME, FOLDER_TIME);
  } else if (!intact) {
    if (stamp) fs.rmSync(path, { recursive: true });
    create(wanted, path);
  }
  wanted.stamp = stampOf(path);
}

function emptyOfStrays(entries: Map<string, Mirrored>, path: string): void {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    fs.rmSync(path, { force: true });
    fs.mkdirSync(path);
  }
  for (const name of namesIn(path)) if (!entries.has(name)) fs.rmSync(join(path, name), { recursive: true });
}

function create({ source, kind, mode }: Mirrored, path: string): void {
  try {
    if (kind !== 'copy') fs.symlinkSync(kind === 'link' ? source : fs.readlinkSync(source), path);
    else {
      const { atime, mtime } = fs.statSync(source);
      fs.copyFileSync(source, path, fs.constants.COPYFILE_FICLONE);
      fs.utimesSync(path, atime, mtime);
      if (mode) fs.chmodSync(path, mode);
    }
  } catch (error) {
    // A file that has gone, or is not this user's to read, is the concern of a task that needs it.
    if (!['ENOENT', 'EACCES'].includes((error as NodeJS.ErrnoException).code as string)) throw error;
  }
}
