import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { dualmr, newFolder } from '../docs/run.js';
import { settled } from './browser.js';
import { changed, linkOf, MARKUP, serve, sourceOf, usePlayground } from './playground-page.js';

const it = usePlayground();

// Hand-outs that users have. They must open for as long as the playground reads version 1, so never write them anew.
const SAMPLE_FILE = 'test/site/fixtures/version-1.dualmr.json';
const SAMPLE_LINK = readFileSync('test/site/fixtures/version-1.link', 'utf8').trim();

const PRINTS = "export function main() { console.log('it ran'); }";

async function openFile(file) {
  if (!(await it.page.locator('#open-dialog').isVisible()))
    await it.page.getByRole('button', { name: 'Open…' }).click();
  await it.page.getByLabel('From a file').setInputFiles(file);
}

async function expectUnrun() {
  await expect.poll(() => it.text('#status'), { timeout: 20_000 }).toContain('has not been run');
  expect(await it.page.locator('.printed, .card:visible').count()).toBe(0);
}

test('a link and a file carry the code, input, settings and check to another browser', async () => {
  await it.open('#word-count');
  await it.type('new', changed(sourceOf('word-count', 'new'), 'new IntWritable(1)', 'new IntWritable(10)').text);
  await it.input().fill('sjø\tsjø 🌊');
  await it.page.getByLabel('Reducers').fill('1');
  await it.run();
  await it.page.getByRole('button', { name: 'Hand out…' }).click();
  await it.page.getByLabel('Title').fill('Week 3');
  await it.page.getByLabel('Check that the new job').check();
  await it.page.getByRole('button', { name: 'Copy the link' }).click();
  await expect.poll(() => it.text('#share-status')).toBe('Copied.');
  const link = await it.page.getByLabel('Link', { exact: true }).inputValue();
  const [download] = await Promise.all([
    it.page.waitForEvent('download'),
    it.page.getByRole('button', { name: 'Save as' }).click(),
  ]);
  const file = join(newFolder(), download.suggestedFilename());
  await download.saveAs(file);
  expect(file).toMatch(/week-3\.dualmr\.json$/);

  for (const open of [() => it.open(new URL(link).hash), () => it.open('').then(() => openFile(file))]) {
    await open();
    await expectUnrun();
    await it.press('Run both');
    expect(await it.text('#lesson :checked')).toBe('1. Week 3');
    expect(await it.outputOf('new')).toEqual({ _SUCCESS: '', 'part-r-00000': 'sjø\t20\n🌊\t10\n' });
    expect(await it.text('#check')).toContain('should be “sjø ⇥ 2”');
  }
});

test('the samples of version 1 open, and their exercise can be solved', async () => {
  await it.open(SAMPLE_LINK);
  await it.press('Run both');
  expect(await it.text('#check')).toMatch(/^Not solved yet/);
  expect(await it.text('#command')).toContain("-D 'course.week=it'\\''s 3'");
  await it.choose('combiner');
  await openFile(SAMPLE_FILE);
  await expectUnrun();
  await it.page.getByText('Show a solution').click();
  await it.press('Use this solution');
  await it.press('Run both');
  expect(await it.text('#check')).toMatch(/Solved/);
});

test('a link’s code runs on no change but a click, and its text stays text', async () => {
  const programs = { old: `// ${MARKUP}\n${PRINTS}`, new: `export function main() { throw new Error('${MARKUP}'); }` };
  const texts = { title: MARKUP, idea: MARKUP, try: `\`${MARKUP}\``, input: MARKUP, settings: { [MARKUP]: MARKUP } };
  await it.open(
    linkOf({
      ...texts,
      code: { typescript: programs, java: { old: 'class A {}' } },
      expected: { files: { [MARKUP]: '' } },
    }),
  );
  await expectUnrun();
  await it.page.getByLabel('Combiner').uncheck();
  await it.page.getByLabel('Language').selectOption('java');
  await it.page.getByLabel('Language').selectOption('typescript');
  await it.press('Reset lesson');
  await it.press('Undo reset');
  await it.page.reload();
  await expectUnrun();
  expect(await it.page.locator('script[src$=".worker.js"]').count()).toBe(0);
  await it.press('Run both');
  expect(await it.text('.printed')).toBe('it ran');
  for (const part of ['#lesson :checked', '#idea', '#try', '#command', '.problem'])
    expect(await it.text(part)).toContain(MARKUP);
  expect(await it.page.locator('img:not(.cm-widgetBuffer)').count()).toBe(0);
});

