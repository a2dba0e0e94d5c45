import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launch, open, settled } from './browser.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const FOLDERS = { '/some/base/': 'site/', '/library/': 'dist/browser/' };

const server = createServer(({ url }, response) => {
  const [prefix, folder] = Object.entries(FOLDERS).find(([start]) => url.startsWith(start)) ?? [];
  const file = folder && folder + url.slice(prefix.length).split('?')[0];
  if (url === '/') response.setHeader('content-type', 'text/html').end('<link rel="icon" href="data:,">');
  else if (!file || !existsSync(file)) response.writeHead(404).end();
  else response.setHeader('content-type', TYPES[extname(file)] ?? 'application/octet-stream').end(readFileSync(file));
});
const origin = () => `http://127.0.0.1:${server.address().port}/`;
let browser;

beforeAll(async () => {
  if (!existsSync('site/index.html')) throw new Error('There is no site. Run npm run docs first.');
  await once(server.listen(0, '127.0.0.1'), 'listening');
  browser = await launch();
});

afterAll(async () => {
  await browser?.close();
  server.close();
});

describe.each([
  ['under a base path', () => `${origin()}some/base/`],
  ['opened as files', () => pathToFileURL('site/').href],
])('the site %s', (_, base) => {
  test('search finds an old class, which links to its new counterpart and back', async () => {
    const { page, faults } = await open(browser, base(), 'index.html');
    await page.getByRole('button', { name: 'Search' }).click();
    const hit = page.locator('#tsd-search-results a[href$="dualmr_mapred.JobClient.html"]');
    // The index loads after the page, and only a change of the query looks it up.
    await expect
      .poll(
        async () => {
          await page.locator('#tsd-search-input').fill('JobClient');
          await hit.waitFor({ timeout: 1500 }).catch(() => page.locator('#tsd-search-input').clear());
          return hit.count();
        },
        { timeout: 60_000 },
      )
      .toBe(1);
    await hit.click();

    const note = page.locator('.tsd-tag-newAPI', { hasText: 'rejects when the job fails' });
    await note.getByRole('link', { name: 'Job.waitForCompletion' }).click();
    await page.waitForURL(/dualmr_mapreduce\.Job\.html#waitforcompletion$/);
    await page.locator('.tsd-tag-oldAPI').getByRole('link', { name: 'JobClient.runJob' }).click();
    await page.waitForURL(/dualmr_mapred\.JobClient\.html#runjob$/);
    expect(faults).toEqual([]);
  });

  test('a guide page shows its pictures, and leads to a lesson that runs', async () => {
    const { page, faults } = await open(browser, base(), 'guide/splits.html');
    const widths = await page
      .locator('.tsd-typography img')
      .evaluateAll((all) => all.map((image) => image.naturalWidth));
    expect(widths).toEqual([820, 820]);
    await page.locator('a[href$="playground/index.html#host-selection"]').click();
    await settled(page);
    expect(await page.locator('.hosts').allTextContents()).toEqual(['best on n3, n4, n1', 'best on n3, n4, n1']);
    await page.getByRole('link', { name: 'More in the guide' }).click();
    await page.waitForURL(/guide\/splits\.html$/);
    expect(faults).toEqual([]);
  });
});

test('the generated pages hold the map and the default properties', async () => {
  const { page } = await open(browser, `${origin()}some/base/`, 'comparison.html');
  expect(await page.locator('tr', { hasText: 'OutputCollector.collect' }).innerText()).toContain('Context.write');
  await page.goto(`${origin()}some/base/properties.html`);
  expect(await page.locator('tr', { hasText: 'mapreduce.job.reduces' }).first().innerText()).toMatch(
    /mapred\.reduce\.tasks\s+1\s/,
  );
});

test('the browser build loads every portable entry point, and runs a job', async () => {
  const { page, faults } = await open(browser, origin());
  // As text, because vitest would rewrite the imports of a function.
  const output = await page.evaluate(`(async () => {
    const [{ FileSystem, Path }, old] = await Promise.all(
      ['index', 'mapred', 'mapreduce', 'testing', 'java'].map((name) => import('/library/' + name + '.js')),
    );
    const conf = new old.JobConf();
    const files = FileSystem.get(conf);
    const input = files.create(new Path('in'));
    input.write(new TextEncoder().encode('one\\ntwo'));
    input.close();
    conf.setBoolean('dualmr.quiet', true);
    old.FileInputFormat.setInputPaths(conf, new Path('in'));
    old.FileOutputFormat.setOutputPath(conf, new Path('out'));
    await old.JobClient.runJob(conf);
    return new TextDecoder().decode(files.open(new Path('out/part-00000')).readAllBytes());
  })()`);
  expect(output).toBe('0\tone\n4\ttwo\n');
  expect(faults).toEqual([]);
});
