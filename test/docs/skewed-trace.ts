import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defines } from '../core/support/command.js';
import { dualmr, newFolder } from './run.js';

/** 35,000 lines. `zebra`, which comes last in the input and in the order, has 15,000, and `w7` has 201. */
export const SKEWED = Array.from({ length: 35_000 }, (_, i) => {
  const word = i >= 20_000 ? 'zebra' : i % 100 === 99 ? 'w7' : `w${i}`;
  return `${word} v${i}\n`;
}).join('');

/** Traces a job of 15 map tasks and 12 reducers, so that not all keep a sample. Resolves with the page's path. */
export async function traceSkewed(properties = {}, { input = SKEWED, args = [] } = {}) {
  const folder = newFolder();
  const [file, trace, output] = ['input', 'trace.html', 'output'].map((name) => join(folder, name));
  writeFileSync(file, input);
  const settings = defines({ 'fs.local.block.size': 30_000, 'mapreduce.job.reduces': 12, ...properties });
  await dualmr(['run', ...settings, '--trace', trace, 'test/docs/fixtures/skewed.ts', file, output, ...args]);
  return trace;
}
