import '../index.js';
import { Configuration } from '../conf/index.js';
import { Path } from '../fs/index.js';
import { ClassNotFoundException } from '../io/errors.js';
import { fileKind, SEQUENCE_FILE } from '../io/file-kinds.js';
import { piecesOf } from '../io/piece-stream.js';
import { SequenceScanner } from '../io/sequence-file/scanner.js';
import type { InputStream } from '../io/streams.js';
import { deserializeInto } from '../io/writable.js';
import { openInput } from '../runtime/formats/input-file.js';

/** A line with its end, or a SequenceFile's key and value. */
export interface OutputRecord {
  /** Its bytes, a character each. */
  bytes: string;
  /** A SequenceFile's record as text. */
  describe?(): string;
}

/** The records of some files, decompressed. */
export function* recordsOf(files: readonly string[]): Generator<OutputRecord, void> {
  const conf = new Configuration();
  for (const file of files) {
    const path = new Path(file);
    const { stream, seekable, head } = openInput(path, conf);
    try {
      yield* seekable && fileKind(head) === SEQUENCE_FILE ? pairsOf(new SequenceScanner(path, conf)) : linesOf(stream);
    } finally {
      stream.close();
    }
  }
}

function bufferOf(bytes: Uint8Array, start: number = 0, end: number = bytes.length): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset + start, end - start);
}

function* linesOf(stream: InputStream): Generator<OutputRecord, void> {
  let rest = '';
  for (const piece of piecesOf(stream, 64 << 10)) {
    const text = bufferOf(piece).toString('latin1');
    let start = 0;
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
      yield { bytes: rest + text.slice(start, end + 1) };
      rest = '';
      start = end + 1;
    }
    rest += text.slice(start);
  }
  if (rest) yield { bytes: rest };
}

/** Records are compared as bytes, so their classes need not be loaded and sync marks do not count. */
function* pairsOf(scanner: SequenceScanner): Generator<OutputRecord, void> {
  const { keyClassName, valueClassName } = scanner.header;
  const show = (part: 'key' | 'value', bytes: Buffer): string => {
    try {
      return `${deserializeInto(new (scanner.classOf(part))(), bytes)}`;
    } catch (error) {
      if (error instanceof ClassNotFoundException) return `0x${bytes.toString('hex')}`;
      throw error;
    }
  };
  try {
    while (scanner.scan()) {
      const [key, value] = [scanner.key, scanner.value].map(({ bytes, position, limit }) =>
        bufferOf(bytes, position, limit),
      );
      yield {
        bytes: `${keyClassName} ${valueClassName} ${key.length} ${key.toString('latin1')}${value.toString('latin1')}`,
        describe: () => `${show('key', key)}\t${show('value', value)}`,
      };
    }
  } finally {
    scanner.close();
  }
}

const VISIBLE: Record<string, string> = { '\t': '→', ' ': '·', '\r': '␍', '\n': '␊' };
const SHOWN_CHARACTERS = 160;

function textOf(record: OutputRecord): string {
  if (record.describe) return record.describe();
  const text = Buffer.from(record.bytes, 'latin1').toString();
  const readable = text.includes('\ufffd')
    ? record.bytes.replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`)
    : text;
  return readable.endsWith('\n') ? readable.slice(0, -1) : `${readable}⟨no-line-end⟩`;
}

/** A record with its blanks made visible. Of a long one, the part where it starts to differ from `other` is shown. */
export function showRecord(record: OutputRecord | undefined, other?: OutputRecord): string {
  if (!record) return '(no more records)';
  const [text, counterpart] = [textOf(record), other ? textOf(other) : ''];
  let shared = 0;
  while (shared < text.length && text[shared] === counterpart[shared]) shared++;
  const start = shared > SHOWN_CHARACTERS * 0.75 ? shared - SHOWN_CHARACTERS / 2 : 0;
  const part = text
    .slice(start, start + SHOWN_CHARACTERS)
    .replace(/[\p{Cc}\p{Cf}\p{Z}]/gu, (blank) => VISIBLE[blank] ?? `\\u{${blank.codePointAt(0)?.toString(16)}}`);
  const types = record.describe && text === counterpart ? ` (${record.bytes.split(' ', 2).join(', ')})` : '';
  return `${start > 0 ? '…' : ''}${part || '(empty line)'}${text.length > start + SHOWN_CHARACTERS ? '…' : ''}${types}`;
}
