import { base64 } from '../util/platform.node.js';

/**
 * A value of an Avro or Parquet file as JSON on one line, without a line end. A long has all its digits, bytes are
 * base64, a Map is an object, and NaN and the infinities are strings.
 */
export function jsonLine(value: unknown): string {
  return isPlainJson(value) ? JSON.stringify(value) : spelled(value, false);
}

/** The same with fields and entries in order of their names, so that equal data have equal text. */
export function canonicalJson(value: unknown): string {
  return spelled(value, true);
}

/** Whether `JSON.stringify`, which is several times as fast, prints a value faithfully. */
function isPlainJson(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0);
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean';
  if (value === null) return true;
  if (Array.isArray(value)) return value.every(isPlainJson);
  if (value instanceof Uint8Array || value instanceof Map) return false;
  for (const name in value) if (!isPlainJson(value[name as keyof object])) return false;
  return true;
}

function spelled(value: unknown, isSorted: boolean): string {
  if (typeof value === 'bigint') return `${value}`;
  if (typeof value === 'number')
    return Object.is(value, -0) ? '-0.0' : Number.isFinite(value) ? `${value}` : `"${value}"`;
  if (typeof value !== 'object' || value === null || value instanceof Date) return JSON.stringify(value) ?? 'null';
  if (value instanceof Uint8Array) return `"${base64(value)}"`;
  if (Array.isArray(value)) return `[${value.map((item) => spelled(item, isSorted))}]`;
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  const members = entries.map(([key, item]) => `${asName(spelled(key, isSorted))}:${spelled(item, isSorted)}`);
  return `{${isSorted ? members.sort() : members}}`;
}

function asName(json: string): string {
  return json.startsWith('"') ? json : JSON.stringify(json);
}
