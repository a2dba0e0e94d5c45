import { decodeUtf8 } from '../io/bytes/utf8.js';
import { latin1Of } from '../util/platform.node.js';

/** Small, because a slice keeps its whole string alive. */
const WINDOW_BYTES = 1024;

/**
 * Decodes strings that lie among other values. A call into the decoder costs more than the rest of a field, so a
 * window of the bytes is turned into one string, a character for each byte, and ASCII strings are slices of that.
 */
export class StringSlicer {
  private window = '';
  private windowStart = 0;

  /** Says that the next strings come from other bytes. */
  reset(): void {
    this.window = '';
    this.windowStart = 0;
  }

  /** The string in `bytes[start, end)`. Later ones must lie after it, and before `limit`. */
  decode(bytes: Uint8Array, start: number, end: number, limit: number): string {
    if (end - start > WINDOW_BYTES / 4) return decodeUtf8(bytes, start, end);
    let seen = 0;
    for (let at = start; at < end; at++) seen |= bytes[at];
    if (seen >= 0x80) return decodeUtf8(bytes, start, end);
    if (end - this.windowStart > this.window.length) {
      this.window = latin1Of(bytes, start, Math.min(start + WINDOW_BYTES, limit));
      this.windowStart = start;
    }
    return this.window.slice(start - this.windowStart, end - this.windowStart);
  }
}
