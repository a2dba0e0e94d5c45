import {
  type AvroType,
  checkedSchemaText,
  type Field,
  jsonOf,
  labelOf,
  parseSchema,
  shortName,
} from '../../avro/schema.js';
import { decodeUtf8 } from '../../io/bytes/utf8.js';
import type { DataInputStream } from '../../io/index.js';
import { messageOf, RuntimeException } from '../../java-base/errors.js';
import { JavaFile } from '../io/file.js';
import { Files } from '../io/files.js';
import { JavaEnum } from '../lang/enum.js';
import { hashCode } from '../lang/object.js';
import { ArrayList } from '../util/array-list.js';
import type { List } from '../util/list.js';

/** Avro was given something that it cannot take. */
export class AvroRuntimeException extends RuntimeException {
  /** The qualified name of the Java class. */
  static override readonly javaName: string = 'org.apache.avro.AvroRuntimeException';
}

/** Java's `Schema.Type`. */
export class SchemaType extends JavaEnum {
  /** A record. */ static readonly RECORD: SchemaType = /* @__PURE__ */ new SchemaType('RECORD', 0);
  /** One of some symbols. */ static readonly ENUM: SchemaType = /* @__PURE__ */ new SchemaType('ENUM', 1);
  /** An array. */ static readonly ARRAY: SchemaType = /* @__PURE__ */ new SchemaType('ARRAY', 2);
  /** A map. */ static readonly MAP: SchemaType = /* @__PURE__ */ new SchemaType('MAP', 3);
  /** One of some types. */ static readonly UNION: SchemaType = /* @__PURE__ */ new SchemaType('UNION', 4);
  /** So many bytes. */ static readonly FIXED: SchemaType = /* @__PURE__ */ new SchemaType('FIXED', 5);
  /** Text. */ static readonly STRING: SchemaType = /* @__PURE__ */ new SchemaType('STRING', 6);
  /** Any bytes. */ static readonly BYTES: SchemaType = /* @__PURE__ */ new SchemaType('BYTES', 7);
  /** An int. */ static readonly INT: SchemaType = /* @__PURE__ */ new SchemaType('INT', 8);
  /** A long. */ static readonly LONG: SchemaType = /* @__PURE__ */ new SchemaType('LONG', 9);
  /** A float. */ static readonly FLOAT: SchemaType = /* @__PURE__ */ new SchemaType('FLOAT', 10);
  /** A double. */ static readonly DOUBLE: SchemaType = /* @__PURE__ */ new SchemaType('DOUBLE', 11);
  /** A boolean. */ static readonly BOOLEAN: SchemaType = /* @__PURE__ */ new SchemaType('BOOLEAN', 12);
  /** Null. */ static readonly NULL: SchemaType = /* @__PURE__ */ new SchemaType('NULL', 13);
}

/** Java's `Schema.Field`. */
export class SchemaField {
  /** @internal */
  constructor(
    private readonly field: Field,
    private readonly position: number,
  ) {}

  /** Its name. */
  name(): string {
    return this.field.name;
  }

  /** Its place in its record. */
  pos(): number {
    return this.position;
  }

  /** Its schema. */
  schema(): Schema {
    return Schema.of(this.field.type);
  }
}

const schemas = /* @__PURE__ */ new WeakMap<AvroType, Schema>();

/** Avro's `Schema`. */
export class Schema {
  #fields: Map<string, SchemaField> | undefined;

  /** @internal */ readonly type: AvroType;

  private constructor(type: AvroType) {
    this.type = type;
  }

  /** @internal */
  static of(type: AvroType): Schema {
    const schema = schemas.get(type) ?? new Schema(type);
    schemas.set(type, schema);
    return schema;
  }

  /** The schema of this JSON, given as text, as a file or as a stream. */
  static parse(source: string | JavaFile | DataInputStream): Schema {
    const bytes =
      typeof source === 'string'
        ? undefined
        : source instanceof JavaFile
          ? Files.readAllBytes(source)
          : source.readAllBytes();
    const text = bytes ? decodeUtf8(bytes, 0, bytes.length) : (source as string);
    try {
      return Schema.of(parseSchema(checkedSchemaText(text)));
    } catch (error) {
      throw new AvroRuntimeException(messageOf(error));
    }
  }

  /** A primitive type's schema. */
  static create(type: SchemaType): Schema {
    return Schema.parse(type.name().toLowerCase());
  }

  /** The schema of arrays. */
  static createArray(items: Schema): Schema {
    return Schema.of({ kind: 'array', items: items.type, attributes: { type: 'array' } });
  }

  /** The schema of maps. */
  static createMap(values: Schema): Schema {
    return Schema.of({ kind: 'map', items: values.type, attributes: { type: 'map' } });
  }

  /** The schema of a union. */
  static createUnion(branches: Iterable<Schema>): Schema {
    return Schema.of({ kind: 'union', branches: Array.from(branches, ({ type }) => type) });
  }

  /** Its kind. */
  getType(): SchemaType {
    return SchemaType[this.type.kind.toUpperCase() as 'NULL'];
  }

  /** Its name without the namespace, or its kind's. */
  getName(): string {
    return shortName(labelOf(this.type));
  }

  /** Its name with the namespace, or its kind's. */
  getFullName(): string {
    return labelOf(this.type);
  }

  /** A record's fields. */
  getFields(): List<SchemaField> {
    return new ArrayList(this.fields().values());
  }

  /** A record's field, or null. */
  getField(name: string): SchemaField | null {
    return this.fields().get(name) ?? null;
  }

  /** A union's branches. */
  getTypes(): List<Schema> {
    return new ArrayList(this.as('union').branches.map(Schema.of));
  }

  /** The schema of an array's items. */
  getElementType(): Schema {
    return Schema.of(this.as('array').items);
  }

  /** The schema of a map's values. */
  getValueType(): Schema {
    return Schema.of(this.as('map').items);
  }

  /** An enum's symbols. */
  getEnumSymbols(): List<string> {
    return new ArrayList(this.as('enum').symbols);
  }

  /** Whether `other` is a schema with the same JSON. */
  equals(other: unknown): boolean {
    return other instanceof Schema && `${other}` === `${this}`;
  }

  /** A hash that goes with {@link equals}. */
  hashCode(): number {
    return hashCode(`${this}`);
  }

  /** Its JSON. */
  toString(): string {
    return JSON.stringify(jsonOf(this.type));
  }

  private fields(): Map<string, SchemaField> {
    this.#fields ??= new Map(this.as('record').fields.map((field, i) => [field.name, new SchemaField(field, i)]));
    return this.#fields;
  }

  /** @internal */
  as<Kind extends AvroType['kind']>(kind: Kind): AvroType & { kind: Kind } {
    if (this.type.kind === kind) return this.type as AvroType & { kind: Kind };
    throw new AvroRuntimeException(`Not ${/^[ae]/.test(kind) ? 'an' : 'a'} ${kind}: ${this}`);
  }
}

const parsed = /* @__PURE__ */ new Map<string, Schema>();

/** The schema that a job's setting holds, or null. A mapper may ask for it with each record. */
export function schemaOfSetting(text: string | null): Schema | null {
  if (text === null) return null;
  const schema = parsed.get(text) ?? Schema.of(parseSchema(text));
  parsed.set(text, schema);
  return schema;
}
