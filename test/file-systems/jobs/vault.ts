import { type Configuration, FileStatus, FileSystem, type OutputStream, Path, type SeekableInputStream } from 'dualmr';

/** Serves vault://NAME/PATH from the local folder that the property vault.NAME names. */
export class VaultFileSystem extends FileSystem {
  readonly #disk: FileSystem;
  readonly #folder: string;

  constructor(root: string, conf: Configuration) {
    super(root);
    this.#disk = FileSystem.getLocal(conf);
    this.#folder = conf.get(`vault.${this.getUri().getAuthority()}`, 'vault');
  }

  protected stat(path: Path): FileStatus | undefined {
    const found = this.#disk.findStatus(this.#onDisk(path));
    return found && new FileStatus(found.getLen(), found.isDirectory(), 1, 1 << 25, found.getModificationTime(), path);
  }

  protected list(folder: Path): FileStatus[] {
    const entries = this.#disk.listStatus(this.#onDisk(folder));
    return entries.flatMap((entry) => this.stat(new Path(folder, entry.getPath().getName())) ?? []);
  }

  protected openStream(file: Path): SeekableInputStream {
    return this.#disk.open(this.#onDisk(file));
  }

  protected createStream(file: Path, mode: 'create' | 'overwrite' | 'append'): OutputStream {
    const path = this.#onDisk(file);
    return mode === 'append' ? this.#disk.append(path) : this.#disk.create(path, mode === 'overwrite');
  }

  protected makeFolders(folder: Path): void {
    this.#disk.mkdirs(this.#onDisk(folder));
  }

  protected remove(path: Path, recursive: boolean): boolean {
    if (!recursive && this.isDirectory(path) && this.list(path).length > 0) return false;
    return this.#disk.delete(this.#onDisk(path), recursive);
  }

  protected move(source: Path, target: Path): boolean {
    return this.#disk.renameExactly(this.#onDisk(source), this.#onDisk(target));
  }

  #onDisk(path: Path): Path {
    return new Path(this.#folder + path.toUri().getPath());
  }
}
