import type { CompressionCodec } from '../codecs/codec.js';
import { DefaultCodec } from '../codecs/zlib.js';
import type { Configuration } from '../conf/configuration.js';
import type { FileSystem } from '../fs/file-system.js';
import type { Path } from '../fs/path.js';
import { NO_BYTES } from '../io/bytes/bytes.js';
import { checkedLength } from '../io/bytes/limits.js';
import { DataOutputBuffer, type DataOutputStream, type Writable } from '../io/index.js';
import { type Class, classId, javaNameOf } from '../java-base/classes.js';
import { IllegalArgumentException, IOException } from '../java-base/errors.js';
import { CompressionType, Metadata, SYNC_BYTES, SYNC_ESCAPE, SYNC_INTERVAL, writeHeader } from './header.js';

/** Part of a {@link Writer}'s settings. The Writer's static methods make these. */
export interface WriterOption {
  /** The file to create or replace. */
  file?: Path;
  /** A stream to write instead of a file. The writer leaves it open. */
  stream?: DataOutputStream;
  /** The keys' class. */
  keyClass?: Class<Writable>;
  /** The values' class. */
  valueClass?: Class<Writable>;
  /** What to compress; by default `io.seqfile.compression.type`, or else `RECORD`. */
  compression?: CompressionType;
  /** The codec, by default DefaultCodec. */
  codec?: CompressionCodec | null;
  /** Names and values for the header. */
  metadata?: Metadata;
  /** The bytes between sync marks. */
  syncInterval?: number;
}

/** The compression type that a property names. */
export function compressionTypeOf(conf: Configuration, property: string): CompressionType {
  const type = conf.getTrimmed(property, 'RECORD');
  if (Object.hasOwn(CompressionType, type)) return type as CompressionType;
  throw new IllegalArgumentException(`${property} must be NONE, RECORD or BLOCK, not ${JSON.stringify(type)}.`);
}

/** Writes a SequenceFile. `SequenceFile.createWriter` makes one. */
export class Writer<K extends Writable = Writable, V extends Writable = Writable> {
  readonly #output: DataOutputStream;
  readonly #ownsOutput: boolean;
  readonly #keyClass: Class<K>;
  readonly #valueClass: Class<V>;
  readonly #codec: CompressionCodec | null;
  readonly #syncInterval: number;
  readonly #sync = crypto.getRandomValues(new Uint8Array(SYNC_BYTES));
  /** The record at hand. It is serialized apart, so that a `write` which throws leaves the file whole. */
  readonly #record = new DataOutputBuffer();
  readonly #block: PendingBlock | undefined;
  #lastSync = 0;
  #closed = false;

