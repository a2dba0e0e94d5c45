import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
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
    await page.locator('#tsd-search-input').fill('JobClient');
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

const openPage = (path, options) =>
  open(browser, `${origin()}some/base/`, path, { reducedMotion: 'reduce', ...options });
const PHONE = { viewport: { width: 390, height: 800 } };
const LAPTOP = { viewport: { width: 1280, height: 800 } };

const PAGES = readdirSync('site', { recursive: true }).filter((file) => /^(?!playground).*\.html$/.test(file));
const DOCUMENTS = PAGES.filter((file) =>
  /^(guide|manual|examples|files)\/|^(index|comparison|properties)\./.test(file),
);

/** The pages on which `isFaulty` holds. Their bodies take turns in one tab, which is far quicker than loading each. */
async function faultyPages(files, options, isFaulty) {
  const { page } = await openPage('guide/index.html', options);
  const check = async ([files, test]) => {
    const faulty = [];
    for (const file of files) {
      const html = await (await fetch(`../${file}`)).text();
      document.body.innerHTML = html.slice(html.indexOf('<body>'));
      if (new Function(`return (${test})()`)()) faulty.push(file);
    }
    return faulty;
  };
  return page.evaluate(check, [files, `${isFaulty}`]).finally(() => page.close());
}

test('no page is wider than a phone, and each has the theme switch', async () => {
  expect(PAGES.length).toBeGreaterThan(200);
  const isFaulty = () =>
    document.documentElement.scrollWidth > 390 ||
    !document.querySelector('#tsd-theme').checkVisibility({ visibilityProperty: true });
  // The longest names are the likeliest to stick out.
  const longestFirst = PAGES.toSorted((a, b) => b.length - a.length);
  const sample = longestFirst.filter((_, index) => process.env.FULL_SIZE || index < 20 || index % 20 === 0);
  expect(await faultyPages([...new Set([...DOCUMENTS, ...sample])], PHONE, isFaulty)).toEqual([]);
});

test('the playground with the site’s links fits a phone too', async () => {
  const { page } = await openPage('playground/index.html', PHONE);
  await settled(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('at 1,280 pixels no table is cut off, and each document shows its contents and the site’s', async () => {
  const isFaulty = () =>
    [...document.querySelectorAll('.table')].some((table) => table.scrollWidth > table.clientWidth) ||
    document.documentElement.scrollWidth > 1280 ||
    ['.tsd-page-navigation', '.site-menu'].some((part) => !document.querySelector(part)?.checkVisibility());
  expect(await faultyPages(DOCUMENTS, LAPTOP, isFaulty)).toEqual([]);
});

test('the theme and the language stay as chosen from page to page', async () => {
  const { page, faults } = await openPage('guide/index.html', PHONE);
  const listings = () => page.locator('.languages pre:visible').allInnerTexts();
  expect(await listings()).toEqual([expect.stringMatching(/^import java.*void main/s)]);
  await page.getByLabel('Theme').selectOption('dark');
  await page.getByRole('button', { name: 'TypeScript' }).click();
  expect(await listings()).toEqual([expect.stringMatching(/^import .* from 'dualmr'.*function main/s)]);
  await page.getByRole('link', { name: 'Next: The five steps' }).click();
  await page.locator('html[data-theme=dark][data-language=ts] #counting-words').waitFor();
  expect(await listings()).toEqual(Array(4).fill(expect.stringMatching(/^export class/)));
  expect(faults).toEqual([]);
});

test('search takes names as Java and the shell spell them, and words', async () => {
  const { page, faults } = await openPage('guide/index.html');
  await page.getByRole('button', { name: 'Search' }).click();
  const hitsFor = async (query) => {
    await page.locator('#tsd-search-input').fill(query);
    return page.locator('#tsd-search-results a').evaluateAll((all) => all.map(({ href }) => href.split('base/')[1]));
  };
  const FIRST = {
    'JobConf.setCombinerClass': /JobConf.html#setcombinerclass$/,
    'JobConf#setCombinerClass(Class)': /JobConf.html#setcombinerclass$/,
    'Job::waitForCompletion': /mapreduce.Job.html#waitforcompletion$/,
    'conf.setNumMapTasks': /JobConf.html#setnummaptasks$/,
    'org.apache.hadoop.mapred.Mapper': /dualmr_mapred.Mapper.html$/,
    'import org.apache.hadoop.mapreduce.Mapper;': /dualmr_mapreduce.Mapper.html$/,
    'org.apache.hadoop.mapreduce.lib.input.FileInputFormat.addInputPath':
      /mapreduce.FileInputFormat.html#addinputpath$/,
    'org.apache.hadoop.io.SequenceFile$Reader': /SequenceFile.Reader.html$/,
    'org.apache.hadoop.io.Text': /dualmr.Text.html$/,
    'secondary sort': /^guide\//,
    '-D mapred.reduce.tasks=2': /^properties.html#row-mapreduce.job.reduces$/,
    '--overwrite': /^manual\/running.html#/,
  };
  for (const [query, first] of Object.entries(FIRST)) expect((await hitsFor(query))[0], query).toMatch(first);
  expect((await hitsFor('secondary sort')).slice(0, 3)).toContain('guide/mappers-and-reducers.html#the-group-key');
  expect(await hitsFor('mem://')).not.toEqual([]);
  for (const query of ['zz:top', '<img src=x onerror=alert(1)>zzq', '*^~+\\['])
    expect(await hitsFor(query)).toEqual([]);

  await hitsFor('mapreduce.task.timeout');
  await page.keyboard.press('Enter');
  await page.waitForURL(/properties.html#/);
  const row = page.locator('tr:target', { hasText: 'mapreduce.task.timeout' });
  await expect.poll(async () => Math.abs((await row.boundingBox())?.y - 250), { timeout: 10_000 }).toBeLessThan(200);
  expect(faults).toEqual([]);
});

test('the manual lists every page in reading order, and examples are pages', async () => {
  const { page } = await openPage('manual/index.html');
  const links = await page.locator('.tsd-typography li a').evaluateAll((all) => all.map((a) => a.getAttribute('href')));
  expect([links[0], links[1], links.at(-1)]).toEqual(['projects.html', 'running.html', 'changelog.html']);
  const files = readdirSync('docs').filter((file) => file.endsWith('.md'));
  expect(links).toEqual(expect.arrayContaining(files.map((file) => file.replace(/md$/, 'html'))));

  await page.locator('.site-parts').getByRole('link', { name: 'Examples' }).click();
  await page.getByRole('link', { name: 'Join', exact: true }).click();
  expect(await page.locator('pre').innerText()).toContain('export async function main');
  expect(readdirSync('site/media').filter((file) => !/\.(png|svg)$/.test(file))).toEqual([]);
});

test('a static method is shown as one, with its parameters', async () => {
  const { page } = await openPage('classes/dualmr_mapreduce.FileInputFormat.html');
  const methods = page.locator('details', { has: page.locator('summary h2', { hasText: 'Methods' }) });
  const member = methods.locator('section:has(> #addinputpath)');
  expect(await member.textContent()).toMatch(/addInputPath\(job: JobSettings, path: Path\): void\s*Adds a file/);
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
