// Counts the words of a text on each API, and prints what each wrote.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { main as countOnOldApi } from './word-count.mapred.js';
import { main as countOnNewApi } from './word-count.mapreduce.js';

export async function main([input]: [string]): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'word-count-'));
  try {
    for (const [api, count] of Object.entries({ mapred: countOnOldApi, mapreduce: countOnNewApi })) {
      const output = join(folder, api);
      await count([input, output]);
      for (const part of readdirSync(output).filter((name) => name.startsWith('part-'))) {
        console.log(`${api} wrote ${part}:\n${readFileSync(join(output, part), 'utf8')}`);
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
