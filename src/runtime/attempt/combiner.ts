import { withWords } from '../../io/bytes/bytes.js';
import { DataOutput } from '../../io/bytes/data-output.js';
import type { Writable } from '../../io/writable.js';
import { IOException } from '../../java-base/errors.js';
import { refusePromise } from '../../util/maybe-async.js';
import { TaskCounter } from '../model/counters/built-in.js';
import { describeKey } from '../model/failure.js';
import type { RecordSink, ReducerPort } from '../model/ports.js';
import type { Task } from '../model/task.js';
import { BlockBuilder, BlockCursor, type BlockSink, type BlockSource, Entry } from '../shuffle/blocks.js';
import { combinerOrderOf } from '../shuffle/job-orders.js';
import { type KeyOrder, SerializedKey, sameBytes } from '../shuffle/key-order.js';
import { SortedGroups } from './groups.js';
import { MapOutputTypes } from './map-output-types.js';
import { into, runPipeline } from './pipeline.js';

type Belongs = (key: unknown, value: unknown) => boolean;

/** Applies the job's combiner to sorted runs, with a new instance for each. */
export class Combiner {
  private readonly groupOrder: KeyOrder;
  private readonly types: MapOutputTypes;
  private readonly passes: number;
  private readonly builder = new BlockBuilder();
  private written = 0;

  constructor(
    private readonly task: Task,
    private readonly port: ReducerPort,
    private readonly sortOrder: KeyOrder,
  ) {
    this.groupOrder = combinerOrderOf(task.conf, port.grouping.method);
    this.types = new MapOutputTypes(task.conf, 'combiner');
    this.passes = task.conf.getInt('dualmr.combine.passes', 1);
  }

  /** `belongs` tells whether a record is of the partition that is being combined. */
  combine(sorted: () => Uint8Array | undefined, write: BlockSink, belongs: Belongs): void {
    // User code may keep what it is handed, so it reads copies.
    let source: BlockSource = () => {
      const block = sorted();
      return block && withWords(block.slice());
    };
    for (let pass = 1; pass < this.passes; pass++) {
      const blocks: Uint8Array[] = [];
      this.pass(source, (block) => blocks.push(block.slice()), belongs);
      source = () => blocks.shift();
    }
    this.written += this.pass(source, write, belongs);
  }

  /** The records written since the last call. */
  takeWrittenCount(): number {
    const count = this.written;
    this.written = 0;
    return count;
  }

  private pass(source: BlockSource, write: BlockSink, belongs: Belongs): number {
    const { task, port } = this;
    const read = task.counters.findCounter(TaskCounter.COMBINE_INPUT_RECORDS);
    const written = task.counters.findCounter(TaskCounter.COMBINE_OUTPUT_RECORDS);
    const before = written.getValue();
    const groups = new SortedGroups(task, new BlockCursor(source), this.groupOrder, port.grouping, read);
    const outer = task.place;
    task.place = () => ({ location: `combining ${groups.anchor ? `the key ${describeKey(groups.key)}` : 'a spill'}` });
    const operators = into(task, 'combine', written, this.sink(groups, write, belongs));
    refusePromise(
      runPipeline(task, (emit) => port.run(groups, emit), operators),
      'The combiner',
    );
    task.place = outer;
    return written.getValue() - before;
  }

  /** Packs the combiner's records into blocks. Nothing sorts them again, so each must keep its place. */
  private sink(groups: SortedGroups, write: BlockSink, belongs: Belongs): RecordSink {
    const entry = new Entry();
    const previous = new SerializedKey();
    // Two buffers take turns, so that the previous key is still there to compare with.
    const outputs = [new DataOutput(), new DataOutput()];
    let count = 0;
    let previousUnchanged = true;
    return {
      write: (key: unknown, value: unknown): void => {
        this.types.check(key, value);
        const output = outputs[count & 1];
        output.position = 0;
        (key as Writable).write(output);
        const keyEnd = output.position;
        output.writeByte(0);
        (value as Writable).write(output);
        output.closeLength(keyEnd);
        entry.point(output.bytes, 0, keyEnd);
        entry.valuesStart = keyEnd;
        entry.valuesEnd = output.position;

        const anchor = groups.anchor;
        const unchanged = anchor !== undefined && sameBytes(anchor, entry);
        const leftGroup = anchor ? !unchanged && this.groupOrder.compare(anchor, entry) !== 0 : !belongs(key, value);
        const backwards =
          count > 0 &&
          !(unchanged && previousUnchanged) &&
          this.sortOrder.compare(previous, entry) > 0 &&
          this.sortOrder.compare(entry, previous) < 0;
        if (leftGroup || backwards) {
          throw new IOException(
            `The combiner wrote the key ${describeKey(key)} out of its place in the sort order or the partitions. A combiner must write the key that it is given.`,
          );
        }
        this.builder.append(entry, output.bytes, write);
        previous.copyFrom(entry);
        previousUnchanged = unchanged;
        count++;
      },
      close: (): void => this.builder.flush(write),
    };
  }
}
