import type { Configuration } from '../conf/configuration.js';
import type { OutputStream, SeekableInputStream } from '../io/streams/streams.js';
import {
  FileAlreadyExistsException,
  FileNotFoundException,
  IllegalArgumentException,
  IOException,
} from '../java-base/errors.js';
import { systemProperty } from '../util/platform.node.js';
import { taskScope } from '../util/task-scope.js';
import { ContentSummary } from './content-summary.js';
import { BlockLocation, type FileChange, type FileStatus, type PathFilter } from './file-status.js';
import { copyPath } from './file-util.js';
import { glob, hasWildcard } from './glob.js';
import { Path, type PathUri } from './path.js';
import { RemoteIterator } from './remote-iterator.js';
import { fileSystemFor } from './schemes.js';
import { bufferedOutput, FSDataInputStream, type FSDataOutputStream } from './streams.js';
import type { Uploads } from './uploads.js';
import { renamedOnClose, type WholeFile } from './whole-file.js';

type CopyParameters = [source: Path, target: Path] | [deleteSource: boolean, source: Path, target: Path];

/** Sends what a file has so far to the disk, without waiting. `close` waits, and rejects if any of that failed. */
export interface EarlyFlush {
  start(): void;
  close(): Promise<void>;
}

/**
 * Files and folders, wherever they are kept. Every call is synchronous, as in Java. A subclass supplies the
 * protected methods, which get qualified paths, and serves a scheme once `fs.SCHEME.impl` names it.
 *
 * @example
 * ```ts
 * const output = new Path('out');
 * output.getFileSystem(conf).delete(output, true);
 * ```
 */
export abstract class FileSystem {
  /** @internal The Configuration that it was found with. */
  foundWith!: Configuration;

  readonly #root: Path;

  /** @param root The scheme and authority that this file system serves, such as `webhdfs://host:9870/`. */
  constructor(root: Path | string) {
    this.#root = new Path(root);
  }

  /** The file system that `fs.defaultFS` names. */
  static get(conf: Configuration): FileSystem;
  /** The file system of a URI. */
  static get(uri: string | URL | PathUri, conf: Configuration): FileSystem;
  static get(first: Configuration | string | URL | PathUri, conf?: Configuration): FileSystem {
    return conf ? fileSystemFor(new Path(first as string), conf) : fileSystemFor(new Path('/'), first as Configuration);
  }

  /** This machine's file system. */
  static getLocal(conf: Configuration): FileSystem {
    return FileSystem.get('file:///', conf);
  }

  /** The status of a path, or undefined if there is nothing. */
  protected abstract stat(path: Path): FileStatus | undefined;
  /** The entries of an existing folder, in any order. */
  protected abstract list(folder: Path): FileStatus[];
  /** Opens a file, or throws FileNotFoundException. */
  protected abstract openStream(file: Path): SeekableInputStream;
  /** Creates a file in an existing folder, or adds to the end of one. */
  protected abstract createStream(file: Path, mode: 'create' | 'overwrite' | 'append'): OutputStream;
  /** Creates a folder and its missing ancestors. */
  protected abstract makeFolders(folder: Path): void;
  /** Removes an existing path. Returns false for a folder with entries, unless `recursive` is set. */
  protected abstract remove(path: Path, recursive: boolean): boolean;
  /** Gives an existing path a name that is free, in one step. Returns false if it has been taken meanwhile. */
  protected abstract move(source: Path, target: Path): boolean;

  /** The Configuration that this file system was got with. */
  getConf(): Configuration {
    return this.foundWith;
  }

  /** Whether a path's authority is this file system's. */
  protected serves(authority: string): boolean {
    return authority === this.#root.authority;
  }

  /** The folder that relative paths start from. */
  getWorkingDirectory(): Path {
    return this.#root;
  }

  /** The scheme and authority. */
  getUri(): PathUri {
    return this.#root.toUri();
  }

