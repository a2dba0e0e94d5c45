import { builtIn, type Class } from '../../java-base/classes.js';
import { checkedLong, highBits, type Long, longToNumber, lowBits, toBigInt } from '../../java-base/long.js';
import { int32At } from '../bytes/bytes.js';
import type { DataInput } from '../bytes/data-input.js';
import type { DataOutput } from '../bytes/data-output.js';
import { vlongAt } from '../bytes/vint.js';
import type { WritableComparator } from '../order/comparator.js';
import { numberComparator, UNSIGNED } from '../order/radix-comparator.js';
import { ScalarWritable } from './scalar-writable.js';

/** What the Writables of a 64-bit integer share. */
export abstract class WideIntegerWritable extends ScalarWritable<Long> {
  /** The value. It throws past 2^53 rather than round: see {@link getBigInt}. */
  get(): number {
    return longToNumber(this.value, 'getBigInt()');
  }

  /** The value, exact at any size. */
  getBigInt(): bigint {
    return toBigInt(this.value);
  }

  /** The value as a number where that is exact, and else as a bigint. */
  getExact(): Long {
    return this.value;
  }

  hashCode(): number {
    return lowBits(this.value);
  }
}

function longDigit(bytes: Uint8Array, start: number, depth: number): number {
  return depth === 0 ? int32At(bytes, start) : int32At(bytes, start + 4) ^ UNSIGNED;
}

function vlongDigit(bytes: Uint8Array, start: number, depth: number): number {
  const value = vlongAt(bytes, start);
  return depth === 0 ? highBits(value) : lowBits(value) ^ UNSIGNED;
}

/** A 64-bit integer in eight bytes. */
export class LongWritable extends WideIntegerWritable {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.LongWritable');
  /** Orders serialized values without reading them. */
  static readonly Comparator: Class<WritableComparator<LongWritable>> = numberComparator<LongWritable>(
    this,
    2,
    longDigit,
  );
  /** Orders from the largest to the smallest. */
  static readonly DecreasingComparator: Class<WritableComparator<LongWritable>> = numberComparator<LongWritable>(
    this,
    2,
    longDigit,
    -1,
  );

  declare private readonly nominal: never;

  /** @param value The content, as for {@link set}, or nothing for 0. */
  constructor(...value: [] | [value: Long]) {
    super();
    this.set(value.length === 0 ? 0 : value[0]);
  }

  /** Replaces the value. One that is no exact 64-bit integer is an error. */
  set(value: Long): void {
    this.value = checkedLong(value, 'a LongWritable');
  }

  write(output: DataOutput): void {
    output.writeLong(this.value);
  }

  readFields(input: DataInput): void {
    this.value = input.readExactLong();
  }
}

/** A 64-bit integer in one to nine bytes. */
export class VLongWritable extends WideIntegerWritable {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.VLongWritable');
  /** Orders serialized values without reading them. */
  static readonly Comparator: Class<WritableComparator<VLongWritable>> = numberComparator<VLongWritable>(
    this,
    2,
    vlongDigit,
  );
  declare private readonly nominal: never;

  /** @param value The content, as for {@link set}, or nothing for 0. */
  constructor(...value: [] | [value: Long]) {
    super();
    this.set(value.length === 0 ? 0 : value[0]);
  }

  /** Replaces the value. One that is no exact 64-bit integer is an error. */
  set(value: Long): void {
    this.value = checkedLong(value, 'a VLongWritable');
  }

  write(output: DataOutput): void {
    output.writeVLong(this.value);
  }

  readFields(input: DataInput): void {
    this.value = input.readExactVLong();
  }
}
