import { previewUtf8 } from '../../../io/bytes/utf8.js';
import type { SeekableInputStream } from '../../../io/streams/streams.js';
import { LineScanner } from '../input/line-scanner.js';
import { type Dialect, RowParser } from './row-parser.js';

const QUOTE = 0x22;

/** The first line that starts in a split, and whether it starts inside a quoted field. */
export interface FirstLine {
  lines: LineScanner;
  isInQuotes: boolean;
}

/**
 * Finds out exactly whether the first line at or after `start` lies inside quotes. The lines before it are read both
 * ways, as if they began inside quotes and outside. A way ends where it breaks the grammar or passes the limit on a
 * row's length. If the ways that are left disagree, it starts again from further back, at worst from `firstRow`.
 */
export function findFirstLine(
  file: SeekableInputStream,
  start: number,
  { firstRow, maxRowBytes, dialect }: { firstRow: number; maxRowBytes: number; dialect: Dialect },
): FirstLine {
  for (let back = 256; ; back *= 12) {
    const from = Math.max(firstRow, start - back);
    file.seek(from);
    const lines = new LineScanner(file, from, undefined);
    const isCertain = from === firstRow;
    if (!isCertain) lines.scan();
    let ways = (isCertain ? [undefined] : [undefined, '']).map((open) => ({
      parser: Object.assign(new RowParser(dialect), { open }),
      rowStart: lines.position,
    }));
    while (lines.position < start && lines.scan()) {
      const line = lines.bytes.subarray(lines.start, lines.end);
      const text = line.includes(QUOTE) ? previewUtf8(line) : '';
      ways = ways.filter((way) => {
        const outcome = way.parser.feed(text, '');
        if (outcome === 'row') way.rowStart = lines.position;
        return outcome !== 'malformed' && lines.position - way.rowStart <= maxRowBytes;
      });
    }
    const answers = new Set(ways.map(({ parser }) => parser.open !== undefined));
    // If no way is left, an earlier row is faulty, and the task that reads that row says how.
    if (answers.size < 2) return { lines, isInQuotes: answers.has(true) };
  }
}
