import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { messageOf } from '../../java-base/errors.js';
import { progressBar } from '../../util/progress-bar.js';

/** The bytes at an `http:`, `https:` or `file:` URL. */
export async function download(url: string, headers: Record<string, string>, showsProgress: boolean): Promise<Buffer> {
  try {
    if (url.startsWith('file:')) return await readFile(new URL(url));
    const response = await fetch(url, { headers });
    if (!response.ok) {
      await response.body?.cancel();
      throw new Error(`${response.status} ${response.statusText}`);
    }
    return showsProgress ? await readWithProgress(response, basename(url)) : Buffer.from(await response.arrayBuffer());
  } catch (error) {
    // All that `fetch` says of itself is "fetch failed".
    throw new Error(`${url}: ${messageOf((error as Error).cause ?? error)}`, { cause: error });
  }
}

/** Draws a bar on a terminal, and elsewhere writes one line. */
async function readWithProgress(response: Response, name: string): Promise<Buffer> {
  const size = Number(response.headers.get('content-length'));
  const heading = `Fetching ${name}${size ? ` (${(size / 1e6).toFixed(1)} MB)` : ''}`;
  const pieces: Uint8Array[] = [];
  let received = 0;
  process.stderr.write(heading);
  try {
    for await (const piece of response.body ?? []) {
      pieces.push(piece);
      received += piece.length;
      if (process.stderr.isTTY && size)
        process.stderr.write(`\r${heading} ${progressBar(Math.min(1, received / size))}`);
    }
  } finally {
    process.stderr.write('\n');
  }
  return Buffer.concat(pieces);
}
