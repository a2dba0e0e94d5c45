import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { messageOf } from '../../java-base/errors.js';
import { checked, DESCRIPTION, fields, LANGUAGES, type Lesson, MATERIAL } from './lesson.js';

// A hand-out is one lesson as JSON. A file holds that text, and a link holds it gzipped, in base64url, after the `#`,
// which a browser never sends. Whatever a later version changes, it must keep that wrapping and the fields `format`
// and `version`, by which an older playground knows to ask for an update.

const FORMAT = 'dualmr-hand-out';
const VERSION = 1;

export const FILE_SUFFIX = '.dualmr.json';
export const LINK_MARK = '#hand-out=';

export const MAX_BYTES = 2_000_000;
/** Firefox opens no address longer than a million characters. */
const MAX_LINK_LENGTH = 500_000;

const Schema = fields({
  format: v.literal(FORMAT),
  version: v.literal(VERSION, `must be ${VERSION}`),
  language: v.picklist(LANGUAGES, `must be ${LANGUAGES.join(' or ')}`),
  ...DESCRIPTION,
  ...MATERIAL,
});

export type HandOut = Omit<v.InferOutput<typeof Schema>, 'format' | 'version'>;

/** The text of a hand-out's file. It refuses one that could not be opened again. */
export function writeHandOut(handOut: HandOut): string {
  const data = { format: FORMAT, version: VERSION, ...handOut };
  const text = `${JSON.stringify(
    explained('This cannot be handed out', () => checked(Schema, data)),
    undefined,
    2,
  )}\n`;
  refuseLarge(new TextEncoder().encode(text).length);
  return text;
}

export function readHandOut(text: string): HandOut {
  const data = explained('This hand-out is damaged or cut short', () => JSON.parse(text));
  if (data?.format !== FORMAT) throw new Error('This is not a hand-out of the playground.');
  if (typeof data.version === 'number' && data.version > VERSION) {
    throw new Error(
      `This hand-out is in version ${data.version} of the format, and this playground reads up to version ${VERSION}. Open it with a newer dualmr.`,
    );
  }
  const { format, version, ...handOut } = explained('This hand-out is damaged', () => checked(Schema, data));
  if (!handOut.code[handOut.language])
    throw new Error(`This hand-out is damaged: it has no code in ${handOut.language}.`);
  return handOut;
}

/** The end of a link, from its `#`. */
export async function writeLink(handOut: HandOut): Promise<string> {
  const json = JSON.stringify(JSON.parse(writeHandOut(handOut)));
  const packed = await new Response(new Blob([json]).stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
  if (base64.length > MAX_LINK_LENGTH) throw new Error('This is too long for a link. Hand it out as a file.');
  return LINK_MARK + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Reads a link, or its end. */
export async function readLink(link: string): Promise<HandOut> {
  const start = link.indexOf(LINK_MARK);
  if (start < 0) throw new Error(`This is not a hand-out's link: it lacks "${LINK_MARK}".`);
  const encoded = link.slice(start + LINK_MARK.length);
  if (encoded.length > MAX_LINK_LENGTH)
    throw new Error(
      `This link is longer than the ${MAX_LINK_LENGTH.toLocaleString('en')} characters that a hand-out's may have.`,
    );
  const bytes = await unpack(encoded).catch((cause) => {
    throw new Error('This link is damaged or cut short. Copy all of it, or ask for the hand-out as a file.', { cause });
  });
  refuseLarge(bytes.size);
  return readHandOut(await bytes.text());
}

/** It stops just past the limit, since a short link can unpack to gigabytes. */
async function unpack(encoded: string): Promise<Blob> {
  const packed = Uint8Array.from(atob(encoded.replaceAll('-', '+').replaceAll('_', '/')), (each) => each.charCodeAt(0));
  // In small pieces, or one step of unpacking could pass the limit by far.
  const pieces = new ReadableStream<BufferSource>({
    start(stream): void {
      for (let at = 0; at < packed.length; at += 4096) stream.enqueue(packed.subarray(at, at + 4096));
      stream.close();
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream('gzip')).getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= MAX_BYTES; ) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Blob(chunks);
}

export function refuseLarge(bytes: number): void {
  if (bytes > MAX_BYTES) throw new Error(`This hand-out is larger than the ${MAX_BYTES / 1e6} MB that one may have.`);
}

/** A hand-out as a lesson. Its id comes from its content, so its edits are found again and mix with no other's. */
export function lessonOf(handOut: HandOut): Lesson {
  const { language, ...content } = handOut;
  const id = `hand-out-${bytesToHex(sha256(JSON.stringify(handOut))).slice(0, 20)}`;
  return { ...content, id, title: content.title || 'Untitled', handedOutIn: language };
}

function explained<T>(what: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new Error(`${what}: ${messageOf(cause)}.`, { cause });
  }
}
