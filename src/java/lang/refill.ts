import { copyWritable, type Writable } from '../../io/writable.js';

const holders = /* @__PURE__ */ new WeakMap<object, Writable>();

/**
 * A value, read into the one object that Hadoop would give a reducer for all its values. A hash table in that object
 * keeps the size that earlier values grew it to, and the size decides the order of its entries.
 */
export function refill<T extends Writable>(reducer: object, value: T): T {
  const holder = holders.get(reducer) as T | undefined;
  if (holder?.constructor === value.constructor) return copyWritable(value, holder);
  holders.set(reducer, value);
  return value;
}
