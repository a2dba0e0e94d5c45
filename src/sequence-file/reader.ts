import type { CompressionCodec } from '../codecs/codec.js';
import type { Configuration } from '../conf/configuration.js';
import type { FileSystem } from '../fs/file-system.js';
import type { Path } from '../fs/path.js';
import { newConfigured } from '../io/configured.js';
import type { Writable } from '../io/index.js';
import type { Class } from '../java-base/classes.js';
import type { CompressionType, Metadata } from './header.js';
import { SequenceScanner } from './scanner.js';

/** What {@link Reader.file} returns. */
export interface ReaderOption {
  /** The file to read. */
  file: Path;
}

/**
 * Reads a SequenceFile, into objects that you supply or with `for…of`.
 *
 * @example
 * ```ts
 * const reader = new SequenceFile.Reader(conf, SequenceFile.Reader.file(path));
 * for (const [key, value] of reader) console.log(`${key} ${value}`);
 * reader.close();
 * ```
 */
export class Reader<K extends Writable = Writable, V extends Writable = Writable> implements Iterable<[K, V]> {
  readonly #scanner: SequenceScanner;
  readonly #conf: Configuration;

  /** Opens the file that the option names. */
  constructor(conf: Configuration, option: ReaderOption);
  /** Opens a file. */
  constructor(fileSystem: FileSystem, file: Path, conf: Configuration);
  constructor(first: Configuration | FileSystem, second: ReaderOption | Path, conf?: Configuration) {
    const file = conf ? (first as FileSystem).makeQualified(second as Path) : (second as ReaderOption).file;
    this.#conf = conf ?? (first as Configuration);
    this.#scanner = new SequenceScanner(file, this.#conf);
  }

  /** The option that names the file. */
  static file(file: Path): ReaderOption {
    return { file };
  }

  /** Fills `key`, and `value` if it is given, with the next record. Returns false at the end. */
  next(key: K, value?: V): boolean {
    if (!this.#scanner.scan()) return false;
    this.#scanner.fill('key', key);
    if (value) this.#scanner.fill('value', value);
    return true;
  }

  /** Fills `value` with that of the record at hand, and returns it. */
  getCurrentValue(value: V): V {
    return this.#scanner.fill('value', value);
  }

  /** The remaining records, each in new objects. */
  *[Symbol.iterator](): Iterator<[K, V]> {
    const [keyClass, valueClass] = [this.getKeyClass(), this.getValueClass()];
    for (;;) {
      const record: [K, V] = [newConfigured(keyClass, this.#conf), newConfigured(valueClass, this.#conf)];
      if (!this.next(...record)) return;
      yield record;
    }
  }

  /** The name that the header gives for the keys' class. */
  getKeyClassName(): string {
    return this.#scanner.header.keyClassName;
  }

  /** The name that the header gives for the values' class. */
  getValueClassName(): string {
    return this.#scanner.header.valueClassName;
  }

  /** The keys' class. */
  getKeyClass(): Class<K> {
    return this.#scanner.classOf('key') as Class<K>;
  }

  /** The values' class. */
  getValueClass(): Class<V> {
    return this.#scanner.classOf('value') as Class<V>;
  }

  /** What is compressed. */
  getCompressionType(): CompressionType {
    return this.#scanner.header.compression;
  }

  /** Whether values or blocks are compressed. */
  isCompressed(): boolean {
    return this.getCompressionType() !== 'NONE';
  }

  /** Whether blocks are compressed. */
  isBlockCompressed(): boolean {
    return this.getCompressionType() === 'BLOCK';
  }

  /** The codec, or null. */
  getCompressionCodec(): CompressionCodec | null {
    return this.#scanner.codec ?? null;
  }

  /** The header's names and values. */
  getMetadata(): Metadata {
    return this.#scanner.header.metadata;
  }

  /** Where the next record or block starts. */
  getPosition(): number {
    return this.#scanner.position;
  }

  /** Moves to a position that {@link getPosition} or the writer's `getLength` gave. */
  seek(position: number): void {
    this.#scanner.seek(position);
  }

  /** Moves to the first sync mark at or after any position, or else to the end. */
  sync(position: number): void {
    this.#scanner.sync(position);
  }

  /** Whether the last call of {@link next} passed a sync mark. */
  syncSeen(): boolean {
    return this.#scanner.syncSeen;
  }

  /** Closes the file. */
  close(): void {
    this.#scanner.close();
  }
}
