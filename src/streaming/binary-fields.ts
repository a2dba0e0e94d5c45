import { int32At, withWords } from '../io/bytes/bytes.js';
import { checkedLength } from '../io/bytes/limits.js';
import { previewUtf8 } from '../io/bytes/utf8.js';
import { BytesWritable, TypedBytesWritable } from '../io/index.js';
import { END_OF_LIST, hasLength, MAX_NESTING, nestedTooDeep, TYPES, unknownType } from '../io/writables/typed-bytes.js';
import { EOFException, IOException, messageOf } from '../java-base/errors.js';
import type { Emit } from '../runtime/model/index.js';
import type { ChunkReader } from './lines.js';

/** How the keys and values that a program prints are told apart. */
interface Fields {
  name: string;
  /** Where the field at `start` ends. A position past the bytes says that it reaches at least that far. */
  endOf(bytes: Uint8Array, start: number): number;
  writableOf(bytes: Uint8Array, start: number, end: number): BytesWritable;
}

export const RAW_FIELDS: Fields = {
  name: 'rawbytes',
  endOf: (bytes, start) => start + 4 + (start + 4 > bytes.length ? 0 : checkedLength(int32At(bytes, start))),
  writableOf: (bytes, start, end) => new BytesWritable().view(bytes, start + 4, end),
};

export const TYPED_FIELDS: Fields = {
  name: 'typedbytes',
  endOf: (bytes, start) => endOfTyped(bytes, start, 0),
  writableOf: (bytes, start, end) => new TypedBytesWritable().view(bytes, start, end),
};

/** The bytes of each number, by its code. */
const WIDTHS = [0, 1, 1, 4, 8, 4, 8];

function endOfTyped(bytes: Uint8Array, start: number, depth: number): number {
  if (start >= bytes.length) return start + 1;
  const code = bytes[start];
  if (hasLength(code)) return RAW_FIELDS.endOf(bytes, start + 1);
  if (code <= TYPES.DOUBLE) return start + 1 + WIDTHS[code];
  if (code > TYPES.MAP) throw unknownType(code);
  if (depth === MAX_NESTING) throw nestedTooDeep();
  let at = start + 1;
  if (code === TYPES.LIST) {
    while (at < bytes.length && bytes[at] !== END_OF_LIST) at = endOfTyped(bytes, at, depth + 1);
    return at + 1;
  }
  if (at + 4 > bytes.length) return at + 4;
  let left = checkedLength(int32At(bytes, at)) * (code === TYPES.MAP ? 2 : 1);
  for (at += 4; left > 0 && at <= bytes.length; left--) at = endOfTyped(bytes, at, depth + 1);
  return at;
}

/** Emits each two fields of a program's output as a record. */
export function fieldReader(fields: Fields, emit: Emit): ChunkReader {
  let pending: Uint8Array[] = [];
  let pendingLength = 0;
  /** How many bytes to wait for. It doubles at least, so that a long field is not walked again for each chunk. */
  let wanted = 0;
  let key: BytesWritable | undefined;

  function endOf(bytes: Uint8Array, start: number): number {
    try {
      return start + checkedLength(fields.endOf(bytes, start) - start);
    } catch (cause) {
      const preview = JSON.stringify(previewUtf8(bytes.subarray(start, start + 40)));
      throw new IOException(`The program's output is not ${fields.name} at ${preview}. ${messageOf(cause)}`, { cause });
    }
  }

  function flush(): void {
    const joined = Buffer.concat(pending);
    const bytes = withWords(new Uint8Array(joined.buffer, joined.byteOffset, joined.length));
    let start = 0;
    let end = endOf(bytes, start);
    for (; end <= bytes.length; start = end, end = endOf(bytes, start)) {
      const field = fields.writableOf(bytes, start, end);
      if (key) emit(key, field);
      key = key ? undefined : field;
    }
    pending = [bytes.subarray(start)];
    pendingLength = bytes.length - start;
    wanted = Math.max(end - start, 2 * pendingLength);
  }

  return {
    push(chunk: Uint8Array): void {
      pending.push(chunk);
      pendingLength += chunk.length;
      if (pendingLength >= wanted) flush();
    },
    end(): void {
      flush();
      if (key || pendingLength > 0)
        throw new EOFException(`The program's ${fields.name} output ends in the middle of a record.`);
    },
  };
}
