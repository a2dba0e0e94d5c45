import type { CompressionCodec } from '../codecs/codec.js';
import type { Configuration } from '../conf/configuration.js';
import type { Path } from '../fs/path.js';
import type { FSDataInputStream } from '../fs/streams.js';
import { compareBytes, indexOfBytes } from '../io/bytes/bytes.js';
import { checkedLength } from '../io/bytes/limits.js';
import { newConfigured } from '../io/configured.js';
import { DataInput, type Writable } from '../io/index.js';
import { fillFrom } from '../io/streams/streams.js';
import { type Class, classByName, javaNameOf } from '../java-base/classes.js';
import { ClassNotFoundException, IOException, messageOf } from '../java-base/errors.js';
import { type Header, readHeader, SYNC_BYTES, SYNC_ESCAPE } from './header.js';

const SEARCH_BYTES = 32 << 10;

/** The records of a block that have not been read. */
interface Block {
  left: number;
  keyLengths: DataInput;
  keys: DataInput;
  valueLengths: DataInput;
  values: DataInput;
}

/** Finds the records of a SequenceFile. Each length is checked against the file before anything is allocated. */
export class SequenceScanner {
  readonly header: Header;
  readonly codec: CompressionCodec | undefined;
  /** The bytes of the record found last, which never change. */
  readonly key: DataInput = new DataInput();
  readonly value: DataInput = new DataInput();
  /** Where that record, or its block, starts. */
  offset = 0;
  /** Whether a sync mark came before it. */
  syncSeen = false;
  /** Scanning ends at the first sync mark at or after this position. */
  stopAt: number = Number.POSITIVE_INFINITY;
  readonly headerEnd: number;
  private readonly input: FSDataInputStream;
  private readonly length: number;
  private block: Block | undefined;

  constructor(
    readonly path: Path,
    conf: Configuration,
  ) {
    const fileSystem = path.getFileSystem(conf);
    this.length = fileSystem.withReadableLength(fileSystem.getFileStatus(path)).getLen();
    this.input = fileSystem.open(path);
    try {
      if (this.length === 0) throw new IOException('It is empty.');
      this.header = readHeader(this.input);
      const { codecName } = this.header;
      this.codec = codecName === undefined ? undefined : newConfigured(classByName<CompressionCodec>(codecName), conf);
    } catch (cause) {
      this.input.close();
      const problem =
        cause instanceof ClassNotFoundException ? 'needs a codec that is missing' : 'is not a SequenceFile';
      throw new IOException(`${path} ${problem}. ${messageOf(cause)}`, { cause });
    }
    this.headerEnd = this.position;
  }

  /** Where the next record or block starts. */
  get position(): number {
    return this.input.getPos();
  }

  /** The class that the header names for the keys or the values. */
  classOf(part: 'key' | 'value'): Class<Writable> {
    const name = this.header[`${part}ClassName`];
    let cls: Class<Writable>;
    try {
      cls = classByName(name);
    } catch (cause) {
      throw new ClassNotFoundException(
        `The ${part}s of ${this.path} are of the class ${name}. The job's module, which dualmr cat takes as --job, ` +
          `must export exactly one Writable with static javaName = ${JSON.stringify(name)}.`,
        { cause },
      );
    }
    if (typeof cls.prototype.readFields === 'function') return cls;
    throw new IOException(`The ${part}s of ${this.path} are of the class ${name}, which is not a Writable.`);
  }

  /** Finds the next record, or returns false at the end. */
  scan(): boolean {
    try {
      return this.header.compression === 'BLOCK' ? this.scanBlock() : this.scanRecord();
    } catch (cause) {
      throw this.failure('is damaged or cut short', cause);
    }
  }

  /** Fills a Writable from {@link key} or {@link value}, all of which it must read. */
  read<T extends Writable>(part: DataInput, target: T): T {
    const start = part.position;
    try {
      target.readFields(part);
      const unread = part.limit - part.position;
      if (unread > 0) throw new IOException(`It left ${unread} bytes unread. Does readFields mirror write?`);
    } catch (cause) {
      throw this.failure(`holds no valid ${target.constructor.name}`, cause);
    }
    part.position = start;
    return target;
  }

  /** Fills a caller's Writable with the key or value found last, or from other bytes of that kind. */
  fill<T extends Writable>(part: 'key' | 'value', target: T, bytes: DataInput = this[part]): T {
    this.checkClass(part, target);
    return this.read(bytes, target);
  }

