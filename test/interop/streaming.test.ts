import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { folderWith } from '../core/support/files.js';
import { writeInput } from './library-input.js';
import { addScripts, streamingCases, streamingOnDualmr, streamingOnHadoop } from './streaming-cases.js';

const cwd = mkdtempSync(join(tmpdir(), 'dualmr-test-'));
let hadoop = {};

beforeAll(async () => {
  writeInput(join(cwd, 'in'), 20_000);
  addScripts(cwd);
  hadoop = await streamingOnHadoop(cwd);
});
afterAll(() => rmSync(cwd, { recursive: true }));

test.each(Object.keys(streamingCases))("%s gives the output and counters of Hadoop's jar", async (name) => {
  expect(await streamingOnDualmr(name, cwd, join(folderWith(), 'out'))).toEqual(hadoop[name]);
});
