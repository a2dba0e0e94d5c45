import { builtIn, type Class, javaNameOf } from '../../java-base/classes.js';
import { IllegalStateException, IOException } from '../../java-base/errors.js';
import type { DataInput } from '../bytes/data-input.js';
import type { DataOutput } from '../bytes/data-output.js';
import { checkedLength } from '../bytes/limits.js';
import type { Writable } from '../writable.js';
import { Text } from './text.js';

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
    requireValueClass(first, 'ArrayWritable');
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
    writeValues(output, this.valueClass, this.values);
  }

  readFields(input: DataInput): void {
    this.values = readValues(input, this.valueClass, input.readInt());
  }

  /** The class and the values, as Hadoop prints them. */
  toString(): string {
    return `ArrayWritable [valueClass=class ${javaNameOf(this.valueClass)}, values=[${this.toStrings().join(', ')}]]`;
  }
}

/** Writes values that will be read back as `cls`, and so must be of it. */
export function writeValues<T extends Writable>(output: DataOutput, cls: Class<T>, values: T[]): void {
  for (const value of values as (Writable | undefined)[]) {
    if (value && (value.constructor === cls || value instanceof cls)) value.write(output);
    else
      throw new IOException(
        `An array of ${cls.name} holds ${value && `a value of the class ${value.constructor.name}`}.`,
      );
  }
}

/** The array grows as values are read, so that a false count allocates nothing. */
export function readValues<T extends Writable>(input: DataInput, cls: Class<T>, count: number): T[] {
  const values: T[] = [];
  for (let left = checkedLength(count); left > 0; left--) {
    const value = new cls();
    value.readFields(input);
    values.push(value);
  }
  return values;
}

/** The runtime calls a constructor with no arguments, which only a subclass can make up for. */
export function requireValueClass(given: unknown, name: string): void {
  if (given) return;
  throw new IllegalStateException(
    `${name} cannot be read without the class of its values. Use a subclass whose constructor passes that class to super().`,
  );
}
