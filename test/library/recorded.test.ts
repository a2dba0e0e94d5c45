import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../core/support/files.js';
import { libraryCases, libraryOnDualmr } from '../interop/library-cases.js';
import { RECORDED_LINES, writeInput } from '../interop/library-input.js';
import hadoop from './fixtures/hadoop.json';

test.each(Object.keys(libraryCases))('%s gives the output recorded from Hadoop', async (name) => {
  const folder = folderWith();
  writeInput(join(folder, 'in'), RECORDED_LINES);
  expect(await libraryOnDualmr(name, join(folder, 'in'), folder)).toEqual(hadoop[name]);
});
