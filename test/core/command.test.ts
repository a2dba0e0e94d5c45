import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defines, dualmr, startNode } from './support/command.js';
import { filesIn, folderWith } from './support/files.js';

const IMPORTS = `
  import { Configuration, Path, Text } from 'dualmr';
  import { FileInputFormat, FileOutputFormat, Job, Mapper } from 'dualmr/mapreduce';`;

const writing = (text) => `extends Mapper { map(key, value, context) { context.write(null, new Text(${text})); } }`;

/** A function that runs a map-only job over `in`, after `setUp`. */
const driver = (setUp) => `
  export async function main() {
    const job = Job.getInstance();
    job.setNumReduceTasks(0);
    FileInputFormat.addInputPath(job, new Path('in'));
    FileOutputFormat.setOutputPath(job, new Path('out'));
    ${setUp};
    return (await job.waitForCompletion(true)) ? 0 : 1;
  }`;

async function run(files, args = ['job.ts']) {
  const folder = folderWith({ in: 'line\n', ...files });
  const result = await dualmr(['run', ...args], { cwd: folder });
  const part = join(folder, 'out/part-m-00000');
  return { ...result, folder, text: existsSync(part) ? readFileSync(part, 'utf8') : undefined };
}

describe('dualmr run', () => {
  test('loads nothing of the codemod, the porter or the playground', async () => {
    const folder = folderWith({ in: 'line\n', 'job.ts': `${IMPORTS} ${driver('')}` });
    const { stderr, status } = await dualmr(['run', 'job.ts'], { cwd: folder, env: { NODE_DEBUG: 'esm,module' } });
    const loaded = [...new Set(stderr.match(/\/dist\/[\w-]+\.js|(?<=node_modules\/)[\w@-]+/g))];
    expect([status, loaded.includes('/dist/task.js')]).toEqual([0, true]);
    expect(loaded.filter((name) => /migrate|port-|playground|ts-morph|tree-sitter|prettier/.test(name))).toEqual([]);
  });

  test('gives options before the file to every Configuration, and all after it to main', async () => {
    const job = `${IMPORTS} export function main(args) { console.log(JSON.stringify([args, ...['a', 'b', 'c'].map((name) => new Configuration().get(name))])); return 7; }`;
    const xml = '<configuration><property><name>b</name><value>file</value></property></configuration>';
    const after = ['-D', 'c=3', '--quiet', '-conf', '--help'];
    const { stdout, status } = await run({ 'job.ts': job, 'x.xml': xml }, [
      '-D',
      'a=1',
      '-conf',
      'x.xml',
      'job.ts',
      ...after,
    ]);
    expect([JSON.parse(stdout), status]).toEqual([[after, '1', 'file', null], 7]);
  });

  test('shows progress and counters on stderr, unless quiet, and tells of properties with no effect', async () => {
    const files = { 'job.ts': IMPORTS + driver('') };
    expect(await run(files)).toMatchObject({
      stdout: '',
      stderr: expect.stringMatching(/map 100%.*Map input records=1/s),
    });
    const { stderr } = await run(files, [
      '--quiet',
      '-Dmapreduce.map.memory.mb=1',
      '-Dmapred.job.name=x',
      '-Dmine=1',
      'job.ts',
    ]);
    expect(stderr).toBe('mapreduce.map.memory.mb has no effect in dualmr.\n');
  });

  test('finds classes by module and export path, and data files beside their module', async () => {
    const { text } = await run({
      'lib/a.ts': `${IMPORTS} export namespace Outer { export class Same ${writing("'a'")} }`,
      'lib/b.ts': `${IMPORTS} import { readFileSync } from 'node:fs';
        export class Outer { static Same = class Same ${writing("readFileSync(new URL('b.txt', import.meta.url))")} }`,
      'lib/b.txt': 'b',
      'job.ts': `${IMPORTS} import { Outer as A } from './lib/a.js'; import { Outer as B } from './lib/b.js';
        ${driver('job.setMapperClass(B.Same); job.setReducerClass(A.Same)')}`,
    });
    expect(text).toBe('b\n');
  });

  test.each([
    [
      'a class that is not exported',
      `${IMPORTS} class Hidden ${writing("''")} ${driver('job.setMapperClass(Hidden)')}`,
      /cannot find the class Hidden\. Export it from job\.ts/,
    ],
    [
      'a throw in main',
      '\n\nexport function main() { throw new RangeError("no"); }',
      /^RangeError: no\n +at main \(.*job\.ts:3:\d+\)\n$/,
    ],
    ['a file without main', 'export const x = 1;', /exports no main/],
    ['a syntax error', 'export function main( {', /does not compile.*job\.ts:1:/s],
    [
      'a job awaited on import',
      `${IMPORTS} await 1; await Job.getInstance().waitForCompletion();`,
      /as it was imported/,
    ],
    ['a job submitted on import', `${IMPORTS} ${driver('')} Job.getInstance().submit();`, /as it was imported/],
  ])('exits 1 for %s', async (_, source, message) => {
    expect(await run({ 'job.ts': source })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
      text: undefined,
    });
  });

  test.each([[[]], [['--nope', 'job.ts']], [['-D', 'name', 'job.ts']], [['-conf', 'none.xml', 'job.ts']]])(
    'exits 2 for the usage %j',
    async (args) => {
      expect((await run({}, args)).status).toBe(2);
    },
  );
});

