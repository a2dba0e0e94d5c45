import { toByte } from './arithmetic.js';
import { ArrayIndexOutOfBoundsException, NegativeArraySizeException } from './exceptions.js';

function outOfBounds(index: number, length: number): never {
  throw new ArrayIndexOutOfBoundsException(`Index ${index} out of bounds for length ${length}`);
}

function checkedLength(length: number): number {
  if (length < 0) throw new NegativeArraySizeException(`${length}`);
  return length;
}

/** `array[index]`, which throws outside the array. */
export function at<T>(array: readonly T[], index: number): T {
  return index >= 0 && index < array.length ? array[index] : outOfBounds(index, array.length);
}

/** `array[index] = value`, which throws outside the array. */
export function setAt<T>(array: T[], index: number, value: T): T {
  array[index >= 0 && index < array.length ? index : outOfBounds(index, array.length)] = value;
  return value;
}

/** `bytes[index]`, signed. */
export function byteAt(bytes: Uint8Array, index: number): number {
  return toByte(bytes[index] ?? outOfBounds(index, bytes.length));
}

/** `bytes[index] = value`. */
export function setByteAt(bytes: Uint8Array, index: number, value: number): number {
  bytes[index >= 0 && index < bytes.length ? index : outOfBounds(index, bytes.length)] = value;
  return toByte(value);
}

/** Up to this length, a loop beats the call of `fill`. */
const SHORT = 32;

/** `new T[length]`, full of `fill`. */
export function newArray<T>(length: number, fill: T): T[] {
  const array = new Array<T>(checkedLength(length));
  if (length > SHORT) return array.fill(fill);
  for (let index = 0; index < length; index++) array[index] = fill;
  return array;
}

/** An array of more dimensions, whose rows come from `make`. */
export function newArrayOf<T>(length: number, make: () => T): T[] {
  return Array.from({ length: checkedLength(length) }, make);
}

/** `new byte[length]`. */
export function newBytes(length: number): Uint8Array {
  return new Uint8Array(checkedLength(length));
}

/** The same bytes, read as Java reads them: from -128 to 127. */
export function signedBytes(bytes: Uint8Array): Int8Array {
  return new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** `System.arraycopy`. */
export function arraycopy(source: unknown, from: number, target: unknown, to: number, count: number): void {
  const [read, written] = [source as unknown[], target as unknown[]];
  if (Math.min(from, to, count) < 0 || from + count > read.length || to + count > written.length) {
    throw new ArrayIndexOutOfBoundsException(`arraycopy: ${count} items from index ${from} to index ${to} do not fit`);
  }
  if (read === written) written.copyWithin(to, from, from + count);
  else for (let index = 0; index < count; index++) written[to + index] = read[from + index];
}
