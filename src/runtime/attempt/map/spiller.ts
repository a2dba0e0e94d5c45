import { IOException } from '../../../java-base/errors.js';
import { combinerOf } from '../../model/components.js';
import { TaskCounter } from '../../model/counters/built-in.js';
import type { Task } from '../../model/task.js';
import { sortOrderOf } from '../../shuffle/job-orders.js';
import type { KeyOrder } from '../../shuffle/key-order.js';
import { BufferSorter } from '../../shuffle/sort/buffer-sorter.js';
import { SortBuffer } from '../../shuffle/sort/sort-buffer.js';
import { type Spill, SpillWriter, sizeOf } from '../../shuffle/spill/spill-file.js';
import { Combiner } from '../combiner.js';

const MAX_BUFFER_MB = 1024;

/** The last task's buffer, whose pages are already mapped. */
let spare: BufferSorter | undefined;

/** A sort buffer, and its way to disk: sorted, combined and counted. */
export class Spiller {
  readonly sorter: BufferSorter;
  readonly buffer: SortBuffer;
  readonly order: KeyOrder;
  readonly combiner: Combiner | undefined;
  private readonly partitions: number;
  private spills = 0;
  /** The records of all spills so far. */
  private emitted = 0;

  /** @param belongs Tells whether a record that the combiner writes is of the partition at hand. */
  constructor(
    private readonly task: Task,
    private readonly belongs: (key: unknown, value: unknown, partition: number) => boolean,
  ) {
    const conf = task.conf;
    const megabytes = Math.min(conf.getDouble('mapreduce.task.io.sort.mb', 48), MAX_BUFFER_MB);
    if (!(megabytes > 0)) throw new IOException(`mapreduce.task.io.sort.mb must be above 0, not ${megabytes}.`);
    const capacity = Math.ceil(megabytes * 2 ** 20);
    spare = this.sorter = spare?.buffer.capacity === capacity ? spare : new BufferSorter(new SortBuffer(capacity));
    this.buffer = this.sorter.buffer;
    this.order = sortOrderOf(conf);
    this.partitions = conf.getNumReduceTasks();
    const combiner = combinerOf(conf);
    this.combiner = combiner && new Combiner(task, combiner, this.order);
    this.clear();
  }

  clear(): void {
    this.buffer.clear(this.order.radix !== undefined);
  }

  /** Empties the buffer into a new file. */
  spill(): Spill {
    const { task, buffer, combiner } = this;
    this.emitted += buffer.records;
    const writer = task.closeAtEnd(new SpillWriter(task.scratchFileSystem, task.newScratchFile()));
    for (const [partition, sorted] of this.sorter.sort(this.order, this.partitions)) {
      const blocks = task.observer?.spilling({ spill: this.spills, partition, after: this.emitted }, sorted) ?? sorted;
      const write = (block: Uint8Array): void => {
        writer.write(partition, block);
        task.progress();
      };
      if (combiner) combiner.combine(blocks, write, (key, value) => this.belongs(key, value, partition));
      else for (let block = blocks(); block; block = blocks()) write(block);
    }
    task.close(writer);
    this.spills++;
    task.counters.findCounter(TaskCounter.MAP_OUTPUT_BYTES).increment(buffer.emittedBytes);
    task.counters.findCounter(TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES).increment(sizeOf(writer.spill));
    task.counters
      .findCounter(TaskCounter.SPILLED_RECORDS)
      .increment(combiner ? combiner.takeWrittenCount() : buffer.records);
    this.clear();
    return writer.spill;
  }
}
