import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** A path of two or more parts. Shorter ones, such as `index.ts`, stand for a file in several folders. */
const PATH = /`([a-z][\w-]*\/[\w./-]+)`/g;

test('every path that the architecture page names is there', () => {
  const paths = Array.from(readFileSync('docs/architecture.md', 'utf8').matchAll(PATH), ([, path]) => path);
  const files = paths.filter((path) => !path.startsWith('dualmr/'));
  expect(files.length).toBeGreaterThan(50);
  expect(files.filter((path) => !existsSync(path) && !existsSync(`src/${path}`))).toEqual([]);
});
