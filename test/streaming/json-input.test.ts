import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dualmr } from '../core/support/command.js';
import { filesIn, folderWith, partsOf } from '../core/support/files.js';

const JAVA = join(import.meta.dirname, '../records/fixtures/java');

async function stream(files, ...args) {
  const cwd = folderWith(files);
  const { status, stderr } = await dualmr(['streaming', '-input', 'in', '-output', 'out', ...args], { cwd });
  expect(status, stderr).toBe(0);
  return { cwd, text: partsOf(filesIn(join(cwd, 'out'))).join('') };
}

test('a CSV row reaches the program as one line of JSON, with a mapper or without', async () => {
  const files = { 'in/a.csv': '\ufeffname;note\r\nfig;"two\nlines\tand a tab"\r\n' };
  const line = '{"name":"fig","note":"two\\nlines\\tand a tab"}';
  expect((await stream(files, '-inputformat', 'csv', '-mapper', 'cat')).text).toBe(`${line}\t\n`);
  expect((await stream(files, '-inputformat', 'csv', '-reducer', 'cat')).text).toBe(`${line}\t\n`);
  expect((await stream(files, '-inputformat', 'csv')).text).toBe(`${line}\n`);
  const identity = ['-mapper', 'org.apache.hadoop.mapred.lib.IdentityMapper', '-reducer', 'cat'];
  expect((await stream(files, '-inputformat', 'csv', ...identity)).text).toBe(`${line}\t\n`);
});

test.each([
  ['avro', 'bzip2.avro'],
  ['parquet', 'lz4.parquet'],
])('%s records reach the program as cat prints them', async (format, name) => {
  const files = { 'in/data': readFileSync(join(JAVA, name)) };
  const { cwd, text } = await stream(files, '-inputformat', format, '-mapper', 'cat', '-reducer', 'NONE');
  const { stdout } = await dualmr(['cat', 'in'], { cwd });
  expect(JSON.parse(stdout.split('\n')[0])).toBeTypeOf('object');
  expect(text.replaceAll('\t\n', '\n')).toBe(stdout);
});
