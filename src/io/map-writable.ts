import { ArrayWritable } from './array-writable.js';
import { BooleanWritable } from './boolean-writable.js';
import { compareBytes, hashBytes } from './bytes.js';
import { BytesWritable } from './bytes-writable.js';
import { type AnyClass, builtIn, type Class, classByName, classId, javaNameOf } from './classes.js';
import type { DataInput } from './data-input.js';
import type { DataOutput } from './data-output.js';
import { IOException } from './errors.js';
import { FloatWritable } from './float-writables.js';
import { IntWritable, VIntWritable } from './int-writables.js';
import { checkedLength } from './limits.js';
import { LongWritable, VLongWritable } from './long-writables.js';
import { NullWritable } from './null-writable.js';
import { Text } from './text.js';
import { cloneWritable, serialize, type Writable } from './writable.js';

// byte count of other classes, each as byte id and UTF name; int count of entries, each as id, key, id, value

const MAX_OTHER_CLASSES = 127;
const MAX_NESTING = 500;
let nesting = 0;

/** What a key may have, as any Java object does. */
interface Comparing extends Writable {
  hashCode?(): number;
  equals?(other: unknown): boolean;
}

/** A key of a {@link MapWritable} with its value. */
export class MapWritableEntry<K, V> {
  /** @internal */
  constructor(
    private readonly key: K,
    private value: V,
  ) {}

  /** The key. */
  getKey(): K {
    return this.key;
  }

  /** The value. */
  getValue(): V {
    return this.value;
  }

  /** Replaces the value in the map, and returns the old one. */
  setValue(value: V): V {
    const old = this.value;
    this.value = value;
    return old;
  }

  /** Such as `key=value`. */
  toString(): string {
    return `${this.key}=${this.value}`;
  }
}

