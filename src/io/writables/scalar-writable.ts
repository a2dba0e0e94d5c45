import type { Long } from '../../java-base/long.js';
import type { DataInput } from '../bytes/data-input.js';
import type { DataOutput } from '../bytes/data-output.js';
import type { WritableComparable } from '../writable.js';

/** What the Writables of a single number or boolean share. */
export abstract class ScalarWritable<T extends Long | boolean> implements WritableComparable<ScalarWritable<T>> {
  /** The content. Each subclass's constructor assigns it, which keeps that store monomorphic. */
  declare protected value: T;

  /** Writes the value in Hadoop's layout. */
  abstract write(output: DataOutput): void;

  /** Reads what {@link write} wrote. */
  abstract readFields(input: DataInput): void;

  /** The hash that Hadoop gives this value. */
  abstract hashCode(): number;

  /** Orders by value. */
  compareTo(other: ScalarWritable<T>): number {
    return this.value < other.value ? -1 : this.value > other.value ? 1 : 0;
  }

  /** Whether `other` is of this class and has the same value. */
  equals(other: unknown): boolean {
    return other instanceof this.constructor && (other as this).value === this.value;
  }

  /** The value as Java prints it. */
  toString(): string {
    return `${this.value}`;
  }
}
