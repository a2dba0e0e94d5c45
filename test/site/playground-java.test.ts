import { expect, test } from 'vitest';
import { readLessons } from '../../scripts/site/lessons.js';
import { filesOf, runJob } from '../docs/run.js';
import { openStage, settled } from './browser.js';
import { sourceOf, usePlayground } from './playground-page.js';

const it = usePlayground();
const ALL = readLessons();
const LESSONS = ALL.filter(({ expected }) => !expected);

async function chooseLanguage(language) {
  await it.page.getByLabel('Language').selectOption(language);
  await settled(it.page);
}

/** The splits with their hosts, the files, and what was printed. */
async function results() {
  await openStage(it.page, 'Splits');
  const splits = await it.page.locator('.card h4').allTextContents();
  const files = [await it.outputOf('old'), await it.outputOf('new')];
  const printed = await it.page.locator('.printed, .problem').allTextContents();
  // Java prints a whole double with ".0".
  return JSON.stringify({ splits, files, printed }, undefined, 1).replace(/\.0\b/g, '');
}

test('the porter and the migrations are loaded only when they are asked for', async () => {
  await it.open('#word-count');
  const loaded = () =>
    it.page.locator('script[src$=".worker.js"]').evaluateAll((all) => all.map((each) => each.getAttribute('src')));
  expect(await loaded()).toEqual(['job.worker.js']);
  await chooseLanguage('java');
  expect(await loaded()).toEqual(['job.worker.js', 'port.worker.js']);
  expect(await it.text('#status')).toBe('Both APIs wrote the same records.');
});

test('each lesson opens at its instructions, writes what dualmr run writes, and does the same in Java', async () => {
  await it.open('#signature');
  const inTypeScript = new Map();
  for (const { id } of LESSONS) {
    await it.choose(id);
    expect(await it.page.evaluate('scrollY'), id).toBe(0);
    const options = (await it.text('#command')).split(' ').slice(2, -3);
    const folder = `docs/guide/lessons/${id}`;
    const real = await Promise.all(
      ['old', 'new'].map((api) => runJob(`${folder}/${api}.ts`, `${folder}/input.txt`, options)),
    );
    expect([await it.outputOf('old'), await it.outputOf('new')], id).toEqual(real.map(({ output }) => filesOf(output)));
    expect(await it.page.locator('.messages').allTextContents(), id).toEqual(real.map(({ stdout }) => stdout.trim()));
    inTypeScript.set(id, await results());
  }
  await chooseLanguage('java');
  for (const { id } of LESSONS) {
    await it.choose(id);
    expect(await it.text('#new h2')).toContain('org.apache.hadoop');
    expect.soft(await results(), id).toBe(inTypeScript.get(id));
  }
});

test('Java may be several files, and its errors count the editor’s lines', async () => {
  await it.open('#word-count/java');
  const main = sourceOf('word-count', 'new', 'java').replace('sum += count.get()', 'sum += Weights.of(count.get())');
  const helper =
    '// File: Weights.java\npublic class Weights {\n  static int of(int count) {\n    System.out.print(count);\n    return 1 / (count - 2);\n  }\n}';
  await it.type('new', main + helper);
  await it.input().fill('a a');
  await it.run();
  expect(await it.text('#new .printed')).toBe('11-2');
  expect(await it.page.locator('.problem').count()).toBe(0);
  await it.type('new', main + helper.replace('count - 2', 'count - 1'));
  await it.run();
  expect(await it.text('#new .problem')).toMatch(new RegExp(`^Line ${main.split('\n').length + 4} .*by zero`));
});

/** The jobs that the migration leaves, each for a reason that it gives. */
const LEFT = {
  typescript: ['chain', 'dropped-lines', 'no-output', 'counter', 'chain-copies'],
  java: ['run', 'map-runner', 'dropped-lines', 'no-output', 'counter', 'chain-copies'],
};
const GUARDED = ['group-key', 'split-formulas', 'split-edges'];

test.each(['java', 'typescript'])(
  'Migrate rewrites the old job in %s, explains its guards and runs both',
  async (language) => {
    await it.open('#word-count');
    await chooseLanguage(language);
    const chosen = ALL.filter(({ id }) => process.env.FULL_SIZE || GUARDED.includes(id));
    for (const { id, expected } of chosen.reverse()) {
      await it.choose(id);
      await it.press('Migrate');
      const report = await it.text('#migration');
      const about = `${id}: ${report.slice(0, 400)}\n${await it.page.locator('.messages').allTextContents()}`;
      expect
        .soft(report, about)
        .toMatch(LEFT[language].includes(id) ? /^Not migrated.*Left on the old API.*Line \d/ : /^Migrated/);
      if (!report.startsWith('Migrated')) continue;
      if (expected) expect.soft(await it.text('#check'), about).toMatch(/Solved/);
      else expect.soft(await it.text('#status'), about).toBe('Both APIs wrote the same records.');
      if (GUARDED.includes(id)) expect.soft(report, about).toMatch(/Guards:.*Line \d+ \w.*Why: /);
    }
  },
);

test('a migration can be undone, and one that cannot be made says why and changes nothing', async () => {
  await it.open('#group-key/java');
  await it.press('Migrate');
  await it.page.locator('#migration .kept button').first().click();
  await expect.poll(() => it.page.locator('#old .cm-focused').count()).toBe(1);
  await it.press('Undo migration');
  expect(await it.text('#status')).toContain('different');
  await it.page.getByLabel('Language').selectOption('java');
  await it.choose('run');
  await it.press('Migrate');
  expect(await it.text('#migration')).toMatch(/^Not migrated.*Line \d+ .*MapRunner/);
  expect(await it.page.getByRole('button', { name: 'Undo' }).count()).toBe(0);
});
