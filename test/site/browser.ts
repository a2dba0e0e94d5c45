import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The first of some programs that is installed. */
export function onPath(names) {
  const files = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return files.find((file) => existsSync(file));
}

function findChromium() {
  const found = process.env.CHROMIUM ?? onPath(['chromium', 'chromium-browser', 'google-chrome']);
  if (!found) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its path.');
  return found;
}

export function launch() {
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
}

/** Opens a page. `faults` collects its errors, its dialogs, and its requests for anything outside `base`. */
export async function open(browser, base, path = '', options = {}) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
  const faults = [];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => faults.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
  page.on('request', (request) => {
    const url = request.url();
    if (!url.startsWith(base) && !/^(?:blob|data):/.test(url)) faults.push(`request: ${url}`);
  });
  await page.goto(base + path);
  return { page, faults };
}

/** Waits until the playground has shown a run. */
export async function settled(page) {
  await page.locator('#trace[aria-busy=false]').waitFor({ state: 'attached', timeout: 120_000 });
}

export async function openStage(page, name) {
  await page.getByRole('tab', { name }).click();
}