  /** Starts a file with these options. */
  constructor(conf: Configuration, ...options: WriterOption[]);
  /** Starts a file with no compression. */
  constructor(fileSystem: FileSystem, conf: Configuration, file: Path, keyClass: Class<K>, valueClass: Class<V>);
  constructor(...parameters: unknown[]) {
    const [conf, options] = settingsOf(parameters, 'NONE');
    const { file, stream, keyClass, valueClass, metadata = new Metadata() } = options;
    const compression = options.compression ?? compressionTypeOf(conf, 'io.seqfile.compression.type');
    if (!keyClass || !valueClass || !file === !stream) {
      throw new IllegalArgumentException(
        'A SequenceFile writer needs a key class, a value class, and a file or a stream.',
      );
    }
    this.#keyClass = keyClass as Class<K>;
    this.#valueClass = valueClass as Class<V>;
    this.#codec = compression === 'NONE' ? null : (options.codec ?? new DefaultCodec());
    // A codec that cannot write must say so before an existing file is replaced.
    this.#codec?.compress(NO_BYTES);
    this.#syncInterval = options.syncInterval ?? SYNC_INTERVAL;
    if (compression === 'BLOCK')
      this.#block = new PendingBlock(conf.getInt('io.seqfile.compress.blocksize', 1_000_000));
    this.#ownsOutput = !stream;
    this.#output = stream ?? (file as Path).getFileSystem(conf).create(file as Path);
    writeHeader(this.#output, {
      keyClassName: headerName(keyClass),
      valueClassName: headerName(valueClass),
      compression,
      codecName: this.#codec ? headerName(this.#codec.constructor as Class) : undefined,
      metadata,
      sync: this.#sync,
    });
  }

  /** The option that names the file. */
  static file(file: Path): WriterOption {
    return { file };
  }

  /** The option that gives a stream to write instead of a file. */
  static stream(stream: DataOutputStream): WriterOption {
    return { stream };
  }

  /** The option that names the keys' class. */
  static keyClass(keyClass: Class<Writable>): WriterOption {
    return { keyClass };
  }

  /** The option that names the values' class. */
  static valueClass(valueClass: Class<Writable>): WriterOption {
    return { valueClass };
  }

  /** The option that says what to compress, and how. */
  static compression(compression: CompressionType, codec?: CompressionCodec | null): WriterOption {
    return { compression, codec };
  }

  /** The option that puts names and values into the header. */
  static metadata(metadata: Metadata): WriterOption {
    return { metadata };
  }

  /** The option that sets the bytes between sync marks. */
  static syncInterval(syncInterval: number): WriterOption {
    return { syncInterval };
  }

  /** Adds a record, which must be of exactly the file's classes. */
  append(key: K, value: V): void {
    if (key?.constructor !== this.#keyClass) throw wrongClass('key', key, this.#keyClass);
    if (value?.constructor !== this.#valueClass) throw wrongClass('value', value, this.#valueClass);
    const record = this.#record.reset();
    key.write(record);
    const keyLength = record.position;
    value.write(record);
    this.#add(record, keyLength);
  }

  /** Adds a record that is already serialized, and not compressed. */
  appendRaw(key: Uint8Array, value: Uint8Array): void {
    const record = this.#record.reset();
    record.write(key);
    record.write(value);
    this.#add(record, key.length);
  }

  /** Writes a sync mark, at which a split can start. Under block compression, it ends the block. */
  sync(): void {
    const output = this.#output;
    if (this.#block ? this.#block.records === 0 : this.#lastSync === output.getPos()) return;
    output.writeInt(SYNC_ESCAPE);
    output.write(this.#sync);
    this.#lastSync = output.getPos();
    this.#block?.moveTo(output, this.#codec as CompressionCodec);
  }

  /** The bytes written so far: a position that a reader can seek to. */
  getLength(): number {
    return this.#output.getPos();
  }

  /** The keys' class. */
  getKeyClass(): Class<K> {
    return this.#keyClass;
  }

  /** The values' class. */
  getValueClass(): Class<V> {
    return this.#valueClass;
  }

  /** The codec, or null. */
  getCompressionCodec(): CompressionCodec | null {
    return this.#codec;
  }

  /** Finishes the file. Closing twice is harmless. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    try {
      if (this.#block) this.sync();
    } finally {
      if (this.#ownsOutput) this.#output.close();
      else this.#output.flush();
    }
  }

  #add(record: DataOutputBuffer, keyLength: number): void {
    if (this.#closed) throw new IOException('The SequenceFile is closed.');
    checkedLength(record.position);
    if (!this.#block) this.#writeRecord(record, keyLength);
    else if (this.#block.add(record, keyLength)) this.sync();
  }

  #writeRecord(record: DataOutputBuffer, keyLength: number): void {
    const output = this.#output;
    if (this.#codec) {
      const packed = this.#codec.compress(record.bytes.subarray(keyLength, record.position));
      record.position = keyLength;
      record.write(packed);
    }
    if (output.getPos() >= this.#lastSync + this.#syncInterval) this.sync();
    output.writeInt(record.position);
    output.writeInt(keyLength);
    output.writeRange(record.bytes, 0, record.position);
  }
}

/** The records that wait to be compressed together. */
class PendingBlock {
  records = 0;
  private readonly keyLengths = new DataOutputBuffer();
  private readonly keys = new DataOutputBuffer();
  private readonly valueLengths = new DataOutputBuffer();
  private readonly values = new DataOutputBuffer();

  constructor(private readonly fullAt: number) {}

  /** Adds a record, and returns whether the block is full. */
  add(record: DataOutputBuffer, keyLength: number): boolean {
    this.keyLengths.writeVInt(keyLength);
    this.keys.writeRange(record.bytes, 0, keyLength);
    this.valueLengths.writeVInt(record.position - keyLength);
    this.values.writeRange(record.bytes, keyLength, record.position);
    this.records++;
    return this.keys.position + this.values.position >= this.fullAt;
  }

  moveTo(output: DataOutputStream, codec: CompressionCodec): void {
    output.writeVInt(this.records);
    for (const buffer of [this.keyLengths, this.keys, this.valueLengths, this.values]) {
      const packed = codec.compress(buffer.getData());
      output.writeVInt(packed.length);
      output.write(packed);
      buffer.reset();
    }
    this.records = 0;
  }
}

/**
 * Starts a SequenceFile.
 *
 * @example
 * ```ts
 * const { Writer } = SequenceFile;
 * const writer = SequenceFile.createWriter(conf, Writer.file(path), Writer.keyClass(Text), Writer.valueClass(Text));
 * writer.append(new Text('key'), new Text('value'));
 * writer.close();
 * ```
 */
export function createWriter<K extends Writable = Writable, V extends Writable = Writable>(
  conf: Configuration,
  ...options: WriterOption[]
): Writer<K, V>;
/** Starts a SequenceFile. Unless told otherwise, it compresses each value with DefaultCodec. */
export function createWriter<K extends Writable, V extends Writable>(
  fileSystem: FileSystem,
  conf: Configuration,
  file: Path,
  keyClass: Class<K>,
  valueClass: Class<V>,
  compression?: CompressionType,
  codec?: CompressionCodec | null,
): Writer<K, V>;
export function createWriter(...parameters: unknown[]): Writer {
  return new Writer(...settingsOf(parameters, undefined));
}

type Positional = [
  FileSystem,
  Configuration,
  Path,
  Class<Writable>,
  Class<Writable>,
  CompressionType?,
  CompressionCodec?,
];

/** The settings that either of Hadoop's two parameter lists gives. */
function settingsOf(parameters: unknown[], positionalType: CompressionType | undefined): [Configuration, WriterOption] {
  const [first, ...options] = parameters as [Configuration | FileSystem, ...WriterOption[]];
  if (!('makeQualified' in first)) return [first, Object.assign({}, ...options)];
  const [fileSystem, conf, file, keyClass, valueClass, compression = positionalType, codec] = parameters as Positional;
  return [conf, { file: fileSystem.makeQualified(file), keyClass, valueClass, compression, codec }];
}

/** A class's name in the header. It is registered too, so that a reader in this thread finds it by that name. */
function headerName(cls: Class): string {
  classId(cls);
  return javaNameOf(cls);
}

function wrongClass(part: 'key' | 'value', given: Writable | null, expected: Class): IOException {
  const name = given ? javaNameOf(given.constructor as Class) : given;
  const cure = given
    ? `In a job, call setOutput${part === 'key' ? 'Key' : 'Value'}Class(${given.constructor.name}).`
    : 'To write none, use NullWritable.';
  return new IOException(`wrong ${part} class: ${name} is not ${javaNameOf(expected)}\n${cure}`);
}
