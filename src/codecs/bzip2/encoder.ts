import { DataOutputBuffer } from '../../io/index.js';
import type { Encoder } from '../codec.js';
import { bitsAt, CHECKSUM_BITS, END_MARK, HEADER_BITS, MARK_BITS, StreamAssembler } from './layout.js';
import { compressStream } from './libbzip2.js';

/** The plain bytes that surely fit a block for each level, since runs of four equal bytes grow by a quarter first. */
const BYTES_PER_LEVEL = 79_000;
const BLOCK_BYTES = 9 * BYTES_PER_LEVEL;

/** Writes one stream, and not one for each block, after which older readers would stop without a word. */
export class BZip2Encoder implements Encoder {
  private readonly block = new DataOutputBuffer();
  private readonly stream = new StreamAssembler();

  write(plain: Uint8Array): Uint8Array[] {
    for (let rest = plain; rest.length > 0; ) {
      const room = BLOCK_BYTES - this.block.getLength();
      this.block.write(rest.subarray(0, room));
      if (rest.length >= room) this.endBlock();
      rest = rest.subarray(room);
    }
    return this.stream.take();
  }

  finish(): Uint8Array[] {
    if (this.block.getLength() > 0) this.endBlock();
    this.stream.finish();
    return this.stream.take();
  }

  private endBlock(): void {
    const packed = compressStream(this.block.getData(), Math.ceil(this.block.getLength() / BYTES_PER_LEVEL));
    let end = 8 * packed.length - CHECKSUM_BITS - MARK_BITS;
    while (bitsAt(packed, end, MARK_BITS) !== END_MARK) end--;
    this.stream.addBlock(packed, HEADER_BITS, end);
    this.block.reset();
  }
}
