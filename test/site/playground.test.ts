import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { dualmr, newFolder } from '../docs/run.js';
import { open, openStage, settled } from './browser.js';
import { changed, MARKUP, sourceOf, usePlayground } from './playground-page.js';

const it = usePlayground();
const PHONE = { viewport: { width: 360, height: 740 } };

/** Types a lesson's job anew, with one change, and gives the line of that. */
async function edit(api, id, from, to) {
  const { text, line } = changed(sourceOf(id, api), from, to);
  await it.type(api, text);
  return line;
}

/** Opens every stage and every group, and gives the text of each stage. */
async function visitStages() {
  const texts = {};
  for (const name of await it.page.getByRole('tab').allTextContents()) {
    await openStage(it.page, name);
    for (const group of await it.page.locator('.group summary').all()) await group.click();
    texts[name] = await it.page.getByRole('tabpanel').innerText();
    expect(await it.page.evaluate('document.documentElement.scrollWidth - innerWidth'), name).toBeLessThanOrEqual(0);
  }
  return texts;
}

test('the command serves on loopback, and nothing but the playground', async () => {
  expect(it.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect((await fetch(`${it.address}..%2Fcli.js`)).status).toBe(404);
  const second = await dualmr(['playground', '--port', new URL(it.address).port]);
  expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining('is in use') });
});

test('an edited job and input run, and outlive a reload until the lesson is reset', async () => {
  await it.open('#word-count');
  await edit('new', 'word-count', 'new IntWritable(1)', 'new IntWritable(10)');
  await it.input().fill('sea sea');
  await it.page.getByLabel('Reducers').fill('1');
  await it.run();
  expect(await it.outputOf('old')).toEqual({ _SUCCESS: '', 'part-00000': 'sea\t2\n' });
  expect(await it.page.locator('#status').textContent()).toContain('different');
  await it.page.reload();
  await settled(it.page);
  expect(await it.outputOf('new')).toEqual({ _SUCCESS: '', 'part-r-00000': 'sea\t20\n' });
  await it.page.getByRole('button', { name: 'Reset lesson' }).click();
  await settled(it.page);
  expect(await it.page.locator('#status').textContent()).toContain('the same');
});

test('the controls change the splits, the spills and the combiner', async () => {
  await it.open('#combiner');
  expect(await it.column('old').locator('.spill').count()).toBe(2);
  await it.page.getByLabel('Combiner').uncheck();
  await settled(it.page);
  expect((await it.outputOf('new'))['part-r-00000']).toContain('red\t40.0');
  await it.page.getByLabel('Buffer size').fill('1');
  await it.page.getByLabel('Split size').fill('25');
  await it.run();
  await openStage(it.page, 'Spill');
  expect([await it.column('old').locator('.card').count(), await it.column('old').locator('.spill').count()]).toEqual([
    2, 7,
  ]);
});

test.each(['old', 'new'])('a group of several keys lists the lines that fed it, in the %s API', async (api) => {
  await it.open('#group-key');
  await it.column(api).locator('.group summary').first().click();
  await it.page.locator('.sources').waitFor();
  expect(await it.page.locator('.source .offset').allTextContents()).toEqual([
    'harbour 15:00',
    'harbour 06:00',
    'harbour 12:00',
  ]);
});

test('callbacks are lined up, and only those whose data differs are flagged', async () => {
  await it.open('#life-cycle');
  const rows = await it.page.locator('.differs').allTextContents();
  expect(rows).toEqual([
    expect.stringMatching(/^Longest.close\(\)Longest.cleanup\(context\)→longest 0$/),
    expect.stringContaining('reduce('),
  ]);
  expect(await it.page.locator('.card mark.shape').allTextContents()).toEqual(
    expect.arrayContaining(['configure', 'setup']),
  );
});

test('an error’s button leads to its line', async () => {
  await it.open('#word-count');
  const line = await edit('new', 'word-count', 'let sum = 0;', 'let sum = missing;');
  await it.run();
  await it.page.getByRole('button', { name: `Line ${line}`, exact: true }).click();
  expect((await it.page.locator('#new .cm-lintRange-error').allTextContents()).join('')).toBe('let sum = missing;');
  expect(await it.page.locator('#old .problem').count()).toBe(0);
});

