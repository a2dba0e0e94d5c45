import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launch, open, openStage, settled } from './browser.js';

export const MARKUP = '</script><script>alert(1)</script><img/src=x/onerror=alert(2)><!--';

/** Starts `dualmr playground` on a free port. */
export async function serve(...args) {
  const server = spawn(process.execPath, ['dist/cli.js', 'playground', '--port', '0', ...args]);
  return { address: `${await once(server.stdout, 'data')}`.trim(), stop: () => server.kill() };
}

export const sourceOf = (id, api, suffix = 'ts') => readFileSync(`docs/guide/lessons/${id}/${api}.${suffix}`, 'utf8');

/** The end of a hand-out's link, made as the docs say and not by the playground. */
export function linkOf(fields) {
  const json = JSON.stringify({ format: 'dualmr-hand-out', version: 1, language: 'typescript', ...fields });
  return `#hand-out=${gzipSync(json).toString('base64url')}`;
}

/** A lesson's job with one change, and the line of that. */
export function changed(source, from, to) {
  expect(source).toContain(from);
  return { text: source.replace(from, to), line: source.slice(0, source.indexOf(from)).split('\n').length };
}

/** A server and a browser for one file of tests, and what a user does on the page. Any error of a page fails its test. */
export function usePlayground() {
  let server;
  const it = {
    address: '',
    browser: undefined,
    page: undefined,
    faults: [],
    async open(path, options, base = it.address) {
      await it.page?.context().close();
      Object.assign(it, await open(it.browser, base, path, options));
      await settled(it.page);
    },
    /** Opens another lesson without loading the page anew. */
    async choose(id) {
      const isOpened = it.page.evaluate(
        () => new Promise((done) => addEventListener('hashchange', () => done(), { once: true })),
      );
      await it.page.getByLabel('Lesson', { exact: true }).selectOption(id);
      await isOpened;
      await settled(it.page);
    },
    async press(name) {
      await it.page.getByRole('button', { name }).click();
      await settled(it.page);
    },
    async run() {
      await it.page.keyboard.press('Control+Enter');
      await settled(it.page);
    },
    async type(api, text) {
      await it.page.getByLabel(`The job in the ${api} API`).focus();
      await it.page.keyboard.press('ControlOrMeta+a');
      await (text ? it.page.keyboard.insertText(text) : it.page.keyboard.press('Delete'));
    },
    text: (selector) => it.page.locator(selector).textContent(),
    input: () => it.page.getByLabel('Input', { exact: true }),
    column: (api) => it.page.locator('.column').nth(api === 'old' ? 0 : 1),
    async outputOf(api) {
      await openStage(it.page, 'Output');
      const read = (cards) =>
        cards.map((card) => [card.querySelector('code').textContent, card.querySelector('pre')?.textContent ?? '']);
      return Object.fromEntries(await it.column(api).locator('.output').evaluateAll(read));
    },
  };
  beforeAll(async () => {
    [server, it.browser] = await Promise.all([serve(), launch()]);
    it.address = server.address;
  });
  afterEach(() => expect(it.faults.splice(0)).toEqual([]));
  afterAll(async () => {
    server?.stop();
    await it.browser?.close();
  });
  return it;
}
