import type { Class } from '../../io/classes.js';
import { DataInput } from '../../io/data-input.js';
import { NoSuchElementException } from '../../io/errors.js';
import type { Writable } from '../../io/writable.js';
import type { Counter } from '../counters/counters.js';
import { type Cursor, Entry, fieldEnd, fieldStart } from '../shuffle/blocks.js';
import { type ComparatorMethod, type KeyOrder, SerializedKey } from '../shuffle/key-order.js';
import type { Task } from './task.js';

/** Where Hadoop's two APIs group differently. */
export interface GroupingRules {
  /** Whether the key is refilled with each value's own key, and the next key compared with that and not the first. */
  keyFollowsValues: boolean;
  /** The method that decides when the grouping comparator defines both. */
  method: ComparatorMethod;
  /** Whether values that the reducer never takes count as its input. */
  countsUnread: boolean;
}

/** Cuts sorted entries into the groups that a reducer or combiner is called with. Each key and value is a new object. */
export class Groups {
  /** The key that user code was given for the group at hand. */
  key!: Writable;
  /** Goes up with each group, so that an iterator of an earlier one can tell. */
  serial = 0;
  /** The key that the next one is compared with, or undefined outside a group. */
  anchor: SerializedKey | undefined;
  private readonly anchorKey = new SerializedKey();
  private readonly input = new DataInput();
  private readonly valueClass: Class<Writable>;
  private entry: Entry | undefined = new Entry();
  /** The entry's unread values that are known to share a group. */
  private position = 0;
  private end = 0;
  private inGroup = false;
  private atFirstValue = false;

  constructor(
    private readonly task: Task,
    private readonly cursor: Cursor,
    private readonly order: KeyOrder,
    private readonly rules: GroupingRules,
    private readonly recordCounter: Counter,
    private readonly groupCounter?: Counter,
  ) {
    this.valueClass = task.conf.getMapOutputValueClass();
  }

  /** Moves to the next group, passing over unread values. */
  nextGroup(): boolean {
    if (this.serial++ === 0) this.advance();
    if (this.inGroup) this.skipValues();
    const entry = this.entry;
    this.anchor = entry && this.anchorKey;
    if (!entry) return false;
    this.anchorKey.copyFrom(entry);
    this.key = this.order.read(entry.bytes, entry.start, entry.end);
    this.inGroup = this.atFirstValue = true;
    this.groupCounter?.increment(1);
    this.task.observer?.group(this.key);
    return true;
  }

  hasValue(): boolean {
    if (this.position >= this.end) this.lookAhead();
    return this.inGroup;
  }

  nextValue(): Writable {
    if (!this.hasValue()) throw new NoSuchElementException('iterate past last value');
    const { bytes, start, end } = this.entry as Entry;
    const input = this.input;
    if (this.atFirstValue) this.atFirstValue = false;
    else if (this.rules.keyFollowsValues) this.key.readFields(input.view(bytes, start, end));
    const at = this.position;
    this.position = fieldEnd(bytes, at);
    const value = new this.valueClass();
    value.readFields(input.view(bytes, fieldStart(bytes, at), this.position));
    this.recordCounter.increment(1);
    this.task.progress();
    this.task.observer?.value(this.key, value);
    return value;
  }

  private lookAhead(): void {
    try {
      const entry = this.advance();
      this.inGroup = entry !== undefined && this.order.compare(this.anchorKey, entry) === 0;
      if (this.inGroup && this.rules.keyFollowsValues) this.anchorKey.copyFrom(entry as Entry);
    } catch (error) {
      // A reducer that swallowed this would lose records.
      this.task.fail(error);
      throw error;
    }
  }

  private skipValues(): void {
    let unread = 0;
    for (; this.hasValue(); unread++) this.position = fieldEnd((this.entry as Entry).bytes, this.position);
    if (this.rules.countsUnread) this.recordCounter.increment(unread);
    this.task.progress();
  }

  /** Moves to the next values that are sure to share a group: as a rule, a whole entry. */
  private advance(): Entry | undefined {
    let entry = this.entry;
    if (entry && this.position === entry.valuesEnd) {
      entry = this.entry = this.cursor.next();
      this.position = entry ? entry.valuesStart : 0;
    }
    this.end = entry ? entry.valuesEnd : 0;
    if (entry && !this.order.radix) {
      // Many jobs keep equal keys apart with a comparator that never returns 0.
      const firstEnd = fieldEnd(entry.bytes, this.position);
      if (firstEnd < this.end && this.order.compare(entry, entry) !== 0) this.end = firstEnd;
    }
    return entry;
  }
}