test('an endless loop is stopped, leaves no worker, and the next run works', async () => {
  await it.open('#word-count');
  await it.page.clock.install();
  const line = await edit('old', 'word-count', 'let sum = 0;', 'for (;;);');
  await it.type('new', '');
  await it.page.getByRole('button', { name: 'Run both' }).click();
  const isStopped = async () => {
    await it.page.clock.runFor(900);
    return (await it.page.locator('.problem').count()) > 0;
  };
  await expect.poll(isStopped, { interval: 300, timeout: 60_000 }).toBe(true);
  expect(await it.text('#old .problem')).toBe(`Line ${line} Stopped after 10 seconds in this loop. Does it ever end?`);
  await expect.poll(() => it.page.workers().length, { timeout: 20_000 }).toBe(0);
  await it.press('Reset lesson');
  expect(await it.page.locator('.problem').count()).toBe(0);
});

test('what is typed during a run gets no verdict from it', async () => {
  await it.open('#word-count');
  await it.page.evaluate(() => {
    const input = document.getElementById('input');
    input.form.requestSubmit();
    input.value = 'never ran';
    input.dispatchEvent(new Event('input', { bubbles: true }));
  });
  await settled(it.page);
  expect(await it.text('#status')).toBe('Edited while it ran. Run again to see the result.');
});

test('a long input is traced and compared to its end', async () => {
  const words = Array.from({ length: 4000 }, (_, i) => `word${1000 + i}`);
  await it.open('#word-count');
  await it.input().fill(words.join(' '));
  await it.page.getByLabel('Split size').fill('');
  await edit('new', 'word-count', 'let sum = 0;', "let sum = String(word) === 'word4999' ? 1 : 0;");
  await it.run();
  expect(await it.text('#status')).toBe('The two APIs wrote different records.');
  const showAll = async (stage) => {
    await openStage(it.page, stage);
    await it.column('old').evaluate((column) => {
      while (column.querySelector('.more')) column.querySelector('.more').click();
    });
    expect(await it.page.locator('.rest').count()).toBe(0);
  };
  await showAll('Partition');
  expect(await it.column('old').locator('.chip').count()).toBe(words.length);
  await showAll('Reduce');
  await it.column('old').locator('.group summary').last().click();
  expect(await it.text('.source .text')).toBe(words.join(' '));

  await edit('new', 'word-count', 'job.setMapperClass(Words);', '$& job.setNumReduceTasks(3);');
  await it.run();
  expect(await it.text('#status')).toBe('Both APIs wrote the same records in another order.');
});

test('a job of many tasks runs to its end', async () => {
  await it.open('#word-count');
  // As a paste does. Playwright's own way would type it line by line.
  await it.input().evaluate((input) => {
    input.value = 'the tide comes in\n'.repeat(3200);
    input.dispatchEvent(new Event('input', { bubbles: true }));
    input.focus();
  });
  await it.run();
  expect(await it.text('#status')).toBe('Both APIs wrote the same records.');
  expect(Object.values(await it.outputOf('new')).join('')).toContain('tide\t3200\n');
});

test('an empty split says which task read the line on its first byte', async () => {
  await it.open('#split-edges');
  await it.page.getByLabel('Split size').fill('11');
  await it.run();
  expect(await it.column('old').locator('.card').nth(1).textContent()).toContain(
    'belongs to the split before, map task 0',
  );
});

test('fields that are read in the wrong order are named as the cause', async () => {
  await it.open('#writables');
  const [sum, count] = ['this.sum = input.readDouble();', 'this.count = input.readInt();'];
  await edit('new', 'writables', `${sum}\n    ${count}`, `${count}\n    ${sum}`);
  await it.run();
  expect(await it.text('#new .problem')).toMatch(/readFields reads the fields in the order of write/);
});

