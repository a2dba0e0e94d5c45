import { lstatSync, realpathSync } from 'node:fs';
import { type FileStatus, type FileSystem, Path } from '../fs/index.js';

/** A path of the command line, or one found under it, with the spelling that the user knows it by. */
export class Item {
  constructor(
    readonly name: string,
    readonly fileSystem: FileSystem,
    readonly path: Path,
    readonly status: FileStatus | undefined = fileSystem.findStatus(path),
  ) {}

  get isFolder(): boolean {
    return this.status?.isDirectory() ?? false;
  }

  get isLink(): boolean {
    return this.path.scheme === 'file' && lstatSync(this.path.pathname).isSymbolicLink();
  }

  get length(): number {
    return this.status?.getLen() ?? 0;
  }

  /** Whether it could be created without a new folder. An object store needs none. */
  get hasParent(): boolean {
    const parent = this.path.getParent();
    return !parent || this.fileSystem.deferredUploads !== undefined || this.fileSystem.isDirectory(parent);
  }

  /** The same for two paths that lead to one place, as far as links on this machine go. */
  get place(): string {
    const { path } = this;
    if (path.scheme !== 'file') return `${path}`.replace(/^s3[an]:/, 's3:');
    return `file:${realPathOf(path)}`;
  }

  child(name: string, status?: FileStatus): Item {
    return new Item(joinNames(this.name, name), this.fileSystem, new Path(this.path, `./${name}`), status);
  }

  /** A folder's entries, by name. */
  children(): Item[] {
    const entries = this.fileSystem.entriesOf(this.path).filter((entry) => !isChecksumFile(entry.getPath()));
    return entries.map((entry) => this.child(entry.getPath().getName(), entry));
  }

  /** It, and then all that is under it. */
  *walk(): Generator<Item, void> {
    yield this;
    if (this.isFolder) for (const child of this.children()) yield* child.walk();
  }
}

/** Hadoop hides the `.crc` files that it keeps on a local disk. */
export function isChecksumFile(path: Path): boolean {
  return path.scheme === 'file' && /^\..+\.crc$/s.test(path.getName());
}

export function joinNames(folder: string, name: string): string {
  if (!name) return folder;
  return folder === '.' ? name : `${folder}${folder.endsWith('/') ? '' : '/'}${name}`;
}

function realPathOf(path: Path): string {
  try {
    return realpathSync(path.pathname);
  } catch {
    return joinNames(realPathOf(path.getParent() as Path), path.getName());
  }
}
