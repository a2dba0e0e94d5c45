import { IOException } from '../../java-base/errors.js';
import { taskScope } from '../../util/task-scope.js';

const encoder = new TextEncoder();
const strictDecoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const replacingDecoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Up to this length, copying ASCII in a loop beats the call into the encoder or the decoder. */
const SHORT_STRING = 24;

/** V8 makes a typed array of up to this length quickly, but a view of it, or a call into Node with it, undoes that. */
export const SMALL_ARRAY = 64;

/** An array of each short length, to pass a string's characters in. */
export const unitsByLength: readonly number[][] = Array.from({ length: SMALL_ARRAY + 1 }, (_, length) =>
  new Array<number>(length).fill(0),
);

/** The string of a range, if it is short and all ASCII. */
export function shortAscii(
  bytes: Uint8Array,
  start: number,
  end: number,
  longest: number = SHORT_STRING,
): string | undefined {
  if (!(start >= 0 && start <= end && end <= bytes.length && end - start <= longest)) return undefined;
  const units = unitsByLength[end - start];
  let seen = 0;
  for (let i = 0; i < units.length; i++) {
    const unit = bytes[start + i];
    units[i] = unit;
    seen |= unit;
  }
  return seen < 0x80 ? String.fromCharCode.apply(null, units) : undefined;
}

/** The same for a range of any length. */
export function asciiOf(bytes: Uint8Array, start: number, end: number): string | undefined {
  if (end - start <= SHORT_STRING) return shortAscii(bytes, start, end);
  const text = previewUtf8(bytes.subarray(start, end));
  return text.length === end - start && !text.includes('\ufffd') ? text : undefined;
}

export function decodeUtf8(bytes: Uint8Array, start: number, end: number): string {
  return shortAscii(bytes, start, end) ?? decodeAny(bytes, start, end);
}

function decodeAny(bytes: Uint8Array, start: number, end: number): string {
  if (taskScope()?.replaced) return decodeReplacing(bytes.subarray(start, end));
  try {
    return strictDecoder.decode(bytes.subarray(start, end));
  } catch {
    const preview = JSON.stringify(previewUtf8(bytes.subarray(start, Math.min(end, start + 60))));
    const error = new IOException(
      `Text is not UTF-8: ${preview}. Name the input's encoding with -D dualmr.input.encoding=gbk (or windows-1252, ` +
        'shift_jis, …), or accept U+FFFD for such bytes with -D dualmr.text.malformed=replace. ' +
        'To set such lines aside, test them with isValidUtf8().',
    );
    taskScope()?.fail(error);
    throw error;
  }
}

/** Decodes with U+FFFD for malformed bytes, which a task that has asked for that counts. */
function decodeReplacing(bytes: Uint8Array): string {
  const text = previewUtf8(bytes);
  if (text.includes('\ufffd')) countReplacements(text, spelledReplacements(bytes));
  return text;
}

/** Counts the U+FFFD in what a decoder gave, less those that its input spelled out. */
export function countReplacements(text: string, spelled: number = 0): void {
  const count = replacementsIn(text) - spelled;
  if (count > 0) taskScope()?.replaced?.(count);
}

function replacementsIn(text: string): number {
  return text.split('\ufffd').length - 1;
}

function spelledReplacements(bytes: Uint8Array): number {
  let count = 0;
  for (let at = bytes.indexOf(0xef); at >= 0; at = bytes.indexOf(0xef, at + 1))
    if (bytes[at + 1] === 0xbf && bytes[at + 2] === 0xbd) count++;
  return count;
}

export function isUtf8(bytes: Uint8Array): boolean {
  return replacementsIn(previewUtf8(bytes)) === spelledReplacements(bytes);
}

/** Decodes for a message, where malformed bytes must not get in the way. */
export function previewUtf8(bytes: Uint8Array): string {
  return replacingDecoder.decode(bytes);
}

/** `text` as it reads after a trip through UTF-8 in Java, which writes `?` for a lone surrogate. */
export function wellFormed(text: string): string {
  return text.isWellFormed() ? text : text.replace(/\p{Surrogate}/gu, '?');
}

export function encodeUtf8(text: string): Uint8Array {
  const ascii = text.length <= SMALL_ARRAY && new Uint8Array(text.length);
  return ascii && putAscii(ascii, 0, text) ? ascii : encoder.encode(wellFormed(text));
}

/** Encodes `text` at `at`, where three bytes a character must be free. Returns the position after it. */
export function putUtf8(target: Uint8Array, at: number, text: string): number {
  const length = text.length;
  if (length <= SHORT_STRING && putAscii(target, at, text)) return at + length;
  return at + encoder.encodeInto(wellFormed(text), target.subarray(at, at + 3 * length)).written;
}

/** Puts a byte for each character, and tells whether that was right. */
function putAscii(target: Uint8Array, at: number, text: string): boolean {
  let seen = 0;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    target[at + i] = unit;
    seen |= unit;
  }
  return seen < 0x80;
}
