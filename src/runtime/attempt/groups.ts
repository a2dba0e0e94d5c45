import type { Writable } from '../../io/writable.js';
import type { Pace } from '../../util/maybe-async.js';
import type { Counter } from '../model/counters/counters.js';
import type { GroupingRules, Groups } from '../model/ports.js';
import type { Task } from '../model/task.js';
import { type Cursor, Entry, fieldEnd, fieldStart } from '../shuffle/blocks.js';
import { type Decoder, decoderOf } from '../shuffle/decoders.js';
import { type KeyOrder, SerializedKey } from '../shuffle/key-order.js';

/** Cuts sorted entries into groups. */
export class SortedGroups implements Groups {
  key!: Writable;
  serial = 0;
  pace: Pace | undefined;
  /** The key that the next one is compared with, or undefined outside a group. */
  anchor: SerializedKey | undefined;
  private readonly anchorKey = new SerializedKey();
  private readonly keys: Decoder;
  private readonly values: Decoder;
  private entry: Entry = new Entry();
  private exhausted = false;
  /** The entry's next value. */
  private position = 0;
  /** The values from there to here are sure to share a group: as a rule, all that the entry has. */
  private runEnd = 0;
  /** `runEnd` while that group is the one at hand, and else 0. */
  private end = 0;
  /** How often the value at `position` comes again. */
  private repeats = 0;
  /** The same, where the order keeps equal keys apart, so that each time is a run of its own. */
  private repeatsApart = 0;
  private keyIsStale = false;

  constructor(
    private readonly task: Task,
    private readonly cursor: Cursor,
    private readonly order: KeyOrder,
    private readonly rules: GroupingRules,
    private readonly recordCounter: Counter,
    private readonly groupCounter?: Counter,
  ) {
    this.keys = order.decoder;
    this.values = decoderOf(task.conf.getMapOutputValueClass(), task.conf);
  }

  nextGroup(): boolean {
    if (this.serial++ === 0) this.advance();
    else if (this.hasValue()) this.skipValues();
    this.anchor = this.exhausted ? undefined : this.anchorKey;
    if (this.exhausted) {
      this.task.observer?.groupEnded();
      return false;
    }
    const entry = this.entry;
    this.anchorKey.copyFrom(entry);
    this.key = this.keys.read(entry.bytes, entry.start, entry.end);
    this.end = this.runEnd;
    this.keyIsStale = false;
    this.groupCounter?.tick();
    this.task.observer?.group(this.key, entry);
    return true;
  }

  hasValue(): boolean {
    return this.position < this.end || (this.end > 0 && this.lookAhead());
  }

  nextValue(): Writable {
    const { entry, position, task } = this;
    const bytes = entry.bytes;
    if (this.keyIsStale) this.keys.refill(this.key, bytes, entry.start, entry.end);
    else this.keyIsStale = this.rules.keyFollowsValues;
    const end = fieldEnd(bytes, position);
    if (this.repeats === 0) this.position = end;
    else this.repeats--;
    const value = this.values.read(bytes, end - position <= 128 ? position + 1 : fieldStart(bytes, position), end);
    this.recordCounter.tick();
    task.progress();
    task.observer?.value(this.key, value);
    return value;
  }

  /** Moves to the next run, and tells whether that is still of this group. */
  private lookAhead(): boolean {
    this.end = 0;
    try {
      this.advance();
      if (this.exhausted || this.order.compare(this.anchorKey, this.entry) !== 0) return false;
    } catch (error) {
      // A reducer that swallowed this would lose records.
      this.task.fail(error);
      this.exhausted = true;
      throw error;
    }
    this.end = this.runEnd;
    if (this.rules.keyFollowsValues) this.anchorKey.copyFrom(this.entry);
    this.task.observer?.joined(this.entry);
    return true;
  }

  private skipValues(): void {
    let unread = 0;
    for (; this.hasValue(); this.repeats = 0) {
      unread += 1 + this.repeats;
      this.position = fieldEnd(this.entry.bytes, this.position);
    }
    if (this.rules.countsUnread) this.recordCounter.increment(unread);
    this.task.observer?.skipped(unread);
    this.task.progress();
  }

  private advance(): void {
    if (this.repeatsApart > 0) {
      this.repeatsApart--;
      this.position = this.entry.valuesStart;
      return;
    }
    if (this.position === this.entry.valuesEnd) {
      const next = this.cursor.next();
      this.exhausted = next === undefined;
      if (next === undefined) return;
      this.entry = next;
      this.position = next.valuesStart;
      this.repeats = next.repeats;
    }
    const entry = this.entry;
    this.runEnd = entry.valuesEnd;
    if (this.order.radix) return;
    // Many jobs keep equal keys apart with a comparator that never returns 0.
    const firstEnd = fieldEnd(entry.bytes, this.position);
    if ((firstEnd === this.runEnd && this.repeats === 0) || this.order.compare(entry, entry) === 0) return;
    this.runEnd = firstEnd;
    this.repeatsApart = this.repeats;
    this.repeats = 0;
  }
}
