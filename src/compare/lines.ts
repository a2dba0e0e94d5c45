import { createHash, type Hash } from 'node:crypto';
import { piecesOf } from '../io/streams/piece-stream.js';
import type { InputStream } from '../io/streams/streams.js';

export function bufferOf(bytes: Uint8Array, start: number = 0, end: number = bytes.length): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset + start, end - start);
}

/**
 * Lines with their ends, a character for each byte. A binary file may be one line, so what lies past `longest` is
 * replaced by a line end and its digest, which no other line can equal.
 */
export function* linesOf(stream: InputStream, longest: number = Infinity): Generator<string, void> {
  let head = '';
  let tail: Hash | undefined;
  const append = (text: string): void => {
    const room = longest - head.length;
    head += text.length > room ? text.slice(0, room) : text;
    if (text.length > room) tail = (tail ?? createHash('sha256')).update(text.slice(room), 'latin1');
  };
  const finish = (): string => {
    const line = tail ? `${head}\nsha256_${tail.digest('hex')}` : head;
    [head, tail] = ['', undefined];
    return line;
  };
  for (const piece of piecesOf(stream, 32 << 10)) {
    const text = bufferOf(piece).toString('latin1');
    let start = 0;
    for (let end = text.indexOf('\n') + 1; end > 0; end = text.indexOf('\n', start) + 1) {
      if (head) append(text.slice(start, end));
      yield head ? finish() : text.slice(start, end);
      start = end;
    }
    append(text.slice(start));
  }
  if (head) yield finish();
}
