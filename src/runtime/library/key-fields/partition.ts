import type { Configuration } from '../../../conf/index.js';
import { previewUtf8 } from '../../../io/bytes/utf8.js';
import { DataOutputBuffer, Text } from '../../../io/index.js';
import { type KeyPart, PARTITIONER_OPTIONS, parseKeyOptions } from './options.js';

/** Partitions by a hash of some of the fields of a key's text. */
export class KeyFieldHash {
  private readonly parts: KeyPart[];
  private readonly text = new DataOutputBuffer();

  constructor(conf: Configuration) {
    const leading = conf.getInt('num.key.fields.for.partition', -1);
    const options = leading < 0 ? conf.get(PARTITIONER_OPTIONS, '') : leading > 0 ? `-k1,${leading}` : '';
    this.parts = parseKeyOptions(conf, options);
  }

  partition(key: unknown, partitions: number): number {
    return ((this.parts.length > 0 ? this.hashOfParts(key) : hashOfString(textOf(key))) & 0x7fffffff) % partitions;
  }

  private hashOfParts(key: unknown): number {
    const text = this.text.reset();
    if (key instanceof Text) key.writeContent(text);
    // Hadoop hashes the key after a trip through a String, which changes bytes that are not UTF-8.
    if (!(key instanceof Text) || !isAscii(text.bytes, text.position)) text.reset().writeUtf8(textOf(key));
    const bytes = text.bytes;
    let hash = 0;
    for (const part of this.parts) {
      if (!part.locate(bytes, 0, text.position)) continue;
      for (let at = part.start; at < part.end; at++) hash = (Math.imul(hash, 31) + ((bytes[at] << 24) >> 24)) | 0;
    }
    return hash;
  }
}

function textOf(key: unknown): string {
  return key instanceof Text ? previewUtf8(key.getBytes()) : `${key}`;
}

function isAscii(bytes: Uint8Array, length: number): boolean {
  let seen = 0;
  for (let at = 0; at < length; at++) seen |= bytes[at];
  return seen < 0x80;
}

/** Java's `String.hashCode`. */
function hashOfString(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash;
}
