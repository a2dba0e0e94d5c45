import { type Writable, type WritableComparable, WritableComparator } from '../../../io/index.js';
import type { Class } from '../../../java-base/classes.js';
import { IOException } from '../../../java-base/errors.js';
import { setTaskScope } from '../../../util/task-scope.js';
import { newInstance } from '../../model/instantiate.js';
import type { JobConf } from '../../model/job-conf.js';
import { adapt, type RecordSource } from '../../model/ports.js';
import type { InputSplit } from '../../model/split.js';
import { currentTask } from '../../model/task.js';
import { copyOf } from '../copy.js';
import { synchronous } from '../reader-source.js';
import { type Compare, type Cursor, type Group, JoinCursor } from './cursors.js';
import { type Expression, JOIN_COMPARATOR, joinExpression, type Table, tablesOf } from './expression.js';
import { CompositeInputSplit, describeSplit } from './splits.js';
import { type ForeignKey, TableCursor } from './table-cursor.js';
import type { TupleWritable } from './tuple.js';

/** How many records of each table's next partition are looked at. */
const SAMPLED_RECORDS = 200;

type Records = RecordSource<Writable, Writable>;
type Order = Pick<WritableComparator, 'compare'>;

/** The joined records of one partition. */
export class JoinSource<K, V> implements RecordSource<K, V> {
  key!: K;
  value!: V;
  private readonly opened: Records[] = [];
  /** The first keys of each table's next partition. */
  private readonly samples: ForeignKey[][];
  /** The first table that had a record. */
  private keyed: { keyClass: Class; split: InputSplit } | undefined;
  private readonly root: Cursor;
  private order: Order | undefined;
  private groupKey: Writable | undefined;
  private group: Group | undefined;
  private taken = 0;

  /** @param Tuple The API's own class, whose name SequenceFiles hold. */
  constructor(
    split: InputSplit,
    private readonly conf: JobConf,
    Tuple: typeof TupleWritable,
  ) {
    const expression = joinExpression(conf);
    const comparator = conf.getClass<Order>(JOIN_COMPARATOR);
    const compare: Compare = (a, b) => (this.order as Order).compare(a as WritableComparable<unknown>, b as never);
    const cursorOf = (node: Expression, part: InputSplit): Cursor => {
      if (!('sources' in node)) return this.openTable(node, part, compare);
      const sources = node.sources.map((source, index) => cursorOf(source, (part as CompositeInputSplit).get(index)));
      return new JoinCursor(node.operator, sources, compare, Tuple);
    };
    const task = currentTask();
    const reading = task?.reading;
    this.order = comparator ? newInstance(comparator, conf) : undefined;
    const following = split instanceof CompositeInputSplit ? split.following : [];
    this.samples = following.map((next, index) => firstKeys(tablesOf(expression)[index], next, conf));
    try {
      this.root = cursorOf(expression, split);
    } catch (error) {
      this.close();
      throw error;
    }
    // The readers are ahead of the mapper, so where they are says nothing about its record.
    if (task && reading) task.reading = reading;
  }

  next(): boolean {
    if (!this.group || this.taken === this.group.size) {
      this.groupKey = this.root.key;
      if (this.groupKey === undefined) return false;
      this.group = this.root.take();
      this.taken = 0;
    }
    this.value = this.group.at(this.taken++, false) as V;
    this.key = (this.taken === this.group.size ? this.groupKey : copyOf(this.groupKey)) as K;
    return true;
  }

  progress(): number {
    return Math.min(...this.opened.map((source) => source.progress()));
  }

  close(): void {
    for (const source of this.opened.splice(0)) source.close();
  }

  private openTable(table: Table, split: InputSplit, compare: Compare): TableCursor {
    const source = open(table, split, this.conf);
    const place = this.opened.push(source) - 1;
    const cursor = new TableCursor(source, split, compare);
    if (cursor.key === undefined) return cursor;
    const keyClass = cursor.key.constructor as Class<WritableComparable<unknown>>;
    this.keyed ??= { keyClass, split };
    if (this.keyed.keyClass !== keyClass)
      throw new IOException(
        `The sources of a join need keys of one class, but ${describeSplit(this.keyed.split)} has ` +
          `${this.keyed.keyClass.name} and ${describeSplit(split)} has ${keyClass.name}.`,
      );
    if (!this.order && !keyClass.prototype.compareTo)
      throw new IOException(`The keys of a join are sorted, but ${keyClass.name} has no compareTo.`);
    this.order ??= WritableComparator.get(keyClass, this.conf);
    const others = this.samples.filter((_, index) => index !== place).flat();
    cursor.refuse(others.filter(({ key }) => key.constructor === keyClass));
    return cursor;
  }
}

function open({ format }: Table, split: InputSplit, conf: JobConf): Records {
  return synchronous(
    adapt('inputFormat', format, conf).open(split),
    `In a join, the reader of ${format.name}`,
  ) as Records;
}

/**
 * The start of a table's next partition. Sources that have as many parts, but were partitioned in different ways, would
 * join to a fraction of the result. Nearly always, one of these keys is then also in this partition of another table.
 * They are read outside the task, whose counters they are no part of.
 */
function firstKeys(table: Table, split: InputSplit, conf: JobConf): ForeignKey[] {
  const keys: ForeignKey[] = [];
  const task = currentTask();
  setTaskScope(undefined);
  try {
    const source = open(table, split, conf);
    try {
      while (keys.length < SAMPLED_RECORDS && source.next()) keys.push({ key: copyOf(source.key), split });
    } finally {
      source.close();
    }
  } catch {
    // The task of that partition meets the same error, and says where.
  } finally {
    setTaskScope(task);
  }
  return keys;
}
