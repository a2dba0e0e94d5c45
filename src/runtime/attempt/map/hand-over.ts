import { Path } from '../../../fs/index.js';
import type { CounterValues } from '../../model/counters/counters.js';
import type { Task } from '../../model/task.js';
import { type KeyOrder, SerializedKey } from '../../shuffle/key-order.js';
import type { SortBuffer } from '../../shuffle/sort/sort-buffer.js';
import { type ParkedBuffer, park } from '../../shuffle/spill/parked-buffer.js';
import type { Spill } from '../../shuffle/spill/spill-file.js';

const PRINTED_KEYS = 1024;

/** A buffer for another slot to spill. */
export interface Chore {
  parked: ParkedBuffer;
  /**
   * A user's comparator may go by something that the mapper has set up. These prints let a slot that lacks it refuse:
   * one of the order of some keys, and one of the job's static state.
   */
  prints?: { order: string; statics?: string };
}

export interface DoneChore {
  spill: Spill;
  counters: CounterValues;
}

/** Slots that have no task of their own. */
export interface Helpers {
  start(chore: Chore): void;
  /** Gives nothing for a chore that failed or has not begun, which is then the caller's again. A done one's buffer is deleted. */
  collect(parked: ParkedBuffer): Promise<DoneChore | undefined>;
}

/** The file that says that a slot is idle, since a busy attempt reads no messages. Who deletes it may use the slot. */
export function idleSlotSign(scratch: string): Path {
  return new Path(`${scratch}/idle-slot`);
}

/** A map attempt's dealings with its helpers. */
export class HandOver {
  constructor(
    private readonly task: Task,
    private readonly helpers: Helpers,
    private readonly sign: Path,
  ) {}

  /** Gives a copy of the buffer to an idle slot, if there is one. */
  offer(buffer: SortBuffer, order: KeyOrder): ParkedBuffer | undefined {
    if (!this.task.scratchFileSystem.delete(this.sign)) return undefined;
    const parked = park(this.task, buffer);
    this.helpers.start({ parked, prints: order.radix ? undefined : { order: orderPrint(buffer, order) } });
    return parked;
  }

  /** The helper's spill, if it has made one. */
  async collect(parked: ParkedBuffer): Promise<Spill | undefined> {
    const done = await this.helpers.collect(parked);
    if (done) this.task.counters.add(done.counters);
    return done?.spill;
  }
}

/** How the buffer's first keys sort and tie. */
export function orderPrint({ keys: { bytes, at }, groups }: SortBuffer, order: KeyOrder): string {
  const keyOf = (_: unknown, i: number): SerializedKey => new SerializedKey().point(bytes, at[i], at[i + 1]);
  return Array.from({ length: Math.min(groups, PRINTED_KEYS) }, keyOf)
    .sort((a, b) => order.compare(a, b))
    .map((key, i, sorted) => `${i > 0 && order.compare(sorted[i - 1], key) === 0 ? '=' : '<'}${key.start}`)
    .join('');
}
