import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { startNode } from './support/command.js';

test('V8 keeps no exported class as a dictionary, which would slow each record down', () => {
  const script = `
    const modules = await Promise.all(['dualmr', 'dualmr/mapred', 'dualmr/mapreduce'].map((name) => import(name)));
    const classes = modules.flatMap(Object.values).filter((value) => typeof value === 'function');
    const control = Object.defineProperty(class {}, 'name', { value: 'Renamed' });
    console.log([...classes, control].filter((cls) => !%HasFastProperties(cls)).map(({ name }) => name).join());`;
  const options = ['--allow-natives-syntax', '--input-type=module', '--eval', script];
  const slow = execFileSync(process.execPath, options, { encoding: 'utf8' }).trim();
  expect(slow).toBe('Renamed');
});

test.each([
  ['Bun 1.0', "process.versions.bun = '1.0'"],
  [`Node ${process.versions.node}`, "import zlib from 'node:zlib'; delete zlib.crc32"],
])('%s is refused by name where it is Bun or lacks crc32', async (name, disguise) => {
  const { status, stderr } = await startNode([`--import=data:text/javascript,${disguise}`, 'dist/cli.js', 'run']).ended;
  expect([status, stderr]).toEqual([1, `dualmr needs Node 20.19+ or 22.2+, but this is ${name}.\n`]);
});

test("a class keeps its name beside the other API's namesake", async () => {
  const [dualmr, ...facades] = await Promise.all(
    ['dualmr', 'dualmr/mapred', 'dualmr/mapreduce'].map((name) => import(name)),
  );
  const exported = [...facades, dualmr.MapFile, dualmr.SequenceFile].flatMap(Object.entries);
  const numbered = exported.filter(([name, value]) => new RegExp(`^_?${name}\\d+$`).test(value.name));
  expect(numbered.map(([name]) => name)).toEqual([]);
});
