import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../core/support/files.js';
import { RECORDED_LINES, writeInput } from '../interop/library-input.js';
import { addScripts, streamingCases, streamingOnDualmr } from '../interop/streaming-cases.js';
import hadoop from './fixtures/hadoop.json';

test.each(Object.keys(streamingCases))('%s gives what was recorded from Hadoop', async (name) => {
  const cwd = folderWith();
  writeInput(join(cwd, 'in'), RECORDED_LINES);
  addScripts(cwd);
  expect(await streamingOnDualmr(name, cwd, join(cwd, 'out'))).toEqual(hadoop[name]);
});
