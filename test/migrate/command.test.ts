import { chmodSync, existsSync, readdirSync, readFileSync, readlinkSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { applyPatch } from 'diff';
import { expect, test } from 'vitest';
import { compare, contentsOf, copyFixtures, dualmr, input, project, write } from './support.js';

const folder = project();
const read = (path) => readFileSync(path, 'utf8');
const before = read('examples/word-count/word-count.mapred.ts');
const after = read(join(import.meta.dirname, 'fixtures/word-count.migrated.ts'));
const migrate = (...args) => dualmr(['migrate', ...args], folder);

test('it prints a diff that applies, and writes nothing', async () => {
  write(folder, { 'diff/job.ts': before });
  const { status, stdout, stderr } = await migrate('diff/job.ts');
  expect(status).toBe(0);
  expect(applyPatch(before, stdout)).toBe(after);
  expect(stderr).toContain('diff/job.ts:51: Output files are now named part-r-00000');
  expect(contentsOf(join(folder, 'diff'))).toEqual({ 'job.ts': before });
});

test('--check fails while anything is on the old API', async () => {
  write(folder, { 'check/job.ts': before });
  expect(await migrate('check', '--check')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('check/job.ts'),
  });
  expect(read(join(folder, 'check/job.ts'))).toBe(before);
});

test('--write keeps line ends, byte order marks and modes, and leaves a file that it cannot parse', async () => {
  const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const broken = before.replace('let sum = 0;', 'let sum = ;');
  write(folder, {
    'write/a [1] «b».ts': windows(before),
    'write/broken.ts': broken,
    'write/node_modules/job.ts': before,
  });
  chmodSync(join(folder, 'write/a [1] «b».ts'), 0o750);
  const { status, stdout } = await migrate('write', '--write');
  expect(contentsOf(join(folder, 'write'))).toEqual({
    'a [1] «b».ts': windows(after),
    'broken.ts': broken,
    'node_modules/job.ts': before,
  });
  expect(statSync(join(folder, 'write/a [1] «b».ts')).mode & 0o777).toBe(0o750);
  expect(stdout).toContain('syntax error in line 36');
  expect(status).toBe(1);
});

test('--out copies the whole tree, also into itself, but never over anything', async () => {
  write(folder, { 'out/src/job.ts': before, 'out/data/stop.txt': 'the\n' });
  expect((await migrate('out', '--out', 'out/migrated')).status).toBe(0);
  expect(contentsOf(join(folder, 'out/migrated'))).toEqual({ 'src/job.ts': after, 'data/stop.txt': 'the\n' });
  expect(await migrate('out', '--out', 'out/data')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already exists'),
  });
});

test('linked sources are checked, copied as files, and written through their links', async () => {
  const main = "export { main } from './lib/job.js';\n";
  write(folder, { 'links/src/main.ts': main, 'links/shared/job.ts': before, 'links/shared/stop.txt': 'the\n' });
  symlinkSync('../shared/job.ts', join(folder, 'links/src/alias.ts'));
  expect((await migrate('links/src', '--check')).status).toBe(1);

  symlinkSync('../shared', join(folder, 'links/src/lib'));
  expect((await migrate('links/src', '--out', 'links/copy')).status).toBe(0);
  expect(contentsOf(join(folder, 'links/copy'))).toEqual({
    'alias.ts': after,
    'lib/job.ts': after,
    'lib/stop.txt': 'the\n',
    'main.ts': main,
  });
  expect(read(join(folder, 'links/shared/job.ts'))).toBe(before);

  expect((await migrate('links/src', '--write')).status).toBe(0);
  expect(read(join(folder, 'links/shared/job.ts'))).toBe(after);
  expect(readlinkSync(join(folder, 'links/src/alias.ts'))).toBe('../shared/job.ts');
});

test('--only migrates one class, and the mixed job gives the same', async () => {
  write(folder, { 'only/job.ts': before });
  expect((await migrate('only', '--only', 'Sum', '--out', 'mixed')).status).toBe(0);
  const mixed = read(join(folder, 'mixed/job.ts'));
  expect(mixed).toContain('class Sum extends Reducer<');
  expect(mixed).toContain('class Words extends MapReduceBase');
  expect(mixed).toContain('JobClient.runJob(conf)');
  expect((await compare(folder, 'only/job.ts', 'mixed/job.ts')).status).toBe(0);
});

