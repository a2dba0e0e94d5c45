import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { dualmr, project, sourcesIn, typeErrors } from './support.js';

// Each folder is a Java program whose main class has the folder's name. `expected.txt` is what the JVM printed.
const fixtures = join(import.meta.dirname, 'fixtures/language');
const out = join(project(), 'out');

beforeAll(async () => {
  const { status, stdout } = await dualmr(['port', fixtures, '--out', out, '--no-type-check']);
  expect(status, stdout).toBe(0);
});

test.concurrent.each(readdirSync(fixtures))('%s prints what the JVM prints', async (name) => {
  const main = `${name[0].toUpperCase()}${name.slice(1)}.ts`;
  const { stdout, stderr } = await dualmr(['run', join(out, name, main)]);
  expect(stdout, stderr).toBe(readFileSync(join(fixtures, name, 'expected.txt'), 'utf8'));
});

test('the ported programs type-check strictly', () => {
  expect(typeErrors(sourcesIn(out))).toEqual([]);
});
