import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, test } from 'vitest';
import { filesIn } from '../core/support/files.js';
import { casesOver, runCases } from '../formats/support/cases.js';
import { dump, plainBytes, writeSamples } from '../formats/support/samples.js';
import { expectSame } from './expect-same.js';
import { onHadoop, writeCases } from './formats-hadoop.js';

// Enough for several sync marks, blocks, splits and codec frames in each file.
const COUNT = 25_000;

const scratch = mkdtempSync(join(tmpdir(), 'dualmr-formats-'));
const at = (name) => join(scratch, name);
const cases = casesOver(at('hadoop/samples'));

beforeAll(async () => {
  await onHadoop(['write', COUNT, at('hadoop/samples')], ['jobs', writeCases(cases, at('cases')), at('hadoop/jobs')]);
  writeSamples(COUNT, at('dualmr/samples'));
  await runCases(cases, at('dualmr/jobs'));
  await onHadoop(['dump', at('hadoop'), at('read/hadoop')], ['dump', at('dualmr'), at('read/dualmr')]);
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe.each(['samples', 'jobs'])('%s', (kind) => {
  test('dualmr reads what Hadoop wrote', () => {
    expectSame(dump(at(`hadoop/${kind}`)), filesIn(at(`read/hadoop/${kind}`)));
  });

  test('Hadoop reads what dualmr wrote, and finds what it wrote itself', () => {
    expectSame(filesIn(at(`read/dualmr/${kind}`)), filesIn(at(`read/hadoop/${kind}`)));
  });

  test('uncompressed files have the same bytes, sync marks aside', () => {
    expectSame(plainBytes(at(`dualmr/${kind}`)), plainBytes(at(`hadoop/${kind}`)));
  });
});