test('what cannot be kept stays on the old API, is reported, and still works', async () => {
  copyFixtures('staying', join(folder, 'staying'));
  const { status, stdout } = await migrate('staying', '--out', 'stayed', '--json');
  expect(JSON.parse(stdout).findings.filter(({ kind }) => kind === 'left')).toMatchObject([
    { file: 'staying/by-reference.ts', line: 29, message: expect.stringMatching(/^main stays .* its chain/) },
    {
      file: 'staying/out-of-sight.mjs',
      line: 8,
      message: expect.stringMatching(/^Dispatch stays .* cannot be followed/),
    },
    {
      file: 'staying/untyped-object.mjs',
      line: 27,
      message: expect.stringMatching(/^main stays .* cannot be followed/),
    },
    { file: 'staying/would-not-compile.ts', message: expect.stringMatching(/would not compile/) },
  ]);
  expect(JSON.parse(stdout).jobs).toEqual([
    {
      file: 'staying/by-reference.ts',
      line: 28,
      status: 'left',
      reasons: [expect.stringMatching(/^Stages of its chain/)],
    },
    { file: 'staying/out-of-sight.mjs', line: 13, status: 'left', reasons: [expect.stringMatching(/be followed/)] },
    { file: 'staying/untyped-object.mjs', line: 22, status: 'left', reasons: [expect.stringMatching(/be followed/)] },
    { file: 'staying/would-not-compile.ts', line: 23, status: 'left', reasons: [expect.stringMatching(/compile/)] },
  ]);
  expect(status).toBe(1);
  for (const [job, text] of Object.entries(contentsOf(join(folder, 'stayed')))) {
    expect(text).toContain("'dualmr/mapred'");
    expect((await compare(folder, `staying/${job}`, `stayed/${job}`)).stdout).toMatch(/^Equal/);
  }
});

test('--keep-file-names keeps part-00000', async () => {
  write(folder, { 'names/job.ts': before });
  expect((await migrate('names', '--write', '--keep-file-names')).status).toBe(0);
  expect((await dualmr(['run', '--quiet', 'names/job.ts', input, 'names/output'], folder)).status).toBe(0);
  expect(readdirSync(join(folder, 'names/output')).filter((name) => name.startsWith('part'))).toEqual(['part-00000']);
});

test('the report opens with the jobs, counts the causes, and says each thing once', async () => {
  const chain = read(join(import.meta.dirname, 'fixtures/staying/by-reference.ts'));
  write(folder, { 'many/a.ts': before, 'many/b.ts': before, 'many/c.ts': chain, 'many/d.ts': chain });
  const { stdout } = await migrate('many', '--write');
  expect(stdout).toMatch(
    /^2 of 4 jobs migrated:\n {2}migrated {2}many\/a\.ts:\d+\n.*\n {2}left {6}many\/c\.ts:28: Stages of its chain/,
  );
  expect(stdout).toContain('Why jobs were left:\n  2 jobs: Stages of its chain');
  expect(stdout.match(/Output files are now named/g)).toHaveLength(1);
});

test('a file on which the migration fails is left, with what it imports, and the others migrate', async () => {
  write(folder, {
    'failure/deep.ts': `import { Words } from './used.js';\n\nexport const sum = [Words, ${'1 + '.repeat(20_000)}1];\n`,
    'failure/odd.js': "import { JobConf } from 'dualmr/mapred';\nnew JobConf().setOutputCommitter();\n",
    'failure/other.ts': before,
    'failure/used.ts': before,
  });
  const { status, stdout } = await migrate('failure', '--write', '--json');
  expect(JSON.parse(stdout).findings.filter(({ message }) => message.includes('dualmr failed'))).toMatchObject([
    { kind: 'left', file: 'failure/deep.ts', line: 3 },
    { kind: 'left', file: 'failure/odd.js', line: 2 },
  ]);
  expect(status).toBe(1);
  expect(read(join(folder, 'failure/other.ts'))).toBe(after);
  expect(read(join(folder, 'failure/used.ts'))).toBe(before);
});

test('a file in another encoding stops the migration before anything is written', async () => {
  write(folder, { 'encoding/job.ts': before, 'encoding/wide.ts': Buffer.from(`\ufeff${before}`, 'utf16le') });
  expect(await migrate('encoding', '--out', 'never')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('wide.ts is not UTF-8'),
  });
  expect(existsSync(join(folder, 'never'))).toBe(false);
});

test('two destinations are a usage error', async () => {
  expect((await migrate('.', '--write', '--out', 'x')).status).toBe(2);
});
