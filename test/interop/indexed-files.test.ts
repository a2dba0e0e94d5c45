import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, test } from 'vitest';
import { filesIn } from '../core/support/files.js';
import { runCases } from '../formats/support/cases.js';
import { comparable, indexedCasesOver, lookUp, writeIndexed } from '../formats/support/indexed-files.js';
import { dump } from '../formats/support/samples.js';
import { expectSame } from './expect-same.js';
import { onHadoop, writeCases } from './formats-hadoop.js';

// Enough for several sync marks and blocks in each file.
const COUNT = 8000;

const scratch = mkdtempSync(join(tmpdir(), 'dualmr-indexed-'));
const at = (name) => join(scratch, name);
// npm test has each case as recorded. These write files that only Hadoop can judge.
const cases = indexedCasesOver(at('hadoop/samples')).filter(({ name }) =>
  /old-map-files|new-(tuples|binary-out)/.test(name),
);

beforeAll(async () => {
  await onHadoop(['index', COUNT, at('hadoop/samples')], ['jobs', writeCases(cases, at('cases')), at('hadoop/jobs')]);
  writeIndexed(COUNT, at('dualmr/samples'));
  await runCases(cases, at('dualmr/jobs'));
  await onHadoop(
    ...['hadoop', 'dualmr'].flatMap((writer) => [
      ['dump', at(writer), at(`read/${writer}`)],
      ['look-up', at(`${writer}/samples/maps`), at(`found/${writer}`)],
    ]),
  );
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('dualmr reads what Hadoop wrote, and finds the same keys in every codec', () => {
  expectSame(dump(at('hadoop')), filesIn(at('read/hadoop')));
  expectSame(lookUp(at('hadoop/samples/maps')), filesIn(at('found/hadoop')));
});

test('Hadoop reads what dualmr wrote, and finds the same keys in every codec', () => {
  const [read, own] = ['dualmr', 'hadoop'].map((writer) => comparable(filesIn(at(`read/${writer}`))));
  expectSame(read, own);
  expectSame(filesIn(at('found/dualmr')), filesIn(at('found/hadoop')));
});
