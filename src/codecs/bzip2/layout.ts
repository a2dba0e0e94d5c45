// libbzip2 works on whole streams in memory. Reading and writing a block at a time, from anywhere in a file, takes
// only this much of the format. Nothing after a stream's header is aligned to bytes.
//
//   file   = stream*
//   stream = "BZh", a level from "1" to "9", block*, END_MARK, checksum of the blocks' checksums, padding to a byte
//   block  = BLOCK_MARK, checksum, data whose length is not stated

export const BLOCK_MARK = 0x314159265359;
export const END_MARK = 0x177245385090;
export const MARK_BITS = 48;
export const CHECKSUM_BITS = 32;
export const HEADER_BITS = 32;
/** The header of a stream whose blocks may have the largest size. */
export const HEADER = 0x425a6839;

/** A stream's checksum after one more block. */
export function withBlock(streamChecksum: number, blockChecksum: number): number {
  return (((streamChecksum << 1) | (streamChecksum >>> 31)) ^ blockChecksum) >>> 0;
}

/** The number in `count` bits, 48 at most, from the bit `at` on. */
export function bitsAt(bytes: Uint8Array, at: number, count: number): number {
  let value = 0;
  for (let bit = at; bit < at + count; bit++) value = value * 2 + ((bytes[bit >> 3] >> (7 - (bit & 7))) & 1);
  return value;
}

/** Writes a stream out of blocks that start and end at any bit. */
export class StreamAssembler {
  private ready: Uint8Array[] = [];
  /** The bits that do not fill a byte yet. */
  private rest = 0;
  private restCount = 0;
  private checksum = 0;

  constructor() {
    this.addNumber(HEADER, HEADER_BITS);
  }

  /** Adds the block that lies between two bits of `bytes`. */
  addBlock(bytes: Uint8Array, start: number, end: number): void {
    this.checksum = withBlock(this.checksum, bitsAt(bytes, start + MARK_BITS, CHECKSUM_BITS));
    const [first, last] = [(start + 7) >> 3, end >> 3];
    this.addNumber(bitsAt(bytes, start, 8 * first - start), 8 * first - start);
    const shifted = new Uint8Array(last - first);
    let window = this.rest;
    for (let index = 0; index < shifted.length; index++) {
      window = (window << 8) | bytes[first + index];
      shifted[index] = window >> this.restCount;
    }
    this.rest = window & 0xff;
    this.ready.push(shifted);
    this.addNumber(bitsAt(bytes, 8 * last, end & 7), end & 7);
  }

  finish(): void {
    this.addNumber(END_MARK, MARK_BITS);
    this.addNumber(this.checksum, CHECKSUM_BITS);
    this.addNumber(0, -this.restCount & 7);
  }

  /** The whole bytes that have been added since the last call. */
  take(): Uint8Array[] {
    return this.ready.splice(0);
  }

  private addNumber(value: number, bitCount: number): void {
    const bytes: number[] = [];
    for (let place = bitCount - 1; place >= 0; place--) {
      this.rest = ((this.rest << 1) | (Math.floor(value / 2 ** place) % 2)) & 0xff;
      this.restCount = (this.restCount + 1) & 7;
      if (this.restCount === 0) bytes.push(this.rest);
    }
    this.ready.push(Uint8Array.from(bytes));
  }
}
