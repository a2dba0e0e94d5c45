// After a change to the cases, record anew: npm run test:interop -- shell --update
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compileJava, runJava } from '../../scripts/hadoop/index.js';
import { folderWith } from '../core/support/files.js';
import { argumentsOf, CASES, outcomeOf, plantTree } from '../shell/cases.js';

test("the recorded outcomes are those of Hadoop's FsShell", async () => {
  const folder = folderWith();
  const roots = CASES.map((_, i) => join(folder, `${i}`));
  roots.forEach(plantTree);
  const classpath = await compileJava([new URL('fixtures/shell', import.meta.url)]);
  const lines = CASES.map((line, i) => [roots[i], ...argumentsOf(line, roots[i])].join('\t'));
  await runJava('ShellCases', lines, {
    classpath,
    jvmFlags: ['-XX:TieredStopAtLevel=1', '-Duser.timezone=Asia/Kolkata'],
  });
  const outcomes = CASES.map((line, i) => {
    const [status, stdout, stderr] = ['status', 'stdout', 'stderr'].map((kind) =>
      readFileSync(`${roots[i]}.${kind}`, 'utf8'),
    );
    return JSON.stringify(outcomeOf(line, roots[i], { status: Number(status), stdout, stderr }));
  });
  await expect(`${outcomes.join('\n')}\n`).toMatchFileSnapshot('../shell/fixtures/hadoop.jsonl');
});
