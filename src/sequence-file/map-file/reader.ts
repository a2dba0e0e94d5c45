import type { Configuration } from '../../conf/configuration.js';
import type { FileSystem } from '../../fs/file-system.js';
import { Path } from '../../fs/path.js';
import { newConfigured } from '../../io/configured.js';
import { DataInput, type Writable, WritableComparator } from '../../io/index.js';
import type { Class } from '../../java-base/classes.js';
import { FileNotFoundException, IOException } from '../../java-base/errors.js';
import { SequenceScanner } from '../scanner.js';
import { DATA_FILE_NAME, INDEX_FILE_NAME, type Key, KeyIndex } from './key-index.js';

/** What {@link Reader.comparator} returns. */
export interface ReaderOption {
  /** The order that the file was written in, if that is not its keys' own. */
  comparator?: WritableComparator<Key>;
}

/** A record whose key has been read. */
interface Entry<K> {
  key: K;
  keyBytes: DataInput;
  valueBytes: DataInput;
}

/**
 * Looks keys up in a MapFile, or reads its records in order. The first lookup loads the index into memory. Of equal
 * keys, a lookup finds the first, and {@link next} gives the others.
 *
 * @example
 * ```ts
 * const reader = new MapFile.Reader<Text, IntWritable>(folder, conf);
 * const count = reader.get(new Text('fig'), new IntWritable())?.get();
 * reader.close();
 * ```
 */
export class Reader<K extends Key = Key, V extends Writable = Writable> implements Iterable<[K, V]> {
  /** @internal */ readonly folder: Path;
  readonly #conf: Configuration;
  readonly #data: SequenceScanner;
  readonly #keyClass: Class<K>;
  readonly #order: WritableComparator<K>;
  #loaded: KeyIndex<K> | undefined;
  /** The record that was read last, and the one after it if a lookup went one too far. */
  #current: Entry<K> | undefined;
  #ahead: Entry<K> | undefined;

  /** Opens the MapFile in a folder. */
  constructor(folder: Path, conf: Configuration, option?: ReaderOption);
  /** Opens the MapFile in a folder. */
  constructor(fileSystem: FileSystem, folder: string, conf: Configuration);
  constructor(first: Path | FileSystem, second: Configuration | string, third?: ReaderOption | Configuration) {
    const byPath = first instanceof Path;
    const folder = byPath ? first : first.makeQualified(new Path(second as string));
    const conf = (byPath ? second : third) as Configuration;
    const { comparator } = ((byPath && third) || {}) as ReaderOption;
    for (const name of [DATA_FILE_NAME, INDEX_FILE_NAME]) {
      if (folder.getFileSystem(conf).isFile(new Path(folder, name))) continue;
      const cure = name === INDEX_FILE_NAME ? ' MapFile.fix makes one.' : '';
      throw new FileNotFoundException(`${folder} is not a MapFile: it has no file named ${name}.${cure}`);
    }
    this.folder = folder;
    this.#conf = conf;
    this.#data = new SequenceScanner(new Path(folder, DATA_FILE_NAME), conf);
    try {
      this.#keyClass = this.#data.classOf('key') as Class<K>;
    } catch (error) {
      this.#data.close();
      throw error;
    }
    this.#order = (comparator as WritableComparator<K> | undefined) ?? WritableComparator.get(this.#keyClass, conf);
  }

  /** The option that gives the order of the keys. */
  static comparator<T extends Key>(comparator: WritableComparator<T>): ReaderOption {
    return { comparator: comparator as WritableComparator<Key> };
  }

  /** The keys' class. */
  getKeyClass(): Class<K> {
    return this.#keyClass;
  }

  /** The values' class. */
  getValueClass(): Class<V> {
    return this.#data.classOf('value') as Class<V>;
  }

  /** Fills `value` with that of a key and returns it, or returns null if the file lacks the key. */
  get(key: K, value: V): V | null {
    return this.seek(key) ? this.#fillValue(value) : null;
  }

  /** Reads up to the first record whose key is not less than `key`, and returns whether it is equal. */
  seek(key: K): boolean {
    this.#moveBefore(key);
    const found = this.#step();
    return found !== undefined && this.#order.compare(found.key, key) === 0;
  }

