import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dualmr, startNode } from './support/command.js';
import { filesIn, folderWith } from './support/files.js';

test("init keeps each of the user's files, and says what their package.json lacks", async () => {
  const own = {
    'package.json': '{ "scripts": { "start": "mine" }, "devDependencies": { "dualmr": "file:x", "typescript": "7" } }',
    'README.md': 'mine',
    'tsconfig.json': '{ "compilerOptions": {\n"module": "nodenext" } }',
  };
  const cwd = folderWith(own);
  symlinkSync('elsewhere', join(cwd, '.gitignore'));
  const { stdout, status } = await dualmr(['init'], { cwd });
  expect(status).toBe(0);
  for (const [name, content] of Object.entries(own)) expect(readFileSync(join(cwd, name), 'utf8')).toBe(content);
  expect(() => readFileSync(join(cwd, 'elsewhere'))).toThrow(/ENOENT/);
  expect(stdout).toMatch(/kept {2}README.md.*wrote src\/word-count.ts.*npm pkg set type=module.*'scripts.test=tsx/s);
  expect(stdout).not.toMatch(/scripts.start|vendor|Dependencies.typescript/);
});

test.each([
  [{ src: 'mine' }, 'src is a file, where the project needs a folder'],
  [{ 'package.json': '{' }, 'Cannot read package.json'],
])('init writes nothing into a folder with %j', async (files, cause) => {
  const cwd = folderWith(files);
  expect(await dualmr(['init'], { cwd })).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  expect(filesIn(cwd)).toEqual(files);
});

test('require gives the classes that import gives, where Node can load modules that way', async () => {
  const script = "import('dualmr').then(({ Text }) => console.log(Text === require('dualmr').Text))";
  const { stdout } = await startNode(['--input-type=commonjs', '--eval', script]).ended;
  expect(stdout).toBe(`${process.features.require_module === true}\n`);
});

test("a loader that cannot require an ES module, as Jest's cannot, gets a build that runs jobs", async () => {
  const script = `
    const { LongWritable, Text } = require('dualmr');
    const { LongSumReducer, TokenCountMapper } = require('dualmr/mapred');
    const { MapReduceDriver } = require('dualmr/testing');
    for (const name of ['mapreduce', 'java']) require('dualmr/' + name);
    const driver = MapReduceDriver.newMapReduceDriver(TokenCountMapper, LongSumReducer);
    driver.withInput(new LongWritable(0), new Text('b a b')).run().then((pairs) => console.log(pairs.join(' ')));`;
  const options = ['--no-experimental-require-module', '--input-type=commonjs'];
  expect(await startNode([...options, '--eval', script]).ended).toMatchObject({ stdout: 'a,1 b,2\n', status: 0 });
});
