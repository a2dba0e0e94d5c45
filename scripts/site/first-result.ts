// Times each lesson from the choice of Java to its first result, in a Chromium page that has not loaded the porter.
// It needs a build in dist/. Set CHROMIUM if that is not at Debian's path.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { readLessons } from './lessons.js';

const PAGE = pathToFileURL('dist/playground/index.html');

/** Runs in the page, and gives milliseconds. */
const CHOOSE_JAVA = `new Promise((done) => {
  const [choice, trace] = ['language', 'trace'].map((id) => document.getElementById(id));
  const started = performance.now();
  choice.value = 'java';
  choice.dispatchEvent(new Event('change'));
  const onChange = () => trace.ariaBusy === 'false' && requestAnimationFrame(() => done(performance.now() - started));
  new MutationObserver(onChange).observe(trace, { attributes: true });
})`;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
  args: ['--disable-gpu'],
});
try {
  const times: number[] = [];
  for (const { id } of readLessons().filter(({ expected }) => !expected)) {
    const page = await browser.newPage();
    await page.goto(`${PAGE}#${id}`);
    await page.locator('#trace[aria-busy=false]').waitFor();
    const seconds = (await page.evaluate<number>(CHOOSE_JAVA)) / 1000;
    const [problem] = await page.locator('.problem').allTextContents();
    if (problem) throw new Error(`${id}: ${problem}`);
    console.log(`${id.padEnd(16)} ${seconds.toFixed(2)} s`);
    times.push(seconds);
    await page.close();
  }
  console.log(`${'slowest'.padEnd(16)} ${Math.max(...times).toFixed(2)} s`);
} finally {
  await browser.close();
}
for (const name of ['port', 'migrate-java', 'migrate-typescript']) {
  const { length } = gzipSync(readFileSync(`dist/playground/${name}.worker.js`));
  console.log(`${name}.worker.js: ${Math.round(length / 1000)} KB gzipped`);
}
