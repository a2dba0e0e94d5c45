import { hashBytes } from '../io/bytes/bytes.js';
import { doubleHighBits, doubleLowBits, floatBits } from '../java-base/float-bits.js';
import { highBits, lowBits } from '../java-base/long.js';
import type { AvroInput } from './binary.js';
import { decoderOf } from './decoder.js';
import { type AvroType, once } from './schema.js';

/** Reads an encoded value and returns its hash. */
export type Hash = (input: AvroInput) => number;

const next = (hash: number, part: number): number => (Math.imul(hash, 31) + part) | 0;

/**
 * The `hashCode` of the object that a Java mapper would emit as a key, so that each key goes to the reducer that it has
 * on Hadoop. Alone, a string or an enum's symbol hashes as a Java String; inside a record, as {@link fieldHashOf} says.
 */
export function keyHashOf(type: AvroType): Hash {
  const ofText = (text: string): number => {
    let hash = 0;
    for (let i = 0; i < text.length; i++) hash = next(hash, text.charCodeAt(i));
    return hash;
  };
  if (type.kind === 'string') return (input) => ofText(input.readString());
  if (type.kind === 'enum') return (input) => ofText(input.readChoice(type.symbols));
  if (type.kind === 'union') return unionHash(type.branches.map(keyHashOf));
  return fieldHashOf(type, new Map());
}

/** What the generic records of Avro 1.11 take as a field's hash. */
function fieldHashOf(type: AvroType, made: Map<object, Hash>): Hash {
  switch (type.kind) {
    case 'null':
      return () => 0;
    case 'boolean':
      return (input) => (input.readBoolean() ? 1231 : 1237);
    case 'int':
    case 'enum':
      return (input) => input.readInt();
    case 'long':
      return (input) => {
        const value = input.readLong();
        return highBits(value) ^ lowBits(value);
      };
    case 'float':
      return (input) => floatBits(input.readFloat());
    case 'double':
      return (input) => {
        const value = input.readDouble();
        return doubleHighBits(value) ^ doubleLowBits(value);
      };
    case 'fixed':
      return (input) => hashBytes(input.bytes, input.take(type.size), type.size);
    case 'string':
      return (input) => {
        let hash = 0;
        for (let at = input.take(input.readInt()); at < input.position; at++)
          hash = next(hash, (input.bytes[at] << 24) >> 24);
        return hash;
      };
    case 'bytes':
      // A ByteBuffer hashes from its end.
      return (input) => {
        const bytes = input.readFixed(input.readInt()).reverse();
        return hashBytes(bytes, 0, bytes.length);
      };
    case 'union':
      return unionHash(type.branches.map((branch) => fieldHashOf(branch, made)));
    case 'array': {
      const item = fieldHashOf(type.items, made);
      return (input) => {
        let hash = 1;
        for (let left = input.readCount(); left > 0; left = left - 1 || input.readCount())
          hash = next(hash, item(input));
        return hash;
      };
    }
    case 'record':
      return once(made, type, (): Hash => {
        const fields = type.fields.map(({ type: inner, attributes: { order } }) =>
          order === 'ignore'
            ? { counts: false, read: decoderOf(inner) }
            : { counts: true, read: fieldHashOf(inner, made) },
        );
        return (input) => {
          let hash = 1;
          for (const { counts, read } of fields) {
            const part = read(input);
            if (counts) hash = next(hash, part as number);
          }
          return hash;
        };
      });
    case 'map':
      throw new TypeError('A key with a map has no order, so it is never hashed.');
  }
}

function unionHash(branches: Hash[]): Hash {
  return (input) => input.readChoice(branches)(input);
}
