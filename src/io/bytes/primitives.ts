import type { DataInput } from './data-input.js';
import type { DataOutput } from './data-output.js';

/** The name of one of Java's primitive types. */
export type PrimitiveName = 'boolean' | 'byte' | 'char' | 'short' | 'int' | 'long' | 'float' | 'double';

type Codec = [read: (input: DataInput) => unknown, write: (output: DataOutput, value: never) => void];

/** How each primitive is read and written. A `char` is a string of one unit, and a `long` a bigint. */
export const PRIMITIVES: Record<PrimitiveName, Codec> = {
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

export function isPrimitive(name: string): name is PrimitiveName {
  return Object.hasOwn(PRIMITIVES, name);
}
