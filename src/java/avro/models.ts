import { branchChooser, rememberBranch } from '../../avro/encoder.js';
import {
  type AvroSchema,
  type AvroType,
  type FixedType,
  labelOf,
  once,
  type PrimitiveType,
  parseSchema,
  type RecordType,
  type UnionType,
} from '../../avro/schema.js';
import { builtIn } from '../../java-base/classes.js';
import type { Long } from '../../java-base/long.js';
import { Pair } from '../../mapred/index.js';
import { presenter, storer } from '../../records/logical-types.js';
import type { PlainRecord } from '../../records/objects.js';
import { type Convert, type DataModel, UNCHANGED } from '../../runtime/formats/records/data-model.js';
import { ByteBuffer } from '../io/byte-buffer.js';
import { unported } from '../lang/caught.js';
import { Double, Float } from '../lang/floats.js';
import { doubleValue, isNumber } from '../lang/number.js';
import { ArrayList } from '../util/array-list.js';
import { Collection } from '../util/collection.js';
import { HashMap } from '../util/hash-map.js';
import { JavaMap } from '../util/map.js';
import { EnumSymbol, Fixed, GenericPair, GenericRecord, isText, remainingBytes, Utf8 } from './generic.js';
import { Schema } from './schema.js';

const PAIR = 'org.apache.avro.mapred.Pair';

/** What Java reads as a String, rather than as a Utf8 or an EnumSymbol. */
type AsStrings = 'nothing' | 'text' | 'text and symbols';

/** Java's generic objects in place of plain values. Avro's text is read as Utf8, and a logical type as what stores it. */
export class GenericData implements DataModel {
  /** The qualified name of the Java class. */
  static readonly javaName: string = /* @__PURE__ */ builtIn(this, 'org.apache.avro.generic.GenericData');
  /** @internal */ protected readonly asStrings: AsStrings = 'nothing';

  /** @internal */
  fromPlain(schema: AvroSchema, format: 'Avro' | 'Parquet'): Convert {
    return datumMaker(parseSchema(schema), format === 'Parquet' ? 'text and symbols' : this.asStrings, new Map());
  }

  /** @internal */
  toPlain(schema: AvroSchema): Convert {
    return plainMaker(parseSchema(schema), new Map());
  }
}

/** The new API's default, which for schemas without a Java class differs only in reading Avro's text as strings. */
export class ReflectData extends GenericData {
  /** The qualified name of the Java class. */
  static override readonly javaName: string = /* @__PURE__ */ builtIn(this, 'org.apache.avro.reflect.ReflectData');
  /** @internal */ protected override readonly asStrings: AsStrings = 'text';
}

/** A plain value does not tell which of two such branches it came from. */
function refuseAlike({ branches }: UnionType): void {
  const plainKinds = branches.flatMap((branch) => {
    if ('logical' in branch && branch.logical) return ['text', 'number'];
    if (/^(int|long|float|double)$/.test(branch.kind)) return ['number'];
    return /^(string|enum)$/.test(branch.kind) ? ['text'] : /^(bytes|fixed)$/.test(branch.kind) ? ['bytes'] : [];
  });
  if (new Set(plainKinds).size < plainKinds.length) unported(`the Avro union of ${branches.map(labelOf).join(', ')}`);
}

/** Null stays null, which is what a field is that a projection leaves out. */
function datumMaker(type: AvroType, asStrings: AsStrings, made: Map<object, Convert>): Convert {
  const convert = presentDatumMaker(type, asStrings, made);
  return (value) => (value === null || value === undefined ? null : convert(value));
}

function presentDatumMaker(type: AvroType, asStrings: AsStrings, made: Map<object, Convert>): Convert {
  const inner = (each: AvroType): Convert => datumMaker(each, asStrings, made);
  const text = ({ attributes }: { attributes: PlainRecord }): Convert =>
    asStrings !== 'nothing' || attributes['avro.java.string'] === 'String'
      ? UNCHANGED
      : (value) => new Utf8(value as string);
  switch (type.kind) {
    case 'record':
      return once(made, type, () =>
        recordMaker(
          type,
          type.fields.map((field) => inner(field.type)),
        ),
      );
    case 'union': {
      refuseAlike(type);
      const present = type.branches.filter(({ kind }) => kind !== 'null');
      if (present.length === 1) return inner(present[0]);
      const [branches, choose] = [type.branches.map(inner), branchChooser(type)];
      return (value) => branches[choose(value)](value);
    }
    case 'array': {
      const item = inner(type.items);
      return (items) => new ArrayList((items as unknown[]).map(item));
    }
    case 'map': {
      const [key, item] = [text(type), inner(type.items)];
      return (map) => {
        const entries = Object.entries(map as PlainRecord);
        // Avro sizes the table by the entries, which decides their order.
        const datum = new HashMap<unknown, unknown>(entries.length);
        for (const [name, value] of entries) datum.put(key(name), item(value));
        return datum;
      };
    }
    case 'enum':
      return asStrings === 'text and symbols'
        ? UNCHANGED
        : (symbol) => new EnumSymbol(Schema.of(type), symbol as string);
    case 'string':
      return text(type);
    default: {
      const store = type.logical ? storer(type.logical, type.kind === 'fixed' ? type.size : 'bytes') : UNCHANGED;
      const box = boxOf(type);
      return (value) => box(store(value));
    }
  }
}

