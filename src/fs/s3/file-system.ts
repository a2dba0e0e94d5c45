import type { Configuration } from '../../conf/configuration.js';
import type { OutputStream, SeekableInputStream } from '../../io/streams/streams.js';
import {
  FileAlreadyExistsException,
  FileNotFoundException,
  IllegalArgumentException,
  IOException,
} from '../../java-base/errors.js';
import { systemProperty } from '../../util/platform.node.js';
import { BlockLocation, FileStatus } from '../file-status.js';
import { FileSystem } from '../file-system.js';
import { Path } from '../path.js';
import type { Uploads } from '../uploads.js';
import type { WholeFile } from '../whole-file.js';
import { Bucket, keyOf, prefixOf, type StoredObject } from './bucket.js';
import { copyObject } from './copy.js';
import { hasStatus } from './faults.js';
import { S3InputStream } from './input-stream.js';
import { S3OutputStream } from './output-stream.js';
import { BucketSettings } from './settings.js';
import { uploadsTo } from './uploads.js';

// S3 has keys, and no folders. A folder exists while any key starts with its path and a slash, and an empty object
// under just that key keeps one that has no entries.

/** How Hadoop's older clients and EMR mark a folder. */
const OLD_MARKER = '_$folder$';

/** A bucket of S3, or of a store that speaks its protocol. */
export class S3FileSystem extends FileSystem {
  private readonly settings: BucketSettings;
  private cachedBucket: Bucket | undefined;

  constructor(
    private readonly root: string,
    conf: Configuration,
  ) {
    super(root);
    const { scheme, authority } = new Path(root);
    // The authority is not shown, since it may hold keys.
    if (!/^\w[\w.-]*$/.test(authority)) {
      throw new IllegalArgumentException(
        `An S3 path must look like ${scheme}://bucket/key. Keys go in the environment or in fs.s3a.access.key and ` +
          'fs.s3a.secret.key, and a host in fs.s3a.endpoint.',
      );
    }
    this.settings = new BucketSettings(authority, conf);
  }

  override get deferredUploads(): Uploads {
    return uploadsTo(this.bucket);
  }

  override getWorkingDirectory(): Path {
    return new Path(this.root, `user/${systemProperty('user.name')}`);
  }

  /** No machine is nearer to an object than another. */
  override getFileBlockLocations(file: FileStatus, start: number): BlockLocation[] {
    return start < file.getLen() ? [new BlockLocation([], [], [], 0, file.getLen())] : [];
  }

  /** It empties the object, since S3 has no other way. Only leases are touched. */
  override touch(path: Path): void {
    this.createStream(path, 'overwrite').close();
  }

  override createWhole(path: Path, overwrite: boolean): WholeFile {
    return new S3OutputStream(this.bucket, this.makeRoomFor(path, overwrite), overwrite);
  }

