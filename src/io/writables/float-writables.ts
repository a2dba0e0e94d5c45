import { builtIn, type Class } from '../../java-base/classes.js';
import { checkedNumber, compareDoubles, doubleLowBits, floatBits } from '../../java-base/float-bits.js';
import { doubleToString, floatToString } from '../../java-base/float-text.js';
import { int32At } from '../bytes/bytes.js';
import type { DataInput } from '../bytes/data-input.js';
import type { DataOutput } from '../bytes/data-output.js';
import type { WritableComparator } from '../order/comparator.js';
import { numberComparator, UNSIGNED } from '../order/radix-comparator.js';
import { ScalarWritable } from './scalar-writable.js';

/** What the floating-point Writables share. */
export abstract class FloatingWritable extends ScalarWritable<number> {
  /** The value. */
  get(): number {
    return this.value;
  }

  /** Orders by value, with -0 before 0 and NaN last. */
  override compareTo(other: FloatingWritable): number {
    return compareDoubles(this.value, other.value);
  }
}

/** IEEE 754 is sign and magnitude, so a negative number's magnitude bits rank in reverse. */
function floatingDigit(bytes: Uint8Array, start: number, depth: number): number {
  const high = int32At(bytes, start);
  const sign = high >> 31;
  return depth === 0 ? high ^ (sign >>> 1) : int32At(bytes, start + 4) ^ sign ^ UNSIGNED;
}

/** A 32-bit float. */
export class FloatWritable extends FloatingWritable {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.FloatWritable');
  /** Orders serialized values without reading them. */
  static readonly Comparator: Class<WritableComparator<FloatWritable>> = numberComparator<FloatWritable>(
    this,
    1,
    floatingDigit,
  );
  declare private readonly nominal: never;

  /** @param value The content, as for {@link set}, or nothing for 0. */
  constructor(...value: [] | [value: number]) {
    super();
    this.set(value.length === 0 ? 0 : value[0]);
  }

  /** Replaces the value, rounded to 32 bits. */
  set(value: number): void {
    this.value = Math.fround(checkedNumber(value));
  }

  write(output: DataOutput): void {
    output.writeFloat(this.value);
  }

  readFields(input: DataInput): void {
    this.value = input.readFloat();
  }

  hashCode(): number {
    return floatBits(this.value);
  }

  override toString(): string {
    return floatToString(this.value);
  }
}

/** A 64-bit float. */
export class DoubleWritable extends FloatingWritable {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.DoubleWritable');
  /** Orders serialized values without reading them. */
  static readonly Comparator: Class<WritableComparator<DoubleWritable>> = numberComparator<DoubleWritable>(
    this,
    2,
    floatingDigit,
  );
  declare private readonly nominal: never;

  /** @param value The content, as for {@link set}, or nothing for 0. */
  constructor(...value: [] | [value: number]) {
    super();
    this.set(value.length === 0 ? 0 : value[0]);
  }

  /** Replaces the value. */
  set(value: number): void {
    this.value = checkedNumber(value);
  }

  write(output: DataOutput): void {
    output.writeDouble(this.value);
  }

  readFields(input: DataInput): void {
    this.value = input.readDouble();
  }

  hashCode(): number {
    return doubleLowBits(this.value);
  }

  override toString(): string {
    return doubleToString(this.value);
  }
}
