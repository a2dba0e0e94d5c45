import { NO_BYTES, WORDS } from '../io/bytes/bytes.js';
import type { DataOutputBuffer } from '../io/bytes/data-output.js';
import { putUtf8 } from '../io/bytes/utf8.js';
import { highBits, type Long, longFromBits, lowBits } from '../java-base/long.js';
import { damaged } from '../records/record-file.js';
import { StringSlicer } from '../records/strings.js';

// Avro's binary encoding. An integer is zigzagged (0, -1, 1, -2, … become 0, 1, 2, 3, …) and then written seven bits a
// byte, the lowest first. Floats are little-endian. Strings and bytes follow their length.

export const MAX_LONG_BYTES = 10;

/** Items such as nulls take no bytes, so only a limit can tell that their count is false. */
const MAX_EMPTY_ITEMS = 1 << 22;

const FLOATS = new DataView(new ArrayBuffer(8));

/** Reads values from a range of bytes. Integers may run past its end, so check `position` after each datum. */
export class AvroInput {
  bytes: Uint8Array = NO_BYTES;
  position = 0;
  limit = 0;
  private emptyItems = 0;
  private readonly strings = new StringSlicer();

  view(bytes: Uint8Array, start: number, end: number): this {
    this.bytes = bytes;
    this.position = start;
    this.limit = end;
    this.emptyItems = 0;
    this.strings.reset();
    return this;
  }

  readBoolean(): boolean {
    const byte = this.bytes[this.position++];
    if (byte > 1) throw damaged(`a boolean is ${byte}`);
    return byte === 1;
  }

  readInt(): number {
    const value = this.readLong();
    if (typeof value === 'number' && (value | 0) === value) return value;
    throw damaged(`${value} stands where an int belongs`);
  }

  readLong(): Long {
    const bytes = this.bytes;
    let at = this.position;
    let low = 0;
    for (let shift = 0; shift < 28; shift += 7) {
      const byte = bytes[at++];
      low |= (byte & 0x7f) << shift;
      if ((byte & 0x80) === 0) {
        this.position = at;
        return (low >>> 1) ^ -(low & 1);
      }
    }
    return this.readWide(at, low);
  }

  /** The rest of a long whose first 28 bits have been read. */
  private readWide(from: number, first: number): Long {
    const bytes = this.bytes;
    let at = from;
    let byte = bytes[at++];
    const low = first | (byte << 28);
    let high = (byte & 0x7f) >> 4;
    for (let shift = 3; byte & 0x80; shift += 7) {
      if (shift > 31) throw damaged('an integer has no end');
      byte = bytes[at++];
      high |= (byte & 0x7f) << shift;
    }
    this.position = at;
    const sign = -(low & 1);
    return longFromBits((high >>> 1) ^ sign, ((low >>> 1) | (high << 31)) ^ sign);
  }

  readFloat(): number {
    FLOATS.setInt32(0, this.wordAt(this.take(4)));
    return FLOATS.getFloat32(0);
  }

  readDouble(): number {
    const at = this.take(8);
    FLOATS.setInt32(0, this.wordAt(at), true);
    FLOATS.setInt32(4, this.wordAt(at + 4), true);
    return FLOATS.getFloat64(0, true);
  }

  readString(): string {
    const start = this.take(this.readInt());
    return this.strings.decode(this.bytes, start, this.position, this.limit);
  }

  /** A copy of the next bytes. */
  readFixed(size: number): Uint8Array {
    const start = this.take(size);
    return new Uint8Array(this.bytes.subarray(start, start + size));
  }

  /** How many items of an array or a map follow, or 0 at its end. */
  readCount(): number {
    const signed = this.readInt();
    // A negative count is followed by the size of the items.
    if (signed < 0) this.readLong();
    const count = Math.abs(signed);
    if (count > this.limit - this.position) this.emptyItems += count;
    if (this.emptyItems > MAX_EMPTY_ITEMS) throw damaged(`a count of ${count} items is more than its block holds`);
    return count;
  }

  /** An index into a list, as of a union's branches. */
  readChoice<T>(choices: readonly T[]): T {
    const index = this.readInt();
    if (index >= 0 && index < choices.length) return choices[index];
    throw damaged(`choice ${index} of ${choices.length} does not exist`);
  }

  /** Passes over `count` bytes and returns where they start. */
  take(count: number): number {
    const start = this.position;
    if (count < 0 || count > this.limit - start) throw damaged(`a value of ${count} bytes does not fit its block`);
    this.position = start + count;
    return start;
  }

  private wordAt(at: number): number {
    const bytes = this.bytes;
    return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
  }
}

export function writeInt(value: number, output: DataOutputBuffer): void {
  let at = output.reserve(5);
  const bytes = output.bytes;
  let rest = (value << 1) ^ (value >> 31);
  for (; rest & ~0x7f; rest >>>= 7) bytes[at++] = rest | 0x80;
  bytes[at] = rest;
  output.position = at + 1;
}

export function writeLong(value: Long, output: DataOutputBuffer): void {
  let at = output.reserve(MAX_LONG_BYTES);
  const bytes = output.bytes;
  const top = highBits(value);
  const bottom = lowBits(value);
  let high = ((top << 1) | (bottom >>> 31)) ^ (top >> 31);
  let low = (bottom << 1) ^ (top >> 31);
  for (; high !== 0 || low & ~0x7f; high >>>= 7) {
    bytes[at++] = low | 0x80;
    low = (low >>> 7) | (high << 25);
  }
  bytes[at] = low;
  output.position = at + 1;
}

export function writeFloat(value: number, output: DataOutputBuffer): void {
  const at = output.reserve(4);
  (output.bytes[WORDS] as DataView).setFloat32(at, value, true);
  output.position = at + 4;
}

export function writeDouble(value: number, output: DataOutputBuffer): void {
  const at = output.reserve(8);
  (output.bytes[WORDS] as DataView).setFloat64(at, value, true);
  output.position = at + 8;
}

export function writeBytes(value: Uint8Array, output: DataOutputBuffer): void {
  writeInt(value.length, output);
  output.writeRange(value, 0, value.length);
}

/** The text goes after room for a length of one byte, and is moved if its length takes more. */
export function writeString(value: string, output: DataOutputBuffer): void {
  const at = output.reserve(5 + 3 * value.length);
  const end = putUtf8(output.bytes, at + 1, value);
  const length = end - at - 1;
  if (length >= 64) output.bytes.copyWithin(at + Math.ceil((33 - Math.clz32(length)) / 7), at + 1, end);
  writeInt(length, output);
  output.position += length;
}
