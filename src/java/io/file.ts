import { Configuration } from '../../conf/configuration.js';
import { FileSystem, Path } from '../../fs/index.js';
import type { OutputStream, SeekableInputStream } from '../../io/streams/streams.js';
import { FileNotFoundException } from '../../java-base/errors.js';
import { compare, hashCode } from '../lang/object.js';
import { URI } from './uri.js';

let disk: FileSystem | undefined;

function local(): FileSystem {
  disk ??= FileSystem.getLocal(new Configuration(false));
  return disk;
}

/** The name of a file or folder on this machine. It also stands for `java.nio.file.Path`. */
export class JavaFile {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.io.File';
  readonly #name: string;

  /** Joins the parts of a name. */
  constructor(...parts: (string | JavaFile | null)[]) {
    this.#name = parts
      .filter((part) => part)
      .join('/')
      .replace(/\/+/g, '/')
      .replace(/(?<=.)\/$/, '');
  }

  /** The last part of the name. */
  getName(): string {
    return this.#name.slice(this.#name.lastIndexOf('/') + 1);
  }

  /** The folder part of the name, or null. */
  getParentFile(): JavaFile | null {
    const slash = this.#name.lastIndexOf('/');
    return slash < 0 || this.#name === '/' ? null : new JavaFile(this.#name.slice(0, slash || 1));
  }

  /** A name below this one, unless it starts at the root. */
  resolve(other: JavaFile): JavaFile {
    return other.isAbsolute() ? other : new JavaFile(this.#name, other.#name);
  }

  /** The name from the root. */
  getAbsolutePath(): string {
    return `${this.isAbsolute() ? this : new JavaFile(local().getWorkingDirectory().pathname, this)}`;
  }

  /** Whether the name starts at the root. */
  isAbsolute(): boolean {
    return this.#name.startsWith('/');
  }

  /** The name from the root, as a `file:` URI. */
  toURI(): URI {
    const path = this.getAbsolutePath() + (this.isDirectory() ? '/' : '');
    return URI.of({ getScheme: () => 'file', getAuthority: () => null, getPath: () => path.replace('//', '/') });
  }

  /** Whether it exists. */
  exists(): boolean {
    return local().exists(this.#path());
  }

  /** Whether it is a file. */
  isFile(): boolean {
    return local().isFile(this.#path());
  }

  /** Whether it is a folder. */
  isDirectory(): boolean {
    return local().isDirectory(this.#path());
  }

  /** The size in bytes, or 0. */
  length(): bigint {
    return BigInt(local().findStatus(this.#path())?.getLen() ?? 0);
  }

  /** The names in this folder, sorted; null if it is none. */
  list(): string[] | null {
    return this.isDirectory()
      ? local()
          .listStatus(this.#path())
          .map((status) => status.getPath().getName())
      : null;
  }

  /** The files in this folder, sorted; null if it is none. */
  listFiles(): JavaFile[] | null {
    return this.list()?.map((name) => new JavaFile(this, name)) ?? null;
  }

  /** Makes this folder in one that exists, and tells whether it did. */
  mkdir(): boolean {
    return this.#hasFolder() && this.mkdirs();
  }

  /** Makes this folder and those above it, and tells whether it did. */
  mkdirs(): boolean {
    return !this.exists() && local().mkdirs(this.#path());
  }

  /** Makes an empty file unless there is one, and tells whether it did. */
  createNewFile(): boolean {
    if (this.exists()) return false;
    this.openToWrite(false).close();
    return true;
  }

  /** Removes a file or an empty folder, and tells whether it did. */
  delete(): boolean {
    return !this.list()?.length && local().delete(this.#path(), false);
  }

  /** Moves it, in place of any file of the new name, and tells whether it did. */
  renameTo(target: JavaFile): boolean {
    if (this.getAbsolutePath() === target.getAbsolutePath()) return this.exists();
    if (this.isFile() && target.isFile()) target.delete();
    return local().renameExactly(this.#path(), target.#path());
  }

  /** Orders by name. */
  compareTo(other: JavaFile): number {
    return compare(this.#name, other.#name);
  }

  /** Whether the other has the same name. */
  equals(other: unknown): boolean {
    return other instanceof JavaFile && other.#name === this.#name;
  }

  /** Java's hash. */
  hashCode(): number {
    return hashCode(this.#name) ^ 1234321;
  }

  /** The name. */
  toString(): string {
    return this.#name;
  }

  /** @internal */
  openToRead(): SeekableInputStream {
    if (!this.isFile()) this.#cannotOpen();
    return local().open(this.#path());
  }

  /** @internal The stream is not buffered, as programs rely on that when they never close it. */
  openToWrite(append: boolean): OutputStream {
    if (this.isDirectory() || !this.#hasFolder()) this.#cannotOpen();
    const file = append && this.exists() ? local().append(this.#path()) : local().create(this.#path());
    const write = (bytes: Uint8Array, offset: number, length: number): void => {
      file.write(bytes, offset, length);
      file.flush();
    };
    return { write, close: () => file.close() };
  }

  #path(): Path {
    return new Path(`file://${this.getAbsolutePath()}`);
  }

  #hasFolder(): boolean {
    return this.getParentFile()?.isDirectory() ?? true;
  }

  #cannotOpen(): never {
    throw new FileNotFoundException(`${this} (${this.isDirectory() ? 'Is a directory' : 'No such file or directory'})`);
  }
}
