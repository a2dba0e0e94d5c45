import { DataOutput } from '../../io/data-output.js';
import { checkedLength } from '../../io/limits.js';
import type { Writable } from '../../io/writable.js';
import { KEY_PADDING, KeyTable } from './key-table.js';

/** What a record and a distinct key cost beyond their bytes, in this buffer's arrays and in the sort's. */
const RECORD_COST = 4;
const KEY_COST = 32;
const TABLE_COST = 40;

/** After this many records, the buffer stops looking for repeated keys if it has found almost none. */
const TRIAL_RECORDS = 1 << 16;

/** Stands for the partition of a record when its key alone decides it. */
export const BY_KEY = -1;

/**
 * Serialized map output, with no object per record. Records with the same key bytes and partition form a group,
 * whose key is stored and sorted once. The arrays are allocated in full; the system backs only the pages in use.
 */
export class SortBuffer {
  readonly keys: DataOutput;
  /** Each record's value after its length, in the order emitted. */
  readonly values: DataOutput;
  /** Where each group's key starts, and after those where the last one ends. */
  readonly keyAt: Int32Array;
  readonly partitionOf: Int32Array;
  readonly groupOf: Int32Array;
  readonly maxGroups: number;
  groups = 0;
  records = 0;
  /** The bytes of keys and values as emitted, before any grouping. */
  emittedBytes = 0;
  private readonly table = new KeyTable();
  private grouping = true;
  private tableBytes = 0;

  constructor(readonly capacity: number) {
    this.keys = new DataOutput(capacity + 1024);
    this.values = new DataOutput(capacity + 1024);
    this.maxGroups = Math.ceil(capacity / KEY_COST) + 1;
    this.keyAt = new Int32Array(this.maxGroups + 2);
    this.partitionOf = new Int32Array(this.maxGroups);
    this.groupOf = new Int32Array(Math.ceil(capacity / (RECORD_COST + 1)) + 1);
  }

  get isFull(): boolean {
    const bytes = this.keys.position + this.values.position + this.tableBytes;
    return bytes + RECORD_COST * this.records + KEY_COST * this.groups >= this.capacity;
  }

  /** Adds a record. With {@link BY_KEY}, `partitionByKey` is asked, once for each new group. */
  add(key: Writable, value: Writable, partition: number, partitionByKey: (key: Writable) => number): void {
    const { keys, values, keyAt } = this;
    const fresh = this.groups;
    key.write(keys);
    const keyLength = keys.position - keyAt[fresh];
    keyAt[fresh + 1] = keys.position;
    let group = fresh;
    if (this.grouping) {
      keys.reserve(KEY_PADDING);
      group = this.table.intern(keys.bytes, keyAt, fresh);
      // A partitioner that looks at values may send one key to several reducers.
      if (partition !== BY_KEY && this.partitionOf[group] !== partition) group = fresh;
    }
    if (group === fresh) this.openGroup(keyLength, partition === BY_KEY ? partitionByKey(key) : partition);
    else keys.position = keyAt[fresh];
    this.groupOf[this.records++] = group;

    const at = values.reserve(1);
    values.position = at + 1;
    value.write(values);
    this.emittedBytes += keyLength + checkedLength(values.position - at - 1);
    values.closeLength(at);
  }

  clear(): void {
    this.keys.position = this.values.position = this.groups = this.records = this.emittedBytes = this.tableBytes = 0;
    this.table.clear();
    this.grouping = true;
  }

  private openGroup(keyLength: number, partition: number): void {
    checkedLength(keyLength);
    this.partitionOf[this.groups++] = partition;
    if (!this.grouping) return;
    this.tableBytes += TABLE_COST;
    // Later groups have higher numbers and the sort is stable, so values stay in order without the table too.
    if (this.records >= TRIAL_RECORDS && this.groups > 0.9 * this.records) this.grouping = false;
  }
}
