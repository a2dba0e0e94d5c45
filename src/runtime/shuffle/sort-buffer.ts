import { DataOutput } from '../../io/data-output.js';
import { checkedLength } from '../../io/limits.js';
import type { Writable } from '../../io/writable.js';
import { BATCH, KEY_PADDING, type KeyList, KeyTable } from './key-table.js';

/** What a record and a distinct key cost beyond their bytes, in this buffer's arrays and in the sort's. */
const RECORD_COST = 4;
const KEY_COST = 32;
const TABLE_COST = 40;

/** A batch ends early once it holds this many bytes. */
const BATCH_BYTES = 32 << 10;

/** After so many records, the buffer stops looking for repeated keys if more than this share of them were new. */
const GIVE_UP: [records: number, share: number][] = [
  [1 << 13, 0.995],
  [1 << 16, 0.9],
];

/** Stands for the partition of a record when its key alone decides it. */
export const BY_KEY = -1;

/** It holds a plain DataOutput rather than extend one, so that Writables' code meets one class of output. */
class Keys implements KeyList {
  readonly output: DataOutput;
  readonly at: Int32Array;

  constructor(bytes: number, count: number) {
    this.output = new DataOutput(bytes);
    this.at = new Int32Array(count + 2);
  }

  get bytes(): Uint8Array {
    return this.output.bytes;
  }
}

/**
 * Serialized map output, with no object per record. Records with the same key bytes and partition form a group,
 * whose key is stored and sorted once. The arrays are allocated in full; the system backs only the pages in use.
 */
export class SortBuffer {
  /** Each group's key. */
  readonly keys: Keys;
  /** Each record's value after its length, in the order emitted. */
  readonly values: DataOutput;
  readonly partitionOf: Int32Array;
  readonly groupOf: Int32Array;
  readonly maxGroups: number;
  groups = 0;
  records = 0;
  /** The bytes of keys and values as emitted, before any grouping. */
  emittedBytes = 0;
  /** The keys and partitions of the last records, which have no group yet. */
  private readonly batch = new Keys(2 * BATCH_BYTES, BATCH);
  private readonly batchPartitions = new Int32Array(BATCH);
  private batchCount = 0;
  private batchBytes = 0;
  private readonly batchLimit: number;
  private readonly table = new KeyTable();
  private grouping = true;
  private tableBytes = 0;

  constructor(readonly capacity: number) {
    this.maxGroups = Math.ceil(capacity / KEY_COST) + BATCH;
    this.keys = new Keys(capacity + 2 * BATCH_BYTES, this.maxGroups);
    this.values = new DataOutput(capacity + 2 * BATCH_BYTES);
    this.partitionOf = new Int32Array(this.maxGroups);
    this.groupOf = new Int32Array(Math.ceil(capacity / (RECORD_COST + 1)) + BATCH);
    this.batchLimit = Math.min(BATCH_BYTES, Math.floor(capacity / 64));
  }

  get isFull(): boolean {
    const bytes = this.keys.output.position + this.values.position + this.tableBytes;
    return bytes + RECORD_COST * this.records + KEY_COST * this.groups >= this.capacity;
  }

  /** Adds a record to the batch. Returns whether it is time to {@link settle}. */
  add(key: Writable, value: Writable, partition: number): boolean {
    const { batch, values } = this;
    const keyStart = batch.output.position;
    key.write(batch.output);
    this.batchPartitions[this.batchCount] = partition;
    batch.at[++this.batchCount] = batch.output.position;

    const at = values.reserve(1);
    values.position = at + 1;
    value.write(values);
    this.batchBytes += batch.output.position - keyStart + values.position - at - 1;
    values.closeLength(at);
    return this.batchCount === BATCH || this.batchBytes >= this.batchLimit;
  }

  /** Gives each record of the batch its group. For {@link BY_KEY}, `partitionByKey` is asked once for each new group. */
  settle(partitionByKey: (bytes: Uint8Array, start: number, end: number) => number): void {
    const { batch, batchCount, batchPartitions, keys, table, grouping, partitionOf, groupOf, records } = this;
    checkedLength(Math.max(0, this.batchBytes - BATCH_BYTES));
    batch.output.reserve(KEY_PADDING);
    if (grouping) table.prepare(batch, batchCount);
    let groups = this.groups;
    for (let i = 0; i < batchCount; i++) {
      const partition = batchPartitions[i];
      let group = grouping ? table.intern(batch, i, keys, groups) : groups;
      // A partitioner that looks at values may send one key to several reducers.
      if (group === groups || (partition !== BY_KEY && partitionOf[group] !== partition)) {
        group = groups++;
        keys.output.writeRange(batch.bytes, batch.at[i], batch.at[i + 1]);
        keys.at[groups] = keys.output.position;
        partitionOf[group] =
          partition === BY_KEY ? partitionByKey(batch.bytes, batch.at[i], batch.at[i + 1]) : partition;
      }
      groupOf[records + i] = group;
    }
    this.groups = groups;
    this.records += batchCount;
    this.emittedBytes += this.batchBytes;
    batch.output.position = this.batchCount = this.batchBytes = 0;
    if (grouping) this.reconsiderGrouping();
  }

  clear(): void {
    this.keys.output.position =
      this.values.position =
      this.groups =
      this.records =
      this.emittedBytes =
      this.tableBytes =
        0;
    this.batch.output.position = this.batchCount = this.batchBytes = 0;
    this.table.clear();
    this.grouping = true;
  }

  /** Later groups have higher numbers and the sort is stable, so values stay in order without the table too. */
  private reconsiderGrouping(): void {
    this.tableBytes = TABLE_COST * this.groups;
    this.grouping = !GIVE_UP.some(([records, share]) => this.records >= records && this.groups > share * this.records);
  }
}
