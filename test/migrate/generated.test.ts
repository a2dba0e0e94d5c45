import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { isDeepStrictEqual, promisify } from 'node:util';
import { transformSync } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { generate } from './generated/program.js';
import { contentsOf, dualmr, project, write } from './support.js';

const count = process.env.FULL_SIZE ? 500 : 60;
const firstSeed = Number(process.env.SEED ?? 1);
const folder = project();
const programs = Object.fromEntries(
  Array.from({ length: count }, (_, i) => [`p${firstSeed + i}`, generate(firstSeed + i)]),
);
const names = Object.keys(programs);

write(folder, {
  'input/a.txt':
    'ann 40\nann 0\nbob 5\nAnn 0\nann 20\ncat 1 and a line that is too long\nanna 1\nbob 200\nann 60\nbob 5\n',
  'input/b.txt': 'annb 1\nANN 0\nbob 30\nann 80\nbob 55\nannc 1\n',
  'input/empty.txt': '',
});

/** Runs programs, and gives the files of each. A part's own name may change, but no name within a file may. */
async function outputsOf(side, sources) {
  for (const [name, text] of Object.entries(sources))
    write(folder, {
      [`${side}-js/${name.replace('.ts', '.js')}`]: transformSync(text, { loader: 'ts', target: 'node20' }).code,
    });
  const paths = [`${side}-js`, 'input', `${side}-output`].map((path) => join(folder, path));
  const runner = join(import.meta.dirname, 'generated/run-all.mjs');
  await promisify(execFile)(process.execPath, [runner, ...paths], { maxBuffer: 1 << 28 }).catch((error) => {
    // The exit code is 1 once any job has failed.
    if (error.code !== 1) throw error;
  });
  const files = (name) => Object.entries(contentsOf(join(paths[2], name))).filter(([path]) => !path.endsWith('.crc'));
  return Object.fromEntries(
    names.map((name) => [
      name,
      Object.fromEntries(files(name).map(([path, text]) => [path.replace(/part-[mr]-/, 'part-'), text])),
    ]),
  );
}

let before;
let migrated;
let report;

beforeAll(async () => {
  const sources = Object.fromEntries(names.map((name) => [`${name}.ts`, programs[name].text]));
  write(join(folder, 'old'), sources);
  const running = outputsOf('old', sources);
  report = JSON.parse((await dualmr(['migrate', 'old', '--out', 'new', '--json'], folder)).stdout);
  migrated = contentsOf(join(folder, 'new'));
  before = await running;
}, 900_000);

const differing = (after) => names.filter((name) => !isDeepStrictEqual(after[name], before[name]));

test('the programs run', () => {
  expect(names.filter((name) => before[name].failure || !('first/_SUCCESS' in before[name]))).toEqual([]);
});

test('none differs after migration, whether it was migrated or left', async () => {
  const after = await outputsOf('new', migrated);
  const described = (outputs) =>
    differing(after).map((name) => [name, programs[name].traits.join(', '), outputs[name]]);
  expect(described(after)).toEqual(described(before));
}, 900_000);

test('most migrate whole, and the rest are left for a difference that has no guard', () => {
  const left = names.filter((name) =>
    report.findings.some(({ kind, file }) => kind === 'left' && file === `old/${name}.ts`),
  );
  console.log(`${count - left.length} of ${count} programs migrated whole.`);
  const reasons = report.findings
    .filter(({ kind }) => kind === 'left')
    .map(({ file, message }) => `${file}: ${message}`);
  expect(
    reasons.filter((reason) => !/its chain|drops long lines|built-in counter|format it has is not known/.test(reason)),
  ).toEqual([]);
  expect(left.length).toBeLessThan(count * 0.3);
  expect(names.filter((name) => !left.includes(name) && migrated[`${name}.ts`].includes("'dualmr/mapred'"))).toEqual(
    [],
  );
});

test('without their guards, many differ', async () => {
  const guards =
    /static .*groupsByFirstKey = true;|^\s*publish\w+\(context\);|WritableUtils\.clone|^\w+\.set\w+Class\(\w+WithOld\w+\)(?=;)/gm;
  const unguarded = Object.entries(migrated).map(([name, text]) => [name, text.replace(guards, '')]);
  const after = await outputsOf('unguarded', Object.fromEntries(unguarded));
  expect(differing(after).length).toBeGreaterThan(count * 0.4);
}, 900_000);

test('a second migration changes nothing', async () => {
  expect(JSON.parse((await dualmr(['migrate', 'new', '--json'], folder)).stdout).files).toEqual([]);
}, 900_000);
