// The parts of WebHDFS's JSON that the client reads.

export interface Done {
  boolean?: boolean;
}

export interface Status {
  pathSuffix: string;
  type: 'FILE' | 'DIRECTORY' | 'SYMLINK';
  fileId?: number;
  length: number;
  replication: number;
  blockSize: number;
  modificationTime: number;
  owner?: string;
  group?: string;
  /** In octal. */
  permission?: string;
}

export interface Defaults {
  FsServerDefaults?: { trashInterval: number };
}

export interface Statuses {
  FileStatuses: { FileStatus: Status[] };
}

export interface Page {
  DirectoryListing: { partialListing: Statuses; remainingEntries: number };
}

interface Location {
  names: string[];
  hosts: string[];
  topologyPaths: string[];
  offset: number;
  length: number;
}

export interface BlockLocations {
  BlockLocations: { BlockLocation: Location[] };
}

export interface LocatedBlock {
  startOffset: number;
  block: { numBytes: number };
  locations: { ipAddr: string; hostName: string; xferPort: number; networkLocation: string }[];
}

export interface LocatedBlocks {
  LocatedBlocks: { locatedBlocks: LocatedBlock[]; isUnderConstruction?: boolean };
}
