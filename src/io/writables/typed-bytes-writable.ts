import { builtIn, type Class } from '../../java-base/classes.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import { DataInput } from '../bytes/data-input.js';
import { type DataOutput, DataOutputBuffer } from '../bytes/data-output.js';
import type { WritableComparator } from '../order/comparator.js';
import { contentComparator } from '../order/radix-comparator.js';
import type { Writable } from '../writable.js';
import { AbstractMapWritable } from './abstract-map-writable.js';
import { ArrayWritable } from './array-writable.js';
import { BooleanWritable } from './boolean-writable.js';
import { BytesWritable } from './bytes-writable.js';
import { DoubleWritable, FloatWritable } from './float-writables.js';
import { ByteWritable, IntWritable, VIntWritable } from './int-writables.js';
import { LongWritable, VLongWritable } from './long-writables.js';
import { nameOf } from './object-writable.js';
import { Text } from './text.js';
import { readTypedText, readTypedValue, TYPES, type TypedValue } from './typed-bytes.js';
import { WritableUtils } from './writable-utils.js';

/** What typed bytes can be made of. A Writable picks a type that JavaScript lacks, such as a float. */
export type Typeable = TypedValue | Writable | readonly Typeable[] | ReadonlyMap<Typeable, Typeable>;

/** A key or value of a Streaming job with `-io typedbytes`: a value that tells its own type. It sorts by its bytes. */
export class TypedBytesWritable extends BytesWritable {
  /** The name in SequenceFile headers. */
  static override readonly javaName: string = builtIn(this, 'org.apache.hadoop.typedbytes.TypedBytesWritable');
  /** Orders serialized TypedBytesWritables without reading them. */
  static override readonly Comparator: Class<WritableComparator<BytesWritable>> = contentComparator<BytesWritable>(
    this,
    () => 4,
  );

  /** Replaces the content. A number becomes an int if it is one, and else a double; a bigint becomes a long. */
  setValue(value: Typeable): void {
    const output = new DataOutputBuffer();
    writeTyped(output, value);
    this.set(output.getData());
  }

  /** The content, read anew. */
  getValue(): TypedValue {
    return readTypedValue(this.input());
  }

  /** The name of the content's type, such as `STRING`, or null if it is empty or an application's own. */
  getType(): keyof typeof TYPES | null {
    return (Object.keys(TYPES) as (keyof typeof TYPES)[]).find((name) => TYPES[name] === this.content[0]) ?? null;
  }

  /** The content as Hadoop prints it, such as `[fig, 2]`. */
  override toString(): string {
    return this.getLength() === 0 ? '' : readTypedText(this.input());
  }

  private input(): DataInput {
    return new DataInput().view(this.content, 0, this.content.length);
  }
}

/** Writes a value with its type. */
export function writeTyped(output: DataOutput, value: unknown): void {
  if (value instanceof TypedBytesWritable) output.writeRange(value.content, 0, value.content.length);
  else if (value instanceof Text) {
    typed(output, TYPES.STRING).writeInt(value.getLength());
    value.writeContent(output);
  } else if (value instanceof LongWritable || value instanceof VLongWritable)
    typed(output, TYPES.LONG).writeLong(value.getExact());
  else if (value instanceof IntWritable || value instanceof VIntWritable)
    typed(output, TYPES.INT).writeInt(value.get());
  else if (value instanceof BytesWritable) value.write(typed(output, TYPES.BYTES));
  else if (value instanceof ByteWritable) value.write(typed(output, TYPES.BYTE));
  else if (value instanceof BooleanWritable) value.write(typed(output, TYPES.BOOL));
  else if (value instanceof FloatWritable) value.write(typed(output, TYPES.FLOAT));
  else if (value instanceof DoubleWritable) value.write(typed(output, TYPES.DOUBLE));
  else if (value instanceof ArrayWritable) writeTyped(output, value.get());
  else if (value instanceof AbstractMapWritable || value instanceof Map) {
    const entries = [...value];
    typed(output, TYPES.MAP).writeInt(entries.length);
    for (const entry of entries) for (const field of entry) writeTyped(output, field);
  } else if (Array.isArray(value)) {
    typed(output, TYPES.VECTOR).writeInt(value.length);
    for (const item of value) writeTyped(output, item);
  } else if (typeof (value as Partial<Writable> | null)?.readFields === 'function') {
    const named = new DataOutputBuffer();
    WritableUtils.writeString(named, nameOf((value as Writable).constructor as Class));
    (value as Writable).write(named);
    new BytesWritable(named.getData()).write(typed(output, TYPES.WRITABLE));
  } else writeTyped(output, writableOf(value));
}

function typed(output: DataOutput, code: number): DataOutput {
  output.writeByte(code);
  return output;
}

function writableOf(value: unknown): Writable {
  if (typeof value === 'string') return new Text(value);
  if (typeof value === 'boolean') return new BooleanWritable(value);
  if (typeof value === 'bigint') return new LongWritable(value);
  if (typeof value === 'number')
    return Object.is(value | 0, value) ? new IntWritable(value) : new DoubleWritable(value);
  if (value instanceof Uint8Array) return new BytesWritable(value);
  throw new IllegalArgumentException(
    `Typed bytes have no type for ${(value as object | null)?.constructor?.name ?? value}.`,
  );
}
