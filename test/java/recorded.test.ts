import { readFileSync } from 'node:fs';

import { beforeAll, expect, test } from 'vitest';
import { project } from '../port/support.js';
import { byCase, port, RECORDED_ARGUMENTS, recordedFile, runPorted, summary, writeProgram } from './program.js';

const folder = project();
let problems: string[];

beforeAll(async () => {
  await writeProgram(folder);
  problems = await port(folder);
});

test('calls of the JDK members in the tables are ported', () => {
  // The next test shows that none of these differs here.
  expect(problems.filter((problem) => !/: note: |a negative Byte/.test(problem))).toEqual([]);
});

// `npm run test:interop -- jdk` shows the values of a case that fails here.
test('they give the results that were recorded on a JVM', async () => {
  const cases = Object.entries(byCase(await runPorted(folder, 'Cases', RECORDED_ARGUMENTS)));
  const summaries = Object.fromEntries(cases.map(([name, lines]) => [name, summary(lines)]));
  expect(summaries).toEqual(JSON.parse(readFileSync(recordedFile, 'utf8')));
});
