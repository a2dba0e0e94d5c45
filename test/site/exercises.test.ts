import { expect, test } from 'vitest';
import { readLessons } from '../../scripts/site/lessons.js';
import { usePlayground } from './playground-page.js';

const it = usePlayground();
const EXERCISES = readLessons().filter(({ expected }) => expected);

/** The languages take turns, unless FULL_SIZE is set. */
const inLanguage = (turn) =>
  EXERCISES.filter((_, index) => process.env.FULL_SIZE || index % 2 === turn).map(({ id }) => id);

async function solve() {
  await it.page.getByText('Show a solution').click();
  await it.press('Use this solution');
}

test.each([
  ['typescript', inLanguage(0)],
  ['java', inLanguage(1)],
])('each exercise in %s fails as handed out, and passes with its solution', async (language, ids) => {
  await it.open(`#word-count/${language}`);
  await it.page.getByLabel('Language').selectOption(language);
  for (const id of ids) {
    await it.choose(id);
    expect.soft(await it.text('#check'), id).toMatch(/^Not solved yet/);
    // A job may fail, but not because the porter or the playground does.
    expect
      .soft((await it.page.locator('.problem').allTextContents()).join(), id)
      .not.toMatch(/Not ported|Syntax|Stopped/);
    await solve();
    const messages = await it.page.locator('.messages').allTextContents();
    expect.soft(await it.text('#check'), `${id}: ${messages}`).toMatch(/^✓ Solved/);
    expect.soft(await it.text('#status'), `${id}: ${messages}`).not.toMatch(/different/);
  }
});

test('the check names the first wrong line, and is not fooled by other input or by the old job', async () => {
  await it.open('#first-key');
  const shortfall = 'Line 1 of part-r-00000 is “north 12:00 ⇥ first of 3”, and should be “north 06:00 ⇥ first of 3”.';
  expect(await it.text('#check')).toContain(shortfall);
  await it.input().fill('north 06:00\ttug');
  expect(await it.text('#check')).toBe('');
  await it.run();
  expect(await it.text('#status')).toBe('Both APIs wrote the same records.');
  expect(await it.text('#check')).toContain(shortfall);
  await it.type('new', EXERCISES.find(({ id }) => id === 'first-key').code.typescript.old);
  await it.run();
  expect(await it.text('#check')).toContain('not with JobClient');
  await solve();
  await it.page.reload();
  await expect.poll(() => it.text('#lesson :checked')).toMatch(/The key moves on ✓$/);
});
