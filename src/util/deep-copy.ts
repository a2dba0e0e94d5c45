/**
 * A copy of plain data. An object of any other class is copied by its own `deepCopy`, or else handed to `copyOther`,
 * which by default shares it.
 */
export function deepCopy<T>(value: T, copyOther: (object: object) => unknown = (object) => object): T {
  if (typeof value !== 'object' || value === null) return value;
  const copy = <Part>(part: Part): Part => deepCopy(part, copyOther);
  const own = (value as { deepCopy?: unknown }).deepCopy;
  if (typeof own === 'function') return own.call(value);
  // A Buffer's own `slice` would share its memory.
  if (value instanceof Uint8Array) return Uint8Array.prototype.slice.call(value) as T;
  if (Array.isArray(value)) return value.map(copy) as T;
  if (value.constructor === Object) return Object.fromEntries(Object.entries(value).map(copy)) as T;
  if (value instanceof Map && value.constructor === Map) return new Map(Array.from(value, copy)) as T;
  if (value instanceof Set && value.constructor === Set) return new Set(Array.from(value, copy)) as T;
  return (value instanceof Date && value.constructor === Date ? new Date(value) : copyOther(value)) as T;
}
