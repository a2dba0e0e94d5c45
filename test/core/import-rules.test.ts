import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { expect, test } from 'vitest';

/** Lints a `src` that has just these imports, each written `from > to`, or `from > type to`. */
function lint(...imports: string[]) {
  const root = mkdtempSync(join(tmpdir(), 'dualmr-imports-'));
  try {
    const add = (file, line) => {
      mkdirSync(dirname(join(root, 'src', file)), { recursive: true });
      writeFileSync(join(root, 'src', `${file}.ts`), `${line}\n`, { flag: 'a' });
    };
    for (const [i, text] of imports.entries()) {
      const [, from, type = '', to] = /(\S+) > (type )?(\S+)/.exec(text);
      const isLocal = !to.startsWith('node:');
      add(from, `import ${type}{ X as X${i} } from '${isLocal ? `./${relative(dirname(from), to)}.js` : to}';`);
      if (isLocal) add(to, '');
    }
    for (const file of ['.dependency-cruiser.cjs', 'tsconfig.json']) copyFileSync(file, join(root, file));
    const { status, stdout } = spawnSync(resolve('node_modules/.bin/tsx'), [resolve('scripts/check-imports.ts')], {
      cwd: root,
      encoding: 'utf8',
      env: { ...process.env, NO_COLOR: '1' },
    });
    return { status, stdout, broken: Array.from(stdout.matchAll(/error ([\w-]+):/g), ([, rule]) => rule).sort() };
  } finally {
    rmSync(root, { recursive: true });
  }
}

test('imports that keep the order pass', () => {
  const { status, broken } = lint(
    'mapred/a > runtime/model/index',
    'runtime/driver/a > runtime/model/a',
    'fs/a > type conf/configuration',
    'fs/a.node > node:fs',
    'cli/a > cli/b',
    'cli/b > type cli/a',
  );
  expect({ status, broken }).toEqual({ status: 0, broken: [] });
});

test('each rule of the order can fail', () => {
  const breaches = [
    ['analysis-emits-nothing', 'port/analysis/a > type port/emit/a'],
    ['configuration-is-only-a-type-below-conf', 'fs/a > conf/configuration'],
    ['facades-stay-apart', 'mapred/a > mapreduce/a'],
    ['facades-use-entry-modules', 'mapreduce/b > runtime/model/task'],
    ['imports-point-down', 'io/a > codecs/a'],
    ['imports-point-down', 'runtime/model/a > type runtime/shuffle/a'],
    ['nothing-imports-the-command', 'compare/a > cli/a'],
    ['portable-code-needs-no-node', 'runtime/attempt/a > node:fs'],
    ['runtime-files-are-in-a-layer', 'runtime/misc/a > util/a'],
  ];
  const { status, broken } = lint(...breaches.map(([, text]) => text));
  expect({ status, broken }).toEqual({ status: 1, broken: breaches.map(([rule]) => rule) });
});

test('a cycle fails: of files, of folders through different files, or in the browser build alone', () => {
  const { status, stdout, broken } = lint(
    ...['cli/a > cli/b', 'cli/b > cli/c', 'cli/c > cli/a'],
    ...['java/lang/a > java/math/a', 'java/math/b > java/lang/b'],
    ...['util/a > util/b.node', 'util/b.browser > util/a'],
  );
  expect({ status, broken }).toEqual({ status: 1, broken: ['no-cycles', 'no-cycles', 'no-cycles'] });
  expect(stdout).toContain('src/java/math/b.ts → src/java/lang/b.ts');
});
