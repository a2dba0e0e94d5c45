import { apartFromRetention } from '../../../io/bytes/retention.js';
import type { Writable } from '../../../io/writable.js';
import { IllegalStateException, IOException } from '../../../java-base/errors.js';
import { refusePromise } from '../../../util/maybe-async.js';
import { combinerOf, hasPureCombiner, portOf } from '../../model/components.js';
import { TaskCounter } from '../../model/counters/built-in.js';
import type { PartitionerPort, RecordSink } from '../../model/ports.js';
import type { Task } from '../../model/task.js';
import { sortOrderOf } from '../../shuffle/job-orders.js';
import type { KeyOrder } from '../../shuffle/key-order.js';
import { BufferSorter } from '../../shuffle/sort/buffer-sorter.js';
import { BY_KEY, SortBuffer } from '../../shuffle/sort/sort-buffer.js';
import { type ParkedBuffer, unpark } from '../../shuffle/spill/parked-buffer.js';
import { type Spill, SpillWriter } from '../../shuffle/spill/spill-file.js';
import { Combiner } from '../combiner.js';
import { MapOutputTypes } from '../map-output-types.js';
import { type Chore, type HandOver, orderPrint } from './hand-over.js';

const MAX_BUFFER_MB = 1024;

/** With a user's `compareTo`, keys become objects to be sorted, and this many of those still fit the cache. */
const OBJECTS_PER_PARTITION = 1 << 16;
const OBJECTS_PER_SPILL = 1 << 18;

/** The last task's buffer, whose pages are already mapped. */
let spare: BufferSorter | undefined;

/** Where a map task's records go when the job has reducers: partitioned, buffered, sorted, combined and spilled. */
export class MapOutput implements RecordSink {
  /** In the order of their records. A helper is at work on those that are parked. */
  private readonly spills: (Spill | ParkedBuffer)[] = [];
  private readonly handOver: HandOver | undefined;
  private readonly sorter: BufferSorter;
  private readonly buffer: SortBuffer;
  private readonly types: MapOutputTypes;
  private readonly order: KeyOrder;
  private readonly partitions: number;
  private readonly partitioner: PartitionerPort | undefined;
  private readonly combiner: Combiner | undefined;
  private readonly maxGroups: number;
  /** The records of all spills so far. */
  private emitted = 0;

  constructor(
    private readonly task: Task,
    handOver?: HandOver,
  ) {
    const conf = task.conf;
    const megabytes = Math.min(conf.getDouble('mapreduce.task.io.sort.mb', 48), MAX_BUFFER_MB);
    if (!(megabytes > 0)) throw new IOException(`mapreduce.task.io.sort.mb must be above 0, not ${megabytes}.`);
    const capacity = Math.ceil(megabytes * 2 ** 20);
    spare = this.sorter = spare?.buffer.capacity === capacity ? spare : new BufferSorter(new SortBuffer(capacity));
    this.buffer = this.sorter.buffer;
    this.types = new MapOutputTypes(conf, 'map');
    this.order = sortOrderOf(conf);
    this.buffer.clear(this.order.radix !== undefined);
    this.partitions = conf.getNumReduceTasks();
    this.partitioner = this.partitions > 1 ? portOf('partitioner', conf).open() : undefined;
    const combiner = combinerOf(conf);
    this.combiner = combiner && new Combiner(task, combiner, this.order);
    // A user's combiner may share state with the mapper, and a trace has to see the spills.
    this.handOver = task.observer || (combiner && !hasPureCombiner(conf)) ? undefined : handOver;
    // Without a combiner nobody can tell where the spills fall.
    const spillEarly = this.order.readsObjects && !combiner;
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
    if (this.buffer.records > 0) this.spills.push(this.spill());
  }

  /** After {@link close}: the task's spills, once its helpers have finished. */
  async allSpills(): Promise<Spill[]> {
    const spills: Spill[] = [];
    for (const each of this.spills)
      spills.push('file' in each ? each : ((await this.handOver?.collect(each)) ?? this.spillChore({ parked: each })));
    return spills;
  }

  spillChore({ parked, prints }: Chore): Spill {
    return apartFromRetention(() => {
      unpark(this.task, parked, this.buffer);
      if (prints && prints.order !== orderPrint(this.buffer, this.order))
        throw new IllegalStateException('The keys sort otherwise here than in the map task.');
      return this.spill();
    });
  }

  private settle(): void {
    const buffer = this.buffer;
    buffer.settle(this.partitionByKey);
    if (buffer.isFull || buffer.groups >= this.maxGroups) apartFromRetention(() => this.makeRoom());
  }

  private makeRoom(): void {
    const parked = this.handOver?.offer(this.buffer, this.order);
    if (parked) this.buffer.clear(this.order.radix !== undefined);
    this.spills.push(parked ?? this.spill());
  }

  private readonly partitionByKey = (bytes: Uint8Array, start: number, end: number): number =>
    this.partition(this.order.read(bytes, start, end), undefined);

  private partition(key: unknown, value: unknown): number {
    const partition = (this.partitioner as PartitionerPort).partition(key, value, this.partitions);
    if (typeof partition === 'number' && partition >>> 0 === partition && partition < this.partitions) return partition;
    refusePromise(partition, 'The partitioner');
    throw new IOException(
      `Illegal partition for ${key} (${partition}). It must be a whole number from 0 to ${this.partitions - 1}.`,
    );
  }

  private spill(): Spill {
    const { task, buffer, combiner } = this;
    this.emitted += buffer.records;
    const writer = task.closeAtEnd(new SpillWriter(task.scratchFileSystem, task.newScratchFile()));
    for (const [partition, sorted] of this.sorter.sort(this.order, this.partitions)) {
      const blocks =
        task.observer?.spilling({ spill: this.spills.length, partition, after: this.emitted }, sorted) ?? sorted;
      const write = (block: Uint8Array): void => {
        writer.write(partition, block);
        task.progress();
      };
      if (combiner)
        combiner.combine(blocks, write, (key, value) => !this.partitioner || this.partition(key, value) === partition);
      else for (let block = blocks(); block; block = blocks()) write(block);
    }
    task.close(writer);
    task.counters.findCounter(TaskCounter.MAP_OUTPUT_BYTES).increment(buffer.emittedBytes);
    task.counters
      .findCounter(TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES)
      .increment(writer.spill.offsets.at(-1) as number);
    task.counters
      .findCounter(TaskCounter.SPILLED_RECORDS)
      .increment(combiner ? combiner.takeWrittenCount() : buffer.records);
    buffer.clear(this.order.radix !== undefined);
    return writer.spill;
  }
}
