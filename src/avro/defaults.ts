import { IllegalArgumentException } from '../java-base/errors.js';
import { presenter } from '../records/logical-types.js';
import type { PlainRecord } from '../records/objects.js';
import type { AvroType, Field } from './schema.js';

/** Makes a field's default, anew each time, if it has one. */
export function defaultOf({ name, attributes, type }: Field): (() => unknown) | undefined {
  return 'default' in attributes ? () => fromJson(attributes.default, type, name) : undefined;
}

/** What a field that a job leaves out stands for: its default, or else null if it may be that. */
export function fallbackOf(field: Field): (() => unknown) | undefined {
  return defaultOf(field) ?? (isNullable(field.type) ? (): null => null : undefined);
}

export function isNullable(type: AvroType): boolean {
  return type.kind === 'null' || (type.kind === 'union' && type.branches.some(isNullable));
}

function fromJson(json: unknown, type: AvroType, field: string): unknown {
  switch (type.kind) {
    case 'union':
      return json === null ? null : fromJson(json, type.branches[0], field);
    case 'array':
      return (json as unknown[]).map((item) => fromJson(item, type.items, field));
    case 'map':
      return Object.fromEntries(
        Object.entries(json as PlainRecord).map(([key, item]) => [key, fromJson(item, type.items, field)]),
      );
    case 'record':
      return Object.fromEntries(
        type.fields.map(({ name, type: inner, attributes }) => {
          const given = Object.hasOwn(json as object, name) ? (json as PlainRecord)[name] : attributes.default;
          return [name, fromJson(given, inner, field)];
        }),
      );
    case 'enum':
      return json;
    default: {
      const stored = storedOf(json, type.kind, field);
      return type.logical ? presenter(type.logical)(stored) : stored;
    }
  }
}

function storedOf(json: unknown, kind: AvroType['kind'], field: string): unknown {
  if (kind === 'bytes' || kind === 'fixed') return Uint8Array.from(json as string, (byte) => byte.charCodeAt(0));
  if (kind === 'float') return Math.fround(json as number);
  if (kind !== 'long' || Number.isSafeInteger(json)) return json;
  // JSON.parse has rounded it. The two ends of the range are the ones that schemas use.
  if (Math.abs(json as number) === 2 ** 63) return (json as number) > 0 ? 2n ** 63n - 1n : -(2n ** 63n);
  throw new IllegalArgumentException(
    `The default of the Avro field ${field} is past 2^53, and cannot be read exactly.`,
  );
}
