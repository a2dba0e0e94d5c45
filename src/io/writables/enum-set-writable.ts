import { builtIn, classByName } from '../../java-base/classes.js';
import { IllegalArgumentException, IOException } from '../../java-base/errors.js';
import type { DataInput } from '../bytes/data-input.js';
import type { DataOutput } from '../bytes/data-output.js';
import { checkedLength } from '../bytes/limits.js';
import type { Writable } from '../writable.js';
import { constantNamed, type EnumClass, type EnumConstant, enumOf, isEnum, nameOfConstant } from './enums.js';
import { nameOf, ObjectWritable, readObject } from './object-writable.js';
import { WritableUtils } from './writable-utils.js';

const NO_SET = -1;

/** A `Set`, or the `EnumSet` of ported code. */
export interface ConstantSet<E> extends Iterable<E> {
  /** Adds a constant. */
  add(constant: E): unknown;
}

/**
 * A set of an enum's constants. It iterates over them as the enum declares them.
 *
 * @example
 * ```ts
 * const colours = new EnumSetWritable(new Set(['RED', 'BLUE']), Colour);
 * ```
 */
export class EnumSetWritable<E extends EnumConstant = EnumConstant> implements Writable, Iterable<E> {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.EnumSetWritable');

  private constants: ConstantSet<E> | null = null;
  private type: EnumClass<E> | null = null;

  /** Takes what {@link set} does, or nothing, to be filled by `readFields`. */
  constructor(constants?: ConstantSet<E> | null, type?: EnumClass<E> | null) {
    if (constants !== undefined) this.set(constants, type);
  }

  /** Holds the set itself, or null. The enum may be left out if it is known, or if a constant tells it. */
  set(constants: ConstantSet<E> | null, type?: EnumClass<E> | null): void {
    const [first] = constants ?? [];
    const known = (enumOf(first) as EnumClass<E> | undefined) ?? type ?? this.type;
    if (!known) throw new IllegalArgumentException('An EnumSetWritable needs the class of its enum.');
    this.constants = constants;
    this.type = known;
  }

  /** The set itself, or null. */
  get(): ConstantSet<E> | null {
    return this.constants;
  }

  /** The enum, or null if nothing has been set or read. */
  getElementType(): EnumClass<E> | null {
    return this.type;
  }

  /** Adds a constant, and returns whether it is new. */
  add(constant: E): boolean {
    if (this.contains(constant)) return false;
    if (this.constants) this.constants.add(constant);
    else this.set(new Set([constant]));
    return true;
  }

  /** Whether the set has a constant. */
  contains(constant: E): boolean {
    return [...(this.constants ?? [])].includes(constant);
  }

  /** The number of constants. */
  size(): number {
    return [...(this.constants ?? [])].length;
  }

  /** Each constant. */
  [Symbol.iterator](): Iterator<E> {
    const { type } = this;
    const held = new Set(
      type && Array.from(this.constants ?? [], (constant) => constantNamed(type, nameOfConstant(constant))),
    );
    return (type?.values() ?? []).filter((constant) => held.has(constant))[Symbol.iterator]();
  }

  /** Writes the count, then each constant as an ObjectWritable would, or the enum's name if there is none. */
  write(output: DataOutput): void {
    if (!this.type) throw new IOException('An EnumSetWritable was written before anything was set in it.');
    const constants = [...this];
    output.writeInt(this.constants ? constants.length : NO_SET);
    if (constants.length === 0) WritableUtils.writeString(output, nameOf(this.type));
    for (const constant of constants) ObjectWritable.writeObject(output, constant, this.type);
  }

  readFields(input: DataInput): void {
    const count = input.readInt();
    const constants = new Set<E>();
    let type: unknown;
    if (count === 0 || count === NO_SET) type = classByName(`${WritableUtils.readString(input)}`);
    for (let left = count === NO_SET ? 0 : checkedLength(count); left > 0; left--) {
      const [declared, constant] = readObject(input, null);
      constants.add(constant as E);
      type = declared;
    }
    if (!isEnum(type)) throw new IOException('An EnumSetWritable holds a type that is no enum.');
    this.set(count === NO_SET ? null : constants, type as EnumClass<E>);
  }

  /** Whether `other` is an EnumSetWritable with the same constants. */
  equals(other: unknown): boolean {
    return other instanceof EnumSetWritable && this.type === other.type && `${this}` === `${other}`;
  }

  /** Such as `[RED, BLUE]`. */
  toString(): string {
    return this.constants ? `[${[...this].join(', ')}]` : '(null)';
  }
}
