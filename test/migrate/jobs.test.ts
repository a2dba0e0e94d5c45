import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { compare, contentsOf, copyFixtures, dualmr, project, typeErrors, write } from './support.js';

const folder = project();
copyFixtures('jobs', join(folder, 'old'));
cpSync('examples/word-count/word-count.mapred.ts', join(folder, 'old/word-count.ts'));
const originals = contentsOf(join(folder, 'old'));
const jobs = readdirSync(join(folder, 'old')).filter((name) => /\bmain\b/.test(originals[name] ?? ''));

let migration;
let migrated;

beforeAll(async () => {
  migration = await dualmr(['migrate', 'old', '--out', 'new', '--json'], folder);
  migrated = contentsOf(join(folder, 'new'));
});

test('every job migrates, and no import of the old API is left', () => {
  expect(JSON.parse(migration.stdout).findings.filter(({ kind }) => kind === 'left')).toEqual([]);
  expect(migration.status).toBe(0);
  expect(jobs.length).toBeGreaterThanOrEqual(15);
  expect(Object.keys(migrated)).toEqual(Object.keys(originals));
  expect(Object.keys(migrated).filter((name) => /dualmr\/mapred\b/.test(migrated[name]))).toEqual([]);
});

test('the jobs type-check strictly, before and after', () => {
  const names = Object.keys(originals).filter((name) => name.endsWith('.ts'));
  const nodeTypes = join(import.meta.dirname, '../../node_modules/@types/node/index.d.ts');
  const files = ['old', 'new'].flatMap((side) => names.map((name) => join(folder, side, name)));
  expect(typeErrors([nodeTypes, ...files])).toEqual([]);
});

test('a second migration changes nothing', async () => {
  expect(await dualmr(['migrate', 'new', '--check'], folder)).toMatchObject({
    status: 0,
    stdout: 'Nothing to migrate.\n',
  });
});

// A comparison in which a job fails is never equal.
test('a failed job still throws', async () => {
  await dualmr(['run', '--engine', 'thread', 'new/failing.ts', 'old/failing.ts', 'failed'], folder);
  expect(contentsOf(join(folder, 'failed'))).toEqual({ outcome: 'Job failed!' });
});

test.concurrent.each(jobs.filter((job) => job !== 'failing.ts'))('%s compares equal', async (job) => {
  // These need a task's own process: for its working folder, for fresh module state, and to find the classes that the migration adds.
  const engine = [
    'total-order.ts',
    'identity-groups.ts',
    'job-graph.ts',
    'both-roles.cjs',
    'module-state.ts',
    'wrapped-collectors.ts',
  ].includes(job)
    ? 'process'
    : 'thread';
  const { status, stdout } = await compare(folder, `old/${job}`, `new/${job}`, engine);
  expect(stdout).toMatch(/^Equal: [1-9]/);
  expect(status).toBe(0);
});

describe('without its guard, a job differs', () => {
  test.concurrent.each([
    ['the key stays the first', 'first-key.ts', 'WritableUtils.clone(currentKey)', 'currentKey'],
    ['the default reducer writes the first key', 'identity-groups.ts', 'job.setReducerClass(FirstKeyReducer);', ''],
    [
      'a tolerance is measured from the first key',
      'tolerance.ts',
      'groupsByFirstKey = true',
      'groupsByFirstKey = false',
    ],
    ['an empty task emits nothing', 'emit-at-close.ts', 'if (!this.sawInput) return;', ''],
    ['the splits are the old ones', 'emit-at-close.ts', /job.setInputFormatClass.*/, ''],
    [
      'the split names the file',
      'emit-at-close.ts',
      /\(context.getInputSplit.*?toString\(\)/,
      "context.getConfiguration().get('map.input.file', '')",
    ],
    ['late settings reach the job', 'late-settings.ts', 'conf.setInt(', 'this.getConf().setInt('],
    ['the new part name is opened', 'reads-parts.ts', 'part-r-00000', 'part-00000'],
    ['token counts stay longs', 'reads-parts.ts', /TokenCountMapper/g, 'TokenCounterMapper'],
    ['an own setup stays uncalled', 'own-setup.ts', 'ownSetup', 'setup'],
  ])('%s', async (guard, job, present, absent) => {
    const unguarded = migrated[job].replace(present, absent);
    expect(unguarded).not.toBe(migrated[job]);
    const name = `new/${guard.replaceAll(' ', '-')}.ts`;
    write(folder, { [name]: unguarded });
    const { status, stdout } = await compare(folder, `old/${job}`, name);
    expect(stdout).toMatch(/^Different/m);
    expect(status).toBe(1);
  });
});

describe('the result', () => {
  test('is plain new-API code where no guard is needed', async () => {
    await expect(migrated['word-count.ts']).toMatchFileSnapshot('fixtures/word-count.migrated.ts');
  });

  test('keeps comments, and brings the documented parameters up to date', () => {
    expect(migrated['first-key.ts']).toContain('// oldest first');
    expect(migrated['first-key.ts']).toContain('@param context Takes one line for each station.\n   */');
  });

  test('follows the quotes, semicolons and indentation of its file', () => {
    expect(migrated['own-setup.ts']).toContain('    constructor() {\n        super()\n');
    expect(migrated['own-setup.ts']).not.toMatch(/[;']/);
  });

  test('has the current names of properties', () => {
    expect(migrated['late-settings.ts']).toContain("'mapreduce.output.textoutputformat.separator'");
    expect(Object.values(migrated).join()).not.toMatch(/'mapred\./);
  });
});

test('the report has a file, a line and a page for what changes', () => {
  const { findings } = JSON.parse(migration.stdout);
  const line = originals['word-count.ts'].split('\n').findIndex((text) => text.includes('setOutputPath')) + 1;
  expect(findings).toContainEqual({
    kind: 'changes',
    file: 'old/word-count.ts',
    line,
    message: expect.stringContaining('part-r-00000'),
    link: expect.stringMatching(/docs.guide.output\.md#file-names$/),
  });
  expect(findings).toContainEqual(
    expect.objectContaining({
      kind: 'kept',
      file: 'old/first-key.ts',
      message: expect.stringContaining('old formula'),
    }),
  );
});
