import type { CompressionCodec } from '../../codecs/codec.js';
import type { Configuration } from '../../conf/configuration.js';
import type { FileSystem } from '../../fs/file-system.js';
import { Path } from '../../fs/path.js';
import { NO_BYTES } from '../../io/bytes/bytes.js';
import { type DataOutputStream, type Writable, WritableComparator } from '../../io/index.js';
import type { Class } from '../../java-base/classes.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import type { CompressionType } from '../header.js';
import { type WriterOption as DataOption, Writer as DataWriter } from '../writer.js';
import { DATA_FILE_NAME, INDEX_FILE_NAME, INDEX_INTERVAL, IndexWriter, type Key } from './key-index.js';

/** Part of a {@link Writer}'s settings. Its static methods make these, as do those of `SequenceFile.Writer`. */
export interface WriterOption extends Omit<DataOption, 'file' | 'stream'> {
  /** The order of the keys, in place of their class's own. */
  comparator?: WritableComparator<Key>;
  /** @internal Creates each of the two files. */
  create?: (file: Path) => DataOutputStream;
}

type Positional = [
  FileSystem,
  string,
  Class<Key> | WritableComparator<Key>,
  Class<Writable>,
  CompressionType?,
  CompressionCodec?,
];

/**
 * Writes a MapFile, whose keys must come in order. Equal keys are allowed.
 *
 * @example
 * ```ts
 * const { Writer } = MapFile;
 * const writer = new Writer(conf, folder, Writer.keyClass(Text), Writer.valueClass(IntWritable));
 * writer.append(new Text('fig'), new IntWritable(2));
 * writer.close();
 * ```
 */
export class Writer<K extends Key = Key, V extends Writable = Writable> {
  /** The option that names the keys' class. */
  static readonly keyClass: (keyClass: Class<Writable>) => WriterOption = DataWriter.keyClass;
  /** The option that names the values' class. */
  static readonly valueClass: (valueClass: Class<Writable>) => WriterOption = DataWriter.valueClass;
  /** The option that says what to compress, and how. */
  static readonly compression: (type: CompressionType, codec?: CompressionCodec | null) => WriterOption =
    DataWriter.compression;

  readonly #stream: DataOutputStream;
  readonly #data: DataWriter;
  readonly #index: IndexWriter<Key>;

  /** Starts a MapFile with these options, which name the values' class, and the keys' class or a comparator. */
  constructor(conf: Configuration, folder: Path, ...options: WriterOption[]);
  /** Starts a MapFile. Unless told otherwise, it compresses each value with DefaultCodec. */
  constructor(
    conf: Configuration,
    fileSystem: FileSystem,
    folder: string,
    keys: Class<K> | WritableComparator<K>,
    valueClass: Class<V>,
    compression?: CompressionType,
    codec?: CompressionCodec | null,
  );
  constructor(conf: Configuration, ...parameters: unknown[]) {
    const [folder, { comparator, create, ...options }] = settingsOf(parameters);
    const keyClass = (options.keyClass ?? comparator?.getKeyClass()) as Class<Key> | undefined;
    if (!keyClass || !options.valueClass)
      throw new IllegalArgumentException('A MapFile writer needs a value class, and a key class or a comparator.');
    if (!comparator && !keyClass.prototype.compareTo)
      throw new IllegalArgumentException(`The keys of a MapFile are sorted, but ${keyClass.name} has no compareTo.`);
    // A codec that cannot write must say so before an existing MapFile is replaced.
    options.codec?.compress(NO_BYTES);
    const open = create ?? ((file: Path): DataOutputStream => file.getFileSystem(conf).create(file));
    const order = comparator ?? WritableComparator.get(keyClass, conf);
    this.#stream = open(new Path(folder, DATA_FILE_NAME));
    this.#data = new DataWriter(conf, { ...options, keyClass, stream: this.#stream });
    this.#index = new IndexWriter(conf, open(new Path(folder, INDEX_FILE_NAME)), keyClass, order, folder);
  }

  /** The option that orders the keys, and names their class. */
  static comparator<T extends Key>(comparator: WritableComparator<T>): WriterOption {
    return { comparator: comparator as WritableComparator<Key> };
  }

  /** Sets how many records lie between the index's keys, for writers with this Configuration. */
  static setIndexInterval(conf: Configuration, interval: number): void {
    conf.setInt(INDEX_INTERVAL, interval);
  }

  /** Sets how many records lie between the index's keys from here on. */
  setIndexInterval(interval: number): void {
    this.#index.interval = interval;
  }

  /** How many records lie between the index's keys. */
  getIndexInterval(): number {
    return this.#index.interval;
  }

  /** Adds a record, whose key must not be less than the one before. */
  append(key: K, value: V): void {
    const position = this.#data.getLength();
    this.#index.check(key);
    this.#data.append(key, value);
    this.#index.add(key, position);
  }

  /** Finishes both files. Closing twice is harmless. */
  close(): void {
    try {
      this.#data.close();
    } finally {
      this.#stream.close();
      this.#index.close();
    }
  }
}

/** The settings that either of Hadoop's two parameter lists gives. */
function settingsOf(parameters: unknown[]): [Path, WriterOption] {
  const [first, ...options] = parameters;
  if (first instanceof Path) return [first, Object.assign({}, ...options)];
  const [fileSystem, folder, keys, valueClass, compression, codec] = parameters as Positional;
  const order = keys instanceof WritableComparator ? { comparator: keys } : { keyClass: keys };
  return [fileSystem.makeQualified(new Path(folder)), { ...order, valueClass, compression, codec }];
}
