import { join } from 'node:path';
import { expect, test } from 'vitest';
import { defines, dualmr } from '../core/support/command.js';
import { filesIn, folderWith, partsOf } from '../core/support/files.js';

// `npm run test:long` asks for the full sizes.
const size = (full) => (process.env.FULL_SIZE ? full : full / 25);
const options = { timeout: 900_000 };

async function count(files, { reducers = 1, megabytes = 300 } = {}) {
  const folder = folderWith(files);
  const args = [
    ...defines({ 'mapreduce.job.reduces': reducers }),
    'test/faults/jobs/large.ts',
    join(folder, 'in'),
    join(folder, 'out'),
  ];
  const { stdout, stderr, status } = await dualmr(['run', ...args]);
  expect(status, stderr).toBe(0);
  const peak = Math.max(...stdout.trim().split('\n').map(Number));
  console.log(`The largest process peaked at ${peak} MB`);
  expect(peak).toBeLessThan(megabytes);
  return partsOf(filesIn(join(folder, 'out')));
}

test(`one key with ${size(1e8)} values`, options, async () => {
  expect(await count({ in: `hot ${size(1e8)}\n` })).toEqual([`hot\t${size(1e8)}\n`]);
});

test(`${size(10_000)} input files and ${size(1000)} reducers`, options, async () => {
  const files = Array.from({ length: size(10_000) }, (_, i) => [`in/${i}`, `all 1\nkey${i} 2\n`]);
  const parts = await count(Object.fromEntries(files), { reducers: size(1000) });
  expect(parts).toHaveLength(size(1000));
  expect(parts.join('').trim().split('\n').sort()).toEqual(
    [`all\t${files.length}`, ...files.map((_, i) => `key${i}\t2`)].sort(),
  );
});

test(`a line of ${size(64e6)} bytes, as a key`, options, async () => {
  const parts = await count({ in: `a 1\n${'x'.repeat(size(64e6))} 2\nz 1\n` }, { megabytes: 1000 });
  expect(parts).toEqual([`a\t1\n${size(64e6)} bytes\t2\nz\t1\n`]);
});
