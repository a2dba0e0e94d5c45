import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { dualmr } from '../core/support/command.js';
import { folderWith } from '../core/support/files.js';

const LINES = 'a\nb\n';
const onBoth = (...holders) =>
  holders.flatMap((holder) => [
    [holder, 'process'],
    [holder, 'thread'],
  ]);

async function run(holder, engine, files) {
  const cwd = folderWith({ in: LINES, ...files });
  const result = await dualmr(
    ['run', '--engine', engine, `-Dholder=${holder}`, resolve('test/faults/jobs/pending.ts')],
    { cwd },
  );
  return { ...result, at: (name) => join(cwd, name) };
}

test.each([...onBoth('interval', 'transform'), ['request', 'process']])(
  'records held by the %s fail the job on the %s engine',
  async (holder, engine) => {
    const { status, stderr, at } = await run(holder, engine);
    expect([status, existsSync(at('out'))]).toEqual([1, false]);
    expect(stderr).toContain('written after its task had ended');
  },
);

test.each([
  ...onBoth('intervalToFile', 'looseTimer', 'gzip', 'source'),
  ['exitListener', 'process'],
  ['program', 'process'],
])('lines held by the %s reach their file on the %s engine', async (holder, engine) => {
  const { status, stderr, at } = await run(holder, engine);
  expect([status, stderr]).toEqual([0, '']);
  expect(`${existsSync(at('side')) ? readFileSync(at('side')) : gunzipSync(readFileSync(at('side.gz')))}`).toBe(LINES);
});

test.each(onBoth('halfRead'))('a stream that is %s is no failure on the %s engine', async (holder, engine) => {
  const { status, stderr } = await run(holder, engine, { 'large.gz': gzipSync(randomBytes(1 << 20)) });
  expect([status, stderr]).toEqual([0, '']);
});
