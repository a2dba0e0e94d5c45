import { encodeUtf8, previewUtf8, SMALL_ARRAY, shortAscii, wellFormed } from '../../io/bytes/utf8.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import { latin1Of } from '../../util/platform.node.js';
import { unported } from '../lang/caught.js';
import { UnsupportedEncodingException } from '../lang/exceptions.js';
import { checkRegion } from '../lang/string.js';

const NAMES: [spellings: RegExp, name: string][] = [
  [/^utf-?8$/i, 'UTF-8'],
  [/^(iso[-_]?8859[-_]1|8859_1|latin1)$/i, 'ISO-8859-1'],
  [/^(us-)?ascii$/i, 'US-ASCII'],
  [/^(utf[-_]?16|unicode)$/i, 'UTF-16'],
  [/^utf[-_]16be$/i, 'UTF-16BE'],
  [/^utf[-_]16le$/i, 'UTF-16LE'],
];

function canonicalName(name: string): string | undefined {
  if (name === 'UTF-8') return name;
  try {
    return NAMES.find(([spellings]) => spellings.test(name))?.[1] ?? (new TextDecoder(name) && name);
  } catch {
    return undefined;
  }
}

/** An encoding of text. The default is always UTF-8. */
export class Charset {
  readonly #name: string;

  private constructor(name: string) {
    this.#name = name;
  }

  /** The encoding with a name. */
  static forName(name: string): Charset {
    const canonical = canonicalName(name);
    if (!canonical) throw new IllegalArgumentException(name);
    return new Charset(canonical);
  }

  /** @internal The encoding that a method was given. */
  static from(charset: Charset | string = 'UTF-8'): Charset {
    if (typeof charset !== 'string') return charset;
    if (!canonicalName(charset)) throw new UnsupportedEncodingException(charset);
    return Charset.forName(charset);
  }

  /** @internal Bytes that spell nothing become U+FFFD. */
  decode(bytes: Uint8Array): string {
    const name = this.#name;
    if (name === 'UTF-8') return previewUtf8(bytes);
    // The Web's decoders take both of these names for windows-1252.
    if (name === 'ISO-8859-1') return latin1Of(bytes, 0, bytes.length);
    if (name === 'US-ASCII') return latin1Of(bytes, 0, bytes.length).replace(/[^\0-\x7f]/g, '\ufffd');
    if (name !== 'UTF-16') return new TextDecoder(name, { ignoreBOM: true }).decode(bytes);
    return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-16be').decode(bytes);
  }

  /** @internal Characters that the encoding lacks become `?`. */
  encode(text: string): Uint8Array {
    const name = this.#name;
    if (name === 'UTF-8' || (!name.startsWith('UTF-16') && !/[^\0-\x7f]/.test(text))) return encodeUtf8(text);
    if (name === 'ISO-8859-1' || name === 'US-ASCII') {
      return Uint8Array.from(wellFormed(text), (char) =>
        char <= (name === 'US-ASCII' ? '\x7f' : '\xff') ? char.charCodeAt(0) : 63,
      );
    }
    if (!name.startsWith('UTF-16')) unported(`writing text in ${name}`);
    const units = (name === 'UTF-16' && text ? '\ufeff' : '') + text.toWellFormed();
    const view = new DataView(new ArrayBuffer(2 * units.length));
    for (let index = 0; index < units.length; index++)
      view.setUint16(2 * index, units.charCodeAt(index), name === 'UTF-16LE');
    return new Uint8Array(view.buffer);
  }

  /** The name. */
  toString(): string {
    return this.#name;
  }
}

/** `String.getBytes`. */
export function getBytes(text: string, charset?: Charset | string): Uint8Array {
  return charset === undefined ? encodeUtf8(text.toString()) : Charset.from(charset).encode(text.toString());
}

/** `new String(bytes, charset)`. */
export function newString(bytes: Uint8Array, charset?: Charset | string): string {
  return newStringOfRange(bytes, 0, bytes.length, charset);
}

/** `new String(bytes, offset, length, charset)`. */
export function newStringOfRange(
  bytes: Uint8Array,
  offset: number,
  length: number,
  charset?: Charset | string,
): string {
  checkRegion(offset, length, bytes.length);
  const chosen = Charset.from(charset);
  const ascii = chosen.toString() === 'UTF-8' ? shortAscii(bytes, offset, offset + length, SMALL_ARRAY) : undefined;
  return ascii ?? chosen.decode(bytes.subarray(offset, offset + length));
}
