import { damaged } from '../../records/record-file.js';

/** The bits that hold any number up to `most`. */
export function bitWidth(most: number): number {
  return 32 - Math.clz32(most);
}

/**
 * Fills the start of `output` from Parquet's hybrid encoding, in which each run is one repeated number, or groups of
 * eight packed ones. hyparquet's decoder follows a false run length to its end, which can take minutes.
 */
export function readRuns(bytes: Uint8Array, width: number, output: Int32Array, count: number): void {
  const valueBytes = (width + 7) >> 3;
  let at = 0;
  for (let done = 0; done < count; ) {
    let header = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      if (at >= bytes.length || shift > 28) throw damaged('a page has fewer values than it claims');
      header |= (bytes[at] & 0x7f) << shift;
      more = bytes[at++] >= 0x80;
    }
    const isPacked = (header & 1) === 1;
    const length = Math.min((header >>> 1) * (isPacked ? 8 : 1), count - done);
    const size = isPacked ? Math.ceil((length * width) / 8) : valueBytes;
    if (width > 32 || at + size > bytes.length) throw damaged('a run of values does not fit its page');
    if (isPacked) unpack(bytes, at, width, output, done, done + length);
    else {
      let value = 0;
      for (let i = 0; i < valueBytes; i++) value |= bytes[at + i] << (8 * i);
      output.fill(value, done, done + length);
    }
    at += size;
    done += length;
  }
}

function unpack(bytes: Uint8Array, start: number, width: number, output: Int32Array, from: number, to: number): void {
  const mask = width === 32 ? -1 : (1 << width) - 1;
  let at = start;
  // The bits of the last byte that earlier values have left.
  let spare = 0;
  let spareBits = 0;
  for (let i = from; i < to; i++) {
    let value = spare;
    let byte = spare << (8 - spareBits);
    let bits = spareBits;
    for (; bits < width; bits += 8) {
      byte = bytes[at++];
      value |= byte << bits;
    }
    output[i] = value & mask;
    spareBits = bits - width;
    spare = byte >> (8 - spareBits);
  }
}
