import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** The files below an output folder, as sorted relative paths. Hadoop's `.crc` files are left out. */
export function listOutput(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => !name.endsWith('.crc') && statSync(join(folder, name)).isFile())
    .sort();
}

/** An output folder's files by name, one character for each byte, so that `toEqual` is exact and shows a diff. */
export function readOutput(folder: string): Record<string, string> {
  return Object.fromEntries(listOutput(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]));
}
