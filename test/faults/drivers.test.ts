import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dualmr, startNode } from '../core/support/command.js';
import { folderWith } from '../core/support/files.js';

const IMPORTS = `import { Path, Text, ToolRunner, Configured } from 'dualmr';
import * as old from 'dualmr/mapred';
import { ControlledJob, FileInputFormat, FileOutputFormat, Job, JobControl, Mapper } from 'dualmr/mapreduce';`;

/** A module whose mapper writes the value of `expression`, and whose `define()` gives its job. */
const jobModule = (top, expression, members = '') => `${IMPORTS}
${top}
export class M extends Mapper {
  ${members}
  map(_key, _value, context) { context.write(new Text(\`\${${expression}}\`), null); }
}
export function define() {
  const job = Job.getInstance();
  job.setJar(import.meta.url);
  job.setMapperClass(M);
  job.setNumReduceTasks(0);
  job.getConfiguration().setInt('mapreduce.map.maxattempts', 1);
  FileInputFormat.addInputPath(job, new Path('in'));
  FileOutputFormat.setOutputPath(job, new Path('out'));
  return job;
}`;

/** Runs the `main` of a module, under the command or from a program that imports it. */
async function run(how, source, files = {}) {
  const cwd = folderWith({
    in: 'x\n',
    'job.mjs': source,
    'driver.mjs':
      "import { main } from './job.mjs'; const code = await main(); if (code === false || code > 0) process.exitCode = 1;",
    ...files,
  });
  mkdirSync(join(cwd, 'node_modules'), { recursive: true });
  for (const [name, folder] of [
    ['dualmr', '.'],
    ['snappy', 'node_modules/snappy'],
  ])
    symlinkSync(resolve(folder), join(cwd, 'node_modules', name));
  const result = await (how === 'command'
    ? dualmr(['run', 'job.mjs'], { cwd })
    : startNode(['driver.mjs'], { cwd }).ended);
  const part = join(cwd, 'out/part-m-00000');
  return { ...result, text: existsSync(part) ? readFileSync(part, 'utf8').trim() : undefined };
}
const withMain = (module, before = '') =>
  `${module}\nexport async function main() { ${before}; return define().waitForCompletion(); }`;

describe.each(['command', 'library'])('under the %s', (how) => {
  test.each([
    ['M.min', '', 'static min = 0;', 'M.min = 5', 'M.min'],
    ['M.late', '', '', "M.late = 'x'", 'M.late.length'],
    ['least', 'let least = 0;', '', 'least = 5', 'least'],
    [
      'stop',
      "const stop = new Set(['a']); const started = Date.now();",
      '',
      "stop.add('b')",
      "stop.has('b') + started",
    ],
    [
      'options.limits.min',
      'export const options = { limits: { min: 0 }, seen: 0 };',
      '',
      'options.limits.min = 5',
      'options.seen++ + options.limits.min',
    ],
  ])('a task that reads %s after the driver changed it fails', async (name, top, members, change, expression) => {
    const { status, stderr, text } = await run(how, withMain(jobModule(top, expression, members), change));
    expect([status, text]).toEqual([1, undefined]);
    expect(stderr).toContain(`read ${name}, which the driver has changed`);
  });

  test('a task may use statics that it sets or fills itself, or that differ by chance', async () => {
    const top = `let table; let unread = 0; const memo = new Map(); const word = new Text('w'); const origin = [Date.now(), process.pid];
      const luck = Math.random();
      const rules = []; rules.push((a) => /* one */ a + 0x1);
      class Helper { size = 4; }
      const helper = new Helper();
      const lookup = () => (table ??= { a: 1 });
      const square = (n) => memo.get(n) ?? memo.set(n, n * n).get(n);`;
    const members = 'static min = 0; static pid = process.pid; setup() { M.min = 7; }';
    const module = jobModule(
      top,
      '[M.min, lookup().a, square(3), word.getLength(), origin.length, luck < 1, M.pid > 0, rules[0](helper.size)]',
      members,
    );
    const { text, stderr } = await run(
      how,
      withMain(module, 'M.min = 5; unread++; lookup(); square(2); word.hashCode()'),
    );
    expect(text, stderr).toBe('7,1,9,1,2,true,true,5');
  });

  const FAILING = jobModule('', 'undefined.x');
  test.each([
    'process.exit(define().waitForCompletion() ? 0 : 1)',
    'return define().waitForCompletion() ? 0 : 1',
    'define().submit()',
    'const job = new old.JobClient().submitJob(define().getConfiguration()); job.waitForCompletion(); job.isSuccessful()',
    "const control = new JobControl('c'); control.addJob(new ControlledJob(define())); control.run(); return control.getFailedJobList().length",
    'ToolRunner.run(new (class extends Configured { async run() { return (await define().waitForCompletion()) ? 0 : 1; } })(), [])',
  ])('a failed job exits with 1 after: %s', async (body) => {
    expect((await run(how, `${FAILING}\nexport function main() { ${body}; }`)).status).toBe(1);
  });

  test('a driver that has heard of a failure chooses its own exit code', async () => {
    const polling =
      'const job = define(); job.submit(); while (!job.isComplete()) await new Promise((go) => setTimeout(go, 20));';
    const { status, stderr } = await run(
      how,
      `${FAILING}\nexport async function main() { await define().waitForCompletion(); ${polling} }`,
    );
    expect(status, stderr).toBe(0);
  });

  test('a job can import packages with an addon, a top-level await, or a require that no bundler can follow', async () => {
    const files = {
      'node_modules/late/package.json': '{ "type": "module", "main": "index.js" }',
      'node_modules/late/index.js':
        "import { sep } from 'node:path'; export default await Promise.resolve(sep + import.meta.resolve('./index.js').slice(0, 4));",
      'node_modules/loose/index.js': `const name = ['.', 'data.json'].join('/');
        exports.data = require(name); exports.file = require.resolve(name); exports.never = () => require('not-installed');`,
      'node_modules/loose/data.json': '42',
    };
    const top =
      "import late from 'late'; import loose from 'loose'; import { compressSync, uncompressSync } from 'snappy';";
    const expression =
      "[late, loose.data, loose.file.endsWith('loose/data.json'), uncompressSync(compressSync('fig'))]";
    const { text, stderr } = await run(how, withMain(jobModule(top, expression)), files);
    expect(text, stderr).toBe('/file,42,true,fig');
  });
});

