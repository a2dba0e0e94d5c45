import { IOException } from '../java-base/errors.js';
import { presenter } from '../records/logical-types.js';
import { type PlainRecord, type ReadStep, recordReader, setEntry } from '../records/objects.js';
import type { AvroInput } from './binary.js';
import { defaultOf } from './defaults.js';
import { rememberBranch } from './encoder.js';
import {
  type AvroType,
  type EnumType,
  type FixedType,
  labelOf,
  once,
  type PrimitiveType,
  type RecordType,
  shortName,
  type UnionType,
} from './schema.js';

export type Decode = (input: AvroInput) => unknown;

/** The kinds that each may be read as, besides itself. */
const PROMOTIONS: Partial<Record<AvroType['kind'], AvroType['kind'][]>> = {
  int: ['long', 'float', 'double'],
  long: ['float', 'double'],
  float: ['double'],
  string: ['bytes'],
  bytes: ['string'],
};

/** Reads data that were written with one schema as values of another, by Avro's rules of resolution. */
export function decoderOf(written: AvroType, wanted: AvroType = written): Decode {
  return new Resolver().decoder(written, wanted, 'the record');
}

class Resolver {
  private readonly records = new Map<object, Map<object, Decode>>();
  private readonly skippers = new Map<object, Decode>();

  decoder(written: AvroType, wanted: AvroType, place: string): Decode {
    if (written.kind === 'union') return this.union(written, wanted, place);
    const target = branchFor(written, wanted);
    if (!target) throw unreadable(place, `was written as ${labelOf(written)}`);
    switch (written.kind) {
      case 'record': {
        const made = this.records.get(written) ?? new Map();
        this.records.set(written, made);
        return once(made, target, () => this.record(written, target as RecordType));
      }
      case 'array':
        return arrayDecoder(this.decoder(written.items, (target as typeof written).items, place));
      case 'map':
        return mapDecoder(this.decoder(written.items, (target as typeof written).items, place));
      case 'enum':
        return enumDecoder(written, target as EnumType, place);
      default:
        return scalarDecoder(written, target as PrimitiveType | FixedType, place);
    }
  }

  /** A branch that cannot be read is an error only where the data take it. */
  private union(written: UnionType, wanted: AvroType, place: string): Decode {
    const objects = wanted.kind === 'union' ? wanted.branches.filter(isObject) : [];
    const branches = written.branches.map((branch): Decode => {
      try {
        const decode = this.decoder(branch, wanted, place);
        if (objects.length < 2 || !isObject(branch)) return decode;
        const label = labelOf(branchFor(branch, wanted) as AvroType);
        return (input) => rememberBranch(decode(input) as object, label);
      } catch (error) {
        return () => {
          throw error;
        };
      }
    });
    return (input) => input.readChoice(branches)(input);
  }

  private record(written: RecordType, wanted: RecordType): Decode {
    const left = new Map(wanted.fields.map((field) => [field.name, field]));
    const names = new Set(written.fields.map(({ name }) => name));
    const renamed = wanted.fields.filter(({ name }) => !names.has(name));
    const steps = written.fields.map(({ name, type }): ReadStep<AvroInput> => {
      const field = left.get(name) ?? renamed.find((other) => left.has(other.name) && other.aliases.includes(name));
      if (!field) return { read: this.skipper(type) };
      left.delete(field.name);
      return { name: field.name, read: this.decoder(type, field.type, `the field ${field.name}`) };
    });
    for (const field of left.values()) {
      const read = defaultOf(field);
      if (!read) throw new IOException(`It lacks the field ${field.name}, to which the job's schema gives no default.`);
      steps.push({ name: field.name, read });
    }
    const order = wanted.fields.map(({ name }) => name);
    return recordReader(steps, order);
  }

