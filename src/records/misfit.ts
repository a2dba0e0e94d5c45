import { IOException } from '../java-base/errors.js';
import type { Long } from '../java-base/long.js';

const SHOWN_CHARACTERS = 60;

/** A value that does not fit its schema. It learns where the value stands as it is thrown outwards. */
export class Misfit extends Error {
  /** Such as `.items[2].price`. */
  place = '';

  /** The error for the user. */
  explained(what: string): IOException {
    const subject = this.place.replace(/^\./, '') || 'it';
    return new IOException(`${what} does not fit its schema: ${subject} ${this.message}.`);
  }
}

export function misfit(value: unknown, wanted: string): Misfit {
  return new Misfit(value === undefined ? `is missing; it must be ${wanted}` : `is ${shown(value)}, not ${wanted}`);
}

/** Notes a step on the way to a misfit, and returns the error to be thrown again. */
export function within(error: unknown, step: string): unknown {
  if (error instanceof Misfit) error.place = step + error.place;
  return error;
}

function shown(value: unknown): string {
  if (typeof value === 'string')
    return `the string ${JSON.stringify(value.slice(0, SHOWN_CHARACTERS))}${value.length > SHOWN_CHARACTERS ? '…' : ''}`;
  if (value instanceof Uint8Array) return `${value.length} bytes`;
  if (value === null || (typeof value !== 'object' && typeof value !== 'function')) return String(value);
  const name = value.constructor?.name ?? 'Object';
  return `${/^[AEIOU]/.test(name) ? 'an' : 'a'} ${name}`;
}

export function asBoolean(value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  throw misfit(value, 'a boolean');
}

export function asInt(value: unknown): number {
  if (typeof value === 'number' && (value | 0) === value) return value;
  return Number(asInteger(value, 32, true));
}

export function asLong(value: unknown): Long {
  return Number.isSafeInteger(value) ? (value as number) : asInteger(value, 64, true);
}

export function asInteger(value: unknown, bits: number, signed: boolean): Long {
  const limit = 2 ** (signed ? bits - 1 : bits);
  const isExact = Number.isSafeInteger(value) || typeof value === 'bigint';
  if (isExact && (value as Long) < limit && (value as Long) >= (signed ? -limit : 0)) return value as Long;
  const cure = bits === 64 && !isExact && Number.isInteger(value) ? ' (past 2^53, pass a bigint)' : '';
  throw misfit(value, `${signed ? 'an' : 'an unsigned'} integer of ${bits} bits${cure}`);
}

export function asDouble(value: unknown): number {
  if (typeof value === 'number') return value;
  throw misfit(value, 'a number');
}

/** The nearest 32-bit float, unless that is an infinity that was not asked for. */
export function asFloat(value: unknown): number {
  const float = Math.fround(asDouble(value));
  if (Number.isFinite(float) || !Number.isFinite(value)) return float;
  throw misfit(value, 'in the range of a float');
}

export function asString(value: unknown): string {
  if (typeof value === 'string') return value;
  throw misfit(value, 'a string');
}

export function asBytes(value: unknown, size?: number): Uint8Array {
  if (value instanceof Uint8Array && (size === undefined || value.length === size)) return value;
  throw misfit(value, size === undefined ? 'a Uint8Array' : `a Uint8Array of ${size} bytes`);
}

export function asArray(value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  throw misfit(value, 'an array');
}

export function asSymbol(value: unknown, indexes: ReadonlyMap<unknown, number>): number {
  const index = indexes.get(value);
  if (index !== undefined) return index;
  throw misfit(value, `one of ${[...indexes.keys()].join(', ')}`);
}
