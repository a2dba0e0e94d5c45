import { Path } from '../../../fs/index.js';
import { apartFromRetention } from '../../../io/bytes/retention.js';
import { type AnyClass, classId, isBuiltIn } from '../../../java-base/classes.js';
import { hasPureCombiner } from '../../model/components.js';
import type { Task } from '../../model/task.js';
import { BlockCursor } from '../../shuffle/blocks.js';
import { SerializedKey, sameBytes } from '../../shuffle/key-order.js';
import { OpaqueKey } from '../../shuffle/opaque-key.js';
import { type ParkedBuffer, park, unpark } from '../../shuffle/spill/parked-buffer.js';
import { type Segment, SegmentReader, type Spill, segmentOf, sizeOf } from '../../shuffle/spill/spill-file.js';
import type { Chore, DoneChore } from './chore.js';
import type { Spiller } from './spiller.js';

/** A buffer that was sorted by a guess stays on disk until the map task has checked it, so these are limited. */
const MOST_UNCHECKED_BYTES = 1 << 30;

/** Slots that have no task of their own. */
export interface Helpers {
  start(chore: Chore): void;
  /** Gives nothing for a chore that has failed or not begun, which is then the caller's again. */
  collect(parked: ParkedBuffer): Promise<DoneChore | undefined>;
}

/** The file that says that a slot is idle, since a busy attempt reads no messages. A map task that deletes it asks for that slot. */
export function idleSlotSign(scratch: string): Path {
  return new Path(`${scratch}/idle-slot`);
}

/** A map attempt's dealings with its helpers. Its spills are the same with them as without. */
export class HandOver {
  private readonly isPossible: boolean;
  private readonly isGuess: boolean;
  private readonly comparatorId: string;
  private uncheckedBytes = 0;

  constructor(
    private readonly task: Task,
    private readonly spiller: Spiller,
    private readonly helpers: Helpers,
    private readonly sign: Path,
  ) {
    const { radix, keyClass, comparator } = spiller.order;
    const cls = comparator.constructor as AnyClass;
    this.isGuess = !(radix && isBuiltIn(keyClass) && isBuiltIn(cls));
    this.comparatorId = classId(this.isGuess ? OpaqueKey.Comparator : cls);
    // A trace has to see the spills.
    this.isPossible = !task.observer && (!spiller.combiner || hasPureCombiner(task.conf));
  }

  /** Empties the buffer to an idle slot, if there is one. The function that it gives waits for the spill. */
  offer(): (() => Promise<Spill>) | undefined {
    const { task, spiller, isGuess, comparatorId } = this;
    const isPromising = !isGuess || (spiller.sorter.guessHeld && this.uncheckedBytes < MOST_UNCHECKED_BYTES);
    if (!this.isPossible || !isPromising || !task.scratchFileSystem.delete(this.sign)) return undefined;
    const parked = park(task, spiller.buffer);
    spiller.clear();
    this.uncheckedBytes += sizeOf(parked.arrays);
    this.helpers.start({ parked, isGuess, comparatorId });
    return () => this.collect(parked);
  }

  private async collect(parked: ParkedBuffer): Promise<Spill> {
    const { task, spiller } = this;
    const done = await this.helpers.collect(parked);
    return apartFromRetention(() => {
      const isRight = done && (!this.isGuess || this.isInOrder(done.spill));
      if (isRight) task.counters.add(done.counters);
      else unpark(task, parked, spiller.buffer);
      task.scratchFileSystem.delete(new Path(parked.arrays.file));
      if (done && !isRight) task.scratchFileSystem.delete(new Path(done.spill.file));
      return isRight ? done.spill : spiller.spill();
    });
  }

  /** Whether the comparator puts the keys in this very order, and ties only those that are the same bytes. */
  private isInOrder(spill: Spill): boolean {
    return spill.partitions.every((partition) => {
      const { task } = this;
      const reader = task.closeAtEnd(new SegmentReader(task.scratchFileSystem, segmentOf(spill, partition) as Segment));
      const isInOrder = this.ascends(new BlockCursor(reader.nextBlock));
      task.close(reader);
      return isInOrder;
    });
  }

  private ascends(cursor: BlockCursor): boolean {
    const { order, combiner } = this.spiller;
    const last = new SerializedKey();
    for (let entry = cursor.next(), isFirst = true; entry; entry = cursor.next(), isFirst = false) {
      if (!isFirst && !this.follows(last, entry)) return false;
      // A comparator that never returns 0 keeps equal keys apart, which the helper's combiner has not.
      if (combiner && order.compare(entry, entry) !== 0) return false;
      last.copyFrom(entry);
      this.task.progress();
    }
    return true;
  }

  /** Keys of the same bytes lie as emitted. Of others it is unknown which came first, so both ways are asked. */
  private follows(last: SerializedKey, key: SerializedKey): boolean {
    const { order } = this.spiller;
    const result = order.compare(last, key);
    return sameBytes(last, key) ? result <= 0 : result < 0 && order.compare(key, last) > 0;
  }
}
