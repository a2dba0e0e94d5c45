import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import {
  byCase,
  isRefusal,
  port,
  RECORDED_ARGUMENTS,
  recordedFile,
  runPorted,
  summary,
  writeProgram,
} from '../java/program.js';
import { project, sourcesIn, typeErrors } from '../port/support.js';
import { differences, runOnJvm } from './jdk-harness.js';

const folder = project();

beforeAll(async () => {
  await writeProgram(folder);
  await port(folder);
});

test('the ported calls type-check strictly', () => {
  expect(typeErrors(sourcesIn(join(folder, 'ported')))).toEqual([]);
});

const runBoth = (args) => Promise.all([runOnJvm(folder, 'Cases', args), runPorted(folder, 'Cases', args)]);

test('generated JDK calls give the same results on a JVM and ported', async () => {
  const [onJvm, ported] = await runBoth([process.env.JDK_SEED ?? '2', '100', '.*']);
  expect(differences(onJvm, ported).slice(0, 20)).toEqual([]);

  const lines = ported.trimEnd().split('\n');
  expect(lines.length).toBeGreaterThan(150_000);
  expect(lines.filter(isRefusal).length / lines.length).toBeLessThan(0.02);
});

// After adding a row to the tables, record with `npm run test:interop -- jdk --update`.
test("the results that `npm test` expects are the JVM's", async () => {
  const [onJvm, ported] = await runBoth(RECORDED_ARGUMENTS);
  expect(differences(onJvm, ported).slice(0, 20)).toEqual([]);

  const portedCases = byCase(ported);
  const summaries = Object.entries(byCase(onJvm)).map(([name, lines]) => [name, summary(lines, portedCases[name])]);
  await expect(`${JSON.stringify(Object.fromEntries(summaries), null, 1)}\n`).toMatchFileSnapshot(recordedFile);
});
