import { builtIn } from '../../java-base/classes.js';
import { IOException } from '../../java-base/errors.js';
import type { DataInput } from '../bytes/data-input.js';
import type { DataOutput } from '../bytes/data-output.js';
import { checkedLength } from '../bytes/limits.js';
import { isPrimitive, PRIMITIVES, type PrimitiveName } from '../bytes/primitives.js';
import type { Writable } from '../writable.js';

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
    const [, write] = PRIMITIVES[this.type];
    for (const value of this.values) write(output, value as never);
  }

  /** Reads into a new array. */
  readFields(input: DataInput): void {
    const type = input.readUTF();
    if (!isPrimitive(type)) throw new IOException(`"${type}" is not a primitive type.`);
    const [read] = PRIMITIVES[type];
    const values: unknown[] = [];
    for (let left = checkedLength(input.readInt()); left > 0; left--) values.push(read(input));
    this.set(type, type === 'byte' ? Uint8Array.from(values as number[]) : values);
  }
}
