import { IllegalArgumentException, messageOf } from '../java-base/errors.js';
import { digitsIn, MAX_PRECISION } from '../records/decimals.js';
import { avsc } from '../records/libraries.node.js';
import type { LogicalType } from '../records/logical-types.js';
import type { Digits } from '../records/times.js';

/** An Avro schema: its JSON text, the value that the text spells, or a primitive type's name such as `int`. */
export type AvroSchema = string | object;

/** A schema's or a field's JSON object, whose `doc` and other properties are written again. */
type Attributes = Readonly<Record<string, unknown>>;

const PRIMITIVES = ['null', 'boolean', 'int', 'long', 'float', 'double', 'bytes', 'string'] as const;

interface Named {
  /** With the namespace. */
  name: string;
  aliases: string[];
  attributes: Attributes;
}

export interface Field extends Named {
  type: AvroType;
}

export type PrimitiveType = { kind: (typeof PRIMITIVES)[number]; logical?: LogicalType; attributes: Attributes };
export type FixedType = Named & { kind: 'fixed'; size: number; logical?: LogicalType };
export type EnumType = Named & { kind: 'enum'; symbols: string[] };
export type RecordType = Named & { kind: 'record'; fields: Field[] };
export type UnionType = { kind: 'union'; branches: AvroType[] };
export type CollectionType = { kind: 'array' | 'map'; items: AvroType; attributes: Attributes };

/** A schema with its names looked up, so a recursive one is a cycle. */
export type AvroType = PrimitiveType | FixedType | EnumType | RecordType | UnionType | CollectionType;

