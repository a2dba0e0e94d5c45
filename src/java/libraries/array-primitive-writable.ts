import type { DataInput } from '../../io/bytes/data-input.js';
import type { DataOutput } from '../../io/bytes/data-output.js';
import { checkedLength } from '../../io/bytes/limits.js';
import type { Writable } from '../../io/writable.js';
import { builtIn } from '../../java-base/classes.js';
import { IOException } from '../../java-base/errors.js';

/** The name of one of Java's primitive types. */
export type PrimitiveName = 'boolean' | 'byte' | 'char' | 'short' | 'int' | 'long' | 'float' | 'double';

type Codec = [read: (input: DataInput) => unknown, write: (output: DataOutput, value: never) => void];

const CODECS: Record<PrimitiveName, Codec> = {
  boolean: [(input) => input.readBoolean(), (output, value) => output.writeBoolean(value)],
  byte: [(input) => input.readByte(), (output, value) => output.writeByte(value)],
  char: [
    (input) => String.fromCharCode(input.readUnsignedShort()),
    (output, value: string) => output.writeShort(value.charCodeAt(0)),
  ],
  short: [(input) => input.readShort(), (output, value) => output.writeShort(value)],
  int: [(input) => input.readInt(), (output, value) => output.writeInt(value)],
  long: [(input) => BigInt(input.readExactLong()), (output, value) => output.writeLong(value)],
  float: [(input) => input.readFloat(), (output, value) => output.writeFloat(value)],
  double: [(input) => input.readDouble(), (output, value) => output.writeDouble(value)],
};

/** Hadoop's holder of an array of primitives. A JavaScript array does not tell its element type, so that is named. */
export class ArrayPrimitiveWritable implements Writable {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.ArrayPrimitiveWritable');

  /** Holds the array itself, not a copy. */
  constructor(
    private type: PrimitiveName | null = null,
    private values: unknown[] | Uint8Array | null = null,
  ) {}

  /** The array itself. */
  get(): unknown {
    return this.values;
  }

  /** Replaces the array. */
  set(type: PrimitiveName, values: unknown[] | Uint8Array): void {
    this.type = type;
    this.values = values;
  }

  /** Writes the type's name, the count and the elements. */
  write(output: DataOutput): void {
    if (!this.type || !this.values) throw new IOException('An ArrayPrimitiveWritable was written before it was set.');
    output.writeUTF(this.type);
    output.writeInt(this.values.length);
    const [, write] = CODECS[this.type];
    for (const value of this.values) write(output, value as never);
  }

  /** Reads into a new array. */
  readFields(input: DataInput): void {
    const type = input.readUTF() as PrimitiveName;
    if (!Object.hasOwn(CODECS, type)) throw new IOException(`"${type}" is not a primitive type.`);
    const [read] = CODECS[type];
    const values: unknown[] = [];
    for (let left = checkedLength(input.readInt()); left > 0; left--) values.push(read(input));
    this.set(type, type === 'byte' ? Uint8Array.from(values as number[]) : values);
  }
}
