import type { ColumnChunk, Encoding, PageHeader } from 'hyparquet/src/types.js';
import { DataOutputBuffer } from '../../io/bytes/data-output.js';
import { IOException } from '../../java-base/errors.js';
import { type BlockCodec, crc32 } from '../../records/block-codecs.js';
import { hyparquet } from '../../records/libraries.node.js';
import type { CompressionCodecName } from '../codecs.js';
import { bitWidth } from '../read/runs.js';
import type { Column } from '../schema.js';
import { Dictionary } from './dictionary.js';
import { Bounds, type Put, putInt, putterOf } from './plain.js';

/** Past this share of different values, a dictionary saves nothing. */
const MOST_DISTINCT = 0.9;

/** Bounds the table of a dictionary, and the width of its indexes. */
const MAX_DICTIONARY_VALUES = 1 << 16;

/** Long lists of nulls or of few different values fill a page without taking its bytes. */
const FULL_PAGE_ENTRIES = 1 << 20;

/** A row is never cut, and hyparquet packs indexes of at most 25 bits. */
const MAX_PAGE_ENTRIES = FULL_PAGE_ENTRIES + (1 << 24);

/** What the columns of a file share. */
export interface PageSettings {
  codecName: CompressionCodecName;
  codec: BlockCodec;
  pageSize: number;
  /** 0 if there are to be no dictionaries. */
  dictionarySize: number;
  /** Is set by a column whose page should end with the row at hand. */
  isPageDue: boolean;
}

const page = new DataOutputBuffer();

/**
 * Collects one column of a row group, as compressed pages of version 1, which every reader knows. Values are indexes
 * into a dictionary until that proves too large or of no use.
 */
export class ColumnWriter {
  private readonly put: Put;
  private readonly hasDefinitions: boolean;
  private readonly hasRepetitions: boolean;
  private readonly definitions = new DataOutputBuffer();
  private readonly repetitions = new DataOutputBuffer();
  private readonly values = new DataOutputBuffer();
  private readonly dictionary = new Dictionary();
  private readonly pages = new DataOutputBuffer();
  private indexes: Int32Array = new Int32Array(256);
  private usesDictionary = false;
  private bounds!: Bounds;
  /** Of the page at hand: its entries, and those that are values. */
  private entries = 0;
  private present = 0;
  private chunk!: {
    entries: number;
    present: number;
    plainSize: number;
    encodings: Set<Encoding>;
  };

  constructor(
    private readonly column: Column,
    private readonly settings: PageSettings,
  ) {
    this.put = putterOf(column, () => this.bounds);
    this.hasDefinitions = column.maxDefinition > 0;
    this.hasRepetitions = column.maxRepetition > 0;
    this.startChunk();
  }

  /** About the bytes that the chunk has so far. */
  get size(): number {
    return this.pages.position + this.dictionary.output.position + this.pageSize;
  }

  private get pageSize(): number {
    return this.values.position + (this.usesDictionary ? 2 * this.present : 0) + (this.definitions.position >> 2);
  }

  get isPageFull(): boolean {
    return (
      this.entries >= FULL_PAGE_ENTRIES ||
      this.pageSize >= this.settings.pageSize ||
      (this.usesDictionary && this.isDictionaryFull)
    );
  }

  private get isDictionaryFull(): boolean {
    return (
      this.dictionary.output.position >= this.settings.dictionarySize || this.dictionary.count >= MAX_DICTIONARY_VALUES
    );
  }

  add(value: unknown, repetition: number): void {
    if (this.usesDictionary) this.addIndex(value);
    else {
      this.put(value, this.values);
      if (this.values.position >= this.settings.pageSize) this.settings.isPageDue = true;
    }
    this.present++;
    this.addLevels(this.column.maxDefinition, repetition);
  }

  /** Adds an entry. By itself, that is a null or an empty list somewhere above the column. */
  addLevels(definition: number, repetition: number): void {
    if (this.hasDefinitions) this.definitions.writeByte(definition);
    if (this.hasRepetitions) this.repetitions.writeByte(repetition);
    if (++this.entries === FULL_PAGE_ENTRIES) this.settings.isPageDue = true;
  }

  private addIndex(value: unknown): void {
    this.put(value, this.dictionary.output);
    const index = this.dictionary.settle();
    if (this.isDictionaryFull) this.settings.isPageDue = true;
    if (this.present === this.indexes.length) {
      const larger = new Int32Array(2 * this.present);
      larger.set(this.indexes);
      this.indexes = larger;
    }
    this.indexes[this.present] = index;
  }

