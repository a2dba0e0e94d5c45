import { builtIn, type Class } from '../../java-base/classes.js';
import type { DataInput } from '../bytes/data-input.js';
import type { DataOutput } from '../bytes/data-output.js';
import type { WritableComparator } from '../order/comparator.js';
import { numberComparator } from '../order/radix-comparator.js';
import type { WritableComparable } from '../writable.js';

/** The key or value that is not there: it has no bytes, and text output leaves it out. */
export class NullWritable implements WritableComparable<NullWritable> {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.NullWritable');
  /** Finds all NullWritables equal. */
  static readonly Comparator: Class<WritableComparator<NullWritable>> = numberComparator(this, 1, () => 0);
  private static readonly instance: NullWritable = new this();
  declare private readonly nominal: never;

  /** The shared instance. */
  static get(): NullWritable {
    return NullWritable.instance;
  }

  /** Writes nothing. */
  write(_output: DataOutput): void {}

  /** Reads nothing. */
  readFields(_input: DataInput): void {}

  /** Always 0. */
  compareTo(_other: NullWritable): number {
    return 0;
  }

  /** Whether `other` is a NullWritable. */
  equals(other: unknown): boolean {
    return other instanceof NullWritable;
  }

  /** Always 0. */
  hashCode(): number {
    return 0;
  }

  /** `(null)`. */
  toString(): string {
    return '(null)';
  }
}
