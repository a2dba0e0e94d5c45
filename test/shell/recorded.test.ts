import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startNode } from '../core/support/command.js';
import { folderWith } from '../core/support/files.js';
import { argumentsOf, CASES, outcomeOf, plantTree } from './cases.js';

test("dualmr fs prints, changes and exits as Hadoop's shell did", async () => {
  const recorded = readFileSync(new URL('fixtures/hadoop.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map(JSON.parse);
  expect(recorded.map(({ line }) => line)).toEqual(CASES);
  const folder = folderWith();
  const runs = CASES.map((line, i) => ({ root: join(folder, `${i}`), args: argumentsOf(line, join(folder, `${i}`)) }));
  for (const { root } of runs) plantTree(root);
  const { stdout } = await startNode(['test/shell/run-cases.js', JSON.stringify(runs)], { env: { TZ: 'Asia/Kolkata' } })
    .ended;
  for (const [i, result] of JSON.parse(stdout).entries())
    expect.soft(outcomeOf(CASES[i], runs[i].root, result)).toEqual(recorded[i]);
});