/** A map from Writables to Writables, of any classes. Keys are equal by content, and come in the order of Java's HashMap. */
export class MapWritable<K extends Writable = Writable, V extends Writable = Writable>
  implements Writable, Iterable<[K, V]>
{
  /** The name in SequenceFile headers. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.io.MapWritable');

  private readonly byHash = new Map<number, MapWritableEntry<K, V>[]>();
  /** Each entry's hash, in the order of insertion. */
  private readonly hashes = new Map<MapWritableEntry<K, V>, number>();
  /** The size of the table that a HashMap would have. It never shrinks. */
  private capacity = 16;
  /** The classes with no fixed id, in the order of their first use. The first has the id 1. */
  private otherClasses: AnyClass[] = [];

  /** @param other A map whose keys and values are copied. */
  constructor(other?: MapWritable<K, V>) {
    for (const [key, value] of other ?? []) this.put(cloneWritable(key), cloneWritable(value));
  }

  /** The number of entries. */
  size(): number {
    return this.hashes.size;
  }

  /** Whether there are no entries. */
  isEmpty(): boolean {
    return this.size() === 0;
  }

  /** The value of a key, or null. */
  get(key: K): V | null {
    return this.find(key, hashOf(key))?.getValue() ?? null;
  }

  /** Whether there is an entry for a key. */
  containsKey(key: K): boolean {
    return this.get(key) !== null;
  }

  /** Whether any entry has this value. */
  containsValue(value: V): boolean {
    return this.values().some((other) => same(value, other));
  }

  /** Keeps the objects themselves, not copies. Returns the value that the key had, or null. */
  put(key: K, value: V): V | null {
    this.idOf(key);
    this.idOf(value);
    const hash = hashOf(key);
    const existing = this.find(key, hash);
    if (existing) return existing.setValue(value);
    const entry = new MapWritableEntry(key, value);
    this.byHash.set(hash, [...(this.byHash.get(hash) ?? []), entry]);
    this.hashes.set(entry, hash);
    if (this.size() > 0.75 * this.capacity) this.capacity *= 2;
    return null;
  }

  /** Puts each of another map's entries. */
  putAll(other: Iterable<[K, V]>): void {
    for (const [key, value] of other) this.put(key, value);
  }

  /** Removes a key. Returns its value, or null. */
  remove(key: K): V | null {
    const hash = hashOf(key);
    const entry = this.find(key, hash);
    if (!entry) return null;
    const sharing = this.byHash.get(hash) as MapWritableEntry<K, V>[];
    sharing.splice(sharing.indexOf(entry), 1);
    this.hashes.delete(entry);
    return entry.getValue();
  }

  /** Removes every entry. */
  clear(): void {
    this.byHash.clear();
    this.hashes.clear();
  }

  /** The entries. */
  entrySet(): MapWritableEntry<K, V>[] {
    const bucket = (hash: number): number => (hash ^ (hash >>> 16)) & (this.capacity - 1);
    return [...this.hashes].sort(([, a], [, b]) => bucket(a) - bucket(b)).map(([entry]) => entry);
  }

  /** The keys. */
  keySet(): K[] {
    return this.entrySet().map((entry) => entry.getKey());
  }

  /** The values. */
  values(): V[] {
    return this.entrySet().map((entry) => entry.getValue());
  }

  /** Each key with its value. */
  *[Symbol.iterator](): Iterator<[K, V]> {
    for (const entry of this.entrySet()) yield [entry.getKey(), entry.getValue()];
  }

  write(output: DataOutput): void {
    const fields = [...this].flat();
    const ids = fields.map((field) => this.idOf(field));
    output.writeByte(this.otherClasses.length);
    for (const [index, cls] of this.otherClasses.entries()) {
      output.writeByte(index + 1);
      output.writeUTF(javaNameOf(cls));
    }
    output.writeInt(this.size());
    for (const [index, field] of fields.entries()) {
      output.writeByte(ids[index]);
      field.write(output);
    }
  }

  readFields(input: DataInput): void {
    this.clear();
    const named = new Map<number, AnyClass>();
    for (let left = input.readByte(); left > 0; left--) named.set(input.readByte(), classByName(input.readUTF()));
    this.otherClasses = [...named.values()];
    const readField = (): Writable => {
      const id = input.readByte();
      const cls = (named.get(id) ?? FIXED_CLASSES.get(id)) as Class<Writable> | undefined;
      if (!cls?.prototype.readFields) throw new IOException(`A MapWritable has no Writable class for the id ${id}.`);
      const field = new cls();
      field.readFields(input);
      return field;
    };
    try {
      if (++nesting > MAX_NESTING) throw new IOException(`MapWritables are nested more than ${MAX_NESTING} deep.`);
      for (let left = checkedLength(input.readInt()); left > 0; left--) this.put(readField() as K, readField() as V);
    } finally {
      nesting--;
    }
  }

  /** Whether `other` is a MapWritable with equal entries. */
  equals(other: unknown): boolean {
    if (!(other instanceof MapWritable) || other.size() !== this.size()) return false;
    return [...this].every(([key, value]) => other.containsKey(key) && same(value, other.get(key)));
  }

  /** Hadoop's hash of the entries. */
  hashCode(): number {
    return [...this].reduce((sum, [key, value]) => (sum + (hashOf(key) ^ hashOf(value))) | 0, 1);
  }

  /** Such as `{a=1, b=2}`. */
  toString(): string {
    return `{${this.entrySet().join(', ')}}`;
  }

  private find(key: K, hash: number): MapWritableEntry<K, V> | undefined {
    return this.byHash.get(hash)?.find((entry) => same(key, entry.getKey()));
  }

  private idOf(field: Writable): number {
    if (typeof field?.write !== 'function') throw new TypeError(`A MapWritable holds only Writables, not ${field}.`);
    const cls = field.constructor as Class;
    const id = FIXED_IDS.get(cls) ?? this.otherClasses.indexOf(cls) + 1;
    if (id !== 0) return id;
    if (this.otherClasses.length === MAX_OTHER_CLASSES) {
      throw new IOException(`A MapWritable can hold ${MAX_OTHER_CLASSES} classes of your own at most.`);
    }
    // Registered, so that readFields in this thread finds it by name.
    classId(cls);
    return this.otherClasses.push(cls);
  }
}

const FIXED_CLASSES = new Map<number, AnyClass>([
  [-127, ArrayWritable],
  [-126, BooleanWritable],
  [-125, BytesWritable],
  [-124, FloatWritable],
  [-123, IntWritable],
  [-122, LongWritable],
  [-121, MapWritable],
  [-119, NullWritable],
  [-116, Text],
  [-114, VIntWritable],
  [-113, VLongWritable],
]);
const FIXED_IDS = new Map(Array.from(FIXED_CLASSES, ([id, cls]) => [cls, id]));

function hashOf(writable: Comparing): number {
  if (writable.hashCode) return writable.hashCode() | 0;
  const bytes = serialize(writable);
  return hashBytes(bytes, 0, bytes.length);
}

function same(a: Comparing, b: Writable): boolean {
  if (a.equals) return a.equals(b);
  const [first, second] = [serialize(a), serialize(b)];
  return a.constructor === b.constructor && compareBytes(first, 0, first.length, second, 0, second.length) === 0;
}
