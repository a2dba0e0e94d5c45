import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dualmr, project, write } from '../port/support.js';

const STAGES = ['the driver', 'submission', 'setup', 'map', 'combine', 'reduce', 'cleanup', 'commit'];
const ENDINGS = ['a kill', 'an early exit', 'the exit code', 'a signal'];
const OF_RECORDS = ['a value', 'a lost record', 'a doubled record', 'a moved record', 'swapped values', 'a counter'];
const OF_FILES = ['a missing file', 'a renamed file', 'an extra file'];
const OF_TEXT = ['a byte', 'a line end'];
const CHANGES = [...OF_RECORDS, ...OF_FILES, ...OF_TEXT];

const shapes = fc.record({
  format: fc.constantFrom('text', 'gzip', 'sequence'),
  reducers: fc.constantFrom(0, 1, 3),
  at: fc.noBias(fc.nat(1e6)),
});
const mutants = fc.sample(shapes, { seed: 14, numRuns: 200 - STAGES.length - ENDINGS.length }).map((shape, i) => {
  const change = CHANGES[i % CHANGES.length];
  return { ...shape, id: `mutant-${i}`, change, format: OF_TEXT.includes(change) ? 'text' : shape.format };
});

const folder = project();
const lines = (from) => Array.from({ length: 15 }, (_, i) => `k${from + i} ${from + i + 0.25}\n`).join('');
write(folder, {
  'mutants.ts': readFileSync(join(import.meta.dirname, 'fixtures/mutants.ts')),
  'input/a': lines(0),
  'input/b': lines(15),
});

let drivers = 0;
const unchanged = (mutant) => ({ ...mutant, change: 'none' });

async function compare(first, second, ...options) {
  const files = [first, second].map((own) => {
    const name = `driver-${drivers++}.ts`;
    const main = `(args) => runMutants(${JSON.stringify(own)}, args)`;
    write(folder, { [name]: `import { runMutants } from './mutants.js'; export const main = ${main};` });
    return name;
  });
  const args = ['compare', '--json', '--engine', 'thread', ...options, ...files, '--', 'input', '{output}'];
  const { status, stdout } = await dualmr(args, folder);
  return { status, ...JSON.parse(stdout) };
}

describe.concurrent('200 seeded changes', () => {
  const controls = mutants.slice(0, 20).map((mutant, i) => ({ ...unchanged(mutant), id: `control-${i}` }));

  // Each job has a folder and a counter group of its own, so one comparison can judge them all.
  test.each([
    ['by default', [], []],
    ['with --unordered and --tolerance', ['--unordered', '--tolerance', '1e-9'], ['a moved record']],
  ])('are each a difference %s, and unchanged jobs are none', async (_, options, accepted) => {
    const { differences } = await compare(
      [...controls, ...mutants.map(unchanged)],
      [...controls, ...mutants],
      ...options,
    );
    const named = new Set(differences.map(({ name }) => /^\w+-\d+/.exec(name)[0]));
    const expected = mutants.filter(({ change }) => !accepted.includes(change)).map(({ id }) => id);
    expect([...named].sort()).toEqual(expected.sort());
  });

  test.runIf(process.env.FULL_SIZE).each(mutants)('$id, $change, is not equal by itself', async (mutant) => {
    expect(await compare([unchanged(mutant)], [mutant])).toMatchObject({ status: 1, equal: false, failures: [] });
  });

  test.each([...STAGES, ...ENDINGS])('the same failure on both sides is not equal: %s', async (change) => {
    const jobs = [controls[0], { id: 'failing', format: 'text', reducers: 1, at: 0, change }];
    const { status, equal, failures } = await compare(jobs, jobs);
    expect({ status, equal, failures: failures.length }).toEqual({ status: 1, equal: false, failures: 2 });
  });
});
