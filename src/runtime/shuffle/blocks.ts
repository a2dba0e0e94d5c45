import { copyBytes, NO_BYTES } from '../../io/bytes/bytes.js';
import { DataOutput } from '../../io/bytes/data-output.js';
import { MAX_VLONG_BYTES, putVLong, vintSize, vlongAt } from '../../io/bytes/vint.js';
import { SerializedKey } from './key-order.js';

// Sorted records travel in blocks. A block is a sequence of entries, none of which crosses its end:
//
//   entry  = VInt key length, key, [REPEATED, VInt repeats], VInt values length, values
//   values = one or more of: VInt length, value
//
// An entry with repeats has one value, which stands for that many more of the same.
//
// A key with more values than fit a block goes on in the next block's first entry.

const BLOCK_BYTES = 64 << 10;
/** No length starts with this byte. */
const REPEATED = 0xff;

/** Gives the next block of a sorted run, or undefined after the last. A block is never overwritten. */
export type BlockSource = () => Uint8Array | undefined;

/** Takes a block, which is good only during the call. */
export type BlockSink = (block: Uint8Array) => void;

/** A key and some of its values, as ranges of a block. */
export class Entry extends SerializedKey {
  valuesStart = 0;
  valuesEnd = 0;
  repeats = 0;
}

/** Any sorted source: a spill's segment, or a merge of such sources. */
export interface Cursor {
  /** The next entry. The object is reused, but the bytes that it points to stay. */
  next(): Entry | undefined;
}

/** The position after the length-prefixed field at `at`. */
export function fieldEnd(bytes: Uint8Array, at: number): number {
  const first = bytes[at];
  return first < 128 ? at + 1 + first : longFieldEnd(bytes, at);
}

function longFieldEnd(bytes: Uint8Array, at: number): number {
  return at + vintSize(bytes[at]) + (vlongAt(bytes, at) as number);
}

/** The position of the content of the length-prefixed field at `at`. */
export function fieldStart(bytes: Uint8Array, at: number): number {
  const first = bytes[at];
  return first < 128 ? at + 1 : at + vintSize(first);
}

function putLength(bytes: Uint8Array, at: number, length: number): number {
  if (length >= 128) return putVLong(bytes, at, length);
  bytes[at] = length;
  return at + 1;
}

/** Reads the entries of a run. */
export class BlockCursor implements Cursor {
  private readonly entry = new Entry();

  constructor(private readonly nextBlock: BlockSource) {}

  next(): Entry | undefined {
    const entry = this.entry;
    let bytes = entry.bytes;
    let at = entry.valuesEnd;
    if (at === bytes.length) {
      bytes = entry.bytes = this.nextBlock() ?? NO_BYTES;
      at = entry.valuesEnd = 0;
      if (bytes.length === 0) return undefined;
    }
    entry.start = fieldStart(bytes, at);
    entry.end = at = fieldEnd(bytes, at);
    entry.object = undefined;
    entry.repeats = 0;
    if (bytes[at] === REPEATED) {
      entry.repeats = vlongAt(bytes, at + 1) as number;
      at += 1 + vintSize(bytes[at + 1]);
    }
    entry.valuesStart = fieldStart(bytes, at);
    entry.valuesEnd = fieldEnd(bytes, at);
    return entry;
  }
}

/** Packs entries into a block. */
export class BlockBuilder {
  private readonly block = new DataOutput(2 * BLOCK_BYTES);

  get isFull(): boolean {
    return this.block.position >= BLOCK_BYTES;
  }

  /** Adds a key with as many of the values in `values[start, end)` as suit one block, and returns where it stopped. */
  add(
    key: Uint8Array,
    keyStart: number,
    keyEnd: number,
    values: Uint8Array,
    start: number,
    end: number,
    repeats: number,
  ): number {
    let stop = end;
    if (end - start > BLOCK_BYTES) {
      // A long key is written again for each piece, so its pieces are longer too.
      const enough = Math.min(end, start + Math.max(BLOCK_BYTES / 2, keyEnd - keyStart));
      for (stop = start; stop < enough; ) stop = fieldEnd(values, stop);
    }
    const block = this.block;
    let at = block.reserve(3 * MAX_VLONG_BYTES + keyEnd - keyStart + stop - start);
    const bytes = block.bytes;
    at = copyBytes(key, keyStart, keyEnd, bytes, putLength(bytes, at, keyEnd - keyStart));
    if (repeats > 0) {
      bytes[at] = REPEATED;
      at = putLength(bytes, at + 1, repeats);
    }
    block.position = copyBytes(values, start, stop, bytes, putLength(bytes, at, stop - start));
    return stop;
  }

  /** Adds a whole entry, passing on each block that fills up. */
  append(entry: Entry, values: Uint8Array, sink: BlockSink): void {
    for (let at = entry.valuesStart; at < entry.valuesEnd; ) {
      at = this.add(entry.bytes, entry.start, entry.end, values, at, entry.valuesEnd, entry.repeats);
      if (this.isFull) this.flush(sink);
    }
  }

  /** Passes on the block so far, if it holds anything. */
  flush(sink: BlockSink): void {
    const block = this.take();
    if (block) sink(block);
  }

  /** The block so far, which is good until the next `add`, or undefined if it is empty. */
  take(): Uint8Array | undefined {
    const length = this.block.position;
    this.block.position = 0;
    return length > 0 ? this.block.bytes.subarray(0, length) : undefined;
  }
}