/** A schema's JSON text. Trimming drops the byte order mark of a file that was read whole. */
export function schemaText(schema: AvroSchema): string {
  return typeof schema === 'string' && /^\s*["[{]/.test(schema) ? schema.trimStart() : JSON.stringify(schema);
}

/** The text of a schema that a job gives, once avsc has found that it keeps every rule. */
export function checkedSchemaText(schema: AvroSchema): string {
  const text = schemaText(schema);
  const { Type, types } = avsc();
  // avsc's own longs refuse a default past 2^53.
  const anyLong = { fromBuffer: Number, toBuffer: () => new Uint8Array(8), fromJSON: Number, toJSON: Number };
  const long = types.LongType.__with({ ...anyLong, isValid: Number.isInteger, compare: () => 0 });
  const registry: Record<string, typeof long> = Object.assign(Object.create(null), { long });
  // As in Java, a name inside a namespace may refer to a type that has none.
  const typeHook = (json: unknown): typeof long | undefined => (typeof json === 'string' ? registry[json] : undefined);
  try {
    Type.forSchema(JSON.parse(text), { noAnonymousTypes: true, wrapUnions: true, registry, typeHook });
  } catch (cause) {
    throw new IllegalArgumentException(`Not a valid Avro schema: ${messageOf(cause)}`, { cause });
  }
  return text;
}

/** Reads a schema. As in Java, that of a file may break the rules for names and defaults, which its data do not need. */
export function parseSchema(schema: AvroSchema): AvroType {
  return typeOf(JSON.parse(schemaText(schema)), '', new Map());
}

function typeOf(json: unknown, namespace: string, names: Map<string, AvroType>): AvroType {
  if (Array.isArray(json)) return { kind: 'union', branches: json.map((branch) => typeOf(branch, namespace, names)) };
  const attributes = (typeof json === 'string' ? { type: json } : (json ?? {})) as Attributes;
  const { type } = attributes;
  const kind = PRIMITIVES.find((primitive) => primitive === type);
  if (kind) return { kind, attributes, logical: logicalTypeOf(attributes) };
  if (type === 'array' || type === 'map')
    return { kind: type, attributes, items: typeOf(attributes[itemsName(type)], namespace, names) };
  if (type === 'record' || type === 'error' || type === 'enum' || type === 'fixed')
    return define(attributes, namespace, names);
  if (typeof type === 'object' && type !== null) return typeOf(type, namespace, names);
  const known = names.get(fullName(`${type}`, namespace)) ?? names.get(`${type}`);
  if (known) return known;
  throw new IllegalArgumentException(`The Avro schema has the unknown type ${JSON.stringify(type)}.`);
}

function define(attributes: Attributes, outer: string, names: Map<string, AvroType>): AvroType {
  const name = fullName(`${attributes.name}`, (attributes.namespace as string | undefined) ?? outer);
  const named = { name, attributes, aliases: listOf(attributes, 'aliases', []) as string[] };
  const register = <T extends AvroType>(type: T): T => {
    names.set(name, type);
    return type;
  };
  if (attributes.type === 'enum')
    return register({ ...named, kind: 'enum', symbols: listOf(attributes, 'symbols').map(String) });
  if (attributes.type === 'fixed') {
    const size = attributes.size as number;
    if (!Number.isInteger(size) || size < 0) throw new IllegalArgumentException(`The Avro type ${name} has no size.`);
    return register({ ...named, kind: 'fixed', size, logical: logicalTypeOf(attributes) });
  }
  const record = register<RecordType>({ ...named, kind: 'record', fields: [] });
  record.fields = (listOf(attributes, 'fields') as Attributes[]).map((field) => ({
    name: `${field.name}`,
    aliases: listOf(field, 'aliases', []) as string[],
    attributes: field,
    type: typeOf(field.type, namespaceOf(name), names),
  }));
  return record;
}

function listOf(attributes: Attributes, property: string, otherwise?: unknown[]): unknown[] {
  const list = attributes[property] ?? otherwise;
  if (Array.isArray(list)) return list;
  throw new IllegalArgumentException(`In the Avro schema, ${attributes.name} has no list of ${property}.`);
}

/** Avro says to ignore a logical type that is unknown or unfit. */
function logicalTypeOf(attributes: Attributes): LogicalType | undefined {
  const { type, logicalType } = attributes;
  const { size, precision, scale = 0 } = attributes as Record<string, number>;
  if (logicalType === 'decimal' && (type === 'bytes' || type === 'fixed')) {
    const most = Math.min(MAX_PRECISION, type === 'fixed' ? digitsIn(size) : MAX_PRECISION);
    const isFit = [precision, scale].every(Number.isInteger) && scale >= 0 && scale <= precision && precision <= most;
    return isFit ? { kind: 'decimal', precision, scale } : undefined;
  }
  if (logicalType === 'uuid' && type === 'fixed' && size === 16) return { kind: 'uuid' };
  if (logicalType === 'date' && type === 'int') return { kind: 'date' };
  if (logicalType === 'time-millis' && type === 'int') return { kind: 'time', digits: 3 };
  if (type !== 'long') return undefined;
  if (logicalType === 'time-micros') return { kind: 'time', digits: 6 };
  const [, local, unit] = /^(local-)?timestamp-(millis|micros|nanos)$/.exec(`${logicalType}`) ?? [];
  return unit ? { kind: 'timestamp', digits: UNIT_DIGITS[unit], isUtc: !local } : undefined;
}

const UNIT_DIGITS: Record<string, Digits> = { millis: 3, micros: 6, nanos: 9 };

const itemsName = (kind: CollectionType['kind']): string => (kind === 'array' ? 'items' : 'values');
const namespaceOf = (name: string): string => name.slice(0, Math.max(0, name.lastIndexOf('.')));
const fullName = (name: string, space: string): string => (name.includes('.') || !space ? name : `${space}.${name}`);

export function shortName(name: string): string {
  return name.slice(name.lastIndexOf('.') + 1);
}

/** What tells the branches of a union apart. */
export function labelOf(type: AvroType): string {
  return 'name' in type ? type.name : type.kind;
}

/** The text of a record schema whose fields have schemas of their own. A type that several define is defined once. */
export function joinedSchema(name: string, fields: { name: string; type: AvroSchema; order?: string }[]): string {
  const defined = new Map<string, AvroType>();
  const typed = fields.map((field) => ({
    ...field,
    type: jsonOf(parseSchema(field.type), namespaceOf(name), defined),
  }));
  return JSON.stringify({ type: 'record', name: shortName(name), namespace: namespaceOf(name), fields: typed });
}

/** A type as a schema's JSON value. */
export function jsonOf(type: AvroType, outer: string = '', defined: Map<string, AvroType> = new Map()): AvroSchema {
  if (type.kind === 'union') return type.branches.map((branch) => jsonOf(branch, outer, defined));
  if ('items' in type) return { ...type.attributes, [itemsName(type.kind)]: jsonOf(type.items, outer, defined) };
  if (!('name' in type)) return Object.keys(type.attributes).length > 1 ? type.attributes : type.kind;
  const earlier = defined.get(type.name);
  if (earlier && earlier !== type && JSON.stringify(jsonOf(earlier)) !== JSON.stringify(jsonOf(type)))
    throw new IllegalArgumentException(`Two different Avro types have the name ${type.name}.`);
  if (earlier) return type.name;
  defined.set(type.name, type);
  const space = namespaceOf(type.name);
  const json = { ...type.attributes, name: shortName(type.name), namespace: space === outer ? undefined : space };
  if (type.kind !== 'record') return json;
  const fields = type.fields.map((field) => ({ ...field.attributes, type: jsonOf(field.type, space, defined) }));
  return { ...json, fields };
}

/**
 * Makes something of a record once, even if the record contains itself: while it is being made, those inside get a
 * function that passes their calls on.
 */
export function once<F extends (a: never, b: never) => unknown>(made: Map<object, F>, type: object, make: () => F): F {
  const known = made.get(type);
  if (known) return known;
  let result: F;
  made.set(type, ((a, b) => result(a, b)) as F);
  try {
    result = make();
  } catch (error) {
    result = ((): never => {
      throw error;
    }) as unknown as F;
    made.delete(type);
    throw error;
  }
  made.set(type, result);
  return result;
}
