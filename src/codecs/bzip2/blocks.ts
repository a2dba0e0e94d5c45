import { NO_BYTES } from '../../io/bytes/bytes.js';
import { fillFrom, type InputStream } from '../../io/streams/streams.js';
import { IOException } from '../../java-base/errors.js';
import { joinPieces, type PlainBlock } from '../codec.js';
import {
  BLOCK_MARK,
  bitsAt,
  CHECKSUM_BITS,
  END_MARK,
  HEADER,
  HEADER_BITS,
  MARK_BITS,
  StreamAssembler,
  withBlock,
} from './layout.js';
import { decompressStream } from './libbzip2.js';

/** 900,000 symbols of the longest code, and the tables. */
const MAX_BLOCK_BITS = 19_000_000;
/** A block's data can hold a mark by chance, but not this many. */
const MAX_FALSE_MARKS = 4;
const MARKS = [BLOCK_MARK, END_MARK];

/** For each pair of bytes, a bit for every shift at which it could be a mark's second and third. */
let shiftsOfPair: Uint8Array | undefined;

function tabulateShifts(): Uint8Array {
  const table = new Uint8Array(1 << 16);
  for (const mark of MARKS)
    for (let shift = 0; shift < 8; shift++) table[Math.floor(mark / 2 ** (24 + shift)) % 2 ** 16] |= 1 << shift;
  return table;
}

/** The part of a file that is being searched. Positions are bits of the file. */
class Window {
  private bytes = NO_BYTES;
  private isExhausted = false;
  /** What lies before this may be dropped. */
  keepFrom: number;

  constructor(
    private readonly source: InputStream,
    private start: number,
  ) {
    this.keepFrom = start;
  }

  /** Whether the file goes on as far as `end`. */
  reaches(end: number): boolean {
    while (this.start + 8 * this.bytes.length < end) {
      if (this.isExhausted) return false;
      const kept = this.bytes.subarray((this.keepFrom - this.start) >> 3);
      const more = new Uint8Array(2 * kept.length + 4096);
      more.set(kept);
      this.start += 8 * (this.bytes.length - kept.length);
      this.bytes = more.subarray(0, fillFrom(this.source, more, kept.length));
      this.isExhausted = this.bytes.length < more.length;
    }
    return true;
  }

  numberAt(at: number, bitCount: number): number {
    if (!this.reaches(at + bitCount)) throw new IOException('The bzip2 data is cut short.');
    return bitsAt(this.bytes, at - this.start, bitCount);
  }

  /** The first mark at or after `from`, if there is one within a block's length. */
  findMark(from: number): number | undefined {
    shiftsOfPair ??= tabulateShifts();
    for (let at = from - (from % 8); at < from + MAX_BLOCK_BITS && this.reaches(at + MARK_BITS); ) {
      const { bytes, start } = this;
      let index = (at - start) >> 3;
      while (index < bytes.length - 6 && shiftsOfPair[(bytes[index + 1] << 8) | bytes[index + 2]] === 0) index++;
      at = start + 8 * index;
      const shifts = shiftsOfPair[(bytes[index + 1] << 8) | bytes[index + 2]];
      for (let shift = 0; shift < 8; shift++, at++) {
        const isCandidate = (shifts >> shift) & 1 && at >= from && this.reaches(at + MARK_BITS);
        if (isCandidate && MARKS.includes(this.numberAt(at, MARK_BITS))) return at;
      }
    }
    return undefined;
  }

  /** The block that starts at `at` and where it ends, or undefined if none that is sound does. */
  decodeBlock(at: number): { plain: Uint8Array; end: number } | undefined {
    this.keepFrom = at;
    let end: number | undefined = at + CHECKSUM_BITS;
    for (let tries = 0; tries <= MAX_FALSE_MARKS; tries++) {
      end = this.findMark(end + 1);
      if (end === undefined) break;
      const stream = new StreamAssembler();
      stream.addBlock(this.bytes, at - this.start, end - this.start);
      stream.finish();
      const plain = decompressStream(joinPieces(stream.take()));
      if (plain) return { plain, end };
    }
    return undefined;
  }
}

/**
 * The blocks that start at or after byte `offset` of a file, at which `source` stands; the file's first counts as
 * starting at 0. What does not decode before the first of them is passed over: it is a false mark, or
 * damage that the reader of the block before will meet.
 */
export function* readBlocks(source: InputStream, offset: number): Generator<PlainBlock, void> {
  const file = new Window(source, 8 * offset);
  let at = 0;
  if (offset > 0) {
    let first: ReturnType<Window['decodeBlock']>;
    for (at = Math.max(8 * offset - 1, HEADER_BITS); !first; ) {
      const mark = file.findMark(at + 1);
      if (mark === undefined) return;
      at = file.keepFrom = mark;
      if (file.numberAt(at, MARK_BITS) === BLOCK_MARK) first = file.decodeBlock(at);
    }
    yield { offset: Math.floor(at / 8), plain: first.plain };
    at = yield* restOfStream(file, first.end, undefined);
  }
  while (file.reaches(at + 1)) {
    const levelsBelowLargest = HEADER - file.numberAt(at, HEADER_BITS);
    if (levelsBelowLargest < 0 || levelsBelowLargest > 8)
      throw new IOException(`No bzip2 stream starts at byte ${at / 8}.`);
    at = yield* restOfStream(file, at + HEADER_BITS, 0);
  }
}

/** A stream's blocks from `at` on, and then where it ends. `checksum` is that of its earlier blocks, if known. */
function* restOfStream(file: Window, at: number, checksum: number | undefined): Generator<PlainBlock, number> {
  while (file.numberAt(at, MARK_BITS) !== END_MARK) {
    const offset = at === HEADER_BITS ? 0 : Math.floor(at / 8);
    const block = file.decodeBlock(at);
    if (!block) throw new IOException(`The bzip2 block at byte ${offset} is damaged or cut short.`);
    if (checksum !== undefined) checksum = withBlock(checksum, file.numberAt(at + MARK_BITS, CHECKSUM_BITS));
    yield { offset, plain: block.plain };
    at = block.end;
  }
  file.keepFrom = at;
  const stated = file.numberAt(at + MARK_BITS, CHECKSUM_BITS);
  if (stated !== (checksum ?? stated)) throw new IOException('The bzip2 checksum is wrong.');
  return 8 * Math.ceil((at + MARK_BITS + CHECKSUM_BITS) / 8);
}
