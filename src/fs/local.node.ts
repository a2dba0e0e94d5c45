import * as fs from 'node:fs';
import type { Configuration } from '../conf/configuration.js';
import type { OutputStream, SeekableInputStream } from '../io/streams/streams.js';
import { FileAlreadyExistsException, FileNotFoundException, IOException } from '../java-base/errors.js';
import { isFile } from '../util/files.node.js';
import { checkedStream, checksumFileOf, type OpenFile } from './checksums.node.js';
import { type FileChange, FileStatus } from './file-status.js';
import { type EarlyFlush, FileSystem } from './file-system.js';
import { Path } from './path.js';
import type { WholeFile } from './whole-file.js';

/** This machine's files, under the scheme `file`. */
export class LocalFileSystem extends FileSystem {
  private readonly blockSize: number;

  constructor(conf: Configuration) {
    super(new Path('file:///'));
    this.blockSize = conf.getLongBytes('fs.local.block.size', 32 << 20);
  }

  override getWorkingDirectory(): Path {
    return new Path('file:///', process.cwd());
  }

  /** A device or a pipe is written to, and never replaced. `/dev/stdout` may look like a plain file. */
  override createWhole(path: Path, overwrite: boolean): WholeFile {
    const file = this.makeQualified(path);
    const stats = system(file, () => statOf(fs.statSync, file));
    const isPlain =
      !stats || stats.isDirectory() || (stats.isFile() && !/^\/(dev\/(std|fd\/)|proc\/)/.test(file.pathname));
    if (isPlain || !overwrite) return super.createWhole(file, overwrite);
    const stream = this.createStream(file, 'append');
    return { ...stream, abandon: stream.close };
  }

  override change(path: Path, { modified, mode, owner, group }: FileChange): void {
    const name = path.pathname;
    system(path, () => {
      if (modified !== undefined) fs.utimesSync(name, fs.statSync(name).atime, new Date(modified));
      if ((owner ?? group) !== undefined) fs.chownSync(name, Number(owner ?? -1), Number(group ?? -1));
      if (mode !== undefined) fs.chmodSync(name, mode & 0o1777);
    });
  }

  protected stat(path: Path): FileStatus | undefined {
    // A dangling link counts as a file, so that reading it fails instead of leaving it out unnoticed.
    const stats = system(path, () => statOf(fs.statSync, path) ?? statOf(fs.lstatSync, path));
    if (!stats) return undefined;
    const status = new FileStatus(stats.size, stats.isDirectory(), 1, this.blockSize, Math.floor(stats.mtimeMs), path);
    return status.with({ owner: stats.uid, group: stats.gid, mode: stats.mode });
  }

  protected list(folder: Path): FileStatus[] {
    return system(folder, () => fs.readdirSync(folder.pathname)).flatMap((name) => {
      const status = this.stat(new Path(folder, name));
      if (!status && name.includes('\ufffd'))
        throw new IOException(`The name of ${folder}/${name} is not UTF-8. Rename it.`);
      return status ?? [];
    });
  }

  protected openStream(file: Path): SeekableInputStream {
    const sums = checksumFileOf(file);
    const data = openFile(file);
    return isFile(sums.pathname) ? checkedStream(file, data, openFile(sums)) : data.stream;
  }

  protected createStream(file: Path, mode: 'create' | 'overwrite' | 'append'): OutputStream {
    const descriptor = new Descriptor(file, { create: 'wx', overwrite: 'w', append: 'a' }[mode]);
    // The new content could not be read beside the checksums of the old.
    removeChecksums(file);
    return {
      write(bytes: Uint8Array, offset: number, length: number): void {
        descriptor.use((fd) => fs.writeFileSync(fd, bytes.subarray(offset, offset + length)));
      },
      close: (): void => descriptor.close(),
    };
  }

  protected makeFolders(folder: Path): void {
    system(folder, () => fs.mkdirSync(folder.pathname, { recursive: true }));
  }

  protected remove(path: Path, recursive: boolean): boolean {
    return unlessOccupied(path, () => {
      if (recursive || !fs.lstatSync(path.pathname).isDirectory()) fs.rmSync(path.pathname, { recursive, force: true });
      else fs.rmdirSync(path.pathname);
      removeChecksums(path);
    });
  }

