import type { Configuration } from '../../conf/configuration.js';
import { piecesOf } from '../../io/streams/piece-stream.js';
import type { OutputStream, SeekableInputStream } from '../../io/streams/streams.js';
import { FileAlreadyExistsException, FileNotFoundException, IOException } from '../../java-base/errors.js';
import { type BlockLocation, type FileChange, FileStatus } from '../file-status.js';
import { FileSystem } from '../file-system.js';
import { Path } from '../path.js';
import { clusterName } from './addresses.js';
import type * as Answer from './answers.js';
import { type Blocks, blocksOf, LocatedFileStatus } from './blocks.js';
import { type Operation, WebHdfsClient } from './client.js';
import { RemoteException, unlessRefused } from './faults.js';
import { WebHdfsInputStream } from './input-stream.js';
import { WebHdfsOutputStream, writeWhole } from './output-stream.js';
import { permissionsOf } from './settings.js';

/** HDFS through its REST interface, under the schemes `webhdfs`, `swebhdfs` and `hdfs`. */
export class WebHdfsFileSystem extends FileSystem {
  private readonly top: Path;
  private cachedClient: WebHdfsClient | undefined;
  private home: Path | undefined;

  constructor(
    root: string,
    private readonly conf: Configuration,
  ) {
    super(new Path(root));
    this.top = new Path(root);
  }

  /** The user's home folder, which only the server knows when a token says who the user is. */
  override getWorkingDirectory(): Path {
    this.home ??= new Path(this.top, this.get<{ Path: string }>('GETHOMEDIRECTORY', this.top).Path);
    return this.home;
  }

  override getFileBlockLocations(file: FileStatus, start: number, length: number): BlockLocation[] {
    if (start >= file.getLen()) return [];
    const { locations } = file instanceof LocatedFileStatus ? file : this.blocksOf(file);
    return locations.filter(
      (block) => block.getOffset() < start + length && block.getOffset() + block.getLength() > start,
    );
  }

  /** The NameNode learns the length of an open file's last block only when that is full, so the file is measured. */
  override withReadableLength(file: FileStatus): FileStatus {
    const { locations, isOpen } = this.blocksOf(file);
    let length = file.getLen();
    if (isOpen !== false) {
      const stream = this.openStream(file.getPath());
      stream.seek(length);
      for (const piece of piecesOf(stream, 1 << 20)) length += piece.length;
      stream.close();
    }
    return new LocatedFileStatus(file, length, locations);
  }

  override mayGrowPast(path: Path, length: number): boolean {
    // In this order, a file that is closed meanwhile shows by its length.
    return this.blocksOf(this.getFileStatus(path)).isOpen || this.getFileStatus(path).getLen() !== length;
  }

  /** An erasure-coded file takes no append. */
  override touch(path: Path, time: number): void {
    this.change(path, { modified: time });
  }

  override change(path: Path, { modified, mode, owner, group, replication }: FileChange): void {
    const operations = {
      SETTIMES: { modificationtime: modified },
      SETREPLICATION: { replication },
      SETPERMISSION: { permission: mode === undefined ? undefined : (mode & 0o1777).toString(8) },
      SETOWNER: { owner, group },
    };
    for (const [op, parameters] of Object.entries(operations)) {
      if (Object.values(parameters).some((value) => value !== undefined))
        this.client.json({ method: 'PUT', op, path, parameters, repeatable: true });
    }
  }

  /** A cluster may turn the trash on for all its clients, and has one in each encryption zone. */
  override trashFor(path: Path): Path | undefined {
    const defaults = unlessRefused(() => this.get<Answer.Defaults>('GETSERVERDEFAULTS', this.top))?.FsServerDefaults;
    if (!defaults?.trashInterval && !super.trashFor(path)) return undefined;
    const root = unlessRefused(() => this.get<{ Path: string }>('GETTRASHROOT', path))?.Path;
    return new Path(this.getWorkingDirectory(), root ?? '.Trash');
  }

  protected override serves(authority: string): boolean {
    const { top, conf } = this;
    if (authority === top.authority) return true;
    return top.authority !== '' && clusterName({ scheme: top.scheme, authority }, conf) === clusterName(top, conf);
  }

  protected stat(path: Path): FileStatus | undefined {
    const status = this.statusAnswer(path);
    return status && statusOf(status, path);
  }

  protected list(folder: Path): FileStatus[] {
    const entries =
      unlessRefused(() => this.listInPages(folder)) ??
      this.get<Answer.Statuses>('LISTSTATUS', folder).FileStatuses.FileStatus;
    return entries.map((entry) => statusOf(entry, new Path(folder, `./${entry.pathSuffix}`)));
  }

  protected openStream(file: Path): SeekableInputStream {
    const status = this.statusAnswer(file);
    if (!status) throw new FileNotFoundException(`File ${file} does not exist`);
    if (status.type === 'DIRECTORY') throw new IOException(`${file} is a folder, not a file.`);
    const isSameFile = (): boolean => this.statusAnswer(file)?.fileId === status.fileId;
    return new WebHdfsInputStream(this.client, file, status.length, isSameFile);
  }