  /** Compresses the entries since the last page. They must end with a row. */
  endPage(): void {
    const { chunk, column, entries, present } = this;
    if (entries === 0) return;
    if (entries > MAX_PAGE_ENTRIES)
      throw new IOException(`A row has too many values in ${column.path.join('.')}: the limit is 2^24.`);
    page.reset();
    if (this.hasRepetitions) putLevels(this.repetitions, column.maxRepetition);
    if (this.hasDefinitions) putLevels(this.definitions, column.maxDefinition);
    const encoding = this.usesDictionary && present > 0 ? 'PLAIN_DICTIONARY' : 'PLAIN';
    if (encoding === 'PLAIN_DICTIONARY') {
      const width = Math.max(1, bitWidth(this.dictionary.count - 1));
      page.writeByte(width);
      page.write(runsOf(this.indexes.subarray(0, present), width));
    } else
      page.write(column.node.element.type === 'BOOLEAN' ? packedBits(this.values.getData()) : this.values.getData());
    const levels = { definition_level_encoding: 'RLE', repetition_level_encoding: 'RLE' } as const;
    this.writePage(
      page,
      { type: 'DATA_PAGE', data_page_header: { num_values: entries, encoding, ...levels } },
      this.pages,
    );
    chunk.encodings.add(encoding);
    chunk.entries += entries;
    chunk.present += present;
    this.entries = this.present = 0;
    this.values.reset();
    if (this.isDictionaryFull || this.dictionary.count > MOST_DISTINCT * chunk.present) this.usesDictionary = false;
  }

  /** Hands over the chunk's bytes, which are to stand at `offset` in the file, and starts the next chunk. */
  endChunk(offset: number, write: (bytes: Uint8Array) => void): ColumnChunk {
    this.endPage();
    const { chunk, column, pages } = this;
    const first = new DataOutputBuffer();
    if (this.dictionary.count > 0) {
      const header = { num_values: this.dictionary.count, encoding: 'PLAIN_DICTIONARY' } as const;
      this.writePage(this.dictionary.output, { type: 'DICTIONARY_PAGE', dictionary_page_header: header }, first);
    }
    write(first.getData());
    write(pages.getData());
    const metadata: ColumnChunk['meta_data'] = {
      type: column.node.element.type ?? 'BYTE_ARRAY',
      encodings: [...chunk.encodings],
      path_in_schema: column.path,
      codec: this.settings.codecName,
      num_values: BigInt(chunk.entries),
      total_uncompressed_size: BigInt(chunk.plainSize),
      total_compressed_size: BigInt(first.position + pages.position),
      dictionary_page_offset: first.position > 0 ? BigInt(offset) : undefined,
      data_page_offset: BigInt(offset + first.position),
      statistics: { null_count: BigInt(chunk.entries - chunk.present), ...this.bounds.statistics() },
    };
    this.startChunk();
    return { file_offset: 0n, meta_data: metadata };
  }

  private startChunk(): void {
    this.usesDictionary = this.settings.dictionarySize > 0 && this.column.node.element.type !== 'BOOLEAN';
    this.bounds = new Bounds(this.column);
    this.chunk = { entries: 0, present: 0, plainSize: 0, encodings: new Set(['RLE']) };
    this.dictionary.clear();
    this.pages.reset();
  }

  private writePage(
    plain: DataOutputBuffer,
    kind: Pick<PageHeader, 'type'> & Partial<PageHeader>,
    output: DataOutputBuffer,
  ): void {
    const packed = this.settings.codec.compress(plain.getData());
    const header = new (hyparquet().ByteWriter)(64);
    const sizes = { uncompressed_page_size: plain.position, compressed_page_size: packed.length };
    hyparquet().writePageHeader(header, { ...kind, ...sizes, crc: crc32(packed) });
    output.write(header.getBytes());
    output.write(packed);
    this.chunk.plainSize += header.offset + plain.position;
  }
}

function runsOf(numbers: Uint8Array | Int32Array, width: number): Uint8Array {
  const { ByteWriter, writeRleBitPackedHybrid } = hyparquet();
  const runs = new ByteWriter(16 + ((numbers.length * width) >> 3));
  writeRleBitPackedHybrid(runs, numbers, width);
  return runs.getBytes();
}

/** Moves levels to the page, after their length. */
function putLevels(levels: DataOutputBuffer, most: number): void {
  const runs = runsOf(levels.getData(), bitWidth(most));
  putInt(runs.length, page);
  page.write(runs);
  levels.reset();
}

function packedBits(bits: Uint8Array): Uint8Array {
  const packed = new Uint8Array((bits.length + 7) >> 3);
  for (let i = 0; i < bits.length; i++) packed[i >> 3] |= bits[i] << (i & 7);
  return packed;
}
