import { NullWritable, type Writable } from '../../../io/index.js';
import type { Class } from '../../../java-base/classes.js';
import { IOException } from '../../../java-base/errors.js';
import { describeKey } from '../../model/failure.js';
import type { RecordSource } from '../../model/ports.js';
import type { InputSplit } from '../../model/split.js';
import { currentTask, type Task } from '../../model/task.js';
import { copyOf } from '../copy.js';
import type { Compare, Cursor, Group } from './cursors.js';
import { JOIN_COMPARATOR } from './expression.js';
import { describeSplit, partitionsDisagree } from './splits.js';

/** A key that another table has in the next partition, and that this one therefore must not have in this. */
export interface ForeignKey {
  key: Writable;
  split: InputSplit;
}

/** One table's part of a partition. It refuses what would make a merge miss records. */
export class TableCursor implements Cursor {
  key: Writable | undefined;
  private readonly task: Task | undefined = currentTask();
  /** Where this table's reader is. Each reader that opens replaces the task's. */
  private readonly reading: Task['reading'] | undefined = this.task?.reading;
  private valueClass: Class<Writable> | undefined;
  /** The greatest first. */
  private foreign: ForeignKey[] = [];

  constructor(
    private readonly source: RecordSource<Writable, Writable>,
    readonly split: InputSplit,
    private readonly compare: Compare,
  ) {
    // A reader may reuse its objects, so what is kept is a copy.
    this.key = this.read() ? copyOf(source.key) : undefined;
    this.valueClass = source.value?.constructor as Class<Writable> | undefined;
  }

  refuse(keys: ForeignKey[]): void {
    this.foreign = keys.sort((a, b) => this.compare(b.key, a.key));
  }

  take(): Group {
    const values: Writable[] = [];
    this.checkPartition();
    do values.push(copyOf(this.source.value));
    while (this.advance());
    return new Values(values);
  }

  skip(): void {
    this.checkPartition();
    while (this.advance());
  }

  empty(): Writable {
    return this.valueClass ? new this.valueClass() : NullWritable.get();
  }

  /** Moves to the next record, and returns whether it has the same key. */
  private advance(): boolean {
    const last = this.key as Writable;
    if (!this.read()) {
      this.key = undefined;
      return false;
    }
    const { key } = this.source;
    const order = this.compare(last, key);
    if (order > 0) throw this.unsorted(last, key);
    if (order < 0) this.key = copyOf(key);
    return order === 0;
  }

  private read(): boolean {
    try {
      this.task?.progress();
      return this.source.next();
    } catch (error) {
      this.takeBlame();
      throw error;
    }
  }

  private checkPartition(): void {
    const { foreign } = this;
    while (foreign.length > 0) {
      const { key, split } = foreign[foreign.length - 1];
      const order = this.compare(key, this.key as Writable);
      if (order === 0) throw partitionsDisagree(describeKey(key), this.split, split);
      if (order > 0) return;
      foreign.pop();
    }
  }

  private unsorted(last: Writable, key: Writable): IOException {
    this.takeBlame();
    return new IOException(
      `${describeSplit(this.split)} is not sorted: the key ${describeKey(key)} comes after ${describeKey(last)}. ` +
        `Sort each source of a join, or name the order that they have in ${JOIN_COMPARATOR}.`,
    );
  }

  private takeBlame(): void {
    if (this.task && this.reading) this.task.reading = this.reading;
  }
}

class Values implements Group {
  readonly size: number;

  constructor(private readonly values: Writable[]) {
    this.size = values.length;
  }

  at(index: number, copy: boolean): Writable {
    return copy ? copyOf(this.values[index]) : this.values[index];
  }
}
