import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { dualmr } from '../core/support/command.js';
import { filesIn, folderWith, partsOf } from '../core/support/files.js';

async function example(name, files, args, reducers = 1) {
  const cwd = folderWith(files);
  const file = resolve('examples', name, `${name}.ts`);
  const { status, stderr } = await dualmr(['run', `-Dmapreduce.job.reduces=${reducers}`, file, ...args], { cwd });
  expect(status, stderr).toBe(0);
  expect(readdirSync(cwd).sort()).toEqual([...Object.keys(files), 'out'].sort());
  return { parts: partsOf(filesIn(join(cwd, 'out'))), stderr };
}

test('grep ranks the matches', async () => {
  const { parts } = await example('grep', { in: 'E1 ok E22\nE22 E3 E22\nE3\n' }, ['in', 'out', 'E\\d+'], 2);
  expect(parts).toEqual(['3\tE22\n2\tE3\n1\tE1\n']);
});

test('total sort orders across the part files', async () => {
  const lines = Array.from({ length: 900 }, (_, i) => `${(i * 7919) % 1000}\tv\n`);
  const { parts } = await example('total-sort', { in: lines.join('') }, ['in', 'out'], 3);
  expect(parts.join('')).toBe(lines.toSorted().join(''));
  expect(parts.map((part) => part.split('\n').length - 1)).toEqual([300, 300, 300]);
});

test('join pairs orders with customers', async () => {
  const files = {
    customers: '1\tAda\tGB\n10\tBo\tSE\n',
    orders: '10\tpen\n1\tink\n7\tcup\n10\tmap\n',
    names: 'GB\tBritain\nSE\tSweden\n',
  };
  const { parts, stderr } = await example('join', files, ['customers', 'orders', 'names', 'out'], 2);
  expect(parts.join('').split('\n').sort()).toEqual(['', 'Ada\tBritain\tink', 'Bo\tSweden\tmap', 'Bo\tSweden\tpen']);
  expect(stderr).toContain('WITHOUT_CUSTOMER=1');
});

test('chain keeps the repeated words', async () => {
  const { parts } = await example('chain', { in: 'The cat\nthe dog THE Cat\n' }, ['in', 'out']);
  expect(parts).toEqual(['cat\t2\nthe\t3\n']);
});

test("the chain's unit tests pass with no test runner", async () => {
  expect(await dualmr(['run', 'examples/chain/check.ts'])).toMatchObject({ status: 0, stderr: '' });
});
