import { builtIn, type Class } from '../../java-base/classes.js';
import type { DataInput } from '../bytes/data-input.js';
import type { DataOutput } from '../bytes/data-output.js';
import type { WritableComparator } from '../order/comparator.js';
import { numberComparator } from '../order/radix-comparator.js';
import { ScalarWritable } from './scalar-writable.js';

/** True or false, in one byte. */
export class BooleanWritable extends ScalarWritable<boolean> {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.BooleanWritable');
  /** Orders serialized values without reading them. */
  static readonly Comparator: Class<WritableComparator<BooleanWritable>> = numberComparator<BooleanWritable>(
    this,
    1,
    (bytes, start) => bytes[start],
  );
  declare private readonly nominal: never;

  /** @param value The content, as for {@link set}, or nothing for false. */
  constructor(...value: [] | [value: boolean]) {
    super();
    this.set(value.length === 0 ? false : value[0]);
  }

  /** Replaces the value. */
  set(value: boolean): void {
    this.value = Boolean(value);
  }

  write(output: DataOutput): void {
    output.writeBoolean(this.value);
  }

  readFields(input: DataInput): void {
    this.value = input.readBoolean();
  }

  /** The value. */
  get(): boolean {
    return this.value;
  }

  hashCode(): number {
    return this.value ? 0 : 1;
  }
}
