import type { Configuration } from '../../../conf/index.js';
import type { BlockLocation, FileStatus } from '../../../fs/index.js';

const MAX_HOSTS = 10;

/** The bytes of a split that lie in one block. */
export interface BlockShare {
  block: BlockLocation;
  bytes: number;
}

interface Rack {
  bytes: number;
  hosts: Map<string, number>;
}

export function blocksOf(conf: Configuration, file: FileStatus): BlockLocation[] {
  return file.getPath().getFileSystem(conf).getFileBlockLocations(file, 0, file.getLen());
}

/** The hosts on which a range of a file is quickest to read. */
export function splitHosts(blocks: BlockLocation[], start: number, length: number): string[] {
  return rankHosts(sharesOf(blocks, start, length));
}

export function sharesOf(blocks: BlockLocation[], start: number, length: number): BlockShare[] {
  const shares: BlockShare[] = [];
  for (const block of blocks) {
    const offset = block.getOffset();
    const bytes = Math.min(start + length, offset + block.getLength()) - Math.max(start, offset);
    if (bytes > 0) shares.push({ block, bytes });
  }
  return shares;
}

/** Ranks racks by the bytes that they hold, then the hosts within each, and takes as many as a block has copies. */
export function rankHosts(shares: BlockShare[]): string[] {
  if (shares.length === 1) return shares[0].block.getHosts().slice(0, MAX_HOSTS);
  const racks = new Map<string, Rack>();
  let copies = 0;
  for (const { block, bytes } of shares) {
    const holders = new Set<Rack>();
    for (const [copy, host] of block.getHosts().entries()) {
      const name = block.getTopologyPaths()[copy]?.replace(/\/[^/]*$/, '') ?? '/default-rack';
      const rack = racks.get(name) ?? { bytes: 0, hosts: new Map() };
      racks.set(name, rack);
      rack.hosts.set(host, (rack.hosts.get(host) ?? 0) + bytes);
      holders.add(rack);
    }
    // A rack with two copies of a block holds no more of the split than a rack with one.
    for (const rack of holders) rack.bytes += bytes;
    copies = Math.max(copies, block.getHosts().length);
  }
  return [...racks.values()]
    .sort((a, b) => b.bytes - a.bytes)
    .flatMap((rack) => [...rack.hosts].sort(([, a], [, b]) => b - a).map(([host]) => host))
    .slice(0, Math.min(copies, MAX_HOSTS));
}
