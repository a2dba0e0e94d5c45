import type { DataPageHeader, DataPageHeaderV2, Encoding } from 'hyparquet/src/types.js';
import { IOException } from '../../java-base/errors.js';
import { damaged } from '../../records/record-file.js';
import { type Meaning, meaningOf } from '../meaning.js';
import type { Column } from '../schema.js';
import type { Pages } from './pages.js';
import { bitWidth, readRuns } from './runs.js';
import { type Values, valuesOf } from './values.js';

/** Runs of equal values take next to no bytes, so only a limit can tell that a page's count is false. */
const MAX_PAGE_VALUES = 1 << 26;

const NO_NUMBERS: Int32Array = new Int32Array(0);

/** A cursor over one column's entries: its values, and the nulls and empty lists that stand where values would. */
export class ColumnReader {
  readonly meaning: Meaning;
  private readonly maxDefinition: number;
  private pages!: Pages;
  private dictionary: unknown[] | undefined;
  private values: Values = () => null;
  private definitions = NO_NUMBERS;
  private repetitions = NO_NUMBERS;
  private indexes = NO_NUMBERS;
  private isDense = true;
  private index = 0;
  private count = 0;
  /** The entries in later pages. */
  private left = 0;

  /** @param bytesAsText Whether bytes without an annotation are text. */
  constructor(
    readonly column: Column,
    bytesAsText: boolean,
  ) {
    const { element } = column.node;
    const isUnmarked = element.type === 'BYTE_ARRAY' && !element.converted_type && !element.logical_type;
    this.meaning = bytesAsText && isUnmarked ? { kind: 'text' } : meaningOf(element);
    this.maxDefinition = column.maxDefinition;
  }

  /** Moves to the chunk of another row group. */
  start(pages: Pages, entries: number): void {
    this.pages = pages;
    this.dictionary = undefined;
    this.index = this.count = 0;
    this.left = entries;
  }

  get isAtEnd(): boolean {
    return this.index === this.count && this.left === 0;
  }

  /** The next entry's definition level. */
  definition(): number {
    if (this.index === this.count) this.nextPage();
    return this.definitions[this.index];
  }

  /** The next entry's repetition level, or 0 at the end. */
  repetition(): number {
    if (this.isAtEnd) return 0;
    if (this.index === this.count) this.nextPage();
    return this.repetitions[this.index];
  }

  /** Takes the next entry, which is null unless it is a value. */
  next(): unknown {
    if (this.index === this.count) this.nextPage();
    const index = this.index++;
    return this.isDense || this.definitions[index] === this.maxDefinition ? this.values() : null;
  }

  private nextPage(): void {
    this.index = this.count = 0;
    while (this.count === 0) {
      if (this.left === 0) throw damaged(`the column ${this.column.path.join('.')} ends before its row group`);
      const { header, packed } = this.pages.next();
      const { type, uncompressed_page_size: size } = header;
      const { dictionary_page_header: dictionary, data_page_header: first, data_page_header_v2: second } = header;
      if (type === 'DICTIONARY_PAGE' && dictionary)
        this.readDictionary(this.pages.unpack(packed, size), dictionary.num_values);
      else if (type === 'DATA_PAGE' && first) this.readPage(this.pages.unpack(packed, size), first);
      else if (type === 'DATA_PAGE_V2' && second) this.readPageV2(packed, size, second);
      else if (type !== 'INDEX_PAGE') throw damaged('a page is of no known kind');
    }
  }

  private readDictionary(bytes: Uint8Array, count: number): void {
    if (!(count >= 0 && count <= 8 * bytes.length)) throw damaged(`a dictionary claims ${count} values`);
    const values = valuesOf(bytes, 'PLAIN', count, this.column.node.element, this.meaning);
    const dictionary = [];
    while (dictionary.length < count) dictionary.push(values());
    this.dictionary = dictionary;
  }

  /** Each kind of level that the column has follows its length, and all of the page is compressed. */
  private readPage(bytes: Uint8Array, header: DataPageHeader): void {
    let rest = bytes;
    const levels = (most: number, encoding: Encoding): Uint8Array => {
      if (most === 0) return rest;
      if (encoding !== 'RLE') throw new IOException(`dualmr cannot read levels in the encoding ${encoding}.`);
      const end = 4 + new DataView(rest.buffer, rest.byteOffset, rest.length).getUint32(0, true);
      const runs = rest.subarray(4, end);
      rest = rest.subarray(end);
      return runs;
    };
    const repetitions = levels(this.column.maxRepetition, header.repetition_level_encoding);
    const definitions = levels(this.maxDefinition, header.definition_level_encoding);
    this.open(header, repetitions, definitions, rest);
  }

  /** The header has the levels' lengths, and only the values are compressed. */
  private readPageV2(packed: Uint8Array, size: number, header: DataPageHeaderV2): void {
    const middle = header.repetition_levels_byte_length;
    const end = middle + header.definition_levels_byte_length;
    if (!(middle >= 0 && end >= middle && end <= size)) throw damaged('its levels do not fit a page');
    const values = header.is_compressed ? this.pages.unpack(packed.subarray(end), size - end) : packed.subarray(end);
    this.open(header, packed.subarray(0, middle), packed.subarray(middle, end), values);
  }

  private open(
    header: DataPageHeader | DataPageHeaderV2,
    repetitions: Uint8Array,
    definitions: Uint8Array,
    values: Uint8Array,
  ): void {
    const { num_values: count, encoding } = header;
    if (!(count >= 0 && count <= Math.min(this.left, MAX_PAGE_VALUES))) throw damaged(`a page claims ${count} values`);
    const { maxDefinition, maxRepetition, node } = this.column;
    if (maxRepetition > 0)
      this.repetitions = numbers(repetitions, bitWidth(maxRepetition), maxRepetition, count, this.repetitions);
    let present = count;
    if (maxDefinition > 0) {
      const levels = numbers(definitions, bitWidth(maxDefinition), maxDefinition, count, this.definitions);
      for (let i = 0; i < count; i++) if (levels[i] !== maxDefinition) present--;
      this.definitions = levels;
    }
    this.values = encoding?.endsWith('_DICTIONARY')
      ? this.lookUp(values, present)
      : valuesOf(values, encoding, present, node.element, this.meaning);
    this.isDense = present === count;
    this.left -= count;
    this.count = count;
  }

  private lookUp(bytes: Uint8Array, count: number): Values {
    const dictionary = this.dictionary ?? [];
    const indexes = numbers(bytes.subarray(1), bytes[0], dictionary.length - 1, count, this.indexes);
    this.indexes = indexes;
    let at = 0;
    // A job may change the bytes that it is given.
    if (dictionary[0] instanceof Uint8Array) return () => (dictionary[indexes[at++]] as Uint8Array).slice();
    return () => dictionary[indexes[at++]];
  }
}

/** Levels or indexes from 0 to `most`, in `spare` if they fit it. */
function numbers(runs: Uint8Array, width: number, most: number, count: number, spare: Int32Array): Int32Array {
  const output = spare.length >= count ? spare : new Int32Array(count);
  readRuns(runs, width, output, count);
  if (most < 2 ** width - 1 || width % 8 !== 0)
    for (let i = 0; i < count; i++) if (output[i] >>> 0 > most) throw damaged('a level or an index is out of range');
  return output;
}
