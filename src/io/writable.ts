import type { Class } from '../java-base/classes.js';
import { hashBytes } from './bytes/bytes.js';
import { DataInput } from './bytes/data-input.js';
import { DataOutput, DataOutputBuffer } from './bytes/data-output.js';

/** A key or value that can write itself as bytes and read itself back. */
export interface Writable {
  /** Writes the fields. */
  write(output: DataOutput): void;
  /** Replaces the fields with what {@link write} wrote. */
  readFields(input: DataInput): void;
}

/** A {@link Writable} with an order, as a map output key needs. */
export interface WritableComparable<T = never> extends Writable {
  /** Negative, zero or positive as this sorts before, with or after `other`. */
  compareTo(other: T): number;
  /** Picks the reducer under HashPartitioner. Without it, the serialized bytes are hashed. */
  hashCode?(): number;
}

/** The bytes that a Writable writes. */
export function serialize(writable: Writable): Uint8Array {
  const output = new DataOutputBuffer();
  writable.write(output);
  return output.getData();
}

/** A Writable's `hashCode`, or the hash of its serialized bytes if it has none. */
export function hashOf(writable: Writable & { hashCode?(): number }): number {
  if (writable.hashCode) return writable.hashCode();
  const bytes = serialize(writable);
  return hashBytes(bytes, 0, bytes.length);
}

/** Fills `target` from bytes that will not change, and returns it. */
export function deserializeInto<T extends Writable>(target: T, bytes: Uint8Array): T {
  target.readFields(new DataInput().view(bytes, 0, bytes.length));
  return target;
}

/** The method by which an object copies another, if its bytes would not say all that it holds. */
export const COPY_FROM: unique symbol = Symbol('copyFrom');

/** Gives `target` the content of `source`, and returns it. */
export function copyWritable<T extends Writable>(source: Writable, target: T): T {
  if (COPY_FROM in target) (target[COPY_FROM] as (source: Writable) => void)(source);
  else copyThroughBytes(source, target);
  return target;
}

const MOST_KEPT_BYTES = 64 << 10;
/** A new buffer would cost ten times the copy. It is away while in use, since a Writable may copy others. */
let spare: DataOutput | undefined;

function copyThroughBytes(source: Writable, target: Writable): void {
  const output = spare ?? new DataOutput();
  spare = undefined;
  output.position = 0;
  source.write(output);
  const input = new DataInput().view(output.bytes, 0, output.position);
  input.stable = false;
  target.readFields(input);
  if (output.bytes.length <= MOST_KEPT_BYTES) spare = output;
}

/** A copy that shares nothing mutable with the original. */
export function cloneWritable<T extends Writable>(source: T): T {
  return copyWritable(source, new (source.constructor as Class<T>)());
}
