import { copyBytes } from '../../io/bytes/bytes.js';
import { toByte } from './arithmetic.js';
import { ArrayIndexOutOfBoundsException, NegativeArraySizeException } from './exceptions.js';

function outOfBounds(index: number, length: number): never {
  throw new ArrayIndexOutOfBoundsException(`Index ${index} out of bounds for length ${length}`);
}

function checkedLength(length: number): number {
  if (length < 0) throw new NegativeArraySizeException(`${length}`);
  return length;
}

// V8 holds ints, doubles and objects in arrays of three kinds. Where one `array[index]` meets several kinds, it changes
// the arrays to the most general, and then boxes each double. So each kind has its own copy of the functions that touch
// elements. With one copy, arithmetic on arrays of doubles takes three times as long.

function checkedIndex(index: number, length: number): number {
  return index >= 0 && index < length ? index : outOfBounds(index, length);
}

/** `array[index]`, which throws outside the array. */
export function at<T>(array: readonly T[], index: number): T {
  return array[checkedIndex(index, array.length)];
}

/** `array[index] = value`, which throws outside the array. */
export function setAt<T>(array: T[], index: number, value: T): T {
  array[checkedIndex(index, array.length)] = value;
  return value;
}

/** {@link at} for ints and shorts. */
export function intAt(array: readonly number[], index: number): number {
  return array[checkedIndex(index, array.length)];
}

/** {@link setAt} for ints and shorts. */
export function setIntAt(array: number[], index: number, value: number): number {
  array[checkedIndex(index, array.length)] = value;
  return value;
}

/** {@link at} for doubles and floats. */
export function doubleAt(array: readonly number[], index: number): number {
  return array[checkedIndex(index, array.length)];
}

/** {@link setAt} for doubles and floats. */
export function setDoubleAt(array: number[], index: number, value: number): number {
  array[checkedIndex(index, array.length)] = value;
  return value;
}

/** `bytes[index]`, signed. */
export function byteAt(bytes: Uint8Array, index: number): number {
  return toByte(bytes[index] ?? outOfBounds(index, bytes.length));
}

/** `bytes[index] = value`. */
export function setByteAt(bytes: Uint8Array, index: number, value: number): number {
  bytes[checkedIndex(index, bytes.length)] = value;
  return toByte(value);
}

/** A new array is cut from a full one, which gives it its kind and is four times as quick as filling it. */
const MODEL_LENGTH = 1024;
const MODELS = /* @__PURE__ */ new Map(
  [null, 0, '\0', false, 0n].map((zero) => [zero as unknown, modelOf(zero, zero)]),
);
const DOUBLES = /* @__PURE__ */ modelOf(0.5, 0);

/** Zeros, in an array of the kind that V8 needs for `sample`. */
function modelOf<T>(sample: T, zero: T): T[] {
  return [sample].concat(new Array(MODEL_LENGTH - 1)).fill(zero);
}

/** `length` items of an array from `from` on, and `zero` past its end. */
export function paddedCopy<T>(items: readonly T[], from: number, length: number, zero: T): T[] {
  if (from < 0 || from > items.length) outOfBounds(from, items.length);
  const copy = items.slice(from, from + checkedLength(length));
  const copied = copy.length;
  if (copied === length) return copy;
  copy.length = length;
  return copy.fill(zero, copied);
}

/** `new T[length]`, full of `fill`. */
export function newArray<T>(length: number, fill: T): T[] {
  const model = MODELS.get(fill);
  return model ? paddedCopy(model as T[], 0, length, fill) : new Array<T>(checkedLength(length)).fill(fill);
}

/** `new double[length]` and `new float[length]`. */
export function newDoubles(length: number): number[] {
  return paddedCopy(DOUBLES, 0, length, 0);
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
  else if (read instanceof Uint8Array) copyBytes(read, from, from + count, target as Uint8Array, to);
  else if (typeof read[from] === 'number') for (let i = 0; i < count; i++) written[to + i] = read[from + i];
  else for (let i = 0; i < count; i++) setAt(written, to + i, at(read, from + i));
}
