import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dualmr, project, typeErrors, write } from '../port/support.js';
import { javaUsingEveryRow } from './port-rows.js';

const root = project();

/** The generated Java also calls protected methods and makes abstract classes, as only a subclass may. */
const ONLY_IN_SUBCLASSES = /TS2445|TS2511/;

test("every row of the Hadoop tables ports to code that fits dualmr's types", async () => {
  write(root, { 'Rows.java': await javaUsingEveryRow() });
  const { stdout } = await dualmr(['port', 'Rows.java', '--out', 'out'], root);
  expect(stdout).not.toMatch(/not ported|syntax error/);
  expect(typeErrors([join(root, 'out/Rows.ts')]).filter((error) => !ONLY_IN_SUBCLASSES.test(error))).toEqual([]);
});
