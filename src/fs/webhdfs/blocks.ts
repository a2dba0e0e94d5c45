import { BlockLocation, FileStatus } from '../file-status.js';
import type * as Answer from './answers.js';
import { unlessRefused } from './faults.js';

/** Asks the NameNode about one file. */
type Ask = <T>(op: string) => T;

/** What a server tells of a file's blocks. */
export interface Blocks {
  /** They are only a hint for scheduling, so a server that will not tell gives one block with no hosts. */
  locations: BlockLocation[];
  /** Whether a writer has the file open, if the server tells. */
  isOpen?: boolean;
}

/** A status that keeps the block locations that came with it, so that planning asks once for each file. */
export class LocatedFileStatus extends FileStatus {
  constructor(
    file: FileStatus,
    length: number,
    readonly locations: BlockLocation[],
  ) {
    super(length, false, file.getReplication(), file.getBlockSize(), file.getModificationTime(), file.getPath());
  }
}

/** The older operation comes first, since it alone tells whether the file is open. */
export function blocksOf(file: FileStatus, ask: Ask): Blocks {
  const located = unlessRefused(() => ask<Answer.LocatedBlocks>('GET_BLOCK_LOCATIONS'))?.LocatedBlocks;
  if (located) return { locations: located.locatedBlocks.map(locationOf), isOpen: located.isUnderConstruction };
  const listed = unlessRefused(() => ask<Answer.BlockLocations>('GETFILEBLOCKLOCATIONS'))?.BlockLocations;
  const locations = listed?.BlockLocation.map(
    (block) => new BlockLocation(block.names, block.hosts, block.topologyPaths, block.offset, block.length),
  );
  return { locations: locations ?? [new BlockLocation([], [], [], 0, file.getLen())] };
}

function locationOf({ startOffset, block, locations }: Answer.LocatedBlock): BlockLocation {
  const names = locations.map((node) => `${node.ipAddr}:${node.xferPort}`);
  const topologyPaths = locations.map((node, i) => `${node.networkLocation}/${names[i]}`);
  const hosts = locations.map((node) => node.hostName);
  return new BlockLocation(names, hosts, topologyPaths, startOffset, block.numBytes);
}
