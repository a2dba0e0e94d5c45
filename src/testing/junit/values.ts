import { equals, str } from '../../java/lang/object.js';

export function isArray(value: unknown): value is unknown[] | Uint8Array {
  return Array.isArray(value) || value instanceof Uint8Array;
}

/** `equals`, by which a `double` that is not a number equals itself, and the two zeros differ. */
export function isEqual(a: unknown, b: unknown): boolean {
  return typeof a === 'number' ? Object.is(a, b) : equals(a, b);
}

/** {@link isEqual}, but arrays are equal if their items are. */
export function isDeeplyEqual(a: unknown, b: unknown): boolean {
  if (!isArray(a) || !isArray(b)) return isEqual(a, b);
  return a.length === b.length && [...a].every((item, i) => isDeeplyEqual(item, b[i]));
}

/** A value in the message of a failure. Text and longs are marked, so that unequal values do not look alike. */
export function show(value: unknown): string {
  if (isArray(value)) return `[${Array.from(value, show).join(', ')}]`;
  if (typeof value === 'string') return JSON.stringify(value);
  if (Object.is(value, -0)) return '-0';
  if (typeof value === 'bigint') return `${value}L`;
  return typeof value === 'object' && value !== null ? `<${str(value)}>` : str(value);
}