  /** The path made absolute, with this file system's scheme and authority. */
  makeQualified(path: Path): Path {
    const { scheme } = this.#root;
    if ((path.scheme && path.scheme !== scheme) || (path.authority && !this.serves(path.authority))) {
      throw new IllegalArgumentException(`Wrong FS: ${path}, expected: ${this.#root}. Use path.getFileSystem(conf).`);
    }
    if (path.isAbsolute()) return new Path(path.authority ? path : this.#root, path.pathname);
    const cache = scheme === 'file' && taskScope()?.cache;
    if (!cache) return new Path(this.getWorkingDirectory(), path);
    const [first, ...rest] = path.pathname.split('/');
    return new Path(`file://${cache.workingDirectory}`, [cache.aliases.get(first) ?? first, ...rest].join('/'));
  }

  /** The status of a path, or undefined if there is nothing. */
  findStatus(path: Path): FileStatus | undefined {
    return this.stat(this.makeQualified(path));
  }

  /** The status of a path that must exist. */
  getFileStatus(path: Path): FileStatus {
    const status = this.findStatus(path);
    if (!status) throw new FileNotFoundException(`File ${this.makeQualified(path)} does not exist`);
    return status;
  }

  /** Whether there is a file or folder. */
  exists(path: Path): boolean {
    return this.findStatus(path) !== undefined;
  }

  /** Whether there is a folder. */
  isDirectory(path: Path): boolean {
    return this.findStatus(path)?.isDirectory() ?? false;
  }

  /** Whether there is a file. */
  isFile(path: Path): boolean {
    return this.findStatus(path)?.isFile() ?? false;
  }

  /** A folder's entries sorted by name, or a file's own status. */
  listStatus(path: Path, filter?: PathFilter): FileStatus[] {
    const status = this.getFileStatus(path);
    const entries = status.isDirectory() ? this.entriesOf(status.getPath()) : [status];
    return entries.filter((entry) => filter?.accept(entry.getPath()) ?? true);
  }

  /** @internal The entries, sorted by name, of a qualified path that is known to be a folder. */
  entriesOf(folder: Path): FileStatus[] {
    return this.list(folder).sort((a, b) => a.compareTo(b));
  }

  /** @internal A file or folder and all that is under it, in any order. */
  *allAt(top: FileStatus): Generator<FileStatus, void> {
    yield top;
    if (top.isDirectory()) for (const entry of this.list(top.getPath())) yield* this.allAt(entry);
  }

  /** The files in a folder, and with `recursive` those under its folders too, in the order of their paths. */
  listFiles(path: Path, recursive: boolean): RemoteIterator<FileStatus> {
    const filesAt = (folder: Path): FileStatus[] =>
      this.listStatus(folder).flatMap((entry) =>
        entry.isFile() ? [entry] : recursive ? filesAt(entry.getPath()) : [],
      );
    return new RemoteIterator(filesAt(path));
  }

  /** The bytes, files and folders at or under a path. */
  getContentSummary(path: Path): ContentSummary {
    return new ContentSummary([...this.allAt(this.getFileStatus(path))]);
  }

  /** What `*`, `?`, `[a-z]`, `[^a]` and `{a,b}` match, sorted. Null for a missing path that has no wildcard. */
  globStatus(pattern: Path, filter?: PathFilter): FileStatus[] | null {
    const matches = glob(this, this.makeQualified(pattern)).filter((match) => filter?.accept(match.getPath()) ?? true);
    return matches.length > 0 || hasWildcard(pattern.pathname) ? matches : null;
  }

  /** The blocks that hold a range of a file. Off a cluster, that is one block on `localhost`. */
  getFileBlockLocations(file: FileStatus, start: number, _length: number): BlockLocation[] {
    if (start >= file.getLen()) return [];
    return [new BlockLocation(['localhost:9866'], ['localhost'], ['/default-rack/localhost:9866'], 0, file.getLen())];
  }

  /** @internal A file's status with the length that can be read now, which a listing may understate. */
  withReadableLength(file: FileStatus): FileStatus {
    return file;
  }

  /** @internal Whether a file that has just ended after `length` bytes is known to have a writer still at work. */
  mayGrowPast(_path: Path, _length: number): boolean {
    return false;
  }

  /** @internal Moves a file's modification time to now, which is `time` by the file system's clock. It may add a byte. */
  touch(path: Path, _time: number): void {
    const stream = this.append(path);
    stream.writeByte(0);
    stream.close();
  }

  /** @internal Sets what this file system keeps of these, for an existing path. */
  change(_path: Path, _change: FileChange): void {}

  /** @internal The folder where the shell keeps a path that it removes, if there is to be one. */
  trashFor(_path: Path): Path | undefined {
    if (this.foundWith.getFloat('fs.trash.interval', 0) <= 0) return undefined;
    const home = this.#root.scheme === 'file' ? systemProperty('user.home') : `/user/${systemProperty('user.name')}`;
    return new Path(this.#root, `${home}/.Trash`);
  }

  /** Opens a file to read. */
  open(path: Path): FSDataInputStream {
    return new FSDataInputStream(this.openStream(this.makeQualified(path)));
  }

  /** @internal Opens a file for a reader that has buffers of its own. */
  openUnbuffered(path: Path): SeekableInputStream {
    return this.openStream(this.makeQualified(path));
  }

  /** @internal Creates a file in an existing folder, for a writer that has buffers of its own. */
  createUnbuffered(path: Path): OutputStream {
    return this.createStream(this.makeQualified(path), 'create');
  }

  /** Creates a file, and the folders above it. */
  create(path: Path, overwrite: boolean = true): FSDataOutputStream {
    const file = this.makeRoomFor(path, overwrite);
    return bufferedOutput(file, this.createStream(file, overwrite ? 'overwrite' : 'create'));
  }

  /** @internal Creates a file that appears, or replaces another, only once it is whole. */
  createWhole(path: Path, overwrite: boolean): WholeFile {
    return renamedOnClose(this, this.makeRoomFor(path, overwrite), overwrite);
  }

  /** @internal Checks that a file may be created, sees to its folder, and returns its qualified path. */
  protected makeRoomFor(path: Path, overwrite: boolean): Path {
    const file = this.makeQualified(path);
    const existing = this.stat(file);
    if (existing && (!overwrite || existing.isDirectory())) {
      throw new FileAlreadyExistsException(`${existing.isFile() ? 'File' : 'Folder'} already exists: ${file}`);
    }
    if (!existing) this.makeFolderOf(file);
    return file;
  }

  /** @internal */
  protected makeFolderOf(file: Path): void {
    this.makeFolders(file.getParent() as Path);
  }

  /** @internal An object store's way to publish files. A file system that has it cannot rename in one step. */
  get deferredUploads(): Uploads | undefined {
    return undefined;
  }

  /** Creates an empty file. Returns false if the name is taken. */
  createNewFile(path: Path): boolean {
    if (this.exists(path)) return false;
    this.create(path, false).close();
    return true;
  }

  /** Copies a local file or folder here, replacing files of the same name. */
  copyFromLocalFile(source: Path, target: Path): void;
  /** The same, and with `deleteSource`, removes the original once it is copied. */
  copyFromLocalFile(deleteSource: boolean, source: Path, target: Path): void;
  copyFromLocalFile(...parameters: CopyParameters): void {
    const [deleteSource, source, target] = parameters.length === 2 ? [false, ...parameters] : parameters;
    copyPath(FileSystem.getLocal(this.foundWith), source, this, target, { deleteSource, overwrite: true });
  }

  /** Copies a file or folder to this machine, replacing files of the same name. */
  copyToLocalFile(source: Path, target: Path): void;
  /** The same, and with `deleteSource`, removes the original once it is copied. */
  copyToLocalFile(deleteSource: boolean, source: Path, target: Path): void;
  copyToLocalFile(...parameters: CopyParameters): void {
    const [deleteSource, source, target] = parameters.length === 2 ? [false, ...parameters] : parameters;
    copyPath(this, source, FileSystem.getLocal(this.foundWith), target, { deleteSource, overwrite: true });
  }

  /** Opens an existing file to write at its end. */
  append(path: Path): FSDataOutputStream {
    const file = this.getFileStatus(path).getPath();
    return bufferedOutput(file, this.createStream(file, 'append'));
  }

  /** Creates a folder and the folders above it. */
  mkdirs(path: Path): boolean {
    this.makeFolders(this.makeQualified(path));
    return true;
  }

  /** Removes a file or folder. Returns false if there was none. */
  delete(path: Path, recursive: boolean = true): boolean {
    const status = this.findStatus(path);
    if (!status) return false;
    if (!this.remove(status.getPath(), recursive)) throw new IOException(`Directory ${status.getPath()} is not empty`);
    return true;
  }

  /** Moves a path to a free name, or into an existing folder. It never overwrites, and returns whether it moved. */
  rename(source: Path, target: Path): boolean {
    return this.renameExactly(source, this.isDirectory(target) ? new Path(target, source.getName()) : target);
  }

  /** Moves a path to exactly this name, in one step. Returns false if the name is taken or a folder is missing. */
  renameExactly(source: Path, target: Path): boolean {
    const [from, to] = [this.makeQualified(source), this.makeQualified(target)];
    if (!this.stat(from) || this.stat(to) || to.pathname.startsWith(`${from.pathname}/`)) return false;
    return this.isDirectory(to.getParent() as Path) && this.move(from, to);
  }

  /** @internal Makes what is at a qualified path outlast a power cut, unless closing a file has done so. */
  flushToDisk(_path: Path, _recursive: boolean): void {}

  /** @internal Where it helps: a way to start that work while a file is still written. */
  flushAhead?(file: Path): EarlyFlush;

  /** Accepted as in Hadoop; a FileSystem holds nothing open. */
  close(): void {}
}
