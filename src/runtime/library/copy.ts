import { Text } from '../../io/index.js';
import { cloneWritable, type Writable } from '../../io/writable.js';
import { ScalarWritable } from '../../io/writables/scalar-writable.js';
import type { Class } from '../../java-base/classes.js';
import { deepCopy } from '../../util/deep-copy.js';

interface Scalar {
  value: unknown;
}

/** A key or value that later changes to the original do not reach. What is no Writable cannot be copied, and stays. */
export function copyOf<T>(original: T): T {
  if (original?.constructor === Text) {
    const copy = new Text();
    copy.set(original as unknown as Text);
    return copy as T;
  }
  // A user's subclass may have more fields than the one value.
  if (original instanceof ScalarWritable && Object.hasOwn(original.constructor, 'Comparator')) {
    const copy = new (original.constructor as Class<Scalar>)();
    copy.value = (original as unknown as Scalar).value;
    return copy as T;
  }
  return (original as Partial<Writable> | null)?.readFields ? (cloneWritable(original as Writable) as T) : original;
}

/** The same, for plain data too, and for the Writables in it. */
export function copyOfData<T>(original: T): T {
  return deepCopy(original, copyOf);
}
