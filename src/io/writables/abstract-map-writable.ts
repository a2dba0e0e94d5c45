import { type AnyClass, type Class, classByName, classId, javaNameOf } from '../../java-base/classes.js';
import { IOException } from '../../java-base/errors.js';
import { compareBytes } from '../bytes/bytes.js';
import type { DataInput } from '../bytes/data-input.js';
import type { DataOutput } from '../bytes/data-output.js';
import { checkedLength } from '../bytes/limits.js';
import { hashOf, serialize, type Writable } from '../writable.js';

// byte count of other classes, each as byte id and UTF name; int count of entries, each as id, key, id, value

/** The classes that have ids of their own, from -127 up. */
const FIXED_NAMES = [
  'ArrayWritable',
  'BooleanWritable',
  'BytesWritable',
  'FloatWritable',
  'IntWritable',
  'LongWritable',
  'MapWritable',
  'MD5Hash',
  'NullWritable',
  'ObjectWritable',
  'SortedMapWritable',
  'Text',
  'TwoDArrayWritable',
  'VIntWritable',
  'VLongWritable',
].map((name) => `org.apache.hadoop.io.${name}`);
const fixedClasses: AnyClass[] = [];
const fixedIds = new WeakMap<AnyClass, number>();

const MAX_OTHER_CLASSES = 127;
const MAX_NESTING = 500;
let nesting = 0;

/** What a key may have, as any Java object does. */
interface Comparing extends Writable {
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

/** What the maps from Writables to Writables share. Keys and values may be of any classes. */
export abstract class AbstractMapWritable<K extends Writable, V extends Writable>
  implements Writable, Iterable<[K, V]>
{
  /** The classes with no fixed id, in the order of their first use. The first has the id 1. */
  private otherClasses: AnyClass[] = [];

  /** The number of entries. */
  abstract size(): number;

  /** The entries, in the map's order. */
  abstract entrySet(): MapWritableEntry<K, V>[];

  /** Removes a key. Returns its value, or null. */
  abstract remove(key: K): V | null;

  /** Removes every entry. */
  abstract clear(): void;

  /** @internal */
  protected abstract find(key: K): MapWritableEntry<K, V> | undefined;

  /** @internal Adds an entry whose key is new. */
  protected abstract insert(entry: MapWritableEntry<K, V>): void;

  /** Whether there are no entries. */
  isEmpty(): boolean {
    return this.size() === 0;
  }

  /** The value of a key, or null. */
  get(key: K): V | null {
    return this.find(key)?.getValue() ?? null;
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
    const existing = this.find(key);
    if (existing) return existing.setValue(value);
    this.insert(new MapWritableEntry(key, value));
    return null;
  }

  /** Puts each of another map's entries. */
  putAll(other: Iterable<[K, V]>): void {
    for (const [key, value] of other) this.put(key, value);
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
    const entries = this.entrySet();
    // An entry's `setValue` may have brought in a class.
    for (const entry of entries) this.idOf(entry.getValue());
    output.writeByte(this.otherClasses.length);
    for (let index = 0; index < this.otherClasses.length; index++) {
      output.writeByte(index + 1);
      output.writeUTF(javaNameOf(this.otherClasses[index]));
    }
    output.writeInt(entries.length);
    for (const entry of entries) {
      this.writeField(output, entry.getKey());
      this.writeField(output, entry.getValue());
    }
  }

  readFields(input: DataInput): void {
    this.clear();
    const named: AnyClass[] = [];
    const others: AnyClass[] = [];
    for (let left = input.readByte(); left > 0; left--) {
      const id = input.readByte();
      named[id] = classByName(input.readUTF());
      others.push(named[id]);
    }
    this.otherClasses = others;
    try {
      if (++nesting > MAX_NESTING) throw new IOException(`MapWritables are nested more than ${MAX_NESTING} deep.`);
      for (let left = checkedLength(input.readInt()); left > 0; left--)
        this.put(readField(input, named) as K, readField(input, named) as V);
    } finally {
      nesting--;
    }
  }

  /** Whether `other` is a map with equal entries. */
  equals(other: unknown): boolean {
    if (!(other instanceof AbstractMapWritable) || other.size() !== this.size()) return false;
    return [...this].every(([key, value]) => other.containsKey(key) && same(value, other.get(key)));
  }

  /** Hadoop's hash of the entries. */
  hashCode(): number {
    return [...this].reduce((sum, [key, value]) => (sum + (hashOf(key) ^ hashOf(value))) | 0, 0);
  }

  /** Such as `{a=1, b=2}`. */
  toString(): string {
    return `{${this.entrySet().join(', ')}}`;
  }

  private writeField(output: DataOutput, field: Writable): void {
    output.writeByte(this.idOf(field));
    field.write(output);
  }

  private idOf(field: Writable): number {
    if (typeof field?.write !== 'function') throw new TypeError(`A MapWritable holds only Writables, not ${field}.`);
    const cls = field.constructor as Class;
    const id = fixedIdOf(cls) || this.otherClasses.indexOf(cls) + 1;
    if (id !== 0) return id;
    if (this.otherClasses.length === MAX_OTHER_CLASSES) {
      throw new IOException(`A MapWritable can hold ${MAX_OTHER_CLASSES} classes of your own at most.`);
    }
    // Registered, so that readFields in this thread finds it by name.
    classId(cls);
    return this.otherClasses.push(cls);
  }
}

/** The id of a class that has one of its own, or else 0. */
function fixedIdOf(cls: AnyClass): number {
  let id = fixedIds.get(cls);
  if (id === undefined) {
    const index = FIXED_NAMES.indexOf(javaNameOf(cls));
    id = index < 0 ? 0 : index - 127;
    fixedIds.set(cls, id);
  }
  return id;
}

function fixedClass(id: number): AnyClass | undefined {
  const index = id + 127;
  if (!(index >= 0 && index < FIXED_NAMES.length)) return undefined;
  fixedClasses[index] ??= classByName(FIXED_NAMES[index]);
  return fixedClasses[index];
}

function readField(input: DataInput, named: AnyClass[]): Writable {
  const id = input.readByte();
  const cls = (fixedClass(id) ?? named[id]) as Class<Writable> | undefined;
  if (!cls?.prototype.readFields) throw new IOException(`A MapWritable has no Writable class for the id ${id}.`);
  const field = new cls();
  field.readFields(input);
  return field;
}

export function same(a: Comparing, b: Writable): boolean {
  if (a.equals) return a.equals(b);
  const [first, second] = [serialize(a), serialize(b)];
  return a.constructor === b.constructor && compareBytes(first, 0, first.length, second, 0, second.length) === 0;
}
