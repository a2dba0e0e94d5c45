import { fallbackOf, isNullable } from '../avro/defaults.js';
import { type AvroSchema, type AvroType, type FixedType, type PrimitiveType, parseSchema } from '../avro/schema.js';
import { IllegalArgumentException } from '../java-base/errors.js';
import { UNIT_DIGITS } from './meaning.js';
import { annotation, parseMessageType } from './message-type.js';
import type { SchemaElement, SchemaNode } from './schema.js';

/** A Parquet schema: a message type's text, or an Avro schema of a record. */
export type ParquetSchema = AvroSchema;

/** The footer's entry for the Avro schema that a file was written with, and the one of older files. */
export const AVRO_SCHEMA_ENTRIES = ['parquet.avro.schema', 'avro.schema'] as const;

const TYPES: Record<string, SchemaElement['type']> = {
  boolean: 'BOOLEAN',
  int: 'INT32',
  long: 'INT64',
  float: 'FLOAT',
  double: 'DOUBLE',
  bytes: 'BYTE_ARRAY',
  string: 'BYTE_ARRAY',
  fixed: 'FIXED_LEN_BYTE_ARRAY',
};

export function isMessageType(schema: ParquetSchema): schema is string {
  return typeof schema === 'string' && /^\s*message\b/i.test(schema);
}

/** An Avro schema is laid out as parquet-avro does it, with lists in the standard three levels. */
export function treeOfSchema(schema: ParquetSchema): SchemaNode {
  if (isMessageType(schema)) return parseMessageType(schema);
  const type = parseSchema(schema);
  if (type.kind !== 'record') throw unfit('it is not a record');
  return { element: { name: type.name }, children: nodeOf(type.name, type, []).children };
}

function nodeOf(name: string, type: AvroType, records: AvroType[], isOptional: boolean = false): SchemaNode {
  const node = (element: Partial<SchemaElement> = {}, children: SchemaNode[] = []): SchemaNode => ({
    element: { name, repetition_type: isOptional || isNullable(type) ? 'OPTIONAL' : 'REQUIRED', ...element },
    children,
    avro: { type },
  });
  const repeated = (title: string, ...children: SchemaNode[]): SchemaNode[] => [
    { element: { name: title, repetition_type: 'REPEATED' }, children },
  ];
  switch (type.kind) {
    case 'union': {
      const members = type.branches.filter(({ kind }) => kind !== 'null');
      if (members.length === 1) return nodeOf(name, members[0], records, isOptional || isNullable(type));
      if (members.length === 0) throw unfit(`${name} is always null`);
      return node(
        {},
        members.map((member, i) => nodeOf(`member${i}`, member, records, true)),
      );
    }
    case 'record': {
      if (records.includes(type)) throw unfit(`${type.name} contains itself`);
      if (type.fields.length === 0) throw unfit(`${type.name} has no fields`);
      const fields = type.fields.map((field): SchemaNode => {
        const { avro, ...child } = nodeOf(field.name, field.type, [...records, type]);
        return {
          ...child,
          avro: { type: avro?.type as AvroType, aliases: field.aliases, fallback: fallbackOf(field) },
        };
      });
      return node({}, fields);
    }
    case 'array':
      return node(annotation('LIST'), repeated('list', nodeOf('element', type.items, records)));
    case 'map': {
      const key = nodeOf('key', parseSchema('string'), records);
      return node(annotation('MAP'), repeated('key_value', key, nodeOf('value', type.items, records)));
    }
    case 'enum':
      return node({ type: 'BYTE_ARRAY', ...annotation('ENUM') });
    case 'null':
      throw unfit(`${name} is always null`);
    default:
      return node({ type: TYPES[type.kind], type_length: (type as FixedType).size, ...annotationOf(type) });
  }
}

function annotationOf({ kind, logical }: PrimitiveType | FixedType): Partial<SchemaElement> | undefined {
  if (!logical) return kind === 'string' ? annotation('STRING') : undefined;
  const name = logical.kind.toUpperCase();
  if (logical.kind === 'decimal') return annotation(name, `${logical.precision}`, `${logical.scale}`);
  if (!('digits' in logical)) return annotation(name);
  const unit = Object.keys(UNIT_DIGITS).find((key) => UNIT_DIGITS[key] === logical.digits) as string;
  return annotation(name, unit, logical.kind === 'time' || logical.isUtc ? 'TRUE' : 'FALSE');
}

function unfit(reason: string): Error {
  return new IllegalArgumentException(`Parquet cannot hold this Avro schema: ${reason}.`);
}
