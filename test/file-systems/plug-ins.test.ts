import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Configuration, FileSystem, Path, Text } from 'dualmr';
import { afterAll, describe, expect, test } from 'vitest';
import { defines, dualmr } from '../core/support/command.js';
import { filesIn, folderWith } from '../core/support/files.js';
import { VaultFileSystem } from './jobs/vault.js';
import { fileSystemSuite } from './suite.js';

const VAULT = resolve('test/file-systems/jobs/vault.ts');

function confWith(scheme, impl) {
  const conf = new Configuration();
  if (typeof impl === 'string') conf.set(`fs.${scheme}.impl`, impl);
  else conf.setClass(`fs.${scheme}.impl`, impl);
  return conf;
}

describe("the manual's file system", () => {
  const folder = mkdtempSync(join(tmpdir(), 'dualmr-test-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const conf = confWith('vault', VaultFileSystem);
  conf.set('vault.suite', folder);
  fileSystemSuite(() => ({ folder: 'vault://suite/', conf }));
});

test("a job's task processes, Streaming and the shell all use it", async () => {
  const job = `export * from ${JSON.stringify(VAULT)};
    export * from ${JSON.stringify(resolve('examples/word-count/word-count.mapreduce.ts'))};`;
  const cwd = folderWith({ 'job.ts': job, 'data/in': 'b a b\n' });
  const options = defines({
    'fs.vault.impl': 'VaultFileSystem',
    'vault.v': join(cwd, 'data'),
    'dualmr.engine': 'process',
  });
  const commands = [
    ['run', ...options, 'job.ts', 'vault://v/in', 'vault://v/counts'],
    [
      'streaming',
      ...options,
      '--job',
      VAULT,
      '-input',
      'vault://v/counts',
      '-output',
      'vault://v/upper',
      '-mapper',
      'tr a-z A-Z',
    ],
    ['fs', ...options, '--job', VAULT, '-get', 'vault://v/upper/part-*', 'copy'],
  ];
  for (const command of commands) {
    const { status, stderr } = await dualmr(command, { cwd });
    expect(status, stderr).toBe(0);
  }
  expect(filesIn(cwd)).toMatchObject({ 'data/counts/_SUCCESS': '', copy: 'A\t1\nB\t2\n' });
});

test.each([
  ['Missing', /fs\.own\.impl: Class Missing not found/],
  [Text, /does not extend FileSystem/],
  [class Bare extends FileSystem {}, /Bare, which lacks the method stat/],
  [
    class Late extends VaultFileSystem {
      async move() {}
    },
    /whose move is async/,
  ],
])('a class that cannot serve is refused (%#)', (impl, cause) => {
  expect(() => new Path('own://host/').getFileSystem(confWith('own', impl))).toThrow(cause);
});

test("Hadoop's own class for a scheme that is built in changes nothing", () => {
  expect(FileSystem.getLocal(confWith('file', 'org.apache.hadoop.fs.LocalFileSystem')).isDirectory(new Path('/'))).toBe(
    true,
  );
});
