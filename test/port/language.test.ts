import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { dualmr, project, sourcesIn, typeErrors } from './support.js';

// Each folder is a Java program whose main class has the folder's name. `expected.txt` is what the JVM printed.
const fixtures = join(import.meta.dirname, 'fixtures/language');
const names = readdirSync(fixtures);
const root = project();
const mainOf = (name) => join(name, name[0].toUpperCase() + name.slice(1));

describe.each([
  ['whole', []],
  ['reached', names.flatMap((name) => ['--main', join(fixtures, `${mainOf(name)}.java`)])],
])('%s', (extent, options) => {
  const out = join(root, extent);

  beforeAll(async () => {
    const { status, stdout } = await dualmr(['port', fixtures, '--out', out, '--no-type-check', ...options]);
    expect(status, stdout).toBe(0);
  });

  test.concurrent.each(names)('%s prints what the JVM prints', async (name) => {
    const { stdout, stderr } = await dualmr(['run', join(out, `${mainOf(name)}.ts`)]);
    expect(stdout, stderr).toBe(readFileSync(join(fixtures, name, 'expected.txt'), 'utf8'));
  });
});

test('the ported programs type-check strictly', () => {
  expect(typeErrors(['whole', 'reached'].flatMap((extent) => sourcesIn(join(root, extent))))).toEqual([]);
});
