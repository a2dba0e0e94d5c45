import type { ColumnMetaData, FileMetaData, RowGroup } from 'hyparquet/src/types.js';
import type { Configuration } from '../../conf/index.js';
import type { Path } from '../../fs/index.js';
import { checkedLength } from '../../io/bytes/limits.js';
import { previewUtf8 } from '../../io/bytes/utf8.js';
import { IOException } from '../../java-base/errors.js';
import { hyparquet } from '../../records/libraries.node.js';
import { damaged, type FileRange, RecordFileReader, WHOLE_FILE } from '../../records/record-file.js';
import { AVRO_SCHEMA_ENTRIES, type ParquetSchema, treeOfSchema } from '../from-avro.js';
import { printMessageType } from '../message-type.js';
import { asShape, withColumns } from '../projection.js';
import { columnsOf, type Shape, shapeOf, treeOf } from '../schema.js';
import { Assembler } from './assemble.js';
import { chunkStart, Pages } from './pages.js';
import { isWholeStruct } from './thrift-bounds.js';

/** A file ends with its footer, the footer's length in four bytes, and the four that it starts with. */
const TAIL_BYTES = 8;

/** What the columns' buffers may hold together, and the least and the most of each. */
const READ_AHEAD = { all: 16 << 20, least: 32 << 10, most: 2 << 20 };

/** What to read of a Parquet file. Only the columns that are asked for are fetched. */
export interface ReaderOptions {
  /** The names of the columns, such as `id` or `user.name`. */
  columns?: readonly string[];
  /** A schema of only the columns to read. */
  projection?: ParquetSchema;
  /** The schema of the records. A field that is not read has its default, or else is null. */
  schema?: ParquetSchema;
  /** Whether bytes without an annotation are strings, as they are in files of Impala and of older Hive. */
  bytesAsText?: boolean;
  /** Only the row groups whose middle is in this range. */
  range?: FileRange;
}

interface Group {
  rows: number;
  chunks: ColumnMetaData[];
  start: number;
  size: number;
}

/**
 * Reads a Parquet file's rows as plain objects.
 *
 * @example
 * ```ts
 * for (const { id } of new ParquetFile.Reader<{ id: number }>(conf, path, { columns: ['id'] })) console.log(id);
 * ```
 */
export class Reader<T = Record<string, unknown>> extends RecordFileReader<T> {
  private footer!: FileMetaData;
  private assembler!: Assembler;
  /** The row groups that have not been started, last first. */
  private groups!: Group[];
  private rowsLeft = 0;
  /** The bytes that each row of the group at hand stands for. */
  private rowSize = 0;

  /** Opens the file and reads its footer. */
  constructor(conf: Configuration, path: Path, options: ReaderOptions = {}) {
    super(conf, path, 'Parquet');
    const { columns, bytesAsText = false, range = WHOLE_FILE } = options;
    const schemas = [options.projection, options.schema].flatMap((schema) =>
      schema ? [shapeOf(treeOfSchema(schema))] : [],
    );
    this.opening(() => {
      this.footer = this.readFooter();
      const whole = shapeOf(treeOf(this.footer.schema));
      let shape: Shape = columns ? withColumns(whole, columns) : whole;
      for (const wanted of schemas) shape = asShape(shape, wanted, shape !== whole);
      this.assembler = new Assembler(shape, bytesAsText, this.getAvroSchema() !== null);
      this.groups = this.allGroups(columnsOf(whole).length)
        .filter((group) => belongsTo(group, range))
        .reverse();
      this.position = range.start;
    });
  }

  /** The file's schema as the text of a message type. */
  getSchema(): string {
    return printMessageType(treeOf(this.footer.schema));
  }

  /** The JSON text of the Avro schema that the file was written with, or null. */
  getAvroSchema(): string | null {
    return AVRO_SCHEMA_ENTRIES.map((name) => this.getMetaString(name)).find(Boolean) ?? null;
  }

  /** The rows in the whole file. */
  getRecordCount(): number {
    return this.footer.row_groups.reduce((sum, group) => sum + Number(group.num_rows), 0);
  }

