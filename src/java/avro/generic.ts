import { compareBytes, hashBytes } from '../../io/bytes/bytes.js';
import { encodeUtf8, previewUtf8 } from '../../io/bytes/utf8.js';
import { Pair } from '../../mapred/index.js';
import { deepCopy } from '../../util/deep-copy.js';
import { ByteBuffer } from '../io/byte-buffer.js';
import { at, setAt } from '../lang/array.js';
import { FloatingBox } from '../lang/floats.js';
import { equals, hashCode, hashOfAll, str } from '../lang/object.js';
import { StringBuilder } from '../lang/string-builder.js';
import { Collection } from '../util/collection.js';
import { JavaMap } from '../util/map.js';
import { AvroRuntimeException, type Schema } from './schema.js';

/** Avro's text, which is no `String` and equals none. */
export class Utf8 {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'org.apache.avro.util.Utf8';
  #text: string;

  /** Holds a string, or the one that bytes spell. */
  constructor(text: string | Uint8Array | Utf8 = '') {
    this.#text = text instanceof Uint8Array ? previewUtf8(text) : `${text}`;
  }

  /** Replaces the text. */
  set(text: string | Utf8): this {
    this.#text = `${text}`;
    return this;
  }

  /** Its UTF-8. */
  getBytes(): Uint8Array {
    return encodeUtf8(this.#text);
  }

  /** The order of the bytes. */
  compareTo(other: Utf8): number {
    const [a, b] = [this.getBytes(), other.getBytes()];
    return compareBytes(a, 0, a.length, b, 0, b.length);
  }

  /** Whether `other` is a Utf8 of the same text. */
  equals(other: unknown): boolean {
    return other instanceof Utf8 && other.#text === this.#text;
  }

  /** The hash of the bytes, as Avro 1.11 has it. */
  hashCode(): number {
    return this.getBytes().reduce((hash, byte) => (Math.imul(hash, 31) + ((byte << 24) >> 24)) | 0, 0);
  }

  /** The text. */
  toString(): string {
    return this.#text;
  }
}

/** Java's `GenericData.EnumSymbol`. */
export class EnumSymbol {
  /** Holds a symbol of an enum. */
  constructor(
    private readonly schema: Schema,
    private readonly symbol: string,
  ) {}

  /** The enum's schema. */
  getSchema(): Schema {
    return this.schema;
  }

  /** Whether `other` is the same symbol. */
  equals(other: unknown): boolean {
    return other instanceof EnumSymbol && other.symbol === this.symbol;
  }

  /** The hash of the symbol's name. */
  hashCode(): number {
    return hashCode(this.symbol);
  }

  /** The symbol's name. */
  toString(): string {
    return this.symbol;
  }
}

/** Java's `GenericData.Fixed`. */
export class Fixed {
  /** Holds the bytes of a fixed type. */
  constructor(
    private readonly schema: Schema,
    private readonly content: Uint8Array = new Uint8Array(schema.as('fixed').size),
  ) {}

  /** The type's schema. */
  getSchema(): Schema {
    return this.schema;
  }

  /** The bytes. */
  bytes(): Uint8Array {
    return this.content;
  }

  /** Whether `other` has the same bytes. */
  equals(other: unknown): boolean {
    return other instanceof Fixed && `${other}` === `${this}`;
  }

  /** The hash of the bytes. */
  hashCode(): number {
    return hashBytes(this.content, 0, this.content.length);
  }

  /** The bytes as a list of numbers. */
  toString(): string {
    return `[${Int8Array.from(this.content).join(', ')}]`;
  }
}

/** Java's `GenericData.Record`, and its interface `GenericRecord`. */
export class GenericRecord {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'org.apache.avro.generic.GenericData$Record';
  /** @internal */ readonly values: unknown[];

  /** A record whose fields are all null. */
  constructor(private readonly schema: Schema) {
    this.values = schema.as('record').fields.map(() => null);
  }

  /** Its schema. */
  getSchema(): Schema {
    return this.schema;
  }

  /** Whether its schema has a field. */
  hasField(name: string): boolean {
    return this.schema.getField(name) !== null;
  }

  /** A field's value, by name or by position. */
  get(field: string | number): unknown {
    return at(this.values, this.positionOf(field));
  }

