import { IOException } from '../../java-base/errors.js';
import { doubleToString, floatToString } from '../../java-base/float-text.js';
import { compareBytes } from '../bytes/bytes.js';
import type { DataInput } from '../bytes/data-input.js';
import { checkedLength } from '../bytes/limits.js';
import { decodeUtf8 } from '../bytes/utf8.js';

// A typed value is a byte for its type, and then:
//   BYTES, STRING, and the codes from 50 to 200   int length, bytes
//   BYTE to DOUBLE                                the number
//   VECTOR; MAP                                   int count, as many values; as many keys, each with its value
//   LIST                                          values, END_OF_LIST

/** The codes of the types. */
export const TYPES = {
  BYTES: 0,
  BYTE: 1,
  BOOL: 2,
  INT: 3,
  LONG: 4,
  FLOAT: 5,
  DOUBLE: 6,
  STRING: 7,
  VECTOR: 8,
  LIST: 9,
  MAP: 10,
  WRITABLE: 50,
} as const;
export const END_OF_LIST = 255;
export const MAX_NESTING = 500;

/** A typed value in JavaScript. A long is a bigint, a vector or list an array, and an application's own type its bytes. */
export type TypedValue = Uint8Array | boolean | number | bigint | string | TypedValue[] | Map<TypedValue, TypedValue>;

/** Whether a length and that many bytes follow the code. */
export function hasLength(code: number): boolean {
  return code === TYPES.BYTES || code === TYPES.STRING || (code >= TYPES.WRITABLE && code <= 200);
}

export function unknownType(code: number): IOException {
  return new IOException(`Typed bytes have no type with the code ${code}.`);
}

export function nestedTooDeep(): IOException {
  return new IOException(`Typed bytes are nested more than ${MAX_NESTING} deep.`);
}

/** What to make of each kind of value. */
interface Builder<T> {
  scalar(value: Exclude<TypedValue, TypedValue[] | Map<TypedValue, TypedValue>>, code: number): T;
  sequence(items: T[]): T;
  map(entries: [T, T][]): T;
}

function build<T>(input: DataInput, builder: Builder<T>, depth = 0, code = input.readUnsignedByte()): T {
  if (code < TYPES.VECTOR || code > TYPES.MAP) return builder.scalar(readScalar(input, code), code);
  if (depth === MAX_NESTING) throw nestedTooDeep();
  const next = (): T => build(input, builder, depth + 1);
  const items: T[] = [];
  const entries: [T, T][] = [];
  if (code === TYPES.LIST) {
    for (let item = input.readUnsignedByte(); item !== END_OF_LIST; item = input.readUnsignedByte())
      items.push(build(input, builder, depth + 1, item));
    return builder.sequence(items);
  }
  for (let left = checkedLength(input.readInt()); left > 0; left--) {
    if (code === TYPES.MAP) entries.push([next(), next()]);
    else items.push(next());
  }
  return code === TYPES.MAP ? builder.map(entries) : builder.sequence(items);
}

function readScalar(input: DataInput, code: number): Parameters<Builder<unknown>['scalar']>[0] {
  if (code === TYPES.BYTE) return input.readByte();
  if (code === TYPES.BOOL) return input.readBoolean();
  if (code === TYPES.INT) return input.readInt();
  if (code === TYPES.LONG) return BigInt(input.readExactLong());
  if (code === TYPES.FLOAT) return input.readFloat();
  if (code === TYPES.DOUBLE) return input.readDouble();
  if (!hasLength(code)) throw unknownType(code);
  const length = checkedLength(input.readInt());
  const start = input.take(length);
  const { bytes } = input;
  return code === TYPES.STRING ? decodeUtf8(bytes, start, start + length) : bytes.slice(start, start + length);
}

const VALUES: Builder<TypedValue> = {
  scalar: (value) => value,
  sequence: (items) => items,
  map: (entries) => new Map(entries),
};

export function readTypedValue(input: DataInput): TypedValue {
  return build(input, VALUES);
}

/** A value's text, and what it sorts by as a map's key. */
type Printed = { text: string; rank: TypedValue };

/** As Java prints the objects that Hadoop reads. Its maps are sorted by key. */
const TEXTS: Builder<Printed> = {
  scalar(value, code) {
    if (value instanceof Uint8Array)
      return { text: Array.from(value, (byte) => byte.toString(16).padStart(2, '0')).join(''), rank: value };
    const print = code === TYPES.FLOAT ? floatToString : code === TYPES.DOUBLE ? doubleToString : String;
    return { text: print(value as number), rank: value };
  },
  sequence: (items) => composite(`[${items.map(({ text }) => text).join(', ')}]`),
  map(entries) {
    const sorted = entries.sort(([a], [b]) => compareRanks(a.rank, b.rank));
    return composite(`{${sorted.map(([key, value]) => `${key.text}=${value.text}`).join(', ')}}`);
  },
};

function composite(text: string): Printed {
  return { text, rank: text };
}

/** Keys of different types, for which Hadoop throws, are grouped by type. */
function compareRanks(a: TypedValue, b: TypedValue): number {
  if (a instanceof Uint8Array && b instanceof Uint8Array) return compareBytes(a, 0, a.length, b, 0, b.length);
  const [first, second] = typeof a === typeof b ? [a, b] : [typeof a, typeof b];
  return first < second ? -1 : first > second ? 1 : 0;
}

export function readTypedText(input: DataInput): string {
  return build(input, TEXTS).text;
}
