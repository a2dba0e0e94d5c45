import { builtIn } from '../../java-base/classes.js';
import { cloneWritable, hashOf, type Writable } from '../writable.js';
import { AbstractMapWritable, type MapWritableEntry, same } from './abstract-map-writable.js';

/** A map from Writables to Writables. Keys are equal by content, and come in the order of Java's HashMap. */
export class MapWritable<K extends Writable = Writable, V extends Writable = Writable> extends AbstractMapWritable<
  K,
  V
> {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.MapWritable');

  private readonly byHash = new Map<number, MapWritableEntry<K, V>[]>();
  /** Each entry's hash, in the order of insertion. */
  private readonly hashes = new Map<MapWritableEntry<K, V>, number>();
  /** The size of the table that a HashMap would have. It never shrinks. */
  private capacity = 16;

  /** @param other A map whose keys and values are copied. */
  constructor(other?: MapWritable<K, V>) {
    super();
    for (const [key, value] of other ?? []) this.put(cloneWritable(key), cloneWritable(value));
  }

  size(): number {
    return this.hashes.size;
  }

  entrySet(): MapWritableEntry<K, V>[] {
    const bucket = (hash: number): number => (hash ^ (hash >>> 16)) & (this.capacity - 1);
    return [...this.hashes].sort(([, a], [, b]) => bucket(a) - bucket(b)).map(([entry]) => entry);
  }

  remove(key: K): V | null {
    const entry = this.find(key);
    if (!entry) return null;
    const sharing = this.byHash.get(hashOf(key)) as MapWritableEntry<K, V>[];
    sharing.splice(sharing.indexOf(entry), 1);
    this.hashes.delete(entry);
    return entry.getValue();
  }

  clear(): void {
    this.byHash.clear();
    this.hashes.clear();
  }

  override hashCode(): number {
    return (super.hashCode() + 1) | 0;
  }

  /** @internal */
  protected find(key: K): MapWritableEntry<K, V> | undefined {
    return this.byHash.get(hashOf(key))?.find((entry) => same(key, entry.getKey()));
  }

  /** @internal */
  protected insert(entry: MapWritableEntry<K, V>): void {
    const hash = hashOf(entry.getKey());
    this.byHash.set(hash, [...(this.byHash.get(hash) ?? []), entry]);
    this.hashes.set(entry, hash);
    if (this.size() > 0.75 * this.capacity) this.capacity *= 2;
  }
}
