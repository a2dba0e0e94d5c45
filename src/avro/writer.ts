import { DataOutputBuffer } from '../io/bytes/data-output.js';
import { checkedLength } from '../io/bytes/limits.js';
import { encodeUtf8 } from '../io/bytes/utf8.js';
import type { OutputStream } from '../io/index.js';
import { IllegalArgumentException, IOException } from '../java-base/errors.js';
import type { BlockCodec } from '../records/block-codecs.js';
import { writeBytes, writeInt, writeString } from './binary.js';
import { avroCodec, CODEC_ENTRY, MAGIC, SCHEMA_ENTRY, SYNC_BYTES } from './container.js';
import { type Encode, encoderOf, encodeWhole } from './encoder.js';
import { type AvroSchema, parseSchema, schemaText } from './schema.js';

const SYNC_INTERVAL = 64_000;

/** Ends a block of records that take no bytes. */
const MAX_BLOCK_RECORDS = 1 << 20;

/** How to write an Avro file. */
export interface WriterOptions {
  /** The schema of the records. */
  schema: AvroSchema;
  /** `null` (the default), `deflate`, `snappy`, `zstandard` or `bzip2`. */
  codec?: string;
  /** The level of `deflate` or `zstandard`. */
  level?: number;
  /** The plain bytes at which a block ends, by default 64,000. */
  syncInterval?: number;
  /** More entries for the header. */
  metadata?: Readonly<Record<string, string | Uint8Array>>;
}

/** Writes plain values as an Avro container file. */
export class Writer<T = unknown> {
  private readonly block = new DataOutputBuffer();
  private readonly framing = new DataOutputBuffer();
  private readonly sync = crypto.getRandomValues(new Uint8Array(SYNC_BYTES));
  private readonly encode: Encode;
  private readonly codec: BlockCodec;
  private readonly syncInterval: number;
  private count = 0;
  private closed = false;

  /** Starts a file in `output`, such as what `FileSystem.create` returns. */
  constructor(
    private readonly output: OutputStream,
    { schema, codec = 'null', level, syncInterval = SYNC_INTERVAL, metadata = {} }: WriterOptions,
  ) {
    const reserved = Object.keys(metadata).find((name) => name.startsWith('avro.'));
    if (reserved) throw new IllegalArgumentException(`The name ${reserved} is Avro's own, and cannot be set.`);
    this.encode = encoderOf(parseSchema(schema));
    this.codec = avroCodec(codec, level);
    this.syncInterval = Math.min(syncInterval, 128 << 20);
    const entries = Object.entries({ [SCHEMA_ENTRY]: schemaText(schema), [CODEC_ENTRY]: codec, ...metadata });
    const header = this.framing;
    header.write(MAGIC);
    writeInt(entries.length, header);
    for (const [name, value] of entries) {
      writeString(name, header);
      writeBytes(typeof value === 'string' ? encodeUtf8(value) : value, header);
    }
    header.writeByte(0);
    this.pass(header.getData(), this.sync);
  }

  /** Adds a record. One that does not fit the schema is an error, and leaves the file as it was. */
  append(record: T): void {
    if (this.closed) throw new IOException('The Avro file is closed.');
    const block = this.block;
    const start = block.position;
    encodeWhole(this.encode, record, block, 'An Avro record');
    const end = block.position;
    block.position = start;
    block.position += checkedLength(end - start);
    if (++this.count === MAX_BLOCK_RECORDS || end >= this.syncInterval) this.endBlock();
  }

  /** Finishes the file and closes its stream. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    try {
      if (this.count > 0) this.endBlock();
    } finally {
      this.output.close();
    }
  }

  private endBlock(): void {
    const packed = this.codec.compress(this.block.getData());
    writeInt(this.count, this.framing.reset());
    writeInt(packed.length, this.framing);
    this.pass(this.framing.getData(), packed, this.sync);
    this.block.reset();
    this.count = 0;
  }

  private pass(...pieces: Uint8Array[]): void {
    for (const piece of pieces) this.output.write(piece, 0, piece.length);
  }
}
