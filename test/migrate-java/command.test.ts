import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { driver, dualmr, JOBS, migrate, tree, WORD_COUNT } from './support.js';

const MIGRATED = readFileSync(join(import.meta.dirname, 'fixtures/word-count/WordCount.java'), 'utf8');
const SCRIPT = readFileSync('examples/word-count/word-count.mapred.ts', 'utf8');

describe('migrating Java', () => {
  test('a plain job becomes plain new-API code, with no other file', async () => {
    const { status, jobs, read, names } = await migrate(tree({ 'WordCount.java': WORD_COUNT }));
    expect(status).toBe(0);
    expect(jobs).toEqual([{ file: 'WordCount.java', line: 42, status: 'migrated', reasons: [] }]);
    expect(read('WordCount.java')).toBe(MIGRATED);
    expect(names).toEqual(['WordCount.java']);
  });

  test('jobs in production style all migrate, keep their comments, and do not change again', async () => {
    const folder = tree(JOBS);
    const { status, jobs, files, read } = await migrate(folder);
    expect(jobs.filter((job) => job.status !== 'migrated')).toEqual([]);
    expect(status).toBe(0);
    for (const { file, diff } of files.filter(({ diff }) => !diff.includes('/dev/null'))) {
      expect(read(file), file).not.toMatch(/hadoop\.mapred\.(?!InvalidJobConf|FileAlready|lib\.MultipleOutputs")/);
      for (const [comment] of diff.matchAll(/(?<=^-[^"\n]*)\/\/ .*\S/gm)) expect(read(file), file).toContain(comment);
    }
    expect((await migrate(folder)).files).toEqual([]);
  });

  test('the printed diff applies, with the files that it adds', async () => {
    const folder = tree({ 'WordCount.java': WORD_COUNT });
    const { stdout } = await dualmr(['migrate', '.', '--keep-file-names'], folder);
    execFileSync('git', ['apply'], { cwd: folder, input: stdout });
    expect(readFileSync(join(folder, 'WordCount.java'), 'utf8')).toContain('Jobs.run(PartNames.keep(job));');
    expect(readFileSync(join(folder, 'PartNames.java'), 'utf8')).toContain('public class PartNames');
  });

  test('--check writes nothing and fails', async () => {
    const folder = tree({ 'WordCount.java': WORD_COUNT });
    expect((await dualmr(['migrate', '.', '--check'], folder)).status).toBe(1);
    expect(readFileSync(join(folder, 'WordCount.java'), 'utf8')).toBe(WORD_COUNT);
  });

  test('a file stands for those that it uses', async () => {
    const mapper = 'package a.tasks;\npublic class Same extends org.apache.hadoop.mapred.lib.IdentityMapper {}\n';
    const main = `package a;\nimport a.tasks.Same;\n${driver('Main', 'conf.setMapperClass(Same.class);')}`;
    const folder = tree({ 'a/Main.java': main, 'a/tasks/Same.java': mapper, 'a/Other.java': driver('Other', '') });
    const { stdout } = await dualmr(['migrate', 'a/Main.java', '--json'], folder);
    expect(JSON.parse(stdout).files.map(({ file }) => file)).toEqual(['a/Main.java', 'a/tasks/Same.java']);
  });

  test('a folder with jobs in both languages means its TypeScript, but a web page’s script is no job', async () => {
    const both = { 'WordCount.java': WORD_COUNT, 'job.ts': SCRIPT };
    const changed = async (files, ...options) => (await migrate(tree(files), ...options)).files.map(({ file }) => file);
    expect(await changed(both)).toEqual(['job.ts']);
    expect(await changed(both, '--language', 'java')).toEqual(['WordCount.java']);
    expect(await changed({ 'WordCount.java': WORD_COUNT, 'page.js': 'alert(1);' })).toEqual(['WordCount.java']);
  });

  test('--only migrates the jobs of one class', async () => {
    const { status, jobs, read } = await migrate(
      tree({ 'A.java': driver('A', ''), 'B.java': driver('B', '') }),
      '--only',
      'A',
    );
    expect(status).toBe(0);
    expect(jobs.map((job) => job.status)).toEqual(['migrated', 'left']);
    expect(read('B.java')).toBe(driver('B', ''));
  });

  test('comments decide nothing', async () => {
    const remark = '// part-00000, map.input.file, setOutputValueGroupingComparator\n';
    expect((await migrate(tree({ 'WordCount.java': WORD_COUNT + remark }))).read('WordCount.java')).toBe(
      MIGRATED + remark,
    );
  });

  test('a later migration uses the support classes of an earlier one', async () => {
    const job = (name, home) => `package ${home};\n${driver(name, '')}`;
    const folder = tree({ 'p/a/A.java': job('A', 'p.a'), 'p/b/B.java': job('B', 'p.b') });
    await migrate(folder, '--only', 'A', '--keep-file-names');
    const { files, read } = await migrate(folder, '--keep-file-names');
    expect(files.map(({ file }) => file)).toEqual(['p/b/B.java']);
    expect(read('p/b/B.java')).toContain('import p.a.PartNames;');
  });
});

describe('files as people save them', () => {
  const withText = (text, words) => text.replace('Counts words', words);

  test.each([
    ['CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n')), []],
    ['tabs', (text) => Buffer.from(text.replace(/^( {2})+/gm, (spaces) => '\t'.repeat(spaces.length / 2))), []],
    ['no last line end', (text) => Buffer.from(text.trimEnd()), []],
    ['a byte order mark', (text) => Buffer.from(`\ufeff${text}`), []],
    ['UTF-16', (text) => iconv.encode(text, 'utf-16be', { addBOM: true }), []],
    ['letters beyond 16 bits', (text) => Buffer.from(withText(text, '𝒞ounts 😀')), []],
    ['windows-1252', (text) => iconv.encode(withText(text, 'Zählt €'), 'windows-1252'), ['--encoding', 'windows-1252']],
    ['GBK', (text) => iconv.encode(withText(text, '统计单词 乗'), 'gbk'), ['--encoding', 'gbk']],
  ])('%s', async (_, save, options) => {
    const { read } = await migrate(tree({ 'WordCount.java': save(WORD_COUNT) }), ...options);
    expect(read('WordCount.java', 'latin1')).toBe(save(MIGRATED).toString('latin1'));
  });

  test('a file in an encoding that was not named stays, and the report says what to do', async () => {
    const bytes = iconv.encode(withText(WORD_COUNT, 'Zählt'), 'latin1');
    const { status, jobs, read } = await migrate(tree({ 'WordCount.java': bytes }));
    expect(status).toBe(1);
    expect(jobs[0].reasons[0]).toContain('--encoding');
    expect(read('WordCount.java', 'latin1')).toBe(bytes.toString('latin1'));
  });

  test('a syntax error costs its file, and what that uses', async () => {
    const mapper = 'public class Same extends org.apache.hadoop.mapred.lib.IdentityMapper {}\n';
    const broken = driver('Broken', 'conf.setMapperClass(Same.class)');
    const { status, files, findings } = await migrate(
      tree({ 'Broken.java': broken, 'Same.java': mapper, 'WordCount.java': WORD_COUNT }),
    );
    expect(status).toBe(1);
    expect(files.map(({ file }) => file)).toEqual(['WordCount.java']);
    expect(findings).toContainEqual(expect.objectContaining({ file: 'Broken.java', line: 13, kind: 'left' }));
  });

  test('code that nests too deeply is refused by name', async () => {
    const deep = `class Deep { int x = ${'('.repeat(2000)}1${')'.repeat(2000)}; }`;
    const { findings, files } = await migrate(tree({ 'Deep.java': deep, 'WordCount.java': WORD_COUNT }));
    expect(findings[0].message).toContain('nests more than');
    expect(files).toHaveLength(1);
  });
});
