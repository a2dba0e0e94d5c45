import { builtIn, type Class } from '../../java-base/classes.js';
import type { DataInput } from '../bytes/data-input.js';
import type { DataOutput } from '../bytes/data-output.js';
import type { Writable } from '../writable.js';
import { readValues, requireValueClass, writeValues } from './array-writable.js';
import { IntWritable } from './int-writables.js';

/** Rows of Writables of one class. As with ArrayWritable, what is to be read back needs a subclass that names it. */
export class TwoDArrayWritable<T extends Writable = Writable> implements Writable {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.TwoDArrayWritable');

  /** Holds the rows themselves, not a copy. */
  constructor(
    private readonly valueClass: Class<T>,
    private rows: T[][] = [],
  ) {
    requireValueClass(valueClass, 'TwoDArrayWritable');
  }

  /** The rows themselves. */
  get(): T[][] {
    return this.rows;
  }

  /** Replaces the rows. */
  set(rows: T[][]): void {
    this.rows = rows;
  }

  /** A copy of the rows. */
  toArray(): T[][] {
    return this.rows.map((row) => [...row]);
  }

  /** Writes the number of rows, each row's length, then the values. */
  write(output: DataOutput): void {
    output.writeInt(this.rows.length);
    for (const row of this.rows) output.writeInt(row.length);
    for (const row of this.rows) writeValues(output, this.valueClass, row);
  }

  readFields(input: DataInput): void {
    const lengths = readValues(input, IntWritable, input.readInt());
    this.rows = lengths.map((length) => readValues(input, this.valueClass, length.get()));
  }
}
