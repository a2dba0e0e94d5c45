import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dualmr } from '../core/support/command.js';
import { folderWith } from '../core/support/files.js';
import { write } from './support/files.js';
import { FIXTURES, RECORDED } from './support/visits.js';

const JOB = resolve('test/records/jobs/city-prices.ts');
const AVRO = join(FIXTURES, 'java/snappy.avro');
const PARQUET = join(FIXTURES, 'java/zstd.parquet');

describe('dualmr cat', () => {
  test('prints the same JSON lines for both formats', async () => {
    const { stdout, status } = await dualmr(['cat', AVRO, PARQUET]);
    const lines = stdout.trimEnd().split('\n');
    expect([status, lines.length]).toEqual([0, 2 * RECORDED]);
    expect(lines.slice(0, RECORDED)).toEqual(lines.slice(RECORDED));
    expect(lines[1]).toMatch(/^\{"id":9223372036854775806,"name":"Zoë","age":-4,.*"blob":"Pw==",.*"price":"-1.13",/);
  });

  test('prints the columns that are asked for, and the schema', async () => {
    const [columns, schemas, text] = await Promise.all([
      dualmr(['cat', '--columns', 'at,place.city', PARQUET]),
      dualmr(['cat', '--schema', AVRO, PARQUET]),
      dualmr(['cat', '--schema', JOB]),
    ]);
    expect(columns.stdout.split('\n')[1]).toBe('{"at":"1969-12-27T23:59:59.932001Z","place":{"city":"city-1"}}');
    expect(schemas.stdout).toMatch(
      /^\{"type":"record","name":"Visit".*\}\nmessage example.Visit \{\n {2}required int64 id;\n/,
    );
    expect(text).toMatchObject({ status: 1, stderr: expect.stringContaining('neither Avro nor Parquet') });
  });

  test('prints the records before any damage, and fails', async () => {
    const { status, stdout, stderr } = await dualmr(['cat', 'cut'], {
      cwd: folderWith({ cut: readFileSync(AVRO).subarray(0, -1) }),
    });
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/cut as Avro, from byte \d+: It is damaged or cut short/),
    ]);
    expect(stdout).toMatch(/^(\{.*\}\n){10,29}$/);
  });
});

test('dualmr splits tells which splits have the rows of a Parquet file', async () => {
  const { stdout } = await dualmr(['splits', '--block-size', '3k', AVRO, PARQUET]);
  const rows = Array.from(stdout.matchAll(/zstd.parquet \((\d+) rows?\)/g), ([, count]) => Number(count));
  expect(rows).toContain(0);
  expect(rows.reduce((sum, count) => sum + count)).toBe(2 * RECORDED);
  expect(stdout).toMatch(/3072 +\d+ .*snappy.avro\n/);
});

test("dualmr compare judges records, whatever the file's layout", async () => {
  const cwd = folderWith();
  expect(await dualmr(['run', '--quiet', JOB, AVRO, 'out'], { cwd })).toMatchObject({ status: 0, stderr: '' });
  const rows = (await dualmr(['cat', 'out'], { cwd })).stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(rows[0]).toEqual({ city: 'city-0', prices: ['1.09', '3.68', '6.27', '8.86'] });
  const schema = 'message m { repeated int32 prices (DECIMAL(9,2)); optional binary city (STRING); }';
  write(join(cwd, 'same/part-r-00000.zstd.parquet'), rows, { schema });
  write(join(cwd, 'other/part-r-00000.zstd.parquet'), rows.with(1, { city: 'city-1', prices: ['0.01'] }), { schema });
  const [same, other] = await Promise.all(
    ['same', 'other'].map((folder) => dualmr(['compare', JOB, '--against', folder, '--', AVRO, '{output}'], { cwd })),
  );
  expect(same.status).toBe(0);
  expect(other).toMatchObject({ status: 1, stdout: expect.stringContaining('{"city":"city-1","prices":["0.01"]}') });
});

test.each([
  ['AvroJob', "AvroJob.setInputSchema(conf, 'string');"],
  ['DeprecatedParquetInputFormat', 'conf.setInputFormat(DeprecatedParquetInputFormat);'],
])('dualmr migrate keeps %s, whose counterpart gives other objects', async (name, setting) => {
  const job = `import { ${name}, FileOutputFormat, JobClient, JobConf } from 'dualmr/mapred';
    export async function main([output]) {
      const conf = new JobConf();
      ${setting}
      FileOutputFormat.setOutputPath(conf, output);
      await JobClient.runJob(conf);
    }`;
  const cwd = folderWith({ 'job.js': job });
  const { stdout } = await dualmr(['migrate', 'job.js', '--out', 'new'], { cwd });
  expect(stdout).toContain('0 of 1 job migrated');
  expect(readFileSync(join(cwd, 'new/job.js'), 'utf8')).toBe(job);
});
