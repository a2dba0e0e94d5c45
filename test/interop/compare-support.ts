import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../../scripts/hadoop/index.js';

const cli = join(import.meta.dirname, '../../dist/cli.js');

export const lists = readFileSync(join(import.meta.dirname, 'fixtures/compare/Lists.java'), 'utf8');

/** Runs `dualmr compare` in a folder, on an input there. */
export function comparerIn(cwd) {
  return (args, { input = 'small', env } = {}) =>
    run(process.execPath, [cli, 'compare', ...args, '--', input, '{output}'], { cwd, env, allowFailure: true });
}
