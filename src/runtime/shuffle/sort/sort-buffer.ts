import { compareBytes, NO_BYTES, withWords } from '../../../io/bytes/bytes.js';
import { DataOutput } from '../../../io/bytes/data-output.js';
import { checkedLength } from '../../../io/bytes/limits.js';
import { apartFromRetention } from '../../../io/bytes/retention.js';
import type { Writable } from '../../../io/writable.js';
import { fieldEnd } from '../blocks.js';
import { BATCH, KEY_PADDING, type KeyList, KeyTable } from './key-table.js';

/** What a record and a distinct key cost beyond their bytes, in this buffer's arrays and in the sort's. */
const RECORD_COST = 4;
const KEY_COST = 32;
const TABLE_COST = 40;

/** What a buffer starts with. Allocating all of it sets off a garbage collection, which a tiny task would notice. */
const FIRST_BYTES = 1 << 20;

/** A batch ends early once it holds this many bytes. */
const BATCH_BYTES = 32 << 10;

/** After so many records, the buffer stops looking for repeated keys if more than this share of them were new. */
const GIVE_UP: [records: number, share: number][] = [
  [1 << 13, 0.995],
  [1 << 16, 0.98],
];

/** Only short values are counted, and not more of them than an integer holds. */
const [MAX_COUNTED_BYTES, MAX_COUNTED] = [128, 1 << 30];

/** Stands for the partition of a record when its key alone decides it. */
export const BY_KEY = -1;

/** How much a buffer holds. With its arrays, that is all of it. */
export interface BufferShape {
  keyBytes: number;
  valueBytes: number;
  groups: number;
  records: number;
  counted: number;
  countedValue: number[];
  emittedBytes: number;
}

type PartitionByKey = (bytes: Uint8Array, start: number, end: number) => number;

/** It holds a plain DataOutput rather than extend one, so that Writables' code meets one class of output. */
class Keys implements KeyList {
  readonly output: DataOutput;
  at: Int32Array;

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
 * whose key is stored and sorted once. The arrays grow once, to their full size; the system backs only the pages in use.
 *
 * Many jobs emit one value again and again, such as 1. Until another comes, it is only counted for each group.
 */
export class SortBuffer {
  /** Each group's key. */
  readonly keys: Keys = new Keys(0, 0);
  /** Each stored record's value after its length, in the order emitted. */
  readonly values: DataOutput = new DataOutput(0);
  partitionOf: Int32Array = new Int32Array(0);
  groupOf: Int32Array = new Int32Array(0);
  groups = 0;
  records = 0;
  /** The value of the first records after its length, how many they are, and how many of them each group has. */
  countedValue: Uint8Array = NO_BYTES;
  counted = 0;
  countOf: Int32Array = new Int32Array(0);
  private isCounting = false;
  /** The bytes of keys and values as emitted, before any grouping. */
  emittedBytes = 0;
  /** The keys and partitions of the last records, which have no group yet. */
  private readonly batch = new Keys(2 * BATCH_BYTES, BATCH);
  private readonly batchPartitions = new Int32Array(BATCH);
  private readonly batchGroups = new Int32Array(BATCH);
  private batchCount = 0;
  private batchBytes = 0;
  private readonly batchLimit: number;
  private readonly table = new KeyTable();
  private grouping = true;
  private tableBytes = 0;
  /** How much of the capacity the arrays can hold. */
  private allocated = 0;

  constructor(readonly capacity: number) {
    this.allocate(Math.min(capacity, FIRST_BYTES));
    this.batchLimit = Math.min(BATCH_BYTES, Math.floor(capacity / 64));
  }

  get isFull(): boolean {
    return this.used >= this.capacity || this.counted >= MAX_COUNTED;
  }

