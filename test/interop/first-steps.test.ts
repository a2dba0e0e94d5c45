// A user's first commands, from an empty folder. They need the npm registry.
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../../scripts/hadoop/index.js';
import { folderWith } from '../core/support/files.js';

const CLI = resolve('dist/cli.js');
const NPX = ['npx', '--yes', '--prefer-offline'];
const MANAGERS = { npm: ['npm', '--prefer-offline', '--no-audit'], pnpm: [...NPX, 'pnpm@12.31.0'] };

const runIn =
  (cwd) =>
  (command, ...args) =>
    run(command, args, { cwd });

function deadLinks(installed) {
  const pages = readdirSync(installed, { recursive: true }).filter((file) => /^(?!node_modules).*\.md$/.test(file));
  const links = pages.flatMap((page) =>
    Array.from(readFileSync(join(installed, page), 'utf8').matchAll(/\]\(([\w./-]+)[#)]/g), ([, link]) =>
      join(dirname(page), link),
    ),
  );
  expect(links).toContain('examples/README.md');
  return links.filter((link) => !existsSync(join(installed, link)));
}

test.each(Object.keys(MANAGERS))('with %s, three commands give a tested job, whose scripts work', async (name) => {
  const folder = folderWith();
  await runIn(folder)('node', CLI, 'init', 'My job');
  // A project is complete in itself.
  const project = join(folder, 'moved');
  renameSync(join(folder, 'My job'), project);
  const manager = (...args) => runIn(project)(...MANAGERS[name], ...args);
  await manager('install');
  expect((await manager('test')).stdout).toMatch(/pass 2\n.* fail 0\n/);

  expect((await manager('start')).stdout).toContain('\nthe\t6\n');
  writeFileSync(join(project, 'input/more.txt'), 'THE end');
  expect((await manager('start')).stdout).toContain('\nthe\t7\n');
  await manager('run', 'typecheck');
  cpSync(join(project, 'input'), join(project, 'reference'), { recursive: true });
  await manager('run', 'docs');
  expect(existsSync(join(project, 'reference/more.txt'))).toBe(true);
  expect(readFileSync(join(project, 'reference/classes/WordMapper.html'), 'utf8')).toContain('in the new API');
  expect(deadLinks(join(project, 'node_modules/dualmr'))).toEqual([]);
});

const JEST_TEST = `
const { LongWritable, Text } = require('dualmr');
const { LongSumReducer } = require('dualmr/mapred');
const { Mapper } = require('dualmr/mapreduce');
const { MapReduceDriver } = require('dualmr/testing');

class Once extends Mapper {
  map(offset, line, context) {
    context.write(line, new LongWritable(1));
  }
}

test('counts', async () => {
  const line = [new LongWritable(0), new Text('é')];
  const driver = MapReduceDriver.newMapReduceDriver(Once, LongSumReducer).withAll([line, line]);
  expect(String(await driver.run())).toBe('é,2');
  await expect(driver.runTest()).rejects.toThrow('é');
});`;

test.runIf(process.env.FULL_SIZE)(
  'a project made by hand works with the newest TypeScript, typedoc and default Jest',
  async () => {
    const [first, project] = [folderWith(), folderWith({ 'job.test.cjs': JEST_TEST })];
    await runIn(first)('node', CLI, 'init');
    const inProject = runIn(project);
    await inProject('npm', 'init', '-y');
    await inProject('npm', 'pkg', 'set', 'type=module');
    const archive = join(first, 'vendor', readdirSync(join(first, 'vendor'))[0]);
    await inProject(...MANAGERS.npm, 'install', archive, 'typescript@7', 'jest@30');
    const installed = join(project, 'node_modules/dualmr');
    cpSync(join(installed, 'examples/word-count/word-count.mapreduce.ts'), join(project, 'job.ts'));

    await inProject('npx', 'tsc', '--init');
    await inProject('npx', 'tsc', '--noEmit');
    await inProject('npx', 'jest');
    const typedoc = /^npx (-p typedoc.*)/m.exec(readFileSync('docs/guide/documenting.md', 'utf8'))[1];
    await inProject(...NPX, ...typedoc.split(' '));
    expect(readFileSync(join(project, 'reference/classes/Words.html'), 'utf8')).toContain('in the new API');
  },
);
