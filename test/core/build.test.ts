import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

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