test('a link that is newer, damaged, cut or too large says so, and so does a file', async () => {
  const code = { typescript: { old: PRINTS } };
  const packed = (text) => `#hand-out=${gzipSync(text).toString('base64url')}`;
  await it.open('');
  for (const [link, message] of [
    [linkOf({ version: 2, somethingNew: true }), 'version 2 of the format, and this playground reads up to version 1'],
    [SAMPLE_LINK.slice(0, -3), 'damaged or cut short'],
    [linkOf({ code, input: 7 }), 'damaged: input must be text'],
    [`${SAMPLE_LINK.slice(0, 200)}AAAA${SAMPLE_LINK.slice(204)}`, 'damaged or cut short'],
    [linkOf({ code, guide: 'javascript:alert(1)//' }), 'guide must name a page'],
    ['#hand-out=%%%', 'damaged or cut short'],
    [linkOf({ code, input: 'x'.repeat(100_001) }), 'input is longer than 100,000 characters'],
    [packed(Buffer.alloc(50 << 20)), 'larger than the 2 MB'],
    [`#hand-out=${'A'.repeat(500_001)}`, 'longer than the 500,000 characters'],
    [packed('null'), 'not a hand-out'],
  ]) {
    await it.page.evaluate((hash) => location.assign(hash), link);
    await expect.poll(() => it.text('#notice'), { timeout: 20_000 }).toContain(message);
  }
  const sample = readFileSync(SAMPLE_FILE, 'utf8');
  for (const [text, message] of [
    [sample.slice(0, 300), 'damaged or cut short'],
    [sample.replace('"version": 1', '"version": 3'), 'version 3'],
    [sample + ' '.repeat(2e6), 'larger than the 2 MB'],
  ]) {
    await openFile({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });
    await expect.poll(() => it.text('#open-status'), { timeout: 20_000 }).toContain(message);
  }
});

test('edits outlast the tab and any link, reach a second tab, and come back after Reset', async () => {
  const context = await it.browser.newContext();
  const visit = async (hash) => {
    const page = await context.newPage();
    await page.goto(it.address + hash);
    await settled(page);
    return page;
  };
  const first = await visit('#combiner');
  const second = await visit('#combiner');
  await first.locator('#input').fill('red 1');
  await expect.poll(() => second.locator('#input').inputValue()).toBe('red 1');
  await second.goto(
    it.address + linkOf({ title: 'Mine', input: 'from the link', code: { typescript: { old: PRINTS } } }),
  );
  await expect.poll(() => second.locator('#input').inputValue()).toBe('from the link');
  await second.locator('#input').fill('edited');
  await Promise.all([first.close(), second.close()]);

  await it.page?.close();
  it.page = await visit('#combiner');
  expect(await it.input().inputValue()).toBe('red 1');
  await it.press('Reset lesson');
  await it.press('Reset lesson');
  expect(await it.input().inputValue()).toContain('blue 4');
  await it.page.reload();
  await it.input().fill('typed since');
  await it.press('Undo reset');
  expect(await it.input().inputValue()).toBe('red 1');
  await it.press('Redo reset');
  expect(await it.input().inputValue()).toBe('typed since');
  await it.page.getByLabel('Lesson', { exact: true }).selectOption({ label: '1. Mine' });
  await expectUnrun();
  expect(await it.input().inputValue()).toBe('edited');
  it.page.once('dialog', (dialog) => dialog.accept());
  await it.page.getByRole('button', { name: 'Remove from this browser' }).click();
  await expect.poll(() => it.text('#lesson')).not.toContain('Mine');
  await it.choose('combiner');
  expect(await it.input().inputValue()).toBe('typed since');
});

test('a teacher’s folder is served, follows its files, and works as a copy without a server', async () => {
  const folder = newFolder();
  const lesson = join(folder, 'week 1');
  mkdirSync(lesson);
  writeFileSync(join(lesson, 'new.java'), sourceOf('word-count', 'new', 'java'));
  writeFileSync(join(lesson, 'input.txt'), 'sea sea\r\n');
  cpSync(SAMPLE_FILE, join(folder, 'homework.dualmr.json'));
  const expectCounted = async () => {
    expect(await it.text('#status')).toBe('The new job finished.');
    expect(await it.text('.output pre')).toBe('sea\t2\n');
  };
  const server = await serve(folder);
  try {
    await it.open('', {}, server.address);
    await expectCounted();
    expect(await it.page.locator('#lesson option').allTextContents()).toEqual(['1. week 1', '1. The key moves on']);
    writeFileSync(join(folder, 'lessons.json'), '[{ "id": "week 1", "titel": "One" }]');
    await it.page.reload();
    await expect.poll(() => it.text('#notice')).toContain('lessons.json: 0.titel is not a known field');
  } finally {
    server.stop();
  }
  writeFileSync(join(folder, 'lessons.json'), '[]');
  const copy = join(newFolder(), 'copy');
  await dualmr(['playground', folder, '--out', copy]);
  await it.open('index.html#week%201', {}, `${pathToFileURL(copy)}/`);
  await expectCounted();
});
