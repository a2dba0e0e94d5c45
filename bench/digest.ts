import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { listOutput } from '../scripts/hadoop/index.js';
import { DUALMR } from './dualmr.js';

/**
 * The sense in which two outputs must agree: `parts`, byte for byte in parts of equal number; `joined`, byte for byte
 * once the parts are joined; `lines`, the same lines in any order. Compressed parts count by their content, and
 * Avro and Parquet by their records.
 */
export type Agreement = 'parts' | 'joined' | 'lines';

/** A digest of an output folder, which is equal for outputs that agree. An output with no records throws. */
export async function digest(folder: string, agreement: Agreement): Promise<string> {
  const hash = createHash('sha1');
  const lines = new LineSum();
  let size = 0;
  for (const name of listOutput(folder).filter((file) => file.startsWith('part-'))) {
    for await (const chunk of content(join(folder, name))) {
      size += chunk.length;
      (agreement === 'lines' ? lines : hash).update(chunk);
    }
    if (agreement === 'parts') hash.update(`a part ends at ${size}`);
  }
  if (size === 0) throw new Error(`${folder} holds no records`);
  return `${size} bytes, ${agreement === 'lines' ? lines.sum : hash.digest('hex')}`;
}

function content(path: string): Readable {
  if (path.endsWith('.bz2')) return spawn('bzip2', ['-dc', path]).stdout;
  if (path.endsWith('.zst')) return spawn('zstd', ['-dc', path]).stdout;
  if (/\.(avro|parquet)$/.test(path)) return spawn(DUALMR[0], [DUALMR[1], 'cat', path]).stdout;
  const file = createReadStream(path, { highWaterMark: 1 << 20 });
  return path.endsWith('.gz') ? file.pipe(createGunzip()) : file;
}

const FNV_BASIS = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;
const NEWLINE = 10;

/** Sums a hash of each line, which no order of the lines changes. */
class LineSum {
  sum = 0n;
  private line = FNV_BASIS;

  update(chunk: Uint8Array): void {
    let [line, sum] = [this.line, 0];
    for (let i = 0; i < chunk.length; i++) {
      line = Math.imul(line ^ chunk[i], FNV_PRIME);
      if (chunk[i] !== NEWLINE) continue;
      sum += (line ^ (line >>> 15)) >>> 0;
      line = FNV_BASIS;
    }
    this.line = line;
    this.sum += BigInt(sum);
  }
}
