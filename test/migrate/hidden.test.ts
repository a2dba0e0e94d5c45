import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { copyFixtures, dualmr, project, write } from './support.js';

const folder = project();
copyFixtures('hidden', join(folder, 'old'));
copyFixtures('java', join(folder, 'java'));
write(folder, {
  'numbers.txt': '0 1\n0 2\n0 3\n1 1\n1 1\n2 5\n',
  'visits.txt': 'ann 0\nann 20\nann 40\nann 60\nAnn 0\nANN 0\nbob 5\nbob 5\nbob 200\nanna 1\nannb 1\n',
});
const jobs = [...readdirSync(join(folder, 'old')), 'ported/InlineConf.ts', 'ported/NullableConf.ts'];

beforeAll(async () => {
  expect((await dualmr(['port', 'java', '--out', 'old/ported', '--no-type-check'], folder)).status).toBe(0);
  expect(await dualmr(['migrate', 'old', '--out', 'new'], folder)).toMatchObject({ status: 0 });
});

test.concurrent.each(jobs)('%s migrates whole, and compares equal', async (job) => {
  const input = job === 'mentions-every-field.ts' ? 'numbers.txt' : 'visits.txt';
  const { stdout } = await dualmr(
    ['compare', '--engine', 'thread', `old/${job}`, `new/${job}`, '--', input, '{output}'],
    folder,
  );
  expect(stdout).toMatch(/^Equal: [1-9]/);
});
