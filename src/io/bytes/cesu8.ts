import { IOException } from '../../java-base/errors.js';
import { isUtf8, previewUtf8 } from './utf8.js';

// CESU-8 is UTF-8 but for the surrogates, each of which it encodes alone, in three bytes that start with ED.

const SURROGATE_LEAD = 0xed;
const encoder = new TextEncoder();

export function encodeCesu8(text: string): Uint8Array {
  const bytes = new Uint8Array(3 * text.length);
  let at = 0;
  for (const [index, piece] of text.split(/([\ud800-\udfff])/).entries()) {
    if (index % 2 === 0) at += encoder.encodeInto(piece, bytes.subarray(at)).written;
    else {
      const unit = piece.charCodeAt(0);
      bytes.set([SURROGATE_LEAD, 0x80 | ((unit >> 6) & 0x3f), 0x80 | (unit & 0x3f)], at);
      at += 3;
    }
  }
  return bytes.slice(0, at);
}

/** It also takes plain UTF-8, as Hadoop does. */
export function decodeCesu8(bytes: Uint8Array): string {
  let text = '';
  let from = 0;
  for (let at = bytes.indexOf(SURROGATE_LEAD); at >= 0; at = bytes.indexOf(SURROGATE_LEAD, at + 1)) {
    if (bytes[at + 1] >> 5 !== 0b101 || bytes[at + 2] >> 6 !== 0b10) continue;
    const unit = 0xd000 | ((bytes[at + 1] & 0x3f) << 6) | (bytes[at + 2] & 0x3f);
    text += decodePlain(bytes.subarray(from, at)) + String.fromCharCode(unit);
    from = at + 3;
  }
  return text + decodePlain(bytes.subarray(from));
}

function decodePlain(bytes: Uint8Array): string {
  const text = previewUtf8(bytes);
  if (!text.includes('\ufffd') || isUtf8(bytes)) return text;
  throw new IOException(`A UTF8 holds bytes that are not UTF-8: ${JSON.stringify(text.slice(0, 60))}.`);
}
