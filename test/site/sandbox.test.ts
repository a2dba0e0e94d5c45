// What differs between engines: the lines of errors, and the walls around a job. It uses what both drivers have in common.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launch } from './browser.js';
import { FIREFOX, launchFirefox } from './firefox.js';
import { changed, linkOf, serve, sourceOf } from './playground-page.js';

const ERRORS = {
  typescript: [
    ['let sum = 0;', 'let sum = missing;', 'missing is not defined (while combining'],
    ['let sum = 0;', 'let sum = ;', 'SyntaxError'],
    ['let sum = 0;', 'let sum = 0; let sum = 1;', "'sum' has already been declared"],
    ['job.setMapperClass(Words);', 'job.setMapper(Words);', 'setMapper is not a function'],
    ['write(new Text(word),', 'write(new IntWritable(1),', 'Type mismatch in key from map'],
    ['export async function', 'export function', 'outside an async function', 'await job'],
    ['await job.waitForCompletion', 'job.waitForCompletion', 'Is an await missing?'],
    ['const job = Job.getInstance();', 'tide = Job.getInstance();', 'tide'],
    ['Sum extends Reducer', 'Sum extends Missing', 'Missing is not defined'],
    ['let sum = 0;', "throw 'tide';", 'tide', 'await job'],
  ],
  java: [
    ['int sum = 0;', 'int sum = ;', 'Syntax error'],
    ['int sum = 0;', 'int sum = Tides.level();', 'Not ported: Tides'],
    ['int sum = 0;', 'int sum = Integer.parseInt("tide");', 'NumberFormatException'],
    ['KeyClass(Text.class)', 'KeyClass(IntWritable.class)', 'Type mismatch in key from map', 'nextToken'],
  ],
};
const LOOPS = {
  typescript: ['let sum = 0;', 'let sum = 0;\nouter: while (sum < 1)\nfor (let i = 0; i < 9; i++) continue outer;'],
  java: ['int sum = 0;', 'int sum = 0;\nwhile (sum < 1) {\nfor (int i = 0; i < 9; i++) {}\n}'],
};
const SUFFIXES = { typescript: 'ts', java: 'java' };

let [playground, listener] = [];
const connections = [];

beforeAll(async () => {
  playground = await serve();
  listener = createServer((_, response) => response.writeHead(200, { 'access-control-allow-origin': '*' }).end());
  listener.on('connection', (socket) => connections.push(socket));
  await once(listener.listen(0, '127.0.0.1'), 'listening');
});

afterAll(() => {
  playground.stop();
  listener.closeAllConnections();
  listener.close();
});

describe.each([
  ['Chromium', launch, true],
  ['Firefox', launchFirefox, FIREFOX],
])('%s', (_, start, isInstalled) =>
  describe.skipIf(!isInstalled)('in the sandbox', () => {
    let [browser, page] = [];
    beforeAll(async () => {
      browser = await start();
      page = await browser.newPage();
      page.setDefaultTimeout(120_000);
      await page.goto(playground.address);
    });
    afterAll(() => browser?.close());

    const settled = () => page.waitForFunction("document.getElementById('trace').ariaBusy === 'false'");
    const texts = (selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent));

    /** Starts two programs, one in each editor. */
    async function runBoth(language, old, current) {
      const idea = `${Math.random()}`;
      const link = linkOf({ language, idea, input: 'the tide', code: { [language]: { old, new: current } } });
      await page.evaluate((hash) => location.assign(hash), link);
      await page.waitForFunction(`document.getElementById('idea').textContent.trim() === '${idea}'`);
      await page.click('#run-both');
    }

    test.each(Object.keys(ERRORS))('each error in %s is marked at its line', async (language) => {
      const source = sourceOf('word-count', 'new', SUFFIXES[language]);
      const cases = ERRORS[language].map(([from, to, message, at = from]) => ({
        text: changed(source, from, to).text,
        line: changed(source, at, '').line,
        message,
      }));
      for (let i = 0; i < cases.length; i += 2) {
        await runBoth(language, cases[i].text, cases[i + 1].text);
        await settled();
        const problems = await texts('.problem');
        for (const [side, { line, message }] of cases.slice(i, i + 2).entries()) {
          expect.soft(problems[side]).toContain(message);
          expect.soft(problems[side]).toMatch(new RegExp(`^Line ${line} `));
        }
      }
    });

    test.each(Object.keys(LOOPS))(
      'Stop names the endless loop in %s, and no loop within or around it',
      async (language) => {
        const { text, line } = changed(sourceOf('word-count', 'new', SUFFIXES[language]), ...LOOPS[language]);
        await runBoth(language, '', text);
        // A loop is named once it has run for a moment, which a busy machine may take long to give it.
        for (let wait = 1000; ; wait *= 2) {
          await new Promise((done) => setTimeout(done, wait));
          await page.click('#stop');
          await settled();
          if ((await texts('.problem'))[0] !== 'Stopped.' || wait > 10_000) break;
          await page.click('#run-both');
        }
        expect((await texts('.problem'))[0]).toMatch(new RegExp(`^Line ${line + 1} Stopped.* in this loop`));
      },
    );

    test('a job reaches neither a server nor what the page has stored', async () => {
      const url = `http://127.0.0.1:${listener.address().port}/`;
      const job = `const URL_ = '${url}';
        const events = (target) => new Promise((done, fail) => Object.assign(target, { onopen: done, onload: done, onerror: fail }));
        const inWorker = (code) => new Promise((done, fail) => {
          const worker = new Worker(URL.createObjectURL(new Blob([code + '.then(() => postMessage(1), () => postMessage(0))'])));
          Object.assign(worker, { onmessage: ({ data }) => (data ? done() : fail()), onerror: fail });
        });
        const attempts = {
          fetch: () => fetch(URL_, { mode: 'no-cors' }),
          ownServer: () => fetch('${playground.address}', { mode: 'no-cors' }),
          request: () => { const r = new XMLHttpRequest(); r.open('GET', URL_); r.send(); return events(r); },
          import: () => (0, eval)('import("' + URL_ + '")'),
          importScripts: () => importScripts(URL_),
          ownScripts: () => importScripts('${playground.address}lessons.js'),
          socket: () => events(new WebSocket(URL_.replace('http', 'ws'))),
          eventSource: () => events(new EventSource(URL_)),
          font: () => new FontFace('f', 'url(' + URL_ + ')').load(),
          innerWorker: () => inWorker('fetch("' + URL_ + '", { mode: "no-cors" })'),
          localStorage: () => localStorage.length,
          indexedDB: () => new Promise((done, fail) => Object.assign(indexedDB.open('x'), { onsuccess: done, onerror: fail })),
          caches: () => caches.keys(),
        };
        export async function main() {
          for (const [name, attempt] of Object.entries(attempts)) {
            console.log(name, await (async () => attempt())().then(() => 'REACHED', () => 'refused'));
          }
          console.log('origin', self.origin);
        }`;
      await runBoth('typescript', job, '');
      await settled();
      const lines = (await texts('.printed'))[0].split('\n');
      expect(lines.filter((line) => !line.endsWith(' refused'))).toEqual(['origin null']);
      expect(lines).toHaveLength(14);
      expect(connections).toEqual([]);
      // The listener would have noticed.
      await page.evaluate((target) => fetch(target).then(() => {}), url);
      expect(connections.length).toBeGreaterThan(0);
      for (const socket of connections.splice(0)) socket.destroy();
    });
  }),
);