  protected move(source: Path, target: Path): boolean {
    return unlessOccupied(target, () => {
      fs.renameSync(source.pathname, target.pathname);
      const sums = checksumFileOf(source).pathname;
      if (isFile(sums)) fs.renameSync(sums, checksumFileOf(target).pathname);
      else removeChecksums(target);
    });
  }

  override flushAhead(file: Path): EarlyFlush {
    const descriptor = new Descriptor(file, 'r');
    let failure: Error | null = null;
    const flushes: Promise<void>[] = [];
    const flush = (fd: number): Promise<void> =>
      new Promise((resolve) =>
        fs.fdatasync(fd, (error) => {
          if (!cannotFlush(error)) failure ??= error;
          resolve();
        }),
      );
    return {
      start: (): void => void flushes.push(descriptor.use(flush)),
      async close(): Promise<void> {
        await Promise.all(flushes);
        descriptor.close();
        // Linux tells of a failed write only once, so the last flush would not.
        if (failure) throw new IOException(`${file}: ${failure.message}`, { cause: failure });
      },
    };
  }

  override flushToDisk(path: Path, recursive: boolean): void {
    const stats = system(path, () => fs.lstatSync(path.pathname));
    if (recursive && stats.isDirectory()) for (const entry of this.list(path)) this.flushToDisk(entry.getPath(), true);
    if (!stats.isFile() && !stats.isDirectory()) return;
    try {
      const descriptor = new Descriptor(path, 'r');
      try {
        descriptor.use(fs.fsyncSync);
      } finally {
        descriptor.close();
      }
    } catch (error) {
      if (!cannotFlush((error as Error).cause)) throw error;
    }
  }
}

/** Some file systems cannot flush a folder, and a folder may be open to writing alone. */
function cannotFlush(error: unknown): boolean {
  return ['EINVAL', 'ENOTSUP', 'EACCES'].includes(codeOf(error) as string);
}

function openFile(file: Path): OpenFile {
  const stats = system(file, () => fs.statSync(file.pathname));
  if (!stats.isFile())
    throw new IOException(`${file} is not a regular file. Save what a pipe or device gives to a file first.`);
  const descriptor = new Descriptor(file, 'r');
  let position = 0;
  const stream = {
    read(target: Uint8Array, offset: number, length: number): number {
      const count = descriptor.use((fd) => fs.readSync(fd, target, offset, length, position));
      position += count;
      return count === 0 ? -1 : count;
    },
    seek(to: number): void {
      position = to;
    },
    close: (): void => descriptor.close(),
  };
  return { stream, length: stats.size };
}

function removeChecksums(file: Path): void {
  const sums = checksumFileOf(file).pathname;
  if (isFile(sums)) fs.rmSync(sums, { force: true });
}

/** A file descriptor that cannot be used after it is closed, when its number may be another file's. */
class Descriptor {
  private fd: number | undefined;

  constructor(
    private readonly path: Path,
    flags: string,
  ) {
    this.fd = system(path, () => fs.openSync(path.pathname, flags));
  }

  use<T>(call: (fd: number) => T): T {
    const fd = this.fd;
    if (fd === undefined) throw new IOException(`${this.path} is closed.`);
    return system(this.path, () => call(fd));
  }

  close(): void {
    const fd = this.fd;
    this.fd = undefined;
    if (fd !== undefined) system(this.path, () => fs.closeSync(fd));
  }
}

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

function statOf(stat: typeof fs.statSync, path: Path): fs.Stats | undefined {
  try {
    return stat(path.pathname, { throwIfNoEntry: false });
  } catch (error) {
    if (codeOf(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

function unlessOccupied(path: Path, call: () => void): boolean {
  try {
    system(path, call);
    return true;
  } catch (error) {
    if (['ENOTEMPTY', 'EEXIST'].includes(codeOf((error as Error).cause) as string)) return false;
    throw error;
  }
}

/** Turns a system error into Hadoop's exception, naming the path. */
function system<T>(path: Path, call: () => T): T {
  try {
    return call();
  } catch (cause) {
    if (codeOf(cause) === 'ENOENT') throw new FileNotFoundException(`File ${path} does not exist`, { cause });
    if (codeOf(cause) === 'EEXIST') throw new FileAlreadyExistsException(`File already exists: ${path}`, { cause });
    throw new IOException(`${path}: ${(cause as Error).message.split(',')[0]}`, { cause });
  }
}
