import { checkedLength } from '../../../io/bytes/limits.js';
import { type DataInput, type DataOutput, NullWritable, Text, type Writable } from '../../../io/index.js';
import { same } from '../../../io/writables/abstract-map-writable.js';
import { nameOf } from '../../../io/writables/object-writable.js';
import { builtIn, type Class, classByName } from '../../../java-base/classes.js';
import { IOException } from '../../../java-base/errors.js';

// vint size, a bit for each value that is present, the class of each value, the values that are present
// The first 64 bits are a vlong, and the others follow in bytes, the lowest bit first.

const LONG_BITS = 64;

/** The values that the sources of a join have for one key, each at its source's place in the expression. */
export class TupleWritable implements Writable, Iterable<Writable> {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.join.TupleWritable');

  private values: Writable[];
  private present: boolean[];

  /**
   * @param values The array itself is held.
   * @param present Which of them count, by default all. The others only tell their class.
   */
  constructor(values: Writable[] = [], present: boolean[] = values.map(() => true)) {
    this.values = values;
    this.present = present;
  }

  /** Whether the source at this place has the key. Under an outer join, some may not. */
  has(index: number): boolean {
    return this.present[index] === true;
  }

  /** The value at a place, which is an empty one unless the tuple {@link has} it. */
  get(index: number): Writable {
    if (index >= 0 && index < this.values.length) return this.values[index];
    throw new RangeError(`A tuple of ${this.values.length} values has none at ${index}.`);
  }

  /** The number of places. */
  size(): number {
    return this.values.length;
  }

  /** The values that are present. */
  [Symbol.iterator](): Iterator<Writable> {
    return this.values.filter((_, index) => this.present[index])[Symbol.iterator]();
  }

  write(output: DataOutput): void {
    const { values } = this;
    output.writeVInt(values.length);
    output.writeVLong(BigInt.asIntN(LONG_BITS, this.bits(0, LONG_BITS)));
    for (let from = LONG_BITS; from < values.length; from += 8) output.writeByte(Number(this.bits(from, 8)));
    for (const value of values) Text.writeString(output, nameOf(value.constructor as Class));
    for (const value of this) value.write(output);
  }

  readFields(input: DataInput): void {
    const size = checkedLength(input.readVInt());
    const present: boolean[] = [];
    const addBits = (bits: bigint, count: number): void => {
      for (let bit = 0; bit < count && present.length < size; bit++) present.push(((bits >> BigInt(bit)) & 1n) === 1n);
    };
    addBits(BigInt(input.readExactVLong()), LONG_BITS);
    while (present.length < size) addBits(BigInt(input.readUnsignedByte()), 8);
    this.values = present.map(() => emptyOf(Text.readString(input)));
    this.present = present;
    for (const value of this) value.readFields(input);
  }

  /** Whether `other` is a tuple with equal values at the same places. */
  equals(other: unknown): boolean {
    if (!(other instanceof TupleWritable) || other.size() !== this.size()) return false;
    return this.values.every(
      (value, index) => this.has(index) === other.has(index) && (!this.has(index) || same(value, other.get(index))),
    );
  }

  /** Such as `[a,,c]`. */
  toString(): string {
    return `[${this.values.map((value, index) => (this.present[index] ? `${value}` : '')).join(',')}]`;
  }

  private bits(from: number, count: number): bigint {
    return this.present.slice(from, from + count).reduceRight((bits, has) => (bits << 1n) | (has ? 1n : 0n), 0n);
  }
}

function emptyOf(name: string): Writable {
  const cls = classByName<Writable>(name);
  if (!cls.prototype.readFields) throw new IOException(`A TupleWritable holds a ${name}, which is not a Writable.`);
  return name === NullWritable.javaName ? NullWritable.get() : new cls();
}
