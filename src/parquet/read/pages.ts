import type { ColumnMetaData, PageHeader } from 'hyparquet/src/types.js';
import { MAX_BLOCK_BYTES } from '../../codecs/codec.js';
import { NO_BYTES } from '../../io/bytes/bytes.js';
import { type BlockCodec, crc32 } from '../../records/block-codecs.js';
import { hyparquet } from '../../records/libraries.node.js';
import { damaged } from '../../records/record-file.js';
import { parquetCodec } from '../codecs.js';
import { isWholeStruct } from './thrift-bounds.js';

/** Reads a range of the file into a new array. */
export type ReadBytes = (start: number, count: number) => Uint8Array;

/** A header is a few dozen bytes, unless it has the statistics of long values. */
const HEADER_SIZES = [1 << 10, 64 << 10, 16 << 20];

/** Where a column chunk starts. Some writers give 0 for a page that it lacks. */
export function chunkStart({ dictionary_page_offset: dictionary, data_page_offset: data }: ColumnMetaData): number {
  return Number(dictionary && dictionary < data ? dictionary : data);
}

/** The pages of one column in one row group. Only a few are in memory at a time. */
export class Pages {
  private readonly codec: BlockCodec;
  private readonly end: number;
  /** The position in the file of the first buffered byte. */
  private position: number;
  private buffered: Uint8Array = NO_BYTES;

  /** @param readAhead The least that is read at once, since on a remote file system each read may be a request. */
  constructor(
    private readonly chunk: ColumnMetaData,
    private readonly readBytes: ReadBytes,
    private readonly readAhead: number,
  ) {
    this.codec = parquetCodec(chunk.codec);
    this.position = chunkStart(chunk);
    this.end = this.position + Number(chunk.total_compressed_size);
  }

  /** The next page, still compressed. */
  next(): { header: PageHeader; packed: Uint8Array } {
    const header = this.readHeader();
    const { compressed_page_size: size, uncompressed_page_size: plainSize } = header;
    const most = Math.min(MAX_BLOCK_BYTES, Math.max(Number(this.chunk.total_uncompressed_size), 1 << 20));
    if (!(size >= 0 && size <= this.end - this.position && plainSize >= 0 && plainSize <= most))
      throw damaged(`a page claims ${size} bytes that unpack to ${plainSize}`);
    const packed = this.peek(size).subarray(0, size);
    this.skip(size);
    if (header.crc !== undefined && header.crc !== crc32(packed)) throw damaged("a page's checksum is wrong");
    return { header, packed };
  }

  unpack(packed: Uint8Array, size: number): Uint8Array {
    const plain = size === 0 ? NO_BYTES : this.codec.decompress(packed, size);
    if (plain.length !== size) throw damaged(`a page of ${size} bytes unpacks to ${plain.length}`);
    // A Buffer among the arrays that the decoders see would slow them.
    return new Uint8Array(plain.buffer, plain.byteOffset, size);
  }

  private readHeader(): PageHeader {
    if (!HEADER_SIZES.some((size) => isWholeStruct(this.peek(size)))) throw damaged("a page's header has no end");
    const { buffer, byteOffset, length } = this.buffered;
    const reader = { view: new DataView(buffer, byteOffset, length), offset: 0 };
    const header = hyparquet().parquetHeader(reader);
    this.skip(reader.offset);
    return header;
  }

  /** At least the next `count` bytes, or all that the chunk has left. */
  private peek(count: number): Uint8Array {
    const { buffered, position } = this;
    const left = this.end - position;
    if (buffered.length < Math.min(count, left))
      this.buffered = this.readBytes(position, Math.min(Math.max(count + HEADER_SIZES[0], this.readAhead), left));
    return this.buffered;
  }

  private skip(count: number): void {
    this.buffered = this.buffered.subarray(count);
    this.position += count;
  }
}