test('a tab can be typed into the input, and Escape lets the key move on', async () => {
  await it.open('#group-key');
  await it.input().fill('a');
  await it.page.keyboard.press('Tab');
  await it.page.getByRole('button', { name: 'Insert a tab' }).click();
  for (const key of ['b', 'Escape', 'Tab']) await it.page.keyboard.press(key);
  expect(await it.input().inputValue()).toBe('a\t\tb');
  expect(await it.page.locator('#split-size:focus').count()).toBe(1);
});

test('on a phone, each step shows both APIs', async () => {
  await it.open('#word-count', PHONE);
  for (let step = 0; step < 9; step++) {
    await it.page.getByRole('button', { name: 'Step' }).click();
    const boxes = await it.page
      .locator('.current')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    expect([0, 2]).toContain(boxes.length);
    for (const { top, bottom, height } of boxes)
      expect([top > 0, bottom <= 740, height > 0]).toEqual([true, true, true]);
  }
  expect(await it.page.locator('.current').count()).toBe(2);
});

test('output that is not text is not called the same', async () => {
  await it.open('#word-count');
  const binary = (receiver, api, setter) => [
    `${receiver}.setMapperClass(Words);`,
    `$& ${receiver}.${setter}(require('dualmr/${api}').SequenceFileOutputFormat);`,
  ];
  await edit('old', 'word-count', ...binary('conf', 'mapred', 'setOutputFormat'));
  await edit('new', 'word-count', ...binary('job', 'mapreduce', 'setOutputFormatClass'));
  await it.run();
  expect(await it.page.locator('#status').textContent()).toContain('not compared');
});

test('it works in a browser that blocks storage', async () => {
  await it.open('#word-count');
  await it.page.addInitScript(`for (const name of ['localStorage', 'sessionStorage'])
    Object.defineProperty(window, name, { get() { throw new DOMException('Blocked', 'SecurityError'); } });`);
  await it.page.reload();
  await settled(it.page);
  await it.input().fill('sea');
  await it.run();
  expect(Object.values(await it.outputOf('old')).join('')).toContain('sea\t1');
});

test('it works by keyboard alone', async () => {
  await it.open('#word-count');
  const tabTo = async (selector) => {
    for (let presses = 0; !(await it.page.locator(`${selector}:focus`).count()); presses++) {
      expect(presses, `Tab never reaches ${selector}`).toBeLessThan(40);
      await it.page.keyboard.press('Tab');
    }
  };
  await tabTo('[role=tab]');
  for (let i = 0; i < 5; i++) await it.page.keyboard.press('ArrowRight');
  await tabTo('.stepper button:last-child');
  await it.page.keyboard.press('Enter');
  await it.page.keyboard.press('Enter');
  expect(await it.column('new').locator('.current b').textContent()).toBe('boats');
  await tabTo('.group summary');
  await it.page.keyboard.press('Enter');
  expect(await it.page.locator('.source .text').textContent()).toBe('and the boats go with the tide');
});

test('markup in the input stays text, and a phone’s width is enough', async () => {
  await it.open('#word-count', PHONE);
  await it.input().fill(MARKUP);
  await it.run();
  const { Timeline, ...stages } = await visitStages();
  for (const text of Object.values(stages)) expect(text).toContain(MARKUP);
  expect(Timeline).toContain('reduce 1');
});

test('markup in the input and in file names stays text in a trace file', async () => {
  const [folder, name] = [newFolder(), '<img src=x onerror=alert(3)>'];
  writeFileSync(join(folder, name), MARKUP);
  await dualmr(['run', '--trace', 'trace.html', resolve('docs/guide/lessons/word-count/old.ts'), name, 'out'], folder);
  await it.page?.close();
  Object.assign(it, await open(it.browser, pathToFileURL(join(folder, 'trace.html')).href));
  const { Timeline, Summary, ...stages } = await visitStages();
  for (const text of Object.values(stages)) expect(text).toContain(MARKUP);
  expect(stages.Splits).toContain(name);
  expect(Summary).toContain(name);
  expect(Timeline).toMatch(/map 0[\s\S]*reduce 0/);
  expect(await it.page.locator('img').count()).toBe(0);
});
