// Runs each program of a folder in this process. Usage: run-all.mjs PROGRAMS INPUT OUTPUT
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const [programs, input, output] = process.argv.slice(2);
for (const name of readdirSync(programs)) {
  const folder = join(output, name.replace('.js', ''));
  mkdirSync(folder, { recursive: true });
  try {
    const { main } = await import(pathToFileURL(join(programs, name)));
    await main([input, folder]);
  } catch (error) {
    writeFileSync(join(folder, 'failure'), `${error.message}`.replaceAll(output, ''));
  }
}
