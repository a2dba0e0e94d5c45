import { bufferMemory } from '../../util/platform.node.js';

// A key or value is a view of the buffer that it was read from, which is what makes reading fast. So code that keeps
// one key in a thousand would keep every buffer. Nothing tells which views are kept, but the memory in buffers does:
// while that is well above its low mark, each new key and value gets bytes of its own.

const ALLOWANCE_BYTES = 48 << 20;
const CHECK_EVERY_BYTES = 2 << 20;

/** Whether new keys and values must not share a buffer. */
export const retention: { copying: boolean } = { copying: false };

let lowMark = Number.POSITIVE_INFINITY;
let unchecked = 0;

/** A buffer for keys and values to be views of. */
export function newReadBuffer(length: number): Uint8Array {
  unchecked += length;
  if (unchecked >= CHECK_EVERY_BYTES) {
    unchecked = 0;
    const held = bufferMemory();
    lowMark = Math.min(lowMark, held);
    retention.copying = held > lowMark + ALLOWANCE_BYTES;
  }
  return new Uint8Array(length);
}

/** Does work of dualmr's own, whose arrays are no sign of kept views. */
export function apartFromRetention<T>(work: () => T): T {
  const above = bufferMemory() - lowMark;
  lowMark = Number.POSITIVE_INFINITY;
  const result = work();
  lowMark = bufferMemory() - Math.max(0, above);
  return result;
}

/** Takes the memory in buffers as given from here on, as a task does when it starts. */
export function resetRetention(): void {
  lowMark = Number.POSITIVE_INFINITY;
  retention.copying = false;
}

/** A range of a read buffer that is safe to keep. */
export function keepable(bytes: Uint8Array, start: number, end: number): Uint8Array {
  return retention.copying ? new Uint8Array(bytes.subarray(start, end)) : bytes.subarray(start, end);
}
