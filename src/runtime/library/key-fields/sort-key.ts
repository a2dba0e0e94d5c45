import { vintSize } from '../../../io/bytes/vint.js';
import { DataOutput } from '../../../io/index.js';
import type { KeyPart } from './options.js';

const [MINUS, POINT, ZERO, NINE] = [45, 46, 48, 57];

/** The first byte of each part's spelling. */
const [MISSING, NEGATIVE, NOT_NEGATIVE] = [0, 1, 2];

/** Room for a number's sign, length and ending. */
const NUMBER_OVERHEAD = 10;

/**
 * A Text key respelt so that plain byte order is the order that the options ask for. No part's spelling is a prefix
 * of another's, so parts can follow each other, and inverting one's bits reverses its order.
 */
export class SortKey extends DataOutput {
  constructor(private readonly parts: KeyPart[]) {
    super();
  }

  /** Spells the serialized Text in `source[start, end)`. It may stop once it has `enough` bytes. */
  spell(source: Uint8Array, start: number, end: number, enough: number): this {
    const parts = this.parts;
    const content = start + vintSize(source[start]);
    this.position = 0;
    for (let i = 0; i < parts.length && this.position < enough; i++) {
      const part = parts[i];
      const from = this.reserve(2 * (end - start) + NUMBER_OVERHEAD);
      if (!part.locate(source, content, end)) this.bytes[this.position++] = MISSING;
      else if (part.numeric) this.spellNumber(source, part.start, part.end);
      else this.spellText(source, part.start, Math.min(part.end, part.start + enough));
      if (part.reverse) this.invert(from);
    }
    return this;
  }

  /** The four bytes from `start` on, with zeros past the end. */
  wordAt(start: number): number {
    let word = 0;
    for (let at = start; at < start + 4; at++) word = (word << 8) | (at < this.position ? this.bytes[at] : 0);
    return word;
  }

  /** The bytes and then a 0. A missing part is that 0 alone, so a 1 goes first; 0 and 1 are escaped with a 1. */
  private spellText(source: Uint8Array, start: number, end: number): void {
    const bytes = this.bytes;
    let at = this.position;
    if (start === end || source[start] <= 1) bytes[at++] = 1;
    for (let i = start; i < end; i++) {
      if (source[i] <= 1) bytes[at++] = 1;
      bytes[at++] = source[i];
    }
    bytes[at] = 0;
    this.position = at + 1;
  }

  /** The sign, the count of whole digits, the digits that matter, a 0, and the byte after the number to break ties. */
  private spellNumber(source: Uint8Array, start: number, end: number): void {
    const signed = start < end && source[start] === MINUS;
    let first = signed ? start + 1 : start;
    while (first < end && source[first] === ZERO) first++;
    const point = digitsEnd(source, first, end);
    const after = point < end && source[point] === POINT ? digitsEnd(source, point + 1, end) : point;
    let last = after;
    while (last > point && (source[last - 1] === ZERO || last === point + 1)) last--;

    const negative = signed && last > first;
    this.bytes[this.position++] = negative ? NEGATIVE : NOT_NEGATIVE;
    const from = this.position;
    this.bytes[this.position++] = Math.min(point - first, 255);
    if (point - first >= 255) this.writeInt(point - first);
    const bytes = this.bytes;
    let at = this.position;
    for (let i = first; i < last; i++) if (i !== point) bytes[at++] = source[i];
    bytes[at++] = 0;
    bytes[at++] = after < end ? source[after] : 0;
    this.position = at;
    if (negative) this.invert(from);
  }

  private invert(from: number): void {
    const bytes = this.bytes;
    for (let at = from; at < this.position; at++) bytes[at] ^= 0xff;
  }
}

function digitsEnd(source: Uint8Array, from: number, end: number): number {
  let at = from;
  while (at < end && source[at] >= ZERO && source[at] <= NINE) at++;
  return at;
}
