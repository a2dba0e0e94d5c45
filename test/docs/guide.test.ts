import { cpSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GUIDE_INDEX, guidePages } from '../../scripts/site/reading-order.js';
import { dualmr, filesOf, LESSONS, newFolder, node, runJob } from './run.js';

const WORDS = 'docs/guide/lessons/word-count/input.txt';

/** What each lesson's text says will happen: a piece of the old job's output, and of the new job's if that differs. */
const CLAIMS = {
  'word-count': ['tide\t3\n'],
  'life-cycle': ['longest\t54\nlongest\t11\n', 'longest\t54\nlongest\t0\nlongest\t11\n'],
  'group-key': ['harbour 06:00\t8 13 14\n', 'harbour 15:00\t8 13 14\n'],
  'split-formulas': ['goalSize 30, blockSize 64)) = 30\n', 'maxSize 50, blockSize 64)) = 50\n'],
  'split-edges': ['split at 0\ta line across the edge\n|split at 20\tthird\n'],
  combiner: ['red\t60.0\n'],
  writables: ['red\t160/4 = 40\n'],
  run: ['|North quay\t11\n'],
  'host-selection': ['300\tblock 3, line 3'],
  sampling: ['abd\t\n|afd\t\nb\t\n|bcd\t\nefg\t\nhii\t\n|mnk\t\n'],
  outputs: ['South quay\t14\n|14\tOld basin,unknown\n'],
  chain: ['in\t2\nout\t2\ntide\t2\n'],
};

describe.concurrent.each(['old', 'new'])('the %s API', (api) => {
  test.each(LESSONS)('lesson $id shows what it says', async ({ id, settings }) => {
    const options = Object.entries(settings).flatMap(([name, value]) => ['-D', `${name}=${value}`]);
    const folder = `docs/guide/lessons/${id}`;
    const { output, stdout } = await runJob(`${folder}/${api}.ts`, `${folder}/input.txt`, options);
    expect([stdout, ...Object.values(filesOf(output))].join('|')).toContain(CLAIMS[id].at(api === 'old' ? 0 : -1));
  });

  test.each(['ts', 'java'])('JobControl ranks words, in %s', async (language) => {
    const { output } = await runJob(`docs/guide/examples/two-jobs.${api}.${language}`, WORDS);
    expect(Object.values(filesOf(join(output, 'sorted'))).join('')).toMatch(/1\twith\n3\ttide\n4\tthe\n$/);
  });

  test.each(['ts', 'java'])('the partitioner keeps initials together, in %s', async (language) => {
    const property = api === 'old' ? 'mapred.partitioner.class' : 'mapreduce.job.partitioner.class';
    const options = ['-D', `${property}=ByInitial`, '-D', 'mapreduce.job.reduces=2'];
    const { output } = await runJob(`docs/guide/examples/partitioner.${api}.${language}`, WORDS, options);
    expect(Object.values(filesOf(output))).toContain('boats\t1\nthe\t4\ntide\t3\n');
  });

  test('the first page’s Java runs under its own name, and passes its MRUnit tests', async () => {
    const folder = newFolder();
    cpSync(`docs/guide/lessons/word-count/${api}.java`, join(folder, 'WordCount.java'));
    cpSync(`docs/guide/examples/check.${api}.java`, join(folder, 'WordCountTest.java'));
    const { output } = await runJob(join(folder, 'WordCount.java'), WORDS);
    expect(Object.values(filesOf(output)).join('')).toContain('tide\t3\n');
    const { status, stdout } = await dualmr(['test', 'WordCountTest.java'], folder);
    expect([status, stdout]).toEqual([0, expect.stringContaining('1 of 1 test file passed')]);
  });
});

test('the guide’s code type-checks strictly', async () => {
  expect(await node(['node_modules/typescript/bin/tsc', '-p', 'docs/guide'])).toMatchObject({ stdout: '', status: 0 });
});

test('the guide’s unit tests pass', async () => {
  expect(await dualmr(['run', 'docs/guide/examples/check.ts'])).toMatchObject({ status: 0, stderr: '' });
});

describe('the guide’s pages', () => {
  const pages = [GUIDE_INDEX, ...guidePages()];
  const read = (page) => readFileSync(page, 'utf8');

  test('each leads to the next', () => {
    const nexts = pages.map((page) => /\nNext: .*\((.*)\)\n$/.exec(read(page))?.[1]);
    expect(nexts).toEqual([...pages.slice(1).map((page) => basename(page)), undefined]);
  });

  test.each(pages)('%s has each listing from a file, in Java and then in TypeScript', (page) => {
    const listings = Array.from(read(page).matchAll(/(<!-- from: .*\n)?```(java|ts)\n/g), ([, from, language]) =>
      from ? language : 'from no file',
    );
    expect(listings.join(' ')).toMatch(/^(java ts ?)*$/);
  });
});
