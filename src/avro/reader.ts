import { MAX_BLOCK_BYTES } from '../codecs/codec.js';
import type { Configuration } from '../conf/index.js';
import type { Path } from '../fs/index.js';
import { compareBytes, indexOfBytes } from '../io/bytes/bytes.js';
import { checkedLength } from '../io/bytes/limits.js';
import { previewUtf8 } from '../io/bytes/utf8.js';
import type { BlockCodec } from '../records/block-codecs.js';
import { damaged, type FileRange, RecordFileReader, WHOLE_FILE } from '../records/record-file.js';
import { AvroInput, MAX_LONG_BYTES } from './binary.js';
import { avroCodec, CODEC_ENTRY, MAGIC, SCHEMA_ENTRY, SYNC_BYTES } from './container.js';
import { type Decode, decoderOf } from './decoder.js';
import { type AvroSchema, parseSchema } from './schema.js';

const SEARCH_BYTES = 32 << 10;

/** A block that claims more is believed only once the sync marker has been found at its end. */
const TRUSTED_BYTES = 16 << 20;

/** A block of records that take no bytes may have any count, so only a limit can tell a false one. */
const MAX_EMPTY_RECORDS = 1 << 24;

/** What to read of an Avro file. */
export interface ReaderOptions {
  /** The schema to read the records as, by Avro's rules of resolution. The default is the file's own. */
  schema?: AvroSchema;
  /** Only the blocks whose leading sync marker starts in this range. */
  range?: FileRange;
}

/**
 * Reads an Avro container file as plain values.
 *
 * @example
 * ```ts
 * for (const { name } of new AvroFile.Reader<{ name: string }>(conf, path)) console.log(name);
 * ```
 */
export class Reader<T = unknown> extends RecordFileReader<T> {
  private readonly metadata = new Map<string, Uint8Array>();
  private readonly block = new AvroInput();
  private readonly end: number;
  private sync!: Uint8Array;
  private codec!: BlockCodec;
  private decode!: Decode;
  private left = 0;

  /** Opens the file and reads its header. */
  constructor(conf: Configuration, path: Path, { schema, range = WHOLE_FILE }: ReaderOptions = {}) {
    super(conf, path, 'Avro');
    this.end = range.end;
    const wanted = schema === undefined ? undefined : parseSchema(schema);
    this.opening(() => {
      this.readHeader();
      this.codec = avroCodec(this.getMetaString(CODEC_ENTRY) ?? 'null');
      this.decode = decoderOf(parseSchema(this.getSchema()), wanted);
      if (range.start === 0) this.bytesRead = this.position;
      if (range.start > this.position - SYNC_BYTES) this.position = this.afterSync(range.start);
    });
  }

  /** The JSON text of the schema that the file was written with. */
  getSchema(): string {
    const text = this.getMetaString(SCHEMA_ENTRY);
    if (text === null) throw damaged('it has no schema');
    return text;
  }

  /** An entry of the file's metadata, or null. */
  getMeta(name: string): Uint8Array | null {
    return this.metadata.get(name) ?? null;
  }

  /** The same as text. */
  getMetaString(name: string): string | null {
    const bytes = this.getMeta(name);
    return bytes && previewUtf8(bytes);
  }

  next(): boolean {
    const block = this.block;
    try {
      while (this.left === 0) if (!this.nextBlock()) return false;
      this.record = this.decode(block) as T;
      if (--this.left === 0 ? block.position !== block.limit : block.position > block.limit)
        throw damaged("a block's records do not end where it does");
      return true;
    } catch (error) {
      throw this.failure(error);
    }
  }

  private readHeader(): void {
    if (this.length < MAGIC.length || !isSame(this.take(MAGIC.length), MAGIC)) throw this.otherKind();
    for (let count = this.readLong(); count !== 0; count = this.readLong()) {
      if (count < 0) this.readLong();
      if (Math.abs(count) > this.length) throw damaged(`its header claims ${count} entries`);
      for (let left = Math.abs(count); left > 0; left--)
        this.metadata.set(
          previewUtf8(this.take(checkedLength(this.readLong()))),
          this.take(checkedLength(this.readLong())),
        );
    }
    this.sync = this.take(SYNC_BYTES);
  }

  private nextBlock(): boolean {
    if (this.position >= this.length || this.position - SYNC_BYTES >= this.end) return false;
    this.offset = this.position;
    const [count, size] = [this.readLong(), this.readLong()];
    if (size < 0 || size > MAX_BLOCK_BYTES || this.position + size + SYNC_BYTES > this.length)
      throw damaged(
        `a block claims ${size} bytes and a sync marker, and ${this.length - this.position} bytes are left`,
      );
    if (size > TRUSTED_BYTES) this.expectSync(this.bytesAt(this.position + size, SYNC_BYTES));
    const packed = this.take(size + SYNC_BYTES);
    this.expectSync(packed.subarray(size));
    const plain = this.codec.decompress(packed.subarray(0, size));
    if (count < 0 || count > (plain.length || MAX_EMPTY_RECORDS) || (count === 0 && plain.length > 0))
      throw damaged(`a block of ${plain.length} bytes claims ${count} records`);
    // A Buffer among the arrays that the decoders see would slow them.
    this.block.view(new Uint8Array(plain.buffer, plain.byteOffset, plain.length), 0, plain.length);
    this.left = count;
    this.bytesRead += this.position - this.offset;
    return true;
  }

  private expectSync(found: Uint8Array): void {
    if (!isSame(found, this.sync)) throw damaged('no sync marker follows a block');
  }

  /** The position after the first sync marker that starts at `from` or later, if the range has one. */
  private afterSync(from: number): number {
    for (let start = from; start < Math.min(this.end, this.length); start += SEARCH_BYTES) {
      const bytes = this.bytesAt(start, Math.min(SEARCH_BYTES + SYNC_BYTES, this.length - start));
      const found = indexOfBytes(bytes, 0, bytes.length, this.sync);
      if (found >= 0) return start + found + SYNC_BYTES;
    }
    return this.length;
  }

  private take(count: number): Uint8Array {
    const bytes = this.bytesAt(this.position, count);
    this.position += count;
    return bytes;
  }

  private readLong(): number {
    const bytes = this.bytesAt(this.position, Math.min(MAX_LONG_BYTES, this.length - this.position));
    const value = this.block.view(bytes, 0, bytes.length).readLong();
    if (this.block.position > bytes.length) throw damaged('it ends in the middle of a number');
    this.position += this.block.position;
    return Number(value);
  }
}

function isSame(a: Uint8Array, b: Uint8Array): boolean {
  return compareBytes(a, 0, a.length, b, 0, b.length) === 0;
}