  checkClass(part: 'key' | 'value', object: Writable): void {
    const given = javaNameOf(object.constructor as Class);
    const held = part === 'key' ? this.header.keyClassName : this.header.valueClassName;
    if (given !== held)
      throw new IOException(`wrong ${part} class: ${given} is not ${held}, which ${this.path} holds.`);
  }

  /** Moves to where a record or block starts. */
  seek(position: number): void {
    this.input.seek(position);
    this.block = undefined;
  }

  /** Moves to the first sync mark at or after a position, the header's included, or else to the end. */
  sync(position: number): void {
    this.seek(position <= this.headerEnd ? this.headerEnd : this.findSync(position));
  }

  close(): void {
    this.input.close();
  }

  private findSync(position: number): number {
    const mark = Uint8Array.of(0xff, 0xff, 0xff, 0xff, ...this.header.sync);
    const window = new Uint8Array(SEARCH_BYTES + mark.length);
    for (let from = position; from < this.length; from += SEARCH_BYTES) {
      this.input.seek(from);
      const found = indexOfBytes(window, 0, fillFrom(this.input, window, 0), mark);
      if (found >= 0) return from + found;
    }
    return this.length;
  }

  private scanRecord(): boolean {
    const { input, codec } = this;
    let length: number;
    this.syncSeen = false;
    for (;;) {
      this.offset = input.getPos();
      if (this.offset >= this.length) return false;
      length = input.readInt();
      if (length !== SYNC_ESCAPE) break;
      if (!this.passSync()) return false;
    }
    const keyLength = input.readInt();
    if (keyLength < 0 || keyLength > length)
      throw new IOException(`A record of ${length} bytes has a key of ${keyLength}.`);
    const start = this.take(length);
    this.key.view(input.bytes, start, start + keyLength);
    if (codec) viewAll(this.value, codec.decompress(input.bytes.subarray(start + keyLength, start + length)));
    else this.value.view(input.bytes, start + keyLength, start + length);
    return true;
  }

  private scanBlock(): boolean {
    this.syncSeen = false;
    while (!this.block || this.block.left === 0) {
      if (this.block && [this.block.keys, this.block.values].some((part) => part.position < part.limit)) {
        throw new IOException('A block holds more than its records.');
      }
      this.offset = this.position;
      if (this.offset >= this.length) return false;
      if (this.input.readInt() !== SYNC_ESCAPE) throw new IOException('A block does not start with a sync mark.');
      if (!this.passSync()) return false;
      const left = this.input.readVInt();
      const [keyLengths, keys, valueLengths, values] = [0, 1, 2, 3].map(() => this.readBuffer());
      this.block = { left, keyLengths, keys, valueLengths, values };
    }
    const block = this.block;
    block.left--;
    viewNext(this.key, block.keys, block.keyLengths.readVInt());
    viewNext(this.value, block.values, block.valueLengths.readVInt());
    return true;
  }

  /** Checks the rest of a sync mark. If scanning ends there, it stays before the mark and returns false. */
  private passSync(): boolean {
    const at = this.take(SYNC_BYTES);
    if (compareBytes(this.input.bytes, at, SYNC_BYTES, this.header.sync, 0, SYNC_BYTES) !== 0) {
      throw new IOException("A sync mark differs from the header's.");
    }
    this.syncSeen = true;
    if (this.offset < this.stopAt) return true;
    this.seek(this.offset);
    return false;
  }

  private readBuffer(): DataInput {
    const length = this.input.readVInt();
    const start = this.take(length);
    const packed = this.input.bytes.subarray(start, start + length);
    return viewAll(new DataInput(), (this.codec as CompressionCodec).decompress(packed));
  }

  private take(length: number): number {
    const left = this.length - this.position;
    if (length < 0 || length > left) throw new IOException(`It announces ${length} bytes where ${left} are left.`);
    return this.input.take(checkedLength(length));
  }

  private failure(problem: string, cause: unknown): IOException {
    return new IOException(`The SequenceFile ${this.path} ${problem} at byte ${this.offset}. ${messageOf(cause)}`, {
      cause,
    });
  }
}

function viewAll(input: DataInput, bytes: Uint8Array): DataInput {
  return input.view(bytes, 0, bytes.length);
}

function viewNext(input: DataInput, source: DataInput, length: number): void {
  const start = source.take(checkedLength(length));
  input.view(source.bytes, start, start + length);
}