  /** One listing gives every key below a folder, however many folders they are in. */
  override *allAt(top: FileStatus): Generator<FileStatus, void> {
    yield top;
    if (top.isFile()) return;
    const prefix = prefixOf(top.getPath());
    const objects = this.bucket.objectsUnder(prefix);
    const folders = new Set(
      objects.flatMap(({ key }) =>
        Array.from(key.slice(prefix.length).matchAll(/\//g), ({ index }) => key.slice(0, prefix.length + index)),
      ),
    );
    for (const key of folders) yield this.statusOf(this.pathOf(key), 'folder');
    for (const object of objects) if (!isMarker(object, folders)) yield this.statusOf(this.pathOf(object.key), object);
  }

  protected stat(path: Path): FileStatus | undefined {
    const found = this.find(path);
    return found && this.statusOf(path, found);
  }

  protected list(folder: Path): FileStatus[] {
    const prefix = prefixOf(folder);
    const pages = [...this.bucket.pages(prefix, '/')];
    const entries = new Map<string, StoredObject | 'folder'>();
    for (const key of pages.flatMap(({ prefixes }) => prefixes)) entries.set(key.slice(0, -1), 'folder');
    for (const object of pages.flatMap(({ objects }) => objects)) {
      const { key } = object;
      if (isMarker(object, entries)) continue;
      if (entries.has(key))
        throw new IOException(`${this.root}${key} is both a file and a folder. Rename one of them.`);
      entries.set(key, object);
    }
    return Array.from(entries, ([key, entry]) => this.statusOf(this.pathOf(key), entry));
  }

  protected openStream(file: Path): SeekableInputStream {
    const found = this.find(file);
    if (!found) throw new FileNotFoundException(`File ${file} does not exist`);
    if (found === 'folder') throw new IOException(`${file} is a folder, not a file.`);
    return new S3InputStream(this.bucket, file, found);
  }

  protected createStream(file: Path, mode: 'create' | 'overwrite' | 'append'): OutputStream {
    if (mode === 'append') throw new IOException(`Cannot append to ${file}: an S3 object is written whole.`);
    return new S3OutputStream(this.bucket, file, mode === 'overwrite');
  }

  /** The file's key makes its folders. */
  protected override makeFolderOf(file: Path): void {
    this.refuseFileAbove(file);
  }

  protected makeFolders(folder: Path): void {
    const found = this.find(folder);
    if (found === 'folder') return;
    if (found) throw new FileAlreadyExistsException(`File already exists: ${folder}`);
    this.refuseFileAbove(folder);
    this.bucket.markFolder(prefixOf(folder));
  }

  protected remove(path: Path, recursive: boolean): boolean {
    const { bucket } = this;
    if (path.depth() === 0)
      throw new IOException(`${path} is a whole bucket, which is not deleted. Name what is in it.`);
    const prefix = prefixOf(path);
    if (this.find(path) !== 'folder') bucket.delete([keyOf(path)]);
    else {
      if (recursive) for (const { objects } of bucket.pages(prefix)) bucket.delete(objects.map(({ key }) => key));
      else if (this.hasEntries(prefix)) return false;
      bucket.delete([prefix, ...this.otherMarkersOf(path)]);
    }
    this.keepFolderOf(path);
    return true;
  }

  /** It copies all and then deletes all, so a failure on the way loses nothing. */
  protected move(source: Path, target: Path): boolean {
    const { bucket } = this;
    const found = this.find(source);
    if (!found || source.depth() === 0) return false;
    const objects = found === 'folder' ? bucket.objectsUnder(prefixOf(source)) : [found];
    const keys = objects.map(({ key }) => key);
    for (const key of keys) this.pathOf(key.replace(/\/$/, ''));
    for (const object of objects) {
      const key = keyOf(target) + object.key.slice(keyOf(source).length);
      if (key.endsWith('/') && object.length === 0) bucket.markFolder(key);
      else copyObject(bucket, object, key);
    }
    bucket.delete(found === 'folder' ? [...keys, ...this.otherMarkersOf(source)] : keys);
    this.keepFolderOf(source);
    return true;
  }

  /** Made on first use, since many file systems are asked only to qualify a path. */
  private get bucket(): Bucket {
    this.cachedBucket ??= new Bucket(this.root, this.settings);
    return this.cachedBucket;
  }

  private find(path: Path): StoredObject | 'folder' | undefined {
    const { bucket } = this;
    if (path.depth() === 0) {
      // This tells if there is no such bucket.
      bucket.hasAny('');
      return 'folder';
    }
    let object: StoredObject | undefined;
    try {
      object = bucket.head(keyOf(path));
    } catch (error) {
      // A policy may allow the folder alone. And the answer to a listing says why it is refused, while this one cannot.
      if (hasStatus(error, 400, 403) && bucket.hasAny(prefixOf(path))) return 'folder';
      throw error;
    }
    // Some tools mark a folder with an empty object of its name, which must not hide the files in it.
    return !object?.length && bucket.hasAny(prefixOf(path)) ? 'folder' : object;
  }

  private hasEntries(prefix: string): boolean {
    for (const { objects, prefixes } of this.bucket.pages(prefix, '/', 2))
      if (prefixes.length > 0 || objects.some(({ key }) => key !== prefix)) return true;
    return false;
  }

  /** The empty objects by which other tools have marked a folder. */
  private otherMarkersOf(folder: Path): string[] {
    const keys = [keyOf(folder), keyOf(folder) + OLD_MARKER];
    return keys.filter((key) => unlessDenied(() => this.bucket.head(key))?.length === 0);
  }

  private refuseFileAbove(path: Path): void {
    for (let above = path.getParent() as Path; above.depth() > 0; above = above.getParent() as Path) {
      const found = unlessDenied(() => this.find(above));
      if (found === 'folder') return;
      if (found) throw new FileAlreadyExistsException(`The file ${above} is in the way of ${path}`);
    }
  }

  /** A folder would vanish with its last entry. */
  private keepFolderOf(path: Path): void {
    const prefix = prefixOf(path.getParent() as Path);
    if (prefix) unlessDenied(() => this.bucket.hasAny(prefix) || this.bucket.markFolder(prefix));
  }

  /** Leaving out a key that no path can spell would lose its data unnoticed. */
  private pathOf(key: string): Path {
    const path = new Path(`${this.root}${key}`);
    if (key && keyOf(path) === key) return path;
    throw new IOException(
      `No path can name the key ${JSON.stringify(key || '/')} in ${this.root}, since a part of it is empty, . or .. Rename it.`,
    );
  }

  private statusOf(path: Path, entry: StoredObject | 'folder'): FileStatus {
    if (entry === 'folder') return new FileStatus(0, true, 1, 0, 0, path);
    const blockSize = this.settings.bytes('block.size', 32 << 20);
    return new FileStatus(entry.length, false, 1, blockSize, entry.modified, path).with({ version: entry.etag });
  }
}

function isMarker({ key, length }: StoredObject, folders: { has(key: string): boolean }): boolean {
  return length === 0 && (key.endsWith('/') || key.endsWith(OLD_MARKER) || folders.has(key));
}

/** For what is done around a path, where a policy that allows the path itself may not reach. */
function unlessDenied<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (hasStatus(error, 403)) return undefined;
    throw error;
  }
}