  /** @internal The rows of the row groups that belong to a range, before any has been read. */
  rowsIn(range: FileRange): number {
    return this.groups.reduce((sum, group) => sum + (belongsTo(group, range) ? group.rows : 0), 0);
  }

  /** An entry of the footer's metadata, or null. */
  getMetaString(name: string): string | null {
    return this.footer.key_value_metadata?.find(({ key }) => key === name)?.value ?? null;
  }

  next(): boolean {
    try {
      if (this.rowsLeft === 0 && !this.nextGroup()) return false;
      this.record = this.assembler.read() as T;
      this.position += this.rowSize;
      if (--this.rowsLeft === 0 && !this.assembler.columns.every((column) => column.isAtEnd))
        throw damaged('a column goes on after its row group');
      return true;
    } catch (error) {
      throw this.failure(error);
    }
  }

  private readFooter(): FileMetaData {
    const markAt = (start: number): string => (this.length < TAIL_BYTES ? '' : previewUtf8(this.bytesAt(start, 4)));
    const mark = markAt(this.length - 4);
    if (mark === 'PARE') throw encrypted();
    if (mark !== 'PAR1') throw markAt(0) === 'PAR1' ? damaged('it does not end with a footer') : this.otherKind();
    const size =
      checkedLength(new DataView(this.bytesAt(this.length - TAIL_BYTES, 4).buffer).getUint32(0, true)) + TAIL_BYTES;
    const footer = this.bytesAt(this.length - size, size);
    if (!isWholeStruct(footer.subarray(0, -TAIL_BYTES))) throw damaged('its footer has no end');
    return hyparquet().parquetMetadata(footer, { geoparquet: false });
  }

  /** Each task checks them all, since a row group that seems to lie outside the file would belong to none. */
  private allGroups(columnCount: number): Group[] {
    const { row_groups: groups, num_rows: rows } = this.footer;
    // Some early writers left the total at 0.
    if (rows !== 0n && Number(rows) !== this.getRecordCount())
      throw damaged(`its row groups do not have its ${rows} rows`);
    return groups.filter((group) => group.num_rows !== 0n).map((group) => this.groupOf(group, columnCount));
  }

  private groupOf({ columns, num_rows: rows }: RowGroup, columnCount: number): Group {
    if (columns.some((column) => column.crypto_metadata)) throw encrypted();
    if (columns.some((column) => column.file_path)) throw new IOException('It only describes other files.');
    const chunks = columns.map((column) => column.meta_data as ColumnMetaData);
    const [starts, sizes] = [chunks.map(chunkStart), chunks.map((chunk) => Number(chunk.total_compressed_size))];
    const start = starts.reduce((a, b) => Math.min(a, b), this.length);
    const size = sizes.reduce((a, b) => a + b, 0);
    const isInside =
      start > 0 && start + size <= this.length && sizes.every((each, i) => each > 0 && starts[i] + each <= this.length);
    if (!isInside || !(rows > 0) || chunks.length !== columnCount) throw damaged('a row group does not fit the file');
    return { rows: Number(rows), chunks, start, size };
  }

  private nextGroup(): boolean {
    const group = this.groups.pop();
    if (!group) return false;
    const { columns } = this.assembler;
    const readAhead = Math.max(
      READ_AHEAD.least,
      Math.min(READ_AHEAD.most, Math.floor(READ_AHEAD.all / columns.length)),
    );
    this.offset = this.position = group.start;
    for (const reader of columns) {
      const chunk = group.chunks[reader.column.index];
      if (chunk.type !== reader.column.node.element.type) throw damaged('a column has another type than its schema');
      reader.start(new Pages(chunk, (start, count) => this.bytesAt(start, count), readAhead), Number(chunk.num_values));
      this.bytesRead += Number(chunk.total_compressed_size);
    }
    this.rowsLeft = group.rows;
    this.rowSize = group.size / group.rows;
    return true;
  }
}

function belongsTo({ start, size }: Group, range: FileRange): boolean {
  const middle = start + Math.floor(size / 2);
  return middle >= range.start && middle < range.end;
}

function encrypted(): IOException {
  return new IOException('It is encrypted, and dualmr does not decrypt.');
}