  /** Like {@link get}, but settles for the next key, or for the previous one. Returns the key found, or null. */
  getClosest(key: K, value: V, before: boolean = false): K | null {
    this.#moveBefore(key);
    const settled = before && !(this.#ahead && this.#order.compare(this.#ahead.key, key) === 0);
    const found = settled ? this.#current : this.#step();
    if (!found) return null;
    this.#fillValue(value);
    return this.#data.read(found.keyBytes, newConfigured(this.#keyClass, this.#conf));
  }

  /** Fills `key` and `value` with the record after the one that was read or found last. Returns false at the end. */
  next(key: K, value: V): boolean {
    const found = this.#step();
    if (!found) return false;
    this.#data.fill('key', key, found.keyBytes);
    this.#fillValue(value);
    return true;
  }

  /** The remaining records, each in new objects. */
  *[Symbol.iterator](): Iterator<[K, V]> {
    const valueClass = this.getValueClass();
    for (;;) {
      const record: [K, V] = [newConfigured(this.#keyClass, this.#conf), newConfigured(valueClass, this.#conf)];
      if (!this.next(...record)) return;
      yield record;
    }
  }

  /** Moves back to the start. */
  reset(): void {
    this.#jump(this.#data.headerEnd);
  }

  /** A key near the middle, or null if the file is empty. */
  midKey(): K | null {
    const { keys } = this.#index;
    return keys[(keys.length - 1) >> 1] ?? null;
  }

  /** Fills `key` with the last key, if there is one. The reader stays where it is. */
  finalKey(key: K): void {
    const tail = new SequenceScanner(this.#data.path, this.#conf);
    try {
      tail.seek(this.#index.positions.at(-1) ?? tail.headerEnd);
      while (tail.scan()) tail.fill('key', key);
    } finally {
      tail.close();
    }
  }

  /** Closes the file. */
  close(): void {
    this.#data.close();
  }

  get #index(): KeyIndex<K> {
    this.#loaded ??= new KeyIndex(new Path(this.folder, INDEX_FILE_NAME), this.#conf, this.#keyClass, this.#order);
    return this.#loaded;
  }

  /** Makes the last record that is less than `key` the current one, and reads the one after it ahead. */
  #moveBefore(key: K): void {
    this.#data.checkClass('key', key);
    const order = this.#order;
    const { keys, positions } = this.#index;
    const entry = this.#index.entryBefore(key);
    const current = this.#current?.key;
    // Lookups in rising order go on from the last, and so unpack each block once.
    const isNear =
      current && order.compare(current, key) < 0 && (entry < 0 || order.compare(keys[entry], current) <= 0);
    if (!isNear) this.#jump(entry < 0 ? this.#data.headerEnd : positions[entry]);
    this.#ahead ??= this.#read();
    // An indexed key lies at its position, or further on in the block that starts there.
    const first = this.#ahead?.key;
    if (!isNear && entry >= 0 && !(first && order.compare(first, keys[entry]) <= 0)) throw this.#mismatch(keys[entry]);
    while (this.#ahead && order.compare(this.#ahead.key, key) < 0) {
      this.#current = this.#ahead;
      this.#ahead = this.#read();
    }
    const last = keys.at(-1);
    if (!this.#ahead && last && !(this.#current && order.compare(last, this.#current.key) <= 0))
      throw this.#mismatch(last);
  }

  #jump(position: number): void {
    this.#data.seek(position);
    this.#current = undefined;
    this.#ahead = undefined;
  }

  #step(): Entry<K> | undefined {
    const next = this.#ahead ?? this.#read();
    this.#ahead = undefined;
    this.#current = next ?? this.#current;
    return next;
  }

  #read(): Entry<K> | undefined {
    const data = this.#data;
    if (!data.scan()) return undefined;
    const key = data.read(data.key, newConfigured(this.#keyClass, this.#conf));
    return { key, keyBytes: viewOf(data.key), valueBytes: viewOf(data.value) };
  }

  #fillValue(value: V): V {
    return this.#data.fill('value', value, (this.#current as Entry<K>).valueBytes);
  }

  #mismatch(key: K): IOException {
    return new IOException(
      `The MapFile ${this.folder} lacks the key ${key} where its index has it. Its data is cut short, or the index is another file's.`,
    );
  }
}

function viewOf({ bytes, position, limit }: DataInput): DataInput {
  return new DataInput().view(bytes, position, limit);
}
