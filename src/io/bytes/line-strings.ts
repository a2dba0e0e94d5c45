import { asciiOf } from './utf8.js';

// A call into the decoder costs more than a mapper's own work on a short line. So the first `toString` of a line decodes
// a window of the chunk that is being read, and the next lines are slices of that string. A byte's offset is then its
// character's only if the window is all ASCII; any other is dropped, and lines are decoded one by one for a while.
// The cache cannot go stale, since a chunk is never refilled. Without it, a job on 28-byte lines takes 10 to 13% longer.

/** Small, because a slice keeps its whole string alive. */
const WINDOW_BYTES = 2048;

let chunk: Uint8Array | undefined;
let window = '';
let windowStart = 0;
/** Where it is worth trying again, after text with wider characters. */
let retryFrom = 0;

/** Says that lines will be read in order from these bytes, which never change. */
export function expectLinesFrom(bytes: Uint8Array): void {
  chunk = bytes;
  window = '';
  windowStart = retryFrom = 0;
}

/** The string of a range, if it can be had by slicing. */
export function slicedString(bytes: Uint8Array, start: number, end: number): string | undefined {
  if (bytes !== chunk || start < windowStart) return undefined;
  if (end - windowStart > window.length) {
    if (start < retryFrom || end - start > WINDOW_BYTES / 2) return undefined;
    const text = asciiOf(bytes, start, Math.min(start + WINDOW_BYTES, bytes.length));
    if (text === undefined) {
      retryFrom = start + 16 * WINDOW_BYTES;
      return undefined;
    }
    window = text;
    windowStart = start;
  }
  return window.slice(start - windowStart, end - windowStart);
}
