import { builtIn } from '../../java-base/classes.js';
import { NoSuchElementException } from '../../java-base/errors.js';
import { cloneWritable, type Writable, type WritableComparable } from '../writable.js';
import { AbstractMapWritable, type MapWritableEntry } from './abstract-map-writable.js';

/** A map from Writables to Writables, in the order of its keys' `compareTo`. */
export class SortedMapWritable<
  K extends WritableComparable<K> = WritableComparable<unknown>,
  V extends Writable = Writable,
> extends AbstractMapWritable<K, V> {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.SortedMapWritable');

  private entries: MapWritableEntry<K, V>[] = [];

  /** @param other A map whose keys and values are copied. */
  constructor(other?: SortedMapWritable<K, V>) {
    super();
    for (const [key, value] of other ?? []) this.put(cloneWritable(key), cloneWritable(value));
  }

  /** The lowest key. An empty map throws. */
  firstKey(): K {
    return this.keyAt(0);
  }

  /** The highest key. An empty map throws. */
  lastKey(): K {
    return this.keyAt(-1);
  }

  size(): number {
    return this.entries.length;
  }

  entrySet(): MapWritableEntry<K, V>[] {
    return [...this.entries];
  }

  remove(key: K): V | null {
    return this.find(key) ? this.entries.splice(this.placeOf(key), 1)[0].getValue() : null;
  }

  clear(): void {
    this.entries = [];
  }

  /** @internal */
  protected find(key: K): MapWritableEntry<K, V> | undefined {
    const entry = this.entries.at(this.placeOf(key));
    return entry?.getKey().compareTo(key) === 0 ? entry : undefined;
  }

  /** @internal */
  protected insert(entry: MapWritableEntry<K, V>): void {
    this.entries.splice(this.placeOf(entry.getKey()), 0, entry);
  }

  /** The index of the first entry that is not below a key. */
  private placeOf(key: K): number {
    let [low, high] = [0, this.entries.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.entries[middle].getKey().compareTo(key) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private keyAt(index: number): K {
    const entry = this.entries.at(index);
    if (!entry) throw new NoSuchElementException('The map is empty.');
    return entry.getKey();
  }
}