test.each([
  ['M.#min', 'static #min = 0; static setMin(to) { M.#min = to; }', 'M.setMin(5)', 'M.#min'],
  ['globalThis.least', '', 'globalThis.least = 5', 'globalThis.least'],
])(
  'under the command, a task that reads %s after the driver changed it fails',
  async (name, members, change, expression) => {
    const { stderr } = await run('command', withMain(jobModule('', expression, members), change));
    expect(stderr).toContain(`read ${name}, which the driver has changed`);
  },
);

test("text that looks like a job's declarations stays text", async () => {
  const code = 'class A {\n  static #a = 1;\n}\nvar unread = 2;\nvar absent;';
  const { text, stderr } = await run(
    'command',
    withMain(jobModule(`let unread; const code = \`${code}\`;`, 'code'), 'unread = 1'),
  );
  expect(text, stderr).toBe(code);
});

test('a driver that starts its work without await cannot exit with 0 after a failure', async () => {
  const main = 'async function work() { return define().waitForCompletion(); }\nexport function main() { work(); }';
  expect((await run('command', `${jobModule('', 'undefined.x')}\n${main}`)).status).toBe(1);
});

test("a task's listeners and wrappers go with it", async () => {
  const top =
    "process.on('exit', () => {}); process.stdout.on('error', () => {}); const { info } = console; console.info = Object.assign(() => {}, { depth: (info.depth ?? 0) + 1 });";
  const module = jobModule(
    top,
    "[process.listenerCount('exit'), process.stdout.listenerCount('error'), console.info.depth]",
  );
  const main = `export async function main() {
    const job = define();
    FileInputFormat.addInputPaths(job, 'in,in');
    job.getConfiguration().setInt('dualmr.task.slots', 1);
    await job.waitForCompletion();
    for (const n of [0, 2]) console.log(readFileSync('out/part-m-0000' + n, 'utf8').trim());
  }`;
  const { stdout, text } = await run('command', `import { readFileSync } from 'node:fs';\n${module}\n${main}`);
  expect(stdout).toBe(`${text}\n${text}\n`);
});

test('a class that was made for one job is collected after it, and not before', async () => {
  const main = `export async function main() {
    const turn = async () => { await new Promise((go) => setTimeout(go, 20)); gc(); };
    const reference = await (async () => {
      const job = define();
      job.getConfiguration().set('dualmr.engine', 'thread');
      job.setMapperClass(class extends Mapper { map(_key, value, context) { context.write(value, null); } });
      await turn();
      await job.waitForCompletion();
      return new WeakRef(job.getMapperClass());
    })();
    for (let i = 0; i < 20 && reference.deref(); i++) await turn();
    console.log(reference.deref());
  }`;
  const gc =
    "import { setFlagsFromString } from 'node:v8'; import { runInNewContext } from 'node:vm'; setFlagsFromString('--expose-gc'); const gc = runInNewContext('gc');";
  const { stdout, text } = await run('library', `${jobModule(gc, '0')}\n${main}`);
  expect([text, stdout]).toEqual(['x', 'undefined\n']);
});
