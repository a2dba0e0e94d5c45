import { IllegalArgumentException } from '../../java-base/errors.js';
import { unported } from '../lang/caught.js';
import { getClass } from '../lang/class.js';
import { compare } from '../lang/object.js';
import { KeySet } from './map.js';
import { TreeMap } from './tree-map.js';

/** A set of an enum's constants, in the order of their declaration. */
export class EnumSet<E> extends KeySet<E> {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.util.EnumSet';
  readonly #map: TreeMap<E, boolean>;
  readonly #type: object;

  private constructor(type: object, items: Iterable<E>) {
    const map = new TreeMap<E, boolean>();
    super(map);
    this.#map = map;
    this.#type = type;
    for (const item of items) this.add(item);
  }

  /** An empty set. */
  static noneOf<E>(type: object): EnumSet<E> {
    return new EnumSet<E>(type, []);
  }

  /** All the constants. */
  static allOf<E>(type: object): EnumSet<E> {
    return EnumSet.complementOf(EnumSet.noneOf<E>(type));
  }

  /** Java's `of` and `copyOf`. Only another `EnumSet` may be empty, since it knows its enum. */
  static from<E>(source: Iterable<E>): EnumSet<E> {
    if (source instanceof EnumSet) return new EnumSet<E>(source.#type, source);
    const items = [...source];
    if (items.length === 0) throw new IllegalArgumentException('Collection is empty');
    return new EnumSet(getClass(items[0]), items);
  }

  /** The constants from one to another, with both. */
  static range<E>(from: E, to: E): EnumSet<E> {
    if (compare(from, to) > 0) throw new IllegalArgumentException(`${from} > ${to}`);
    const set = EnumSet.allOf<E>(getClass(from));
    set.removeIf((item) => compare(item, from) < 0 || compare(item, to) > 0);
    return set;
  }

  /** The constants that a set lacks. */
  static complementOf<E>(set: EnumSet<E>): EnumSet<E> {
    // The class of a constant with a body inherits `values` from its enum.
    const type = set.#type as { values?(): E[] };
    const all = type.values?.() ?? unported('listing the constants of this enum');
    return new EnumSet(
      type,
      all.filter((item) => !set.contains(item)),
    );
  }

  override add(item: E): boolean {
    return this.#map.put(item, true) === null;
  }

  // Unlike a sorted set, this one may be asked about null.
  override contains(item: unknown): boolean {
    return item !== null && super.contains(item);
  }

  override remove(item: unknown): boolean {
    return item !== null && super.remove(item);
  }
}