function recordMaker(type: RecordType, fields: Convert[]): Convert {
  return (plain) => {
    const values = type.fields.map(({ name }, i) => fields[i]((plain as PlainRecord)[name]));
    if (type.name === PAIR) return new GenericPair(values[0], values[1]);
    const record = new GenericRecord(Schema.of(type));
    for (const [i, value] of values.entries()) record.values[i] = value;
    return record;
  };
}

function boxOf(type: PrimitiveType | FixedType): Convert {
  switch (type.kind) {
    case 'long':
      return (value) => BigInt(value as Long);
    case 'float':
      return (value) => new Float(value as number);
    case 'double':
      return (value) => new Double(value as number);
    case 'bytes':
      return (value) => ByteBuffer.wrap(value as Uint8Array);
    case 'fixed':
      return (value) => new Fixed(Schema.of(type), value as Uint8Array);
    default:
      return UNCHANGED;
  }
}

/** An object of the wrong class stays as it is, for the writer to refuse. */
function plainMaker(type: AvroType, made: Map<object, Convert>): Convert {
  switch (type.kind) {
    case 'record':
      return once(made, type, (): Convert => {
        const fields = type.fields.map((field) => plainMaker(field.type, made));
        return (datum) => {
          // As in Java, fields go by position.
          const values =
            datum instanceof Pair
              ? [datum.key, datum.value]
              : datum instanceof GenericRecord
                ? datum.values
                : undefined;
          if (!values) return datum;
          return Object.fromEntries(type.fields.map(({ name }, i) => [name, fields[i](values[i])]));
        };
      });
    case 'union': {
      refuseAlike(type);
      const branches = type.branches.map((branch) => plainMaker(branch, made));
      return (datum) => {
        const index = type.branches.findIndex((branch) => isOf(branch, datum));
        if (index < 0) return datum;
        const plain = branches[index](datum);
        return typeof plain === 'object' && plain ? rememberBranch(plain, labelOf(type.branches[index])) : plain;
      };
    }
    case 'array': {
      const item = plainMaker(type.items, made);
      return (datum) => (datum instanceof Collection ? Array.from(datum, item) : datum);
    }
    case 'map': {
      const item = plainMaker(type.items, made);
      return (datum) =>
        datum instanceof JavaMap
          ? new Map(Array.from(datum.entrySet(), (entry) => [`${entry.getKey()}`, item(entry.getValue())]))
          : datum;
    }
    case 'enum':
    case 'string':
      return (datum) => (isOf(type, datum) ? `${datum}` : datum);
    case 'float':
    case 'double':
      return (datum) => (isNumber(datum) ? doubleValue(datum) : datum);
    case 'bytes':
    case 'fixed': {
      const present = type.logical ? presenter(type.logical) : UNCHANGED;
      return (datum) =>
        isOf(type, datum)
          ? present(datum instanceof Fixed ? datum.bytes() : remainingBytes(datum as ByteBuffer))
          : datum;
    }
    default:
      return UNCHANGED;
  }
}

function isOf(type: AvroType, datum: unknown): boolean {
  switch (type.kind) {
    case 'record':
      return datum instanceof GenericRecord
        ? datum.getSchema().getFullName() === type.name
        : datum instanceof Pair && type.name === PAIR;
    case 'array':
      return datum instanceof Collection;
    case 'map':
      return datum instanceof JavaMap;
    case 'enum':
      return datum instanceof EnumSymbol;
    case 'string':
      return isText(datum);
    case 'bytes':
      return datum instanceof ByteBuffer;
    case 'fixed':
      return datum instanceof Fixed;
    default:
      return (type.kind === 'float' && datum instanceof Float) || (type.kind === 'double' && datum instanceof Double);
  }
}