describe('a program of its own', () => {
  async function runProgram(files) {
    const folder = folderWith({ in: 'line\n', ...files });
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(resolve('.'), join(folder, 'node_modules/dualmr'));
    const { child, ended } = startNode(['main.mjs'], { cwd: folder });
    return { ...(await ended), pid: child.pid, folder };
  }
  const classes = `${IMPORTS} export class Where ${writing('String(process.pid)')}`;

  test.each([
    ["job.setJar(new URL('classes.mjs', import.meta.url))", false],
    ['job.setJarByClass(Where)', true],
  ])('with %s runs tasks in its own process: %s', async (setUp, own) => {
    const main = `${IMPORTS} import { Where } from './classes.mjs'; ${driver(`job.setMapperClass(Where); ${setUp}`)} await main();`;
    const { folder, pid } = await runProgram({ 'classes.mjs': classes, 'main.mjs': main });
    expect(Number(filesIn(join(folder, 'out'))['part-m-00000']) === pid).toBe(own);
  });

  test('is refused if the module that tasks import submits the job', async () => {
    const { stderr, folder } = await runProgram({
      'main.mjs': `${classes} ${driver('job.setMapperClass(Where); job.setJar(import.meta.url)')} main();`,
    });
    expect(stderr).toContain('keep the driver apart from the module given to setJar');
    expect(existsSync(join(folder, 'out'))).toBe(false);
  });
});

test('any split size, buffer size and number of slots gives the output of the plain run', async () => {
  const line = fc
    .array(fc.constantFrom('a', 'bb', 'é', ' ', ' ', '|', '\n'), { maxLength: 8 })
    .map((parts) => parts.join(''));
  const cases = fc.record({
    job: fc.constantFrom('word-count.mapred.ts', 'word-count.mapreduce.ts'),
    lines: fc.array(line, { minLength: 20, maxLength: 40 }),
    mark: fc.constantFrom('', '\ufeff'),
    split: fc.integer({ min: 3, max: 40 }),
    buffer: fc.integer({ min: 50, max: 2000 }),
    slots: fc.integer({ min: 1, max: 3 }),
  });
  for (const [seed, end] of ['\n', '\r', '\r\n', '||', '\n\n'].entries()) {
    const property = fc.asyncProperty(cases, async ({ job, lines, mark, split, buffer, slots }) => {
      const folder = folderWith({ in: mark + lines.join(end) });
      const outputOf = async (name, properties) => {
        const common = { 'mapreduce.job.reduces': 2, ...(seed > 2 && { 'textinputformat.record.delimiter': end }) };
        await dualmr(
          ['run', ...defines({ ...common, ...properties }), resolve('examples/word-count', job), 'in', name],
          {
            cwd: folder,
          },
        );
        return filesIn(join(folder, name));
      };
      const varied = await outputOf('varied', {
        'fs.local.block.size': split,
        'io.sort.mb': buffer / 2 ** 20,
        'dualmr.task.slots': slots,
      });
      expect(varied).toEqual(await outputOf('plain', { 'dualmr.engine': 'thread' }));
    });
    await fc.assert(property, { seed, numRuns: 2 });
  }
});
