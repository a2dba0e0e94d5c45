import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { traceSkewed } from '../docs/skewed-trace.js';
import { launch, open, openStage } from './browser.js';

let browser;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser?.close());

const openTrace = async (properties, options) =>
  open(browser, pathToFileURL(await traceSkewed(properties)).href, '', options);

async function stageText(page, name) {
  await openStage(page, name);
  return page.getByRole('tabpanel').innerText();
}

test('a trace opens on a summary of the whole run, and marks each list that is cut', async () => {
  const { page, faults } = await openTrace();
  const panel = (name) => page.getByRole('region', { name });
  expect(await page.locator('.outcome').innerText()).toMatch(/succeeded in .*: 15 map tasks, 12 reduce tasks/);
  expect(await panel('Largest groups').innerText()).toMatch(
    /zebra 43% of all.*\n15,000 values\nw7.*19,791 more groups/s,
  );
  expect(await panel('Load of each reducer').innerText()).toMatch(/16,\d{3} values.*Show 2 more reducers/s);
  expect(await panel('Slowest tasks').innerText()).toContain('17 more attempts');
  expect(await panel('Counters').innerText()).toMatch(/MAP_INPUT_RECORDS\s+35,000/);
  expect((await panel('Counters').boundingBox()).y).toBeLessThan(400);

  const marks = {
    Splits: [/more records/, /7 more splits/],
    Map: [/records not in the sample/, /7 more map tasks/],
    Partition: [/more pairs/, /7 more map tasks/],
    Spill: [/more records/, /7 more map tasks/],
    Reduce: [/groups not in the sample/, /4 more reduce tasks/],
    Output: [/and more/],
    Callbacks: [/calls not in the sample\s+Split.cleanup/, /7 more map tasks/, /4 more reduce tasks/],
  };
  for (const [stage, patterns] of Object.entries(marks)) {
    const text = await stageText(page, stage);
    for (const pattern of patterns) expect(text, stage).toMatch(pattern);
  }
  expect(faults).toEqual([]);
});

test.each([
  ['a sampled task', 'w1500 v1500'],
  ['a task with no sample', 'zebra v34000'],
])('a map that fails late in %s shows its record in every attempt and stage', async (_, line) => {
  const { page, faults } = await openTrace({ 'fail.map': line }, { viewport: { width: 390, height: 800 } });
  const attempts = await page.locator('.failed-attempt').allInnerTexts();
  expect(attempts).toEqual(Array(4).fill(expect.stringMatching(new RegExp(`${line}.*no good.*skewed.ts`, 's'))));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  for (const stage of ['Map', 'Callbacks']) {
    await openStage(page, stage);
    expect(await page.locator('.row:has(.failed-here)').allInnerTexts()).toEqual([expect.stringContaining(line)]);
  }
  const spills = await stageText(page, 'Spill');
  expect(spills).toMatch(/emitted 1,\d{3} pairs, but failed before its first spill/);
  expect(spills).not.toContain('emitted nothing');
  expect(faults).toEqual([]);
});

test('a reducer that fails shows its group and the value that it read last', async () => {
  const { page } = await openTrace({ 'fail.reduce': 'v30000' });
  expect(await page.locator('.failed-attempt').last().innerText()).toMatch(/attempt 3.*"zebra".*10,001.*v30000/s);
  await openStage(page, 'Reduce');
  expect(await page.locator('.row:has(.failed-here)').innerText()).toContain('zebra');
});
