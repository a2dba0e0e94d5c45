import type { DataOutputBuffer } from '../io/bytes/data-output.js';
import { IllegalArgumentException } from '../java-base/errors.js';
import { doubleHighBits, doubleLowBits, floatBits } from '../java-base/float-bits.js';
import { highBits, lowBits } from '../java-base/long.js';
import type { AvroInput } from './binary.js';
import { decoderOf } from './decoder.js';
import { type AvroType, type Field, once } from './schema.js';

/** Reads an encoded value and appends its sort key. */
export type Respell = (input: AvroInput, output: DataOutputBuffer) => void;

const SIGN = 1 << 31;

/**
 * Respells values so that plain byte order is Avro's sort order, which lets the shuffle sort them by radix. No value's
 * spelling is a prefix of another's, so fields can follow each other, and inverting one's bits reverses its order.
 */
export function sortKeyOf(type: AvroType, made: Map<object, Respell> = new Map()): Respell {
  switch (type.kind) {
    case 'null':
      return () => {};
    case 'boolean':
      return (input, output) => output.writeBoolean(input.readBoolean());
    case 'int':
    case 'enum':
      return (input, output) => output.writeInt(input.readInt() ^ SIGN);
    case 'long':
      return (input, output) => {
        const value = input.readLong();
        output.writeInt(highBits(value) ^ SIGN);
        output.writeInt(lowBits(value));
      };
    case 'float':
      return (input, output) => {
        const bits = floatBits(input.readFloat());
        output.writeInt(bits ^ ((bits >> 31) | SIGN));
      };
    case 'double':
      return (input, output) => {
        const value = input.readDouble();
        const high = doubleHighBits(value);
        output.writeInt(high ^ ((high >> 31) | SIGN));
        output.writeInt(doubleLowBits(value) ^ (high >> 31));
      };
    case 'fixed':
      return (input, output) => output.writeRange(input.bytes, input.take(type.size), input.position);
    case 'string':
    case 'bytes':
      return respellBytes;
    case 'union': {
      const branches = type.branches.map((branch) => sortKeyOf(branch, made));
      return (input, output) => {
        const index = input.readInt();
        output.writeShort(index);
        branches[index](input, output);
      };
    }
    case 'array': {
      const item = sortKeyOf(type.items, made);
      return (input, output) => {
        for (let left = input.readCount(); left > 0; left = left - 1 || input.readCount()) {
          output.writeByte(1);
          item(input, output);
        }
        output.writeByte(0);
      };
    }
    case 'record':
      return once(made, type, (): Respell => {
        const fields = type.fields.map((field) => fieldKeyOf(field, made));
        return (input, output) => {
          for (const field of fields) field(input, output);
        };
      });
    case 'map':
      throw new IllegalArgumentException('Avro cannot sort by a map. In a key, give its field "order": "ignore".');
  }
}

function fieldKeyOf({ type, attributes: { order } }: Field, made: Map<object, Respell>): Respell {
  if (order === 'ignore') return decoderOf(type);
  const respell = sortKeyOf(type, made);
  if (order !== 'descending') return respell;
  return (input, output) => {
    const start = output.position;
    respell(input, output);
    for (let at = start; at < output.position; at++) output.bytes[at] ^= 0xff;
  };
}

/** The bytes and then a 0. The bytes 0 and 1 are escaped with a 1. */
function respellBytes(input: AvroInput, output: DataOutputBuffer): void {
  const start = input.take(input.readInt());
  const { bytes: source, position: end } = input;
  let at = output.reserve(2 * (end - start) + 1);
  const bytes = output.bytes;
  for (let i = start; i < end; i++) {
    if (source[i] <= 1) bytes[at++] = 1;
    bytes[at++] = source[i];
  }
  bytes[at] = 0;
  output.position = at + 1;
}
