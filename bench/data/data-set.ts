import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { cached, run } from '../../scripts/hadoop/index.js';
import { Random } from './random.js';

/** Makes the function that gives a data set's line for each line number. */
export type LineSource = (random: Random, scale: number) => (index: number) => string;

/** A folder of generated text. It ends at `bytes` or at `lines`, times the scale. */
export interface DataSet {
  /** What its lines look like. */
  source: LineSource;
  /** Its size before compression. */
  bytes?: number;
  /** Its number of lines. */
  lines?: number;
  /** The size at which the next file starts. The default is one file. */
  fileBytes?: number;
  /** Whether the files are compressed. */
  gzip?: boolean;
  /** The program that compresses the files instead. */
  packer?: 'bzip2' | 'zstd';
  /** What makes files of another format of the text. */
  conversion?: { name: string; convert(text: string, folder: string): Promise<void> };
}

const SEED = 20060128;
const CHUNK_BYTES = 1 << 16;

/** The data set's folder in the cache, generated on first use. */
export function cachedData(data: DataSet, scale: number): Promise<string> {
  // The first lines stand for the generator, so that changing it renews the entry.
  const lineAt = data.source(new Random(SEED), scale);
  const sample = Array.from({ length: 100 }, (_, index) => lineAt(index));
  const { conversion, ...text } = data;
  return cached('data', [data, scale, sample], async (folder) =>
    conversion ? conversion.convert(await cachedData(text, scale), folder) : writeData(data, scale, folder),
  );
}

/** Generates a data set into an existing folder. */
export async function writeData(data: DataSet, scale: number, folder: string): Promise<void> {
  const { bytes = Infinity, lines = Infinity, fileBytes = Infinity } = data;
  const lineAt = data.source(new Random(SEED), scale);
  let [linesWritten, bytesWritten] = [0, 0];
  const hasRoom = (limit: number): boolean =>
    bytesWritten < Math.min(limit, bytes * scale) && linesWritten < lines * scale;

  function* chunksUpTo(limit: number): Generator<string> {
    while (hasRoom(limit)) {
      let chunk = '';
      while (chunk.length < CHUNK_BYTES && hasRoom(limit)) {
        const line = `${lineAt(linesWritten++)}\n`;
        bytesWritten += Buffer.byteLength(line);
        chunk += line;
      }
      yield chunk;
    }
  }

  for (let file = 1; hasRoom(Infinity); file++) {
    const path = join(folder, `${String(file).padStart(5, '0')}.txt`);
    const chunks = chunksUpTo(file * fileBytes);
    if (data.gzip) await pipeline(chunks, createGzip(), createWriteStream(`${path}.gz`));
    else await pipeline(chunks, createWriteStream(path));
    if (data.packer) await run(data.packer, data.packer === 'zstd' ? ['--quiet', '--rm', path] : [path]);
  }
}
