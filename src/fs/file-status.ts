import type { Path } from './path.js';

/** Chooses among the paths of a listing. */
export interface PathFilter {
  /** Whether to keep the path. */
  accept(path: Path): boolean;
}

/** What only some file systems know of a file. */
export interface FileDetails {
  /** Names, or numeric ids on this machine. */
  owner?: string | number;
  group?: string | number;
  /** The permission bits. */
  mode?: number;
  /** Text that changes whenever the content does. */
  version?: string;
}

/** What is to be set on a file. */
export interface FileChange extends Omit<FileDetails, 'version'> {
  /** In milliseconds since 1970. */
  modified?: number;
  replication?: number;
}

/** What a file system knows about a file or folder. */
export class FileStatus {
  /** @internal */
  details: FileDetails = {};

  /** The parameters are Hadoop's, in its order. */
  constructor(
    private readonly length: number,
    private readonly directory: boolean,
    private readonly replication: number,
    private readonly blockSize: number,
    private readonly modificationTime: number,
    private readonly path: Path,
  ) {}

  /** @internal */
  with(details: FileDetails): this {
    this.details = details;
    return this;
  }

  /** The qualified path. */
  getPath(): Path {
    return this.path;
  }

  /** The length in bytes. */
  getLen(): number {
    return this.length;
  }

  /** Whether it is a folder. */
  isDirectory(): boolean {
    return this.directory;
  }

  /** Whether it is a file. */
  isFile(): boolean {
    return !this.directory;
  }

  /** The number of copies of each block. */
  getReplication(): number {
    return this.replication;
  }

  /** The length of a full block. */
  getBlockSize(): number {
    return this.blockSize;
  }

  /** Orders by path. */
  compareTo(other: FileStatus): number {
    return this.path.compareTo(other.path);
  }

  /** When it last changed, in milliseconds since 1970. */
  getModificationTime(): number {
    return this.modificationTime;
  }
}

/** Where the copies of one block of a file are. */
export class BlockLocation {
  /** The parameters are Hadoop's, in its order. */
  constructor(
    private readonly names: string[],
    private readonly hosts: string[],
    private readonly topologyPaths: string[],
    private readonly offset: number,
    private readonly length: number,
  ) {}

  /** Each copy's `host:port`. */
  getNames(): string[] {
    return this.names;
  }

  /** Each copy's host. */
  getHosts(): string[] {
    return this.hosts;
  }

  /** Each copy's `/rack/host:port`. */
  getTopologyPaths(): string[] {
    return this.topologyPaths;
  }

  /** Where the block starts in the file. */
  getOffset(): number {
    return this.offset;
  }

  /** The block's length in bytes. */
  getLength(): number {
    return this.length;
  }
}
