import { builtIn } from '../../java-base/classes.js';
import { cloneWritable, hashOf, type Writable } from '../writable.js';
import { AbstractMapWritable, type MapWritableEntry, same } from './abstract-map-writable.js';

interface Link<K, V> {
  readonly hash: number;
  readonly entry: MapWritableEntry<K, V>;
  next: Link<K, V> | undefined;
}

/** Jobs make a map for each record, and copying this is far faster than `fill`. */
const NEW_BUCKETS: readonly undefined[] = Array.from({ length: 16 });

/** A map from Writables to Writables. Keys are equal by content, and come in the order of Java's HashMap. */
export class MapWritable<K extends Writable = Writable, V extends Writable = Writable> extends AbstractMapWritable<
  K,
  V
> {
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.MapWritable');

  /** A chain for each bucket, in the order of insertion. As in a HashMap, the table never shrinks. */
  private buckets: (Link<K, V> | undefined)[] = NEW_BUCKETS.slice();
  private count = 0;

  /** @param other A map whose keys and values are copied. */
  constructor(other?: MapWritable<K, V>) {
    super();
    if (other) for (const [key, value] of other) this.put(cloneWritable(key), cloneWritable(value));
  }

  size(): number {
    return this.count;
  }

  entrySet(): MapWritableEntry<K, V>[] {
    const entries: MapWritableEntry<K, V>[] = [];
    for (const first of this.buckets)
      for (let link = first; link; link = link.next) entries[entries.length] = link.entry;
    return entries;
  }

  remove(key: K): V | null {
    const entry = this.find(key);
    if (!entry) return null;
    const index = this.indexOf(hashOf(key));
    let [previous, link] = [undefined, this.buckets[index]] as [Link<K, V> | undefined, Link<K, V>];
    while (link.entry !== entry) [previous, link] = [link, link.next as Link<K, V>];
    if (previous) previous.next = link.next;
    else this.buckets[index] = link.next;
    this.count--;
    return entry.getValue();
  }

  clear(): void {
    if (this.count > 0) this.buckets.fill(undefined);
    this.count = 0;
  }

  override hashCode(): number {
    return (super.hashCode() + 1) | 0;
  }

  /** @internal */
  protected find(key: K): MapWritableEntry<K, V> | undefined {
    const hash = hashOf(key);
    let link = this.buckets[this.indexOf(hash)];
    while (link && !(link.hash === hash && same(key, link.entry.getKey()))) link = link.next;
    return link?.entry;
  }

  /** @internal */
  protected insert(entry: MapWritableEntry<K, V>): void {
    this.append(hashOf(entry.getKey()), entry);
    const old = this.buckets;
    if (++this.count <= 0.75 * old.length) return;
    this.buckets = new Array(2 * old.length).fill(undefined);
    for (const first of old) for (let link = first; link; link = link.next) this.append(link.hash, link.entry);
  }

  private append(hash: number, entry: MapWritableEntry<K, V>): void {
    const added = { hash, entry, next: undefined };
    const index = this.indexOf(hash);
    let last = this.buckets[index];
    while (last?.next) last = last.next;
    if (last) last.next = added;
    else this.buckets[index] = added;
  }

  private indexOf(hash: number): number {
    return (hash ^ (hash >>> 16)) & (this.buckets.length - 1);
  }
}
