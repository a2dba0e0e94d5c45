import type { RowGroup } from 'hyparquet/src/types.js';
import { schemaText } from '../../avro/schema.js';
import { encodeUtf8 } from '../../io/bytes/utf8.js';
import type { OutputStream } from '../../io/index.js';
import { IOException } from '../../java-base/errors.js';
import { hyparquet } from '../../records/libraries.node.js';
import { Misfit } from '../../records/misfit.js';
import { type CompressionCodecName, checkedCodecName, parquetCodec } from '../codecs.js';
import { AVRO_SCHEMA_ENTRIES, isMessageType, type ParquetSchema, treeOfSchema } from '../from-avro.js';
import { columnsOf, elementsOf, type SchemaNode, shapeOf } from '../schema.js';
import { ColumnWriter, type PageSettings } from './column-writer.js';
import { type Shred, shredderOf } from './shred.js';

const MAGIC = 'PAR1';

/** parquet-mr trusts the statistics of strings only from a writer that names a version. This is the layout's. */
const CREATED_BY = 'dualmr version 1.0.0';

/** Pages and row groups are measured after so many rows, and whenever a column asks. */
const ROWS_PER_CHECK = 100;
const ROWS_PER_PAGE = 20_000;

/** How to write a Parquet file. */
export interface WriterOptions {
  /** A message type's text, or an Avro schema of a record. */
  schema: ParquetSchema;
  /** By default, none. */
  codec?: CompressionCodecName | Lowercase<CompressionCodecName>;
  /** The level of `GZIP`, `ZSTD` or `BROTLI`. */
  level?: number;
  /** The compressed bytes at which a row group ends, by default 32 MB. One is held in memory. */
  blockSize?: number;
  /** The plain bytes at which a page ends, by default 1 MB. */
  pageSize?: number;
  /** The bytes at which a column gives up its dictionary, by default 1 MB. With 0 it has none. */
  dictionaryPageSize?: number;
  /** More entries for the footer. */
  metadata?: Readonly<Record<string, string>>;
}

/** Writes plain objects as the rows of a Parquet file. */
export class Writer<T = Record<string, unknown>> {
  private readonly root: SchemaNode;
  private readonly settings: PageSettings;
  private readonly columns: ColumnWriter[];
  private readonly shred: Shred;
  private readonly blockSize: number;
  private readonly metadata: Record<string, string>;
  private readonly groups: RowGroup[] = [];
  private offset = 0;
  private rows = 0;
  /** Why no more can be written. */
  private refusal: unknown;
  private closed = false;

  /** Starts a file in `output`, such as what `FileSystem.create` returns. */
  constructor(
    private readonly output: OutputStream,
    options: WriterOptions,
  ) {
    const {
      schema,
      codec = 'UNCOMPRESSED',
      blockSize = 32 << 20,
      pageSize = 1 << 20,
      dictionaryPageSize = 1 << 20,
    } = options;
    this.root = treeOfSchema(schema);
    this.settings = {
      codecName: checkedCodecName(codec),
      codec: parquetCodec(codec, options.level),
      pageSize: Math.min(pageSize, 128 << 20),
      dictionarySize: Math.min(dictionaryPageSize, 128 << 20),
      isPageDue: false,
    };
    const shape = shapeOf(this.root);
    this.columns = columnsOf(shape).map((column) => new ColumnWriter(column, this.settings));
    this.shred = shredderOf(shape, this.columns);
    this.blockSize = Math.min(blockSize, 1 << 30);
    const fromAvro = { [AVRO_SCHEMA_ENTRIES[0]]: schemaText(schema), 'writer.model.name': 'avro' };
    this.metadata = { ...(isMessageType(schema) ? {} : fromAvro), ...options.metadata };
    this.pass(encodeUtf8(MAGIC));
  }

  /** Adds a row. One that does not fit the schema is an error, after which the file cannot be finished. */
  append(record: T): void {
    if (this.refusal) throw this.refusal;
    try {
      this.shred(record, 0);
      if (++this.rows % ROWS_PER_CHECK === 0 || this.settings.isPageDue) this.measure();
    } catch (error) {
      // Some columns have the row's values, and others not.
      this.refusal = error instanceof Misfit ? error.explained('A Parquet row') : error;
      throw this.refusal;
    }
  }

  /** Finishes the file and closes its stream. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    try {
      if (this.refusal) throw this.refusal;
      this.refusal = new IOException('The Parquet file is closed.');
      if (this.rows > 0) this.endGroup();
      this.writeFooter();
    } finally {
      this.output.close();
    }
  }

  private measure(): void {
    this.settings.isPageDue = false;
    let size = 0;
    for (const column of this.columns) {
      if (this.rows % ROWS_PER_PAGE === 0 || column.isPageFull) column.endPage();
      size += column.size;
    }
    if (size >= this.blockSize) this.endGroup();
  }

  private endGroup(): void {
    const start = this.offset;
    const columns = this.columns.map((column) => column.endChunk(this.offset, (bytes) => this.pass(bytes)));
    this.groups.push({
      columns,
      num_rows: BigInt(this.rows),
      file_offset: BigInt(start),
      total_byte_size: columns.reduce((sum, { meta_data: chunk }) => sum + (chunk?.total_uncompressed_size ?? 0n), 0n),
      total_compressed_size: BigInt(this.offset - start),
    });
    this.rows = 0;
  }

  private writeFooter(): void {
    const footer = new (hyparquet().ByteWriter)();
    hyparquet().writeMetadata(footer, {
      version: 1,
      created_by: CREATED_BY,
      schema: elementsOf(this.root),
      num_rows: this.groups.reduce((sum, group) => sum + group.num_rows, 0n),
      row_groups: this.groups,
      key_value_metadata:
        Object.keys(this.metadata).length > 0
          ? Object.entries(this.metadata).map(([key, value]) => ({ key, value }))
          : undefined,
      metadata_length: 0,
    });
    this.pass(footer.getBytes());
    this.pass(encodeUtf8(MAGIC));
  }

  private pass(bytes: Uint8Array): void {
    this.output.write(bytes, 0, bytes.length);
    this.offset += bytes.length;
  }
}
