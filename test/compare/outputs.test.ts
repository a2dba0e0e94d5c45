import { describe, expect, test } from 'vitest';
import { dualmr, project, write } from '../port/support.js';

const folder = project();
write(folder, {
  'copy.ts': `import { cpSync } from 'node:fs';
    export const main = ([from, to]) => cpSync(from, to, { recursive: true });`,
});

let folders = 0;

/** Compares files, each given as its content on the one side and on the other. */
async function compare(files, ...options) {
  const names = [0, 1].map((side) => {
    const name = `side-${folders++}`;
    const own = Object.entries(files).filter(([, contents]) => contents[side] !== undefined);
    write(folder, Object.fromEntries(own.map(([file, contents]) => [`${name}/${file}`, contents[side]])));
    return name;
  });
  const args = ['compare', '--json', ...options, 'copy.ts', '--against', names[0], '--', names[1], '{output}'];
  const verdict = JSON.parse((await dualmr(args, folder)).stdout);
  return { ...verdict, kinds: Object.fromEntries(verdict.differences.map(({ name, kind }) => [name, kind])) };
}

describe.concurrent('numbers', () => {
  const ranks = { ranks: ['a\t0.30000000000000004\nb\t1.0E-5,2\n', 'a\t0.3\nb\t0.00001,2\n'] };

  test('that differ in their last digits are named as such, with a tolerance that accepts them', async () => {
    expect(await compare(ranks)).toMatchObject({
      equal: false,
      verdict: 'Different only in last digits (the largest gap is 1.9e-16), which --tolerance 1e-15 accepts.',
    });
    expect(await compare(ranks, '--tolerance', '1e-15')).toMatchObject({
      equal: true,
      largestGap: expect.closeTo(1.85e-16, 18),
    });
  });

  test('are under a tolerance only where they are fractions that stand alone', async () => {
    const { kinds } = await compare(
      {
        whole: ['1\n', '0.9999999999999\n'],
        id: ['100000000001\n', '100000000002\n'],
        version: ['1.10.2\n', '1.1.2\n'],
        word: ['v1.10\n', 'v1.1\n'],
        huge: ['1e999\n', '2e999\n'],
        tiny: ['1e-999\n', '2e-999\n'],
        zero: ['0.0\n', '1e-30\n'],
        sign: ['-0.5\n', '0.5\n'],
        nan: ['NaN\n', '0.5\n'],
        wider: ['1.0\n', '1.00000001\n'],
      },
      '--tolerance=1e-9',
    );
    const exact = ['id', 'version', 'word', 'huge', 'tiny', 'zero', 'sign', 'nan'].map((name) => [name, 'records']);
    expect(kinds).toEqual({ ...Object.fromEntries(exact), wider: 'digits' });
  });

  test('find their partners in any order, each only one', async () => {
    const grid = (noise) =>
      Array.from({ length: 5000 }, (_, i) => `${(1.5 + (i % 3)) * (1 + noise * (i % 7))}\t${i}.5\n`);
    const { kinds } = await compare(
      {
        grid: [grid(0).join(''), grid(1e-15).reverse().join('')],
        whole: ['a 1\nb 0.5\n', 'b 0.5\na 0.9999999999999\n'],
        twice: ['a 0.1\nb 0.2\n', 'a 0.10000000000001\na 0.1\n'],
        swapped: ['a 0.1\nb 0.2\n', 'b 0.1\na 0.2\n'],
      },
      '--tolerance=1e-9',
      '--unordered',
    );
    expect(kinds).toEqual({ twice: 'records', swapped: 'records' });
  });

  test('are sorted on disk if there are many', async () => {
    const lines = (noise) =>
      Array.from({ length: 20_000 }, (_, i) => `${'x'.repeat(500)} ${(i + 0.5) * (1 + noise)}\n`);
    const files = { many: [lines(0).join(''), lines(1e-12).reverse().join('')] };
    expect(await compare(files, '--tolerance=1e-9', '--unordered')).toMatchObject({ equal: true, records: 20_000 });
  });
});

describe.concurrent('files', () => {
  test('are parts only if they have a task’s name', async () => {
    const { kinds } = await compare(
      {
        'zip-10001.csv': ['a\n'],
        'zip-80001.csv': [undefined, 'a\n'],
        'flag/_DONE': [''],
        'part-40123.csv': ['a\n'],
        'part-40124.csv': [undefined, 'a\n'],
        'lazy/part-r-00001': [''],
        'map-file/part-00000/data': ['a\n'],
        'map-file/part-r-00000/data': [undefined, 'a\n'],
        'two/part-00000': ['a\n', 'a\nb\n'],
        'two/part-r-00000': ['b\n', ''],
        '_SUCCESS/data': ['a\n', 'b\n'],
      },
      '--unordered',
    );
    expect(kinds).toEqual({
      'zip-10001.csv': 'file',
      'zip-80001.csv': 'file',
      'flag/_DONE': 'file',
      'part-40123.csv': 'file',
      'part-40124.csv': 'file',
      'two/part-00000': 'records',
      'two/part-r-00000': 'records',
      '_SUCCESS/data': 'records',
    });
  });

  test('with a line too long to hold are compared to its end', async () => {
    const [a, b] = ['a', 'b'].map((letter) => letter.repeat(2 << 20));
    const { kinds } = await compare(
      { same: [a + b, a + b], end: [`${a}${b}1`, `${a}${b}2`], mixed: [a + b, b + a] },
      '--unordered',
    );
    expect(kinds).toEqual({ end: 'records', mixed: 'records' });
  });
});
