import { DataOutputBuffer } from '../io/bytes/data-output.js';
import { storer } from '../records/logical-types.js';
import * as fit from '../records/misfit.js';
import { entriesOf, isRecord, recordWriter, writeEntries, writeItems } from '../records/objects.js';
import { writeBytes, writeDouble, writeFloat, writeInt, writeLong, writeString } from './binary.js';
import { fallbackOf } from './defaults.js';
import { type AvroType, type FixedType, labelOf, once, type PrimitiveType, type UnionType } from './schema.js';

/** Appends a value, or throws a Misfit after appending part of it. */
export type Encode = (value: unknown, output: DataOutputBuffer) => void;

/** The branch that each object was read from, where its union has several that an object may fit. */
const branchLabels = new WeakMap<object, string>();

export function rememberBranch(value: object, label: string): object {
  branchLabels.set(value, label);
  return value;
}

export function encoderOf(type: AvroType, made: Map<object, Encode> = new Map()): Encode {
  switch (type.kind) {
    case 'record':
      return once(made, type, () =>
        recordWriter(
          type.fields.map((field) => ({
            name: field.name,
            write: encoderOf(field.type, made),
            fallback: fallbackOf(field),
          })),
        ),
      );
    case 'union':
      return unionEncoder(type, made);
    case 'array': {
      const item = encoderOf(type.items, made);
      return (value, output) => {
        const items = fit.asArray(value);
        if (items.length > 0) writeInt(items.length, output);
        writeItems(items, output, item);
        output.writeByte(0);
      };
    }
    case 'map': {
      const item = encoderOf(type.items, made);
      return (value, output) => {
        const entries = entriesOf(value);
        if (entries.length > 0) writeInt(entries.length, output);
        writeEntries(entries, (key, entry) => {
          writeString(fit.asString(key), output);
          item(entry, output);
        });
        output.writeByte(0);
      };
    }
    case 'enum': {
      const indexes = new Map(type.symbols.map((symbol, index) => [symbol, index]));
      return (value, output) => writeInt(fit.asSymbol(value, indexes), output);
    }
    default: {
      const encode = storedEncoder(type);
      if (!type.logical) return encode;
      const store = storer(type.logical, type.kind === 'fixed' ? type.size : 'bytes');
      return (value, output) => encode(store(value), output);
    }
  }
}

function storedEncoder(type: PrimitiveType | FixedType): Encode {
  switch (type.kind) {
    case 'null':
      return (value) => {
        if (value !== null) throw fit.misfit(value, 'null');
      };
    case 'boolean':
      return (value, output) => output.writeBoolean(fit.asBoolean(value));
    case 'int':
      return (value, output) => writeInt(fit.asInt(value), output);
    case 'long':
      return (value, output) => writeLong(fit.asLong(value), output);
    case 'float':
      return (value, output) => writeFloat(fit.asFloat(value), output);
    case 'double':
      return (value, output) => writeDouble(fit.asDouble(value), output);
    case 'string':
      return (value, output) => writeString(fit.asString(value), output);
    case 'bytes':
      return (value, output) => writeBytes(fit.asBytes(value), output);
    case 'fixed':
      return (value, output) => output.writeRange(fit.asBytes(value, type.size), 0, type.size);
  }
}

/** Writes the first branch that the value fits. Only those of its JavaScript type are tried. */
function unionEncoder({ branches }: UnionType, made: Map<object, Encode>): Encode {
  const encoders = branches.map((branch) => encoderOf(branch, made));
  const labels = branches.map(labelOf);
  const nullIndex = labels.indexOf('null');
  if (branches.length === 2 && nullIndex >= 0) {
    const encode = encoders[1 - nullIndex];
    return (value, output) => {
      output.writeByte(2 * (value === null ? nullIndex : 1 - nullIndex));
      if (value !== null) encode(value, output);
    };
  }
  const hasDouble = labels.includes('double');
  // A logical type takes text and numbers too, and might change them, as a decimal does "007". So it comes last.
  const order = [...branches.keys()].sort((a, b) => Number(isLogical(branches[a])) - Number(isLogical(branches[b])));
  return (value, output) => {
    const start = output.position;
    const known = labels.indexOf(branchLabels.get(value as object) as string);
    const misfits: fit.Misfit[] = [];
    for (const index of known < 0 ? order : [known, ...order]) {
      if (!mayHold(branches[index], value, hasDouble)) continue;
      try {
        writeInt(index, output);
        return encoders[index](value, output);
      } catch (error) {
        if (!(error instanceof fit.Misfit)) throw error;
        misfits.push(error);
        output.position = start;
      }
    }
    throw misfits.length === 1 ? misfits[0] : fit.misfit(value, `any of ${labels.join(', ')}`);
  };
}

const isLogical = (type: AvroType): boolean => 'logical' in type && type.logical !== undefined;

function mayHold(type: AvroType, value: unknown, hasDouble: boolean): boolean {
  if (isLogical(type)) return value !== null;
  switch (type.kind) {
    case 'null':
      return value === null;
    case 'int':
    case 'long':
      return typeof value === 'bigint' || (Number.isInteger(value) && !Object.is(value, -0));
    case 'float':
      return typeof value === 'number' && (!hasDouble || Object.is(Math.fround(value), value));
    case 'double':
      return typeof value === 'number';
    case 'boolean':
      return typeof value === 'boolean';
    case 'string':
    case 'enum':
      return typeof value === 'string';
    case 'bytes':
    case 'fixed':
      return value instanceof Uint8Array;
    case 'array':
      return Array.isArray(value);
    default:
      return isRecord(value) || value instanceof Map;
  }
}

/** Tells which branch of a union a value would be written as. */
export function branchChooser(type: UnionType): (value: unknown) => number {
  const encode = encoderOf(type);
  const output = new DataOutputBuffer();
  return (value) => {
    encode(value, output.reset());
    const [first, second] = output.bytes;
    return (first < 0x80 ? first : (first & 0x7f) | (second << 7)) >> 1;
  };
}

/** Appends a whole value, or nothing. `what` names it in an error. */
export function encodeWhole(encode: Encode, value: unknown, output: DataOutputBuffer, what: string): void {
  const start = output.position;
  try {
    encode(value, output);
  } catch (error) {
    output.position = start;
    throw error instanceof fit.Misfit ? error.explained(what) : error;
  }
}
