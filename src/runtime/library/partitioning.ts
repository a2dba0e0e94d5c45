import { hashOf, type Writable } from '../../io/writable.js';
import type { PartitionerPort } from '../model/ports.js';

/** The partition of a key by its `hashCode`, or by its serialized bytes if it has none. */
export function hashPartition(key: unknown, partitions: number): number {
  return (hashOf(key as Writable) & 0x7fffffff) % partitions;
}

/** What both APIs' partitioners look like. */
interface Partitioning {
  getPartition(key: unknown, value: unknown, partitions: number): number;
}

const keyOnlyMethods = new WeakSet<object>();

/** Declares that a library partitioner's own `getPartition` ignores the value and keeps no state. */
export function partitionsByKey(cls: { prototype: { getPartition: object } }): void {
  keyOnlyMethods.add(cls.prototype.getPartition);
}

export function partitionerPort(partitioner: Partitioning): PartitionerPort {
  return {
    byKey: keyOnlyMethods.has(partitioner.getPartition),
    partition: (key, value, partitions) => partitioner.getPartition(key, value, partitions),
  };
}

/** The same after the hash's bits have been mixed, so that keys with a common factor spread evenly. */
export function rehashPartition(key: unknown, partitions: number): number {
  const seeded = hashOf(key as Writable) ^ 1591267453;
  const folded = seeded ^ (seeded >>> 20) ^ (seeded >>> 12);
  return ((folded ^ (folded >>> 7) ^ (folded >>> 4)) & 0x7fffffff) % partitions;
}
