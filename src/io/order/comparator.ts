import type { Configuration } from '../../conf/configuration.js';
import { type AnyClass, type Class, markBuiltIn } from '../../java-base/classes.js';
import { IllegalStateException } from '../../java-base/errors.js';
import { doubleFromBits, floatFromBits } from '../../java-base/float-bits.js';
import { initializeClass } from '../../java-base/initialization.js';
import { type Long, longFromBits, longToNumber } from '../../java-base/long.js';
import { compareBytes, hashBytes, int32At } from '../bytes/bytes.js';
import { DataInputBuffer } from '../bytes/data-input.js';
import { vlongAt } from '../bytes/vint.js';
import type { WritableComparable } from '../writable.js';

/** Orders keys as objects and as serialized bytes. */
export interface RawComparator<T> {
  /** Negative, zero or positive as `a` sorts before, with or after `b`. */
  compare(a: T, b: T): number;
  /** The same order over two serialized keys, each given as array, start and length. */
  compareRaw(b1: Uint8Array, s1: number, l1: number, b2: Uint8Array, s2: number, l2: number): number;
}

const defined = new WeakMap<AnyClass, unknown>();

/**
 * The base of sort and grouping comparators. Override either method: the one that you override is used.
 *
 * @example
 * ```ts
 * export class ByStation extends WritableComparator<StationTime> {
 *   override compare(a: StationTime, b: StationTime): number {
 *     return a.station.compareTo(b.station);
 *   }
 * }
 * ```
 */
export class WritableComparator<T extends WritableComparable<T> = WritableComparable<unknown>>
  implements RawComparator<T>
{
  readonly #keyClass: Class<T> | undefined;
  #conf: Configuration | undefined;

  /**
   * @param keyClass The class of the keys.
   * @param _createInstances Accepted as in Hadoop; keys are created whenever they are needed.
   */
  constructor(keyClass?: Class<T>, _createInstances?: boolean) {
    this.#keyClass = keyClass;
  }

  /** Makes `comparator` the default order of exactly this key class. */
  static define<K extends WritableComparable<K>>(keyClass: Class<K>, comparator: WritableComparator<K>): void {
    defined.set(keyClass, comparator);
  }

  /** The default comparator of a key class: the defined one, or else one that calls `compareTo`. */
  static get<K extends WritableComparable<K>>(keyClass: Class<K>, conf?: Configuration): WritableComparator<K> {
    // A ported class may define its comparator among statics that wait for their first use.
    initializeClass(keyClass);
    const comparator = (defined.get(keyClass) as WritableComparator<K> | undefined) ?? new WritableComparator(keyClass);
    if (conf) comparator.setConf(conf);
    return comparator;
  }

  /** Orders two ranges by unsigned bytes. */
  static compareBytes(b1: Uint8Array, s1: number, l1: number, b2: Uint8Array, s2: number, l2: number): number {
    return compareBytes(b1, s1, l1, b2, s2, l2);
  }

  /** Hadoop's hash of `bytes[first, first + length)`, or of the leading `first` bytes if no length follows. */
  static hashBytes(bytes: Uint8Array, first: number, length?: number): number {
    return length === undefined ? hashBytes(bytes, 0, first) : hashBytes(bytes, first, length);
  }

  /** The two unsigned bytes at `start`. */
  static readUnsignedShort(bytes: Uint8Array, start: number): number {
    return (bytes[start] << 8) | bytes[start + 1];
  }

  /** The int at `start`. */
  static readInt(bytes: Uint8Array, start: number): number {
    return int32At(bytes, start);
  }

  /** The long at `start`. It throws past 2^53 rather than round. */
  static readLong(bytes: Uint8Array, start: number): number {
    return longToNumber(WritableComparator.readExactLong(bytes, start), 'readExactLong()');
  }

  /** The long at `start`, as a bigint if a number cannot hold it. */
  static readExactLong(bytes: Uint8Array, start: number): Long {
    return longFromBits(int32At(bytes, start), int32At(bytes, start + 4));
  }

  /** The float at `start`. */
  static readFloat(bytes: Uint8Array, start: number): number {
    return floatFromBits(int32At(bytes, start));
  }

  /** The double at `start`. */
  static readDouble(bytes: Uint8Array, start: number): number {
    return doubleFromBits(int32At(bytes, start), int32At(bytes, start + 4));
  }

  /** The variable-length int at `start`. */
  static readVInt(bytes: Uint8Array, start: number): number {
    return longToNumber(vlongAt(bytes, start), 'readVLong()');
  }

  /** The variable-length long at `start`, as a bigint if a number cannot hold it. */
  static readVLong(bytes: Uint8Array, start: number): Long {
    return vlongAt(bytes, start);
  }

  /** Takes the job's Configuration, before the first comparison. */
  setConf(conf: Configuration): void {
    this.#conf = conf;
  }

  /** The job's Configuration. */
  getConf(): Configuration {
    if (this.#conf) return this.#conf;
    throw new IllegalStateException(`${this.constructor.name} gets the Configuration only after it is created.`);
  }

  /** The class given to the constructor. */
  getKeyClass(): Class<T> {
    if (this.#keyClass) return this.#keyClass;
    throw new IllegalStateException(`${this.constructor.name} needs its key class: pass it to super().`);
  }

  /** A new, empty key. */
  newKey(): T {
    return new (this.getKeyClass())();
  }

  /** By default, the keys' own `compareTo`. */
  compare(a: T, b: T): number {
    return a.compareTo(b);
  }

  /** By default, reads both keys and calls {@link compare}. */
  compareRaw(b1: Uint8Array, s1: number, l1: number, b2: Uint8Array, s2: number, l2: number): number {
    const [a, b] = [this.newKey(), this.newKey()];
    a.readFields(new DataInputBuffer().view(b1, s1, s1 + l1));
    b.readFields(new DataInputBuffer().view(b2, s2, s2 + l2));
    return this.compare(a, b);
  }
}

markBuiltIn(WritableComparator);
