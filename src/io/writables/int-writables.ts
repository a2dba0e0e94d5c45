import { builtIn, type Class } from '../../java-base/classes.js';
import { checkedInt, checkedNarrow } from '../../java-base/long.js';
import { int32At } from '../bytes/bytes.js';
import type { DataInput } from '../bytes/data-input.js';
import type { DataOutput } from '../bytes/data-output.js';
import { vlongAt } from '../bytes/vint.js';
import type { WritableComparator } from '../order/comparator.js';
import { numberComparator } from '../order/radix-comparator.js';
import { ScalarWritable } from './scalar-writable.js';

/** What the Writables of an integer of at most 32 bits share. */
export abstract class IntegerWritable extends ScalarWritable<number> {
  /** The value. */
  get(): number {
    return this.value;
  }

  hashCode(): number {
    return this.value;
  }
}

/** A 32-bit integer in four bytes. */
export class IntWritable extends IntegerWritable {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.IntWritable');
  /** Orders serialized values without reading them. */
  static readonly Comparator: Class<WritableComparator<IntWritable>> = numberComparator<IntWritable>(this, 1, int32At);
  declare private readonly nominal: never;

  /** @param value The content, as for {@link set}, or nothing for 0. */
  constructor(...value: [] | [value: number]) {
    super();
    this.set(value.length === 0 ? 0 : value[0]);
  }

  /** Replaces the value. One that does not fit is an error. */
  set(value: number): void {
    this.value = checkedInt(value, 'an IntWritable');
  }

  write(output: DataOutput): void {
    output.writeInt(this.value);
  }

  readFields(input: DataInput): void {
    this.value = input.readInt();
  }
}

/** A 32-bit integer in one to five bytes. */
export class VIntWritable extends IntegerWritable {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.VIntWritable');
  /** Orders serialized values without reading them. */
  static readonly Comparator: Class<WritableComparator<VIntWritable>> = numberComparator<VIntWritable>(
    this,
    1,
    (bytes, start) => Number(vlongAt(bytes, start)),
  );
  declare private readonly nominal: never;

  /** @param value The content, as for {@link set}, or nothing for 0. */
  constructor(...value: [] | [value: number]) {
    super();
    this.set(value.length === 0 ? 0 : value[0]);
  }

  /** Replaces the value. One that does not fit is an error. */
  set(value: number): void {
    this.value = checkedInt(value, 'a VIntWritable');
  }

  write(output: DataOutput): void {
    output.writeVInt(this.value);
  }

  readFields(input: DataInput): void {
    this.value = input.readVInt();
  }
}

/** A 16-bit integer. */
export class ShortWritable extends IntegerWritable {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.ShortWritable');
  /** Orders serialized values without reading them. */
  static readonly Comparator: Class<WritableComparator<ShortWritable>> = numberComparator<ShortWritable>(
    this,
    1,
    (bytes, start) => (bytes[start] << 24) | (bytes[start + 1] << 16),
  );
  declare private readonly nominal: never;

  /** @param value The content, as for {@link set}, or nothing for 0. */
  constructor(...value: [] | [value: number]) {
    super();
    this.set(value.length === 0 ? 0 : value[0]);
  }

  /** Replaces the value. One that does not fit is an error. */
  set(value: number): void {
    this.value = checkedNarrow(value, 'a ShortWritable', 16);
  }

  write(output: DataOutput): void {
    output.writeShort(this.value);
  }

  readFields(input: DataInput): void {
    this.value = input.readShort();
  }
}

/** An 8-bit integer, -128 to 127. */
export class ByteWritable extends IntegerWritable {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.ByteWritable');
  /** Orders serialized values without reading them. */
  static readonly Comparator: Class<WritableComparator<ByteWritable>> = numberComparator<ByteWritable>(
    this,
    1,
    (bytes, start) => bytes[start] << 24,
  );
  declare private readonly nominal: never;

  /** @param value The content, as for {@link set}, or nothing for 0. */
  constructor(...value: [] | [value: number]) {
    super();
    this.set(value.length === 0 ? 0 : value[0]);
  }

  /** Replaces the value. One that does not fit is an error. */
  set(value: number): void {
    this.value = checkedNarrow(value, 'a ByteWritable', 8);
  }

  write(output: DataOutput): void {
    output.writeByte(this.value);
  }

  readFields(input: DataInput): void {
    this.value = input.readByte();
  }
}