  private get used(): number {
    const bytes = this.keys.output.position + this.values.position + this.tableBytes;
    // A few equal values at the start cost as stored ones do, so that they do not move a job's spills.
    const firstCounted = Math.min(this.counted, BATCH) * (this.countedValue.length + RECORD_COST);
    return bytes + firstCounted + RECORD_COST * (this.records - this.counted) + KEY_COST * this.groups;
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
  settle(partitionByKey: PartitionByKey): void {
    const { batch, batchCount, batchGroups, grouping } = this;
    checkedLength(Math.max(0, this.batchBytes - BATCH_BYTES));
    batch.output.reserve(KEY_PADDING);
    if (grouping) this.table.prepare(batch, batchCount);
    this.group(partitionByKey);
    if (this.countsBatch()) countEach(batchGroups, batchCount, this.countOf);
    else this.groupOf.set(batchGroups.subarray(0, batchCount), this.records - this.counted);
    this.records += batchCount;
    this.emittedBytes += this.batchBytes;
    batch.output.position = this.batchCount = this.batchBytes = 0;
    if (grouping) this.reconsiderGrouping();
    if (this.used >= this.allocated && this.allocated < this.capacity)
      apartFromRetention(() => this.allocate(this.capacity));
  }

  /** Counting forgets how the records of different groups interleave, so it needs an order in which those never tie. */
  clear(mayCount: boolean): void {
    if (this.counted > 0) this.countOf.fill(0, 0, this.groups);
    this.counted = 0;
    this.isCounting = mayCount;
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

  get shape(): BufferShape {
    const { keys, values, groups, records, counted, emittedBytes } = this;
    const countedValue = [...this.countedValue];
    return {
      keyBytes: keys.output.position,
      valueBytes: values.position,
      groups,
      records,
      counted,
      countedValue,
      emittedBytes,
    };
  }

  /** Makes an empty buffer ready to have its {@link contents} filled in and sorted. */
  takeShape({ keyBytes, valueBytes, countedValue, ...counts }: BufferShape): void {
    if (this.allocated < this.capacity) this.allocate(this.capacity);
    this.keys.output.reserve(keyBytes + KEY_PADDING);
    this.keys.output.position = keyBytes;
    this.values.reserve(valueBytes);
    this.values.position = valueBytes;
    this.countedValue = withWords(Uint8Array.from(countedValue));
    Object.assign(this, counts);
  }

  /** The parts of the arrays that are in use. */
  contents(): Uint8Array[] {
    const { keys, values, groups, counted } = this;
    const bytesOf = (array: Int32Array, length: number): Uint8Array => new Uint8Array(array.buffer, 0, 4 * length);
    return [
      keys.bytes.subarray(0, keys.output.position),
      values.bytes.subarray(0, values.position),
      bytesOf(keys.at, groups + 1),
      bytesOf(this.partitionOf, groups),
      bytesOf(this.groupOf, this.records - counted),
      bytesOf(this.countOf, counted > 0 ? groups : 0),
    ];
  }

  private group(partitionByKey: PartitionByKey): void {
    const { batch, batchCount, batchPartitions, batchGroups, keys, table, grouping, partitionOf } = this;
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
      batchGroups[i] = group;
    }
    this.groups = groups;
  }

  /** Whether all values so far are the same. If so, the batch's are dropped. */
  private countsBatch(): boolean {
    if (!this.isCounting || this.batchCount === 0) return false;
    const { bytes, position } = this.values;
    const size = fieldEnd(bytes, 0);
    if (this.counted === 0 && size <= MAX_COUNTED_BYTES) this.countedValue = withWords(bytes.slice(0, size));
    this.isCounting =
      compareBytes(bytes, 0, size, this.countedValue, 0, this.countedValue.length) === 0 &&
      compareBytes(bytes, 0, position - size, bytes, size, position - size) === 0;
    if (!this.isCounting) return false;
    this.counted += this.batchCount;
    this.values.position = 0;
    return true;
  }

  private allocate(bytes: number): void {
    const groups = Math.ceil(bytes / KEY_COST) + BATCH;
    this.allocated = bytes;
    this.keys.output.reserve(bytes + 2 * BATCH_BYTES);
    this.values.reserve(bytes + 2 * BATCH_BYTES);
    this.keys.at = lengthened(this.keys.at, groups + 2);
    this.partitionOf = lengthened(this.partitionOf, groups);
    this.countOf = lengthened(this.countOf, groups);
    this.groupOf = lengthened(this.groupOf, Math.ceil(bytes / (RECORD_COST + 1)) + BATCH);
  }

  /** Later groups have higher numbers and the sort is stable, so values stay in order without the table too. */
  private reconsiderGrouping(): void {
    this.tableBytes = TABLE_COST * this.groups;
    this.grouping = !GIVE_UP.some(([records, share]) => this.records >= records && this.groups > share * this.records);
  }
}

/** A loop of its own, so that the processor waits for many counts at once. */
function countEach(groups: Int32Array, length: number, countOf: Int32Array): void {
  for (let i = 0; i < length; i++) countOf[groups[i]]++;
}

function lengthened(array: Int32Array, length: number): Int32Array {
  const longer = new Int32Array(length);
  longer.set(array);
  return longer;
}
