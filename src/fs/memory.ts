import type { Configuration } from '../conf/configuration.js';
import { DataOutputBuffer } from '../io/bytes/data-output.js';
import { type OutputStream, type SeekableInputStream, streamOfBytes } from '../io/streams/streams.js';
import { FileAlreadyExistsException, FileNotFoundException } from '../java-base/errors.js';
import { FileStatus } from './file-status.js';
import { FileSystem } from './file-system.js';
import { Path } from './path.js';

type Folder = Map<string, Entry>;
type Entry = Folder | DataOutputBuffer;

const trees = new Map<string, Folder>();

/** Files in this thread's memory, under the scheme `mem`. Each authority, as in `mem://test/`, is a tree of its own. */
export class MemoryFileSystem extends FileSystem {
  private readonly tree: Folder;
  private readonly blockSize: number;

  constructor(root: string, conf: Configuration) {
    super(new Path(root));
    this.tree = trees.get(root) ?? new Map();
    trees.set(root, this.tree);
    this.blockSize = conf.getLongBytes('fs.local.block.size', 32 << 20);
  }

  protected stat(path: Path): FileStatus | undefined {
    const entry = this.find(path);
    if (!entry) return undefined;
    return new FileStatus(
      entry instanceof Map ? 0 : entry.getLength(),
      entry instanceof Map,
      1,
      this.blockSize,
      0,
      path,
    );
  }

  protected list(folder: Path): FileStatus[] {
    return [...(this.find(folder) as Folder).keys()].map((name) => this.stat(new Path(folder, name)) as FileStatus);
  }

  protected openStream(file: Path): SeekableInputStream {
    const entry = this.find(file);
    if (!entry || entry instanceof Map) throw new FileNotFoundException(`File ${file} does not exist`);
    return streamOfBytes(entry.getData());
  }

  protected createStream(file: Path, mode: 'create' | 'overwrite' | 'append'): OutputStream {
    const content = mode === 'append' ? (this.find(file) as DataOutputBuffer) : new DataOutputBuffer();
    this.parentOf(file).set(file.getName(), content);
    return { write: (bytes, offset, length) => content.write(bytes, offset, length), close: () => {} };
  }

  protected makeFolders(path: Path): void {
    let folder = this.tree;
    for (const name of componentsOf(path)) {
      const entry = folder.get(name) ?? new Map();
      if (!(entry instanceof Map)) throw new FileAlreadyExistsException(`A file is in the way of folder ${path}`);
      folder.set(name, entry);
      folder = entry;
    }
  }

  protected remove(path: Path, recursive: boolean): boolean {
    const entry = this.find(path);
    if (entry instanceof Map && entry.size > 0 && !recursive) return false;
    if (entry === this.tree) this.tree.clear();
    else this.parentOf(path).delete(path.getName());
    return true;
  }

  protected move(source: Path, target: Path): boolean {
    this.parentOf(target).set(target.getName(), this.find(source) as Entry);
    return this.parentOf(source).delete(source.getName());
  }

  private find(path: Path): Entry | undefined {
    let entry: Entry | undefined = this.tree;
    for (const name of componentsOf(path)) entry = entry instanceof Map ? entry.get(name) : undefined;
    return entry;
  }

  private parentOf(path: Path): Folder {
    return this.find(path.getParent() as Path) as Folder;
  }
}

function componentsOf(path: Path): string[] {
  return path.pathname.split('/').filter(Boolean);
}
