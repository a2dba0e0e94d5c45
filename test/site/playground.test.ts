import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { dualmr, filesOf, LESSONS, newFolder, runJob } from '../docs/run.js';
import { launch, open, openStage, settled } from './browser.js';

const MARKUP = '</script><script>alert(1)</script><img/src=x/onerror=alert(2)><!--';

let [server, address, browser, page, faults] = [];

beforeAll(async () => {
  server = spawn(process.execPath, ['dist/cli.js', 'playground']);
  address = `${await once(server.stdout, 'data')}`.trim();
  browser = await launch();
});

afterEach(async () => {
  await page?.close();
  expect(faults ?? []).toEqual([]);
});

afterAll(async () => {
  server.kill();
  await browser?.close();
});

async function openLesson(id, options) {
  ({ page, faults } = await open(browser, address, `#${id}`, options));
  await settled(page);
}

async function run() {
  await page.keyboard.press('Control+Enter');
  await settled(page);
}

/** Types a lesson's job anew, with one change. */
async function edit(api, id, from, to) {
  const source = readFileSync(`docs/guide/lessons/${id}/${api}.ts`, 'utf8');
  await page.getByLabel(`The job in the ${api} API`).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(source.replace(from, to));
  return source.slice(0, source.indexOf(from)).split('\n').length;
}

const column = (api) => page.locator('.column').nth(api === 'old' ? 0 : 1);

async function outputOf(api) {
  await openStage(page, 'Output');
  const read = (cards) =>
    cards.map((card) => [card.querySelector('code').textContent, card.querySelector('pre')?.textContent ?? '']);
  return Object.fromEntries(await column(api).locator('.output').evaluateAll(read));
}

/** Opens every stage and every group, and gives the text of each stage. */
async function visitStages() {
  const texts = {};
  for (const name of await page.getByRole('tab').allTextContents()) {
    await openStage(page, name);
    for (const group of await page.locator('.group summary').all()) await group.click();
    texts[name] = await page.getByRole('tabpanel').innerText();
    expect(await page.evaluate('document.documentElement.scrollWidth - innerWidth'), name).toBeLessThanOrEqual(0);
  }
  return texts;
}

test('the command serves on loopback, and nothing but the playground', async () => {
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect((await fetch(`${address}..%2Fcli.js`)).status).toBe(404);
  const second = await dualmr(['playground', '--port', new URL(address).port]);
  expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining('is in use') });
});

test.each(LESSONS)('lesson $id writes what dualmr run writes', async ({ id }) => {
  await openLesson(id);
  const options = (await page.locator('#command').textContent()).split(' ').slice(2, -3);
  const folder = `docs/guide/lessons/${id}`;
  const real = await Promise.all(
    ['old', 'new'].map((api) => runJob(`${folder}/${api}.ts`, `${folder}/input.txt`, options)),
  );
  expect([await outputOf('old'), await outputOf('new')]).toEqual(real.map(({ output }) => filesOf(output)));
  expect(await page.locator('.messages').allTextContents()).toEqual(real.map(({ stdout }) => stdout.trim()));
});

test('an edited job and input run, and outlive a reload until the lesson is reset', async () => {
  await openLesson('word-count');
  await edit('new', 'word-count', 'new IntWritable(1)', 'new IntWritable(10)');
  await page.getByLabel('Input').fill('sea sea');
  await page.getByLabel('Reducers').fill('1');
  await run();
  expect(await outputOf('old')).toEqual({ _SUCCESS: '', 'part-00000': 'sea\t2\n' });
  expect(await page.locator('#status').textContent()).toContain('different');
  await page.reload();
  await settled(page);
  expect(await outputOf('new')).toEqual({ _SUCCESS: '', 'part-r-00000': 'sea\t20\n' });
  await page.getByRole('button', { name: 'Reset lesson' }).click();
  await settled(page);
  expect(await page.locator('#status').textContent()).toContain('the same');
});

test('the controls change the splits, the spills and the combiner', async () => {
  await openLesson('combiner');
  expect(await column('old').locator('.spill').count()).toBe(2);
  await page.getByRole('checkbox').uncheck();
  await settled(page);
  expect((await outputOf('new'))['part-r-00000']).toContain('red\t40.0');
  await page.getByLabel('Buffer size').fill('1');
  await page.getByLabel('Split size').fill('25');
  await run();
  await openStage(page, 'Spill');
  expect([await column('old').locator('.card').count(), await column('old').locator('.spill').count()]).toEqual([2, 7]);
});

test.each(['old', 'new'])('a group of several keys lists the lines that fed it, in the %s API', async (api) => {
  await openLesson('group-key');
  await column(api).locator('.group summary').first().click();
  await page.locator('.sources').waitFor();
  expect(await page.locator('.source .offset').allTextContents()).toEqual([
    'harbour 15:00',
    'harbour 06:00',
    'harbour 12:00',
  ]);
});