  /** Passes over a value without making its strings and records. */
  private skipper(type: AvroType): Decode {
    switch (type.kind) {
      case 'string':
      case 'bytes':
        return (input) => input.take(input.readInt());
      case 'union': {
        const branches = type.branches.map((branch) => this.skipper(branch));
        return (input) => input.readChoice(branches)(input);
      }
      case 'record': {
        const steps = (): ReadStep<AvroInput>[] => type.fields.map((field) => ({ read: this.skipper(field.type) }));
        return once(this.skippers, type, () => recordReader(steps(), []));
      }
      case 'array':
      case 'map': {
        const skip = this.skipper(type.items);
        return (input) => {
          for (let left = input.readCount(); left > 0; left = left - 1 || input.readCount()) {
            if (type.kind === 'map') input.take(input.readInt());
            skip(input);
          }
        };
      }
      case 'enum':
        return (input) => input.readInt();
      default:
        return storedDecoder(type, type.kind);
    }
  }
}

const isObject = ({ kind }: AvroType): boolean => kind === 'record' || kind === 'map';

/** What `written` is read as. As in Java, names decide only among the branches of a union. */
function branchFor(written: AvroType, wanted: AvroType): AvroType | undefined {
  const candidates = wanted.kind === 'union' ? wanted.branches : [wanted];
  const alike = candidates.filter(({ kind }) => kind === written.kind);
  if (!('name' in written) || wanted.kind !== 'union')
    return alike[0] ?? candidates.find(({ kind }) => PROMOTIONS[written.kind]?.includes(kind));
  const named = alike as (typeof written)[];
  return (
    named.find(({ name }) => name === written.name) ??
    named.find(({ name, aliases }) => [name, ...aliases].map(shortName).includes(shortName(written.name)))
  );
}

function unreadable(place: string, problem: string): IOException {
  return new IOException(`The job's schema does not allow for ${place}, which ${problem}.`);
}

function arrayDecoder(item: Decode): Decode {
  return (input) => {
    const items: unknown[] = [];
    for (let left = input.readCount(); left > 0; left = left - 1 || input.readCount()) items.push(item(input));
    return items;
  };
}

function mapDecoder(item: Decode): Decode {
  return (input) => {
    const map: PlainRecord = {};
    for (let left = input.readCount(); left > 0; left = left - 1 || input.readCount())
      setEntry(map, input.readString(), item(input));
    return map;
  };
}

function enumDecoder({ symbols }: EnumType, wanted: EnumType, place: string): Decode {
  const known = new Set(wanted.symbols);
  if (symbols.every((symbol) => known.has(symbol))) return (input) => input.readChoice(symbols);
  return (input) => {
    const symbol = input.readChoice(symbols);
    if (known.has(symbol)) return symbol;
    if (wanted.attributes.default !== undefined) return wanted.attributes.default;
    throw unreadable(place, `is ${symbol}`);
  };
}

function scalarDecoder(written: PrimitiveType | FixedType, wanted: PrimitiveType | FixedType, place: string): Decode {
  if (written.kind === 'fixed' && written.size !== (wanted as FixedType).size)
    throw unreadable(place, `has ${written.size} bytes`);
  const stored = storedDecoder(written, wanted.kind);
  if (!wanted.logical) return stored;
  // The writer's scale or unit is the one that the data have.
  const { logical = wanted.logical } = written;
  if (logical.kind !== wanted.logical.kind) throw unreadable(place, `is a ${logical.kind}`);
  const present = presenter(logical);
  return (input) => present(stored(input));
}

function storedDecoder(written: PrimitiveType | FixedType, wanted: AvroType['kind']): Decode {
  switch (written.kind) {
    case 'null':
      return () => null;
    case 'boolean':
      return (input) => input.readBoolean();
    case 'int':
    case 'long':
      if (wanted === 'float') return (input) => Math.fround(Number(input.readLong()));
      if (wanted === 'double') return (input) => Number(input.readLong());
      return written.kind === 'int' ? (input) => input.readInt() : (input) => input.readLong();
    case 'float':
      return (input) => input.readFloat();
    case 'double':
      return (input) => input.readDouble();
    case 'fixed':
      return (input) => input.readFixed(written.size);
    default:
      return wanted === 'string' ? (input) => input.readString() : (input) => input.readFixed(input.readInt());
  }
}
