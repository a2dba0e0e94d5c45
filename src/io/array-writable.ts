import { builtIn, type Class, javaNameOf } from './classes.js';
import type { DataInput } from './data-input.js';
import type { DataOutput } from './data-output.js';
import { IllegalStateException, IOException } from './errors.js';
import { checkedLength } from './limits.js';
import { Text } from './text.js';
import type { Writable } from './writable.js';

/**
 * An array of Writables of one class. The bytes do not name that class, so what is to be read back needs a subclass.
 *
 * @example
 * ```ts
 * export class IntArrayWritable extends ArrayWritable<IntWritable> {
 *   constructor() {
 *     super(IntWritable);
 *   }
 * }
 * ```
 */
export class ArrayWritable<T extends Writable = Writable> implements Writable {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.ArrayWritable');

  private readonly valueClass: Class<T>;
  private values: T[];

  /** Holds the array itself, not a copy. */
  constructor(valueClass: Class<T>, values?: T[]);
  /** Holds a Text for each string. */
  constructor(strings: string[]);
  constructor(first: Class<T> | string[], values: T[] = []) {
    if (!first) {
      throw new IllegalStateException(
        'An ArrayWritable cannot be read without the class of its values. Use a subclass whose constructor passes that class to super().',
      );
    }
    this.valueClass = (Array.isArray(first) ? Text : first) as Class<T>;
    this.values = Array.isArray(first) ? (first.map((string): Writable => new Text(string)) as T[]) : values;
  }

  /** The class of the values. */
  getValueClass(): Class<T> {
    return this.valueClass;
  }

  /** The array itself. */
  get(): T[] {
    return this.values;
  }

  /** Replaces the array. */
  set(values: T[]): void {
    this.values = values;
  }

  /** A copy of the array. */
  toArray(): T[] {
    return [...this.values];
  }

  /** Each value as text. */
  toStrings(): string[] {
    return this.values.map(String);
  }

  /** Writes the count as an int, then the values. */
  write(output: DataOutput): void {
    output.writeInt(this.values.length);
    for (const value of this.values) {
      if (value instanceof this.valueClass) value.write(output);
      else throw new IOException(`An ArrayWritable of ${this.valueClass.name} holds ${describe(value)}.`);
    }
  }

  readFields(input: DataInput): void {
    this.values = [];
    for (let left = checkedLength(input.readInt()); left > 0; left--) {
      const value = new this.valueClass();
      value.readFields(input);
      this.values.push(value);
    }
  }

  /** The class and the values, as Hadoop prints them. */
  toString(): string {
    return `ArrayWritable [valueClass=class ${javaNameOf(this.valueClass)}, values=[${this.toStrings().join(', ')}]]`;
  }
}

function describe(value: object | null | undefined): string {
  return value ? `a value of the class ${value.constructor.name}` : `${value}`;
}