  /** Sets a field, by name or by position. */
  put(field: string | number, value: unknown): void {
    setAt(this.values, this.positionOf(field), value);
  }

  /** Whether `other` is a record of the same schema, and equal in each field that is not ignored. */
  equals(other: unknown): boolean {
    if (!(other instanceof GenericRecord) || !other.schema.equals(this.schema)) return false;
    const theirs = other.comparedValues();
    return this.comparedValues().every((value, i) => isSame(value, theirs[i]));
  }

  /** The hash of the fields that are not ignored. */
  hashCode(): number {
    return hashOfAll(this.comparedValues(), fieldHash);
  }

  /** The record as Avro's JSON for people. */
  toString(): string {
    const { fields } = this.schema.as('record');
    return `{${fields.map(({ name }, i) => `${quoted(name)}: ${printed(this.values[i])}`).join(', ')}}`;
  }

  /** @internal A copy for a chain or a test driver, since jobs refill their records. */
  deepCopy(): GenericRecord {
    const copy = new GenericRecord(this.schema);
    for (const [i, value] of this.values.entries()) copy.values[i] = deepCopy(value);
    return copy;
  }

  private comparedValues(): unknown[] {
    const { fields } = this.schema.as('record');
    return this.values.filter((_, i) => fields[i].attributes.order !== 'ignore');
  }

  private positionOf(field: string | number): number {
    if (typeof field === 'number') return field;
    const found = this.schema.getField(field);
    if (found) return found.pos();
    throw new AvroRuntimeException(`Not a valid schema field: ${field}`);
  }
}

/** The old API's Pair, which in Java is a record whose value is ignored. */
export class GenericPair<K, V> extends Pair<K, V> {
  /** Whether `other` has the same key. */
  equals(other: unknown): boolean {
    return other instanceof Pair && isSame(other.key, this.key);
  }

  /** The hash of the key. */
  hashCode(): number {
    return hashOfAll([this.key], fieldHash);
  }

  /** The pair as a record prints. */
  override toString(): string {
    return `{"key": ${printed(this.key)}, "value": ${printed(this.value)}}`;
  }
}

/** `instanceof CharSequence`. */
export function isText(value: unknown): value is string | Utf8 | StringBuilder {
  return typeof value === 'string' || value instanceof Utf8 || value instanceof StringBuilder;
}

/** The bytes that a buffer has left. */
export function remainingBytes(buffer: ByteBuffer): Uint8Array {
  return buffer.array().subarray(buffer.position(), buffer.limit());
}

/** In a record, text is text whatever its class. */
function isSame(a: unknown, b: unknown): boolean {
  if (isText(a) && isText(b)) return `${a}` === `${b}`;
  if (!(a instanceof Collection && b instanceof Collection)) return equals(a, b);
  const items = [...b];
  return a.size() === items.length && [...a].every((item, i) => isSame(item, items[i]));
}

function fieldHash(value: unknown): number {
  if (isText(value)) return new Utf8(`${value}`).hashCode();
  if (value instanceof EnumSymbol) return value.getSchema().as('enum').symbols.indexOf(`${value}`);
  return value instanceof Collection ? hashOfAll(value, fieldHash) : hashCode(value);
}

function printed(value: unknown): string {
  if (isText(value) || value instanceof EnumSymbol) return quoted(`${value}`);
  if (value instanceof ByteBuffer)
    return quoted(Array.from(remainingBytes(value), (byte) => String.fromCharCode(byte)).join(''));
  if (value instanceof Collection) return `[${Array.from(value, printed).join(', ')}]`;
  if (value instanceof JavaMap)
    return `{${Array.from(value.entrySet(), (entry) => `${quoted(str(entry.getKey()))}: ${printed(entry.getValue())}`).join(', ')}}`;
  return value instanceof FloatingBox && !Number.isFinite(value.doubleValue()) ? `"${value}"` : str(value);
}

/** Avro also escapes the control characters past ASCII and the block of general punctuation, and writes hex in capitals. */
function quoted(text: string): string {
  return `"${text.replace(/["\\\p{Cc}\u2000-\u20ff]/gu, (char) => {
    const short = JSON.stringify(char).slice(1, -1);
    return short.length === 2 ? short : `\\u${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
  })}"`;
}
