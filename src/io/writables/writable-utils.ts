import type { Configuration } from '../../conf/configuration.js';
import type { Class } from '../../java-base/classes.js';
import { checkedLong, type Long, longToNumber } from '../../java-base/long.js';
import type { DataInput } from '../bytes/data-input.js';
import { type DataOutput, DataOutputBuffer } from '../bytes/data-output.js';
import { checkedLength } from '../bytes/limits.js';
import { decodeUtf8 } from '../bytes/utf8.js';
import { MAX_VLONG_BYTES, putVLong, vintSize } from '../bytes/vint.js';
import { newConfigured } from '../configured.js';
import { cloneWritable, copyWritable, type Writable } from '../writable.js';

/** Helpers for `write` and `readFields`. */
export class WritableUtils {
  /** Writes a 32-bit integer in one to five bytes. */
  static writeVInt(output: DataOutput, value: number): void {
    output.writeVInt(value);
  }

  /** Reads what {@link writeVInt} wrote. */
  static readVInt(input: DataInput): number {
    return input.readVInt();
  }

  /** Writes an integer in one to nine bytes. */
  static writeVLong(output: DataOutput, value: Long): void {
    output.writeVLong(value);
  }

  /** Reads what {@link writeVLong} wrote. It throws past 2^53 rather than round: see {@link readExactVLong}. */
  static readVLong(input: DataInput): number {
    return longToNumber(input.readExactVLong(), 'readExactVLong()');
  }

  /** Reads what {@link writeVLong} wrote, as a bigint if a number cannot hold it. */
  static readExactVLong(input: DataInput): Long {
    return input.readExactVLong();
  }

  /** How many bytes {@link writeVLong} takes for a value. */
  static getVIntSize(value: Long): number {
    return putVLong(new Uint8Array(MAX_VLONG_BYTES), 0, checkedLong(value, 'getVIntSize'));
  }

  /** The whole length of the variable-length integer that starts with this byte. */
  static decodeVIntSize(firstByte: number): number {
    return vintSize(firstByte);
  }

  /** Writes an int length and UTF-8, or -1 for null. */
  static writeString(output: DataOutput, string: string | null): void {
    if (string === null) output.writeInt(-1);
    else output.writeSizedUtf8(string);
  }

  /** Reads what {@link writeString} wrote. */
  static readString(input: DataInput): string | null {
    const length = input.readInt();
    if (length === -1) return null;
    const start = input.take(checkedLength(length));
    return decodeUtf8(input.bytes, start, start + length);
  }

  /** Writes an int count, then each string as {@link writeString} does. */
  static writeStringArray(output: DataOutput, strings: (string | null)[]): void {
    output.writeInt(strings.length);
    for (const string of strings) WritableUtils.writeString(output, string);
  }

  /** Reads what {@link writeStringArray} wrote. */
  static readStringArray(input: DataInput): (string | null)[] {
    const strings: (string | null)[] = [];
    for (let left = checkedLength(input.readInt()); left > 0; left--) strings.push(WritableUtils.readString(input));
    return strings;
  }

  /** Passes over `count` bytes. */
  static skipFully(input: DataInput, count: number): void {
    input.skipBytes(checkedLength(count));
  }

  /** A copy that shares nothing mutable with the original. */
  static clone<T extends Writable>(original: T, conf?: Configuration | null): T {
    return conf
      ? copyWritable(original, newConfigured(original.constructor as Class<T>, conf))
      : cloneWritable(original);
  }

  /** Gives `target` the content of `source`. */
  static cloneInto(target: Writable, source: Writable): void {
    copyWritable(source, target);
  }

  /** The bytes that the Writables write, one after the other. */
  static toByteArray(...writables: Writable[]): Uint8Array {
    const output = new DataOutputBuffer();
    for (const writable of writables) writable.write(output);
    return output.getData();
  }
}
