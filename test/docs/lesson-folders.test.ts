import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dualmr, newFolder } from './run.js';

/** Writes a teacher's files, and the playground for them. */
async function publish(files, target = 'out') {
  const root = newFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, 'course', name)), { recursive: true });
    writeFileSync(join(root, 'course', name), content);
  }
  const result = await dualmr(['playground', 'course', '--out', target], root);
  const script = join(root, target, 'lessons.js');
  return { ...result, course: existsSync(script) && new Function(`${readFileSync(script, 'utf8')}; return COURSE`)() };
}

describe.concurrent('a folder of lessons', () => {
  test('has those that lessons.json lists first, and reads files as editors save them', async () => {
    const { course } = await publish({
      'lessons.json': '\ufeff[{ "id": "intro", "title": "Hello", "settings": { "mapreduce.job.reduces": 2 } }]',
      'intro/new.ts': 'one\r\ntwo\r\n',
      'intro/input.txt': Buffer.from('\ufeffsjø\r\n', 'utf16le'),
      'intro/expected/part-r-00000': 'sjø\t1\n',
      'intro/expected/_SUCCESS': '',
      'intro/expected/.part-r-00000.crc': Buffer.from([0, 255]),
      '10/old.java': 'class Ten {}',
      '2/old/src/A.java': 'class A {}\n',
      '2/old/src/B.java': 'class B {}\n',
      'slides/week.pdf': '',
    });
    expect(course.lessons.map(({ title }) => title)).toEqual(['Hello', '2', '10']);
    const [intro, two] = course.lessons;
    expect(intro).toMatchObject({ input: 'sjø\n', settings: { 'mapreduce.job.reduces': '2' } });
    expect(intro.code).toEqual({ typescript: { old: '', new: 'one\ntwo\n' } });
    expect(intro.expected).toEqual({ files: { 'part-r-00000': 'sjø\t1\n' } });
    expect(two.code.java.old).toBe('// File: A.java\nclass A {}\n\n// File: B.java\nclass B {}\n');
  });

  test.each([
    [{ 'notes.txt': '' }, 'course holds no lesson'],
    [{ 'lessons.json': '[{ "id": "a" }]' }, 'course/a has no old.java'],
    [{ 'lessons.json': '[{ "id": "../a" }]' }, "0.id must be the name of the lesson's folder"],
    [{ 'lessons.json': '[{ "id": "a" },]', 'a/old.ts': 'x' }, 'course/lessons.json: Unexpected'],
    [{ 'a/old.ts': 'x', 'a/input.txt': Buffer.from('sjø', 'latin1') }, 'input.txt: This is not text in UTF-8'],
    [{ 'a/old.ts': 'x', 'a/input.txt': 'x'.repeat(100_001) }, 'course/a: input is longer than 100,000'],
    [
      { 'a.dualmr.json': '{ "format": "dualmr-hand-out", "version": 2 }' },
      'a.dualmr.json: This hand-out is in version 2',
    ],
  ])('is refused with the file and the cause, case %#', async (files, message) => {
    expect(await publish(files)).toMatchObject({ status: 1, stderr: expect.stringContaining(message), course: false });
  });

  test('is not written over other files', async () => {
    const result = await publish({ 'old.ts': 'x' }, 'course');
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('holds other files'), course: false });
  });
});