  protected createStream(path: Path, mode: 'create' | 'overwrite' | 'append'): OutputStream {
    const { client, conf } = this;
    if (mode === 'append') {
      return new WebHdfsOutputStream(client, { method: 'POST', op: 'APPEND', path, repeatable: false });
    }
    const create = (overwrite: boolean): Operation => ({
      method: 'PUT',
      op: 'CREATE',
      path,
      parameters: {
        overwrite,
        // An attempt that outlives its job must not bring back the folder that the job removed.
        createparent: false,
        ...permissionsOf(conf, 0o666),
        replication: conf.getInt('dfs.replication', 0) || undefined,
        blocksize: conf.getLongBytes('dfs.blocksize', 0) || undefined,
      },
      repeatable: overwrite,
    });
    // A streamed request is answered only at its end, so an empty file claims the name and shows any refusal now.
    writeWhole(client, create(mode === 'overwrite'));
    return new WebHdfsOutputStream(client, create(true));
  }

  protected makeFolders(path: Path): void {
    const parameters = permissionsOf(this.conf, 0o777);
    const answer = this.client.json<Answer.Done>({ method: 'PUT', op: 'MKDIRS', path, parameters, repeatable: true });
    if (!answer.boolean) throw new IOException(`HDFS did not create the folder ${path}.`);
  }

  protected remove(path: Path, recursive: boolean): boolean {
    const operation: Operation = { method: 'DELETE', op: 'DELETE', path, parameters: { recursive }, repeatable: false };
    try {
      if (this.client.json<Answer.Done>(operation).boolean || !this.stat(path)) return true;
    } catch (error) {
      if (error instanceof RemoteException && error.kind === 'PathIsNotEmptyDirectoryException') return false;
      throw error;
    }
    throw new IOException(`HDFS did not delete ${path}.`);
  }

  protected move(path: Path, target: Path): boolean {
    // Without an option, a target that has just become a folder would take the source inside it.
    const destination = isTrimmedByGateway(target.pathname) ? `${target.pathname}/` : target.pathname;
    const parameters = { destination, renameoptions: 'NONE' };
    try {
      // A server that ignores the option reports failure with status 200 and `false`.
      const answer = this.client.json<Answer.Done>({
        method: 'PUT',
        op: 'RENAME',
        path,
        parameters,
        repeatable: false,
      });
      return answer.boolean !== false;
    } catch (error) {
      if (error instanceof FileAlreadyExistsException || error instanceof FileNotFoundException) return false;
      throw error;
    }
  }

  /** Made on first use, since many file systems are asked only to qualify a path. */
  private get client(): WebHdfsClient {
    this.cachedClient ??= new WebHdfsClient(this.top, this.conf);
    return this.cachedClient;
  }

  private get<T>(op: string, path: Path, parameters?: Operation['parameters']): T {
    return this.client.json({ method: 'GET', op, path, parameters, repeatable: true });
  }

  private statusAnswer(path: Path): Answer.Status | undefined {
    try {
      return this.get<{ FileStatus: Answer.Status }>('GETFILESTATUS', path).FileStatus;
    } catch (error) {
      if (error instanceof FileNotFoundException || isBelowFile(error)) return undefined;
      throw error;
    }
  }

  private blocksOf(file: FileStatus): Blocks {
    return blocksOf(file, (op) => this.get(op, file.getPath()));
  }

  /** A folder's entries, or undefined if a page ends in a name that cannot be passed back. */
  private listInPages(folder: Path): Answer.Status[] | undefined {
    const pages: Answer.Status[][] = [];
    for (let startAfter: string | undefined; !isTrimmedByGateway(startAfter ?? ''); ) {
      const listing = this.get<Answer.Page>('LISTSTATUS_BATCH', folder, { startAfter }).DirectoryListing;
      const entries = listing.partialListing.FileStatuses.FileStatus;
      pages.push(entries);
      startAfter = entries.at(-1)?.pathSuffix;
      if (listing.remainingEntries === 0 || !startAfter) return pages.flat();
    }
    return undefined;
  }
}

/** HttpFS cuts spaces and control characters off both ends of a parameter, which makes it another name. */
function isTrimmedByGateway(text: string): boolean {
  return /^[\0- ]|[\0- ]$/.test(text);
}

function statusOf(answer: Answer.Status, path: Path): FileStatus {
  const { length, type, replication, blockSize, modificationTime, owner, group, permission } = answer;
  const status = new FileStatus(length, type === 'DIRECTORY', replication, blockSize, modificationTime, path);
  return status.with({ owner, group, mode: permission ? Number.parseInt(permission, 8) : undefined });
}

/** HDFS reports a path that leads through a file as a denial of access. */
function isBelowFile(error: unknown): boolean {
  return error instanceof RemoteException && /is not a directory/.test(error.message);
}
