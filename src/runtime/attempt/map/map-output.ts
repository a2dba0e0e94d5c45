import { apartFromRetention } from '../../../io/bytes/retention.js';
import type { Writable } from '../../../io/writable.js';
import { IOException } from '../../../java-base/errors.js';
import { refusePromise } from '../../../util/maybe-async.js';
import { portOf } from '../../model/components.js';
import type { PartitionerPort, RecordSink } from '../../model/ports.js';
import type { Task } from '../../model/task.js';
import { BY_KEY, type SortBuffer } from '../../shuffle/sort/sort-buffer.js';
import type { Spill } from '../../shuffle/spill/spill-file.js';
import { MapOutputTypes } from '../map-output-types.js';
import { HandOver, type Helpers, idleSlotSign } from './hand-over.js';
import { Spiller } from './spiller.js';

/** With a user's `compareTo`, keys become objects to be sorted, and this many of those still fit the cache. */
const OBJECTS_PER_PARTITION = 1 << 16;
const OBJECTS_PER_SPILL = 1 << 18;

/** Where a map task's records go when the job has reducers: partitioned, buffered, sorted, combined and spilled. */
export class MapOutput implements RecordSink {
  /** In the order of their records. A function waits for one that a helper makes. */
  private readonly spills: (Spill | (() => Promise<Spill>))[] = [];
  private readonly spiller: Spiller;
  private readonly buffer: SortBuffer;
  private readonly handOver: HandOver | undefined;
  private readonly types: MapOutputTypes;
  private readonly partitions: number;
  private readonly partitioner: PartitionerPort | undefined;
  private readonly maxGroups: number;

  constructor(
    private readonly task: Task,
    scratch: string,
    helpers?: Helpers,
  ) {
    const conf = task.conf;
    this.types = new MapOutputTypes(conf, 'map');
    this.spiller = new Spiller(
      task,
      (key, value, partition) => !this.partitioner || this.partition(key, value) === partition,
    );
    this.buffer = this.spiller.buffer;
    this.handOver = helpers && new HandOver(task, this.spiller, helpers, idleSlotSign(scratch));
    this.partitions = conf.getNumReduceTasks();
    this.partitioner = this.partitions > 1 ? portOf('partitioner', conf).open() : undefined;
    // Without a combiner nobody can tell where the spills fall.
    const spillEarly = this.spiller.order.readsObjects && !this.spiller.combiner;
    this.maxGroups = spillEarly
      ? Math.min(OBJECTS_PER_PARTITION * this.partitions, OBJECTS_PER_SPILL)
      : Number.POSITIVE_INFINITY;
  }

  write(key: unknown, value: unknown): void {
    this.types.check(key, value);
    const partition = !this.partitioner ? 0 : this.partitioner.byKey ? BY_KEY : this.partition(key, value);
    const observer = this.task.observer;
    if (observer?.unplaced) observer.partitioned(partition === BY_KEY ? this.partition(key, value) : partition);
    if (this.buffer.add(key as Writable, value as Writable, partition)) this.settle();
  }

  close(): void {
    this.buffer.settle(this.partitionByKey);
    if (this.buffer.records > 0) this.spills.push(this.spiller.spill());
  }

  /** After {@link close}: the task's spills, once its helpers have finished. */
  async allSpills(): Promise<Spill[]> {
    const spills: Spill[] = [];
    for (const spill of this.spills) spills.push(typeof spill === 'function' ? await spill() : spill);
    return spills;
  }

  private settle(): void {
    const buffer = this.buffer;
    buffer.settle(this.partitionByKey);
    if (buffer.isFull || buffer.groups >= this.maxGroups)
      this.spills.push(apartFromRetention(() => this.handOver?.offer() ?? this.spiller.spill()));
  }

  private readonly partitionByKey = (bytes: Uint8Array, start: number, end: number): number =>
    this.partition(this.spiller.order.read(bytes, start, end), undefined);

  private partition(key: unknown, value: unknown): number {
    const partition = (this.partitioner as PartitionerPort).partition(key, value, this.partitions);
    if (typeof partition === 'number' && partition >>> 0 === partition && partition < this.partitions) return partition;
    refusePromise(partition, 'The partitioner');
    throw new IOException(
      `Illegal partition for ${key} (${partition}). It must be a whole number from 0 to ${this.partitions - 1}.`,
    );
  }
}
