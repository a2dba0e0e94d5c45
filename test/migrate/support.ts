import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dualmr } from '../port/support.js';

export { dualmr, project, typeErrors, write } from '../port/support.js';

const fixtures = join(import.meta.dirname, 'fixtures');

export const input = join(fixtures, 'input');

/** Copies a folder of fixtures into a project. */
export function copyFixtures(name, destination) {
  cpSync(join(fixtures, name), destination, { recursive: true });
}

/** The text of each file under a folder, by its path from there. */
export function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [path.slice(folder.length + 1), readFileSync(path, 'utf8')]));
}

/** Compares two jobs on the fixtures' input. Tasks run in the driver's thread, which saves starting processes. */
export function compare(folder, oldJob, newJob, engine = 'thread') {
  return dualmr(['compare', '--engine', engine, oldJob, newJob, '--', input, '{output}'], folder);
}
