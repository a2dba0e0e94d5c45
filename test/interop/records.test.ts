// Avro and Parquet files cross both ways, in every codec, with the Java libraries and with fastavro and pyarrow.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { dualmr } from '../core/support/command.js';
import { open, read, readAll, write } from '../records/support/files.js';
import { AVRO_CODECS, arrowVisit, FIXTURES, PARQUET_CODECS, VISIT, visits } from '../records/support/visits.js';
import { inJava, inPython } from './records-peers.js';

const COUNT = 700;
const samples = visits(COUNT);
const scratch = mkdtempSync(join(tmpdir(), 'dualmr-test-'));
const at = (...names) => join(scratch, ...names);
const listed = (printed) =>
  Object.fromEntries(
    printed
      .trim()
      .split('\n')
      .map((line) => line.split(' ')),
  );
const filesOf = (folder) => readdirSync(at(folder)).filter((name) => !name.startsWith('.'));
const counted = (names) => Object.fromEntries(names.map((name) => [name, name.startsWith('empty') ? '0' : `${COUNT}`]));
let [java, python] = ['', ''];

beforeAll(async () => {
  for (const codec of AVRO_CODECS)
    write(at('ours', `${codec}.avro`), samples, { schema: VISIT, codec, syncInterval: 9000 });
  const small = { schema: VISIT, blockSize: 30_000, pageSize: 500, dictionaryPageSize: 700 };
  for (const codec of PARQUET_CODECS) write(at('ours', `${codec}.parquet`), samples, { ...small, codec });
  write(at('ours', 'plain.parquet'), samples, { schema: VISIT, dictionaryPageSize: 0 });
  write(at('ours', 'usual.parquet'), samples, { schema: VISIT });
  for (const name of ['empty.avro', 'empty.parquet']) write(at('ours', name), [], { schema: VISIT });
  // A message type, with what only Arrow's files have.
  const source = open(join(FIXTURES, 'python/encodings.parquet'));
  source.close();
  write(
    at('arrow', 'message.parquet'),
    samples.map((_, i) => arrowVisit(i)),
    { schema: source.getSchema() },
  );
  [java, python] = await Promise.all([
    inJava(COUNT, ['write', at('java')], ['check', at('ours')], ['jobs', at('java'), at('java-jobs')]),
    inPython(COUNT, at('python'), at('ours'), at('arrow')),
  ]);
});

afterAll(() => rmSync(scratch, { recursive: true }));

test("Java reads dualmr's files", () => {
  expect(listed(java)).toEqual(counted(filesOf('ours').filter((name) => !name.startsWith('brotli'))));
});

test("fastavro and pyarrow read dualmr's files", () => {
  expect(listed(python)).toEqual(counted([...filesOf('ours'), ...filesOf('arrow')]));
});

test("dualmr reads Java's files", () => {
  expect(filesOf('java')).toHaveLength(13);
  for (const name of filesOf('java')) expect(read(at('java', name)), name).toEqual(samples);
});

test('dualmr reads the files of fastavro and pyarrow', () => {
  for (const codec of AVRO_CODECS) expect(read(at('python', `${codec}.avro`)), codec).toEqual(samples);
  const rows = samples.map((_, i) => arrowVisit(i));
  for (const name of ['none', 'snappy', 'gzip', 'zstd', 'lz4', 'brotli', 'encodings'])
    expect(read(at('python', `${name}.parquet`)), name).toEqual(rows);
});

test('jobs write the files that they do on the Java bindings, with the same records in the same order', async () => {
  const ran = await dualmr(['run', '--quiet', 'test/records/jobs/visit-jobs.ts', FIXTURES, at('java'), at('jobs')]);
  expect(ran).toMatchObject({ status: 0, stderr: '' });
  expect(Object.keys(readAll(at('jobs')))).toHaveLength(18);
  expect(readAll(at('jobs'))).toEqual(readAll(at('java-jobs')));
});