test('callbacks are lined up, and only those whose data differs are flagged', async () => {
  await openLesson('life-cycle');
  const rows = await page.locator('.differs').allTextContents();
  expect(rows).toEqual([
    expect.stringMatching(/^Longest.close\(\)Longest.cleanup\(context\)→longest 0$/),
    expect.stringContaining('reduce('),
  ]);
  expect(await page.locator('.card mark.shape').allTextContents()).toEqual(
    expect.arrayContaining(['configure', 'setup']),
  );
});

test.each([
  ['in a task', 'let sum = 0;', 'let sum = missing;', 'missing is not defined (while combining'],
  ['of syntax', 'let sum = 0;', 'let sum = ;', 'SyntaxError'],
  ['in the driver', 'job.setMapperClass(Words);', 'job.setMapper(Words);', 'setMapper is not a function'],
])('an error %s points at its line', async (_, from, to, message) => {
  await openLesson('word-count');
  const line = await edit('new', 'word-count', from, to);
  await run();
  expect(await page.locator('#new .problem').textContent()).toContain(message);
  await page.getByRole('button', { name: `Line ${line}`, exact: true }).click();
  expect((await page.locator('#new .cm-lintRange-error').allTextContents()).join('')).toBe(to);
  expect(await page.locator('#old .problem').count()).toBe(0);
});

test('an endless loop can be stopped, and the next run works', async () => {
  await openLesson('word-count');
  await edit('old', 'word-count', 'let sum = 0;', 'for (;;);');
  await page.getByRole('button', { name: 'Run both' }).click();
  await page.getByRole('button', { name: 'Stop' }).click();
  await settled(page);
  expect(await page.locator('#old .problem').textContent()).toBe('Stopped.');
  await expect.poll(() => page.workers().length, { timeout: 20_000 }).toBe(0);
  await page.getByRole('button', { name: 'Reset lesson' }).click();
  await settled(page);
  expect(await page.locator('.problem').count()).toBe(0);
});

test('output that is not text is not called the same', async () => {
  await openLesson('word-count');
  const binary = (receiver, api, setter) => [
    `${receiver}.setMapperClass(Words);`,
    `$& ${receiver}.${setter}(require('dualmr/${api}').SequenceFileOutputFormat);`,
  ];
  await edit('old', 'word-count', ...binary('conf', 'mapred', 'setOutputFormat'));
  await edit('new', 'word-count', ...binary('job', 'mapreduce', 'setOutputFormatClass'));
  await run();
  expect(await page.locator('#status').textContent()).toContain('not compared');
});

test('it works in a browser that blocks storage', async () => {
  await openLesson('word-count');
  await page.addInitScript(`for (const name of ['localStorage', 'sessionStorage'])
    Object.defineProperty(window, name, { get() { throw new DOMException('Blocked', 'SecurityError'); } });`);
  await page.reload();
  await settled(page);
  await page.getByLabel('Input').fill('sea');
  await run();
  expect(Object.values(await outputOf('old')).join('')).toContain('sea\t1');
});

test('it works by keyboard alone', async () => {
  await openLesson('word-count');
  const tabTo = async (selector) => {
    for (let presses = 0; !(await page.locator(`${selector}:focus`).count()); presses++) {
      expect(presses, `Tab never reaches ${selector}`).toBeLessThan(30);
      await page.keyboard.press('Tab');
    }
  };
  await tabTo('[role=tab]');
  for (let i = 0; i < 5; i++) await page.keyboard.press('ArrowRight');
  await tabTo('.stepper button:last-child');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  expect(await column('new').locator('.current b').textContent()).toBe('boats');
  await tabTo('.group summary');
  await page.keyboard.press('Enter');
  expect(await page.locator('.source .text').textContent()).toBe('and the boats go with the tide');
});

test('markup in the input stays text, and a phone’s width is enough', async () => {
  await openLesson('word-count', { viewport: { width: 360, height: 740 } });
  await page.getByLabel('Input').fill(MARKUP);
  await run();
  const { Timeline, ...stages } = await visitStages();
  for (const text of Object.values(stages)) expect(text).toContain(MARKUP);
  expect(Timeline).toContain('reduce 1');
});

test('markup in the input and in file names stays text in a trace file', async () => {
  const [folder, name] = [newFolder(), '<img src=x onerror=alert(3)>'];
  writeFileSync(join(folder, name), MARKUP);
  await dualmr(['run', '--trace', 'trace.html', resolve('docs/guide/lessons/word-count/old.ts'), name, 'out'], folder);
  ({ page, faults } = await open(browser, pathToFileURL(join(folder, 'trace.html')).href));
  const { Timeline, Summary, ...stages } = await visitStages();
  for (const text of Object.values(stages)) expect(text).toContain(MARKUP);
  expect(stages.Splits).toContain(name);
  expect(Summary).toContain(name);
  expect(Timeline).toMatch(/map 0[\s\S]*reduce 0/);
  expect(await page.locator('img').count()).toBe(0);
});
