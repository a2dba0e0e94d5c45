import type { Configuration } from '../../conf/configuration.js';
import { FileAlreadyExistsException, FileNotFoundException, IOException } from '../../io/errors.js';
import type { OutputStream, SeekableInputStream } from '../../io/streams.js';
import { BlockLocation, FileStatus } from '../file-status.js';
import { FileSystem } from '../file-system.js';
import { Path } from '../path.js';
import type * as Answer from './answers.js';
import { type Operation, WebHdfsClient } from './client.js';
import { RemoteException } from './faults.js';
import { WebHdfsInputStream } from './input-stream.js';
import { WebHdfsOutputStream, writeWhole } from './output-stream.js';
import { permissionOf } from './settings.js';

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
    const [path, range] = [file.getPath(), { offset: start, length }];
    const blocks = orIfUnknown(
      () => this.get<Answer.BlockLocations>('GETFILEBLOCKLOCATIONS', path, range).BlockLocations.BlockLocation,
      () =>
        this.get<Answer.LocatedBlocks>('GET_BLOCK_LOCATIONS', path, range).LocatedBlocks.locatedBlocks.map(asLocation),
    );
    return blocks.map(
      (block) => new BlockLocation(block.names, block.hosts, block.topologyPaths, block.offset, block.length),
    );
  }

  protected stat(path: Path): FileStatus | undefined {
    try {
      return statusOf(this.get<{ FileStatus: Answer.Status }>('GETFILESTATUS', path).FileStatus, path);
    } catch (error) {
      if (error instanceof FileNotFoundException || isBelowFile(error)) return undefined;
      throw error;
    }
  }

  protected list(folder: Path): FileStatus[] {
    const entries = orIfUnknown(
      () => [...this.pages(folder)].flat(),
      () => this.get<Answer.Statuses>('LISTSTATUS', folder).FileStatuses.FileStatus,
    );
    return entries.map((entry) => statusOf(entry, new Path(folder, `./${entry.pathSuffix}`)));
  }

  protected openStream(file: Path): SeekableInputStream {
    const status = this.getFileStatus(file);
    if (status.isDirectory()) throw new IOException(`${file} is a folder, not a file.`);
    return new WebHdfsInputStream(this.client, file, status.getLen());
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
        permission: permissionOf(conf, 0o666),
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
    const parameters = { permission: permissionOf(this.conf, 0o777) };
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
    const parameters = { destination: target.pathname, renameoptions: 'NONE' };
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

  private *pages(folder: Path): Generator<Answer.Status[]> {
    for (let startAfter: string | undefined; ; ) {
      const listing = this.get<Answer.Page>('LISTSTATUS_BATCH', folder, { startAfter }).DirectoryListing;
      const entries = listing.partialListing.FileStatuses.FileStatus;
      yield entries;
      startAfter = entries.at(-1)?.pathSuffix;
      if (listing.remainingEntries === 0 || !startAfter) return;
    }
  }
}

function statusOf({ length, type, replication, blockSize, modificationTime }: Answer.Status, path: Path): FileStatus {
  return new FileStatus(length, type === 'DIRECTORY', replication, blockSize, modificationTime, path);
}

function asLocation({ startOffset, block, locations }: Answer.LocatedBlock): Answer.Location {
  const names = locations.map((node) => `${node.ipAddr}:${node.xferPort}`);
  const topologyPaths = locations.map((node, i) => `${node.networkLocation}/${names[i]}`);
  const hosts = locations.map((node) => node.hostName);
  return { names, hosts, topologyPaths, offset: startOffset, length: block.numBytes };
}

/** Legacy data often lives on a Hadoop that lacks the newer operations. */
function orIfUnknown<T>(newer: () => T, older: () => T): T {
  try {
    return newer();
  } catch (error) {
    const unknown = /^(IllegalArgument|UnsupportedOperation|QueryParam)Exception$/;
    if (error instanceof RemoteException && unknown.test(error.kind)) return older();
    throw error;
  }
}

/** HDFS reports a path that leads through a file as a denial of access. */
function isBelowFile(error: unknown): boolean {
  return error instanceof RemoteException && /is not a directory/.test(error.message);
}
