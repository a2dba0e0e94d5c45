import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { newFolder, node } from './run.js';

const out = newFolder();
const textOf = (page) =>
  readFileSync(join(out, page), 'utf8')
    .replace(/<\/?(?:code|strong|a|wbr)\b[^>]*>/g, '')
    .replace(/(?:<[^>]*>|\s)+/g, ' ');

beforeAll(async () => {
  const args = [
    '--plugin',
    resolve('dist/typedoc.js'),
    '--out',
    out,
    '--disableSources',
    '--readme',
    'none',
    'jobs.ts',
  ];
  const result = await node([resolve('node_modules/typedoc/bin/typedoc'), ...args], 'test/docs/fixtures/project');
  expect(result).toMatchObject({ status: 0 });
});

test('a class is marked through a generic base class and a renamed import, and keeps its comment', () => {
  expect(textOf('classes/Words.html')).toContain(
    'Counts words. Component Mapper, in the old API (dualmr/mapred) Input key: LongWritable Input value: Text Output key: Text Output value: IntWritable',
  );
});

test('new-API classes, subclasses of the library and classes without `implements` are marked', () => {
  expect(textOf('classes/Sum.html')).toMatch(/Reducer, in the new API .* Output value: LongWritable/);
  expect(textOf('classes/Lines.html')).toContain(
    'InputFormat, in the old API (dualmr/mapred) Key: LongWritable Value: Text',
  );
  expect(textOf('classes/Undeclared.html')).toContain('Reducer, in the old API');
});

test('a type with backticks and markup stays text', () => {
  expect(textOf('classes/Tagged.html')).toMatch(/Input value: `&lt;i&gt;.*&lt;\/i&gt;` Output key/);
});

test('a class that only shares a name is not', () => {
  expect(textOf('classes/Unrelated.html')).not.toContain('Component');
});

test('a page lists what is still on the old API', () => {
  const page = textOf('documents/Still_on_the_old_API.html');
  expect(page).toContain(
    'LineMapper: Mapper Words: Mapper Lines: InputFormat Undeclared: Reducer Files that import it jobs.ts',
  );
  expect(textOf('index.html')).toContain('Still on the old API');
});
