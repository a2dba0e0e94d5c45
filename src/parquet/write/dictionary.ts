import { type Bytes, compareBytes, WORDS } from '../../io/bytes/bytes.js';
import { DataOutputBuffer } from '../../io/bytes/data-output.js';

/** Values that crowd a part of the table are entered again, which costs bytes where a longer search would cost time. */
const MAX_PROBES = 32;

const GOLDEN_RATIO = 0x9e3779b1 | 0;

/** The different values of a column chunk, in the plain encoding, with a hash table to find them. */
export class Dictionary {
  /** The values, one after another. A new one is written here, and then {@link settle}d. */
  readonly output: DataOutputBuffer = new DataOutputBuffer();
  count = 0;
  /** Where each value starts, and after them where the last ends. */
  private starts: Int32Array = new Int32Array(64);
  /** One more than a value's index, or 0. At most half are taken. */
  private slots: Int32Array = new Int32Array(128);

  clear(): void {
    this.output.reset();
    this.slots.fill(0);
    this.count = 0;
  }

  /** The index of the value that has just been written, whose bytes are taken back if it was there before. */
  settle(): number {
    const { output, starts, count } = this;
    const found = this.findOrEnter(count, output.position);
    if (found !== count) output.position = starts[count];
    else {
      starts[++this.count] = output.position;
      if (this.count === starts.length - 1) this.grow();
    }
    return found;
  }

  private findOrEnter(index: number, end: number): number {
    const { slots, starts } = this;
    const bytes = this.output.bytes;
    const start = starts[index];
    const mask = slots.length - 1;
    const home = hashOf(bytes, start, end) >>> Math.clz32(mask);
    for (let probe = 0; probe < MAX_PROBES; probe++) {
      const slot = (home + probe) & mask;
      const other = slots[slot] - 1;
      if (other < 0) {
        slots[slot] = index + 1;
        break;
      }
      if (compareBytes(bytes, start, end - start, bytes, starts[other], starts[other + 1] - starts[other]) === 0)
        return other;
    }
    return index;
  }

  private grow(): void {
    const starts = new Int32Array(2 * this.starts.length);
    starts.set(this.starts);
    this.starts = starts;
    this.slots = new Int32Array(2 * starts.length);
    for (let index = 0; index < this.count; index++) this.findOrEnter(index, starts[index + 1]);
  }
}

/** Hadoop's hash of bytes would do badly here: it has the same value for many small integers. */
function hashOf(bytes: Bytes, start: number, end: number): number {
  const words = bytes[WORDS] as DataView;
  let hash = 0;
  let at = start;
  for (; at + 4 <= end; at += 4) hash = Math.imul(hash ^ (hash >>> 15) ^ words.getInt32(at, true), GOLDEN_RATIO);
  for (; at < end; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ bytes[at], GOLDEN_RATIO);
  return hash;
}
