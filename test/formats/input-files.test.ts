import { readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join, relative } from 'node:path';
import { BlockLocation, Path } from 'dualmr';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../core/support/files.js';
import { apis, confWith, inMemory, newApi, oldApi } from './support/apis.js';
import { runs } from './support/bytes.js';

const PREFIX = 'mapreduce.input.fileinputformat';
const vectors = JSON.parse(readFileSync(new URL('../fixtures/vectors.json', import.meta.url), 'utf8'));
const folderOf = (names) => folderWith(Object.fromEntries(names.map((name) => [name, 'x'])));

describe.each(apis)('$name API', (api) => {
  const { FileInputFormat, TextInputFormat } = api.lib;

  /** The files that a job would read, given names in a folder or a function that sets its input. */
  function listed(folder, input, properties) {
    const conf = confWith(properties);
    if (typeof input === 'function') input(conf);
    else FileInputFormat.setInputPaths(conf, ...[input].flat().map((name) => new Path(folder, name)));
    return api.splits(TextInputFormat, conf).map((split) => relative(folder, split.getPath().toUri().getPath()));
  }

  test.each(vectors.splits)('cuts $fileSizes as Hadoop does (block $blockSize, hint $numSplits)', (vector) => {
    const folder = folderOf(vector.fileSizes.map((_size, index) => `${index}`));
    for (const [index, size] of vector.fileSizes.entries()) truncateSync(join(folder, `${index}`), size);
    const conf = confWith({
      'fs.local.block.size': vector.blockSize,
      'mapreduce.job.maps': vector.numSplits,
      [`${PREFIX}.split.minsize`]: vector.minSize,
      [`${PREFIX}.split.maxsize`]: vector.maxSize,
    });
    FileInputFormat.setInputPaths(conf, new Path(folder));
    const ranges = vector.fileSizes.map(() => []);
    for (const split of api.splits(TextInputFormat, conf))
      ranges[split.getPath().getName()].push([split.getStart(), split.getLength()]);
    expect(ranges).toEqual(vector[api.name]);
  });

  test('the last split may be a tenth longer', () => {
    const count = (size) =>
      api.readSplits(TextInputFormat, { file: 'x'.repeat(size) }, { 'fs.local.block.size': 100 }).length;
    expect([count(110), count(111)]).toEqual([1, 2]);
  });

  test('a split size that would make millions of tasks is refused', () => {
    expect(() => api.read(TextInputFormat, { file: Buffer.alloc(2 << 20) }, { 'fs.local.block.size': 1 })).toThrow(
      /more than 1000000 map tasks/,
    );
  });

  test('hidden files are left out, but a visible file in a hidden folder can be named', () => {
    const folder = folderOf(['b', 'a', '_log', '.a.crc', '_old/c']);
    expect(listed(folder, '.')).toEqual(['a', 'b']);
    expect(listed(folder, '_old/c')).toEqual(['_old/c']);
    expect(() => listed(folder, '_log')).toThrow(
      /Input path does not exist: .*_log \(names that start with _ or . are hidden\)/,
    );
  });

  test('globs match as in Hadoop, sorted, and a matched folder is opened', () => {
    const folder = folderOf(['b1', 'a2', 'a1', 'c(1)', 'c1', 'd/y', 'd/x', '1', '2']);
    expect(listed(folder, 'a*')).toEqual(['a1', 'a2']);
    expect(listed(folder, '?1')).toEqual(['a1', 'b1', 'c1']);
    expect(listed(folder, '[^a]1')).toEqual(['b1', 'c1']);
    expect(listed(folder, '[!a-b]1')).toEqual(['c1']);
    expect(listed(folder, '{b1,a{1,2},d/x}')).toEqual(['a1', 'a2', 'b1', 'd/x']);
    expect(listed(folder, 'c(?)')).toEqual(['c(1)']);
    expect(listed(folder, '[d]')).toEqual(['d/x', 'd/y']);
    expect(() => listed(folder, '{1..2}')).toThrow(/Input Pattern .*\{1\.\.2\} matches 0 files/);
  });

  test('a name that really exists is read, though it looks like a pattern', () => {
    const folder = folderOf(['q[1]', 'q1', '{x}/a.txt', 'x/b.txt', '[2012]/c.txt', 'star*', 'stars']);
    expect(listed(folder, ['q[1]', 'star*'])).toEqual(['q[1]', 'star*']);
    expect(listed(folder, ['{x}/*.txt', '[2012]/*.txt'])).toEqual(['{x}/a.txt', '[2012]/c.txt']);
  });

  test('text is cut at commas outside braces and not trimmed, and a Path is never cut', () => {
    const folder = folderOf(['a', 'b', 'c', 'd,e']);
    const given = (text) => (conf) => FileInputFormat.setInputPaths(conf, text);
    expect(listed(folder, given(`${folder}/c,${folder}/{a,b}`))).toEqual(['c', 'a', 'b']);
    expect(() => listed(folder, given(`${folder}/a, ${folder}/b`))).toThrow(/does not exist/);
    expect(listed(folder, ['d,e', 'a', 'a'])).toEqual(['d,e', 'a', 'a']);
  });

  test('files with odd names are read, in a folder or by name', async () => {
    const names = [
      '12:00.log',
      'a b',
      '100%20',
      'é中',
      'x;y',
      'back\\slash',
      'new\nline',
      '#1',
      "it's",
      ' padded ',
      '$x',
      `\${user.name}`,
    ];
    const files = Object.fromEntries(names.map((name) => [name, 'line']));
    const byName = (job, input) =>
      FileInputFormat.setInputPaths(job, ...names.slice(0, -1).map((name) => new Path(input, name)));
    expect((await api.run(files)).counter('org.apache.hadoop.mapreduce.TaskCounter', 'MAP_INPUT_RECORDS')).toBe(
      names.length,
    );
    expect((await api.run(files, byName)).counter('org.apache.hadoop.mapreduce.TaskCounter', 'MAP_INPUT_RECORDS')).toBe(
      names.length - 1,
    );
  });

  test('a folder inside the input is refused, unless it is to be read or ignored', () => {
    const folder = folderOf(['z', 'sub/a', 'sub/deep/b', 'sub/_hidden/c']);
    expect(() => listed(folder, '.')).toThrow(/Not a file: .*sub\n.*input.dir.recursive=true/);
    expect(listed(folder, '.', { [`${PREFIX}.input.dir.recursive`]: true })).toEqual(['sub/a', 'sub/deep/b', 'z']);
    expect(listed(folder, '.', { [`${PREFIX}.input.dir.nonrecursive.ignore.subdirs`]: true })).toEqual(['z']);
  });

  test('a path filter applies besides the hiding of names', () => {
    const folder = folderOf(['a.txt', 'b.tmp', '_c.txt']);
    class NoTemporaries {
      accept = (path) => !path.getName().endsWith('.tmp');
    }
    const input = (conf) => {
      FileInputFormat.setInputPaths(conf, folder);
      FileInputFormat.setInputPathFilter(conf, NoTemporaries);
    };
    expect(listed(folder, input)).toEqual(['a.txt']);
  });

  test('a dangling link fails the job rather than being left out', async () => {
    const job = await api.run({ a: 'x' }, (_job, input) => symlinkSync('gone', join(input, 'link')));
    expect(job.failure).toMatch(/link does not exist/);
  });

  describe('host selection', () => {
    class Hosts extends TextInputFormat {
      /** Blocks are given as their length and their copies' `rack/host`. */
      of(blocks, start, length) {
        let offset = 0;
        const locations = blocks.map(([size, ...copies]) => {
          const hosts = copies.map((copy) => copy.split('/').at(-1));
          const paths = copies.filter((copy) => copy.includes('/')).map((copy) => `/${copy}:9866`);
          offset += size;
          return new BlockLocation(
            hosts.map((host) => `${host}:9866`),
            hosts,
            paths,
            offset - size,
            size,
          );
        });
        return this.getSplitHosts(locations, start, length);
      }
    }
    const blocks = [
      [100, 'r1/n1', 'r2/n3', 'r2/n4'],
      [150, 'r2/n3', 'r2/n4', 'r3/n5'],
      [75, 'r1/n1', 'r1/n2', 'r4/n7'],
    ];

    test('ranks racks by their bytes, then the hosts within each', () => {
      expect(new Hosts().of(blocks, 0, 325)).toEqual(['n3', 'n4', 'n1']);
      const measured = [
        [100, 'r1/h1', 'r2/h2', 'r2/h3'],
        [150, 'r3/h4', 'r4/h5', 'r4/h6'],
        [75, 'r3/h4', 'r1/h1', 'r1/h7'],
      ];
      expect(new Hosts().of(measured, 0, 325)).toEqual(['h4', 'h1', 'h7']);
    });

    test("counts only the split's own bytes", () => {
      expect(new Hosts().of(blocks, 240, 85)).toEqual(['n1', 'n2', 'n7']);
      expect(new Hosts().of(blocks, 110, 20)).toEqual(['n3', 'n4', 'n5']);
    });

    test('takes ten hosts at most, and does without racks', () => {
      const many = Array.from({ length: 12 }, (_, index) => `h${index}`);
      expect(
        new Hosts().of(
          [
            [10, ...many],
            [10, ...many],
          ],
          0,
          20,
        ),
      ).toEqual(many.slice(0, 10));
      expect(
        new Hosts().of(
          [
            [10, 'a', 'b'],
            [20, 'b', 'c'],
          ],
          0,
          30,
        ),
      ).toEqual(['b', 'c']);
    });

    test('gives a local split the local host', () => {
      const conf = confWith();
      FileInputFormat.setInputPaths(conf, folderOf(['a']));
      expect(api.splits(TextInputFormat, conf)[0].getLocations()).toEqual(['localhost']);
    });
  });
});

test('each API has its own exception for missing input, which names every missing path', async () => {
  for (const [api, name] of [
    [oldApi, 'mapred'],
    [newApi, 'mapreduce.lib.input'],
  ]) {
    const missing = (job, input) => api.lib.FileInputFormat.setInputPaths(job, `${input}/x,${input}/y`);
    const error = await api.run({ a: '' }, missing).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(api.lib.InvalidInputException);
    expect(`${error}`).toMatch(new RegExp(`^org.apache.hadoop.${name}.InvalidInputException: .*/x\\n.*/y$`));
  }
});

test('a glob matches the names that a naive matcher does', () => {
  const characters = [...'ab.!+@()|^$-,"\' é😀\n]}'];
  const name = fc
    .array(fc.constantFrom(...characters, '*', '[', '\\'), { minLength: 1, maxLength: 3 })
    .map((parts) => parts.join(''));
  // Each token is its spelling, and a test of the characters that it takes.
  const one = (text, accepts) => ({ text, takes: (taken) => taken.length === 1 && accepts(taken[0]) });
  const token = fc.oneof(
    fc.constantFrom(...characters).map((character) => one(character, (other) => other === character)),
    fc.constantFrom(...'*?[\\a').map((character) => one(`\\${character}`, (other) => other === character)),
    fc.constant({ text: '*', takes: () => true }),
    fc.constant(one('?', () => true)),
    fc.constant(one('[a-b]', (other) => 'ab'.includes(other))),
    fc.constant(one('[^a.]', (other) => !'a.'.includes(other))),
    fc.constant(one('[(+$]', (other) => '(+$'.includes(other))),
  );
  const matches = ([first, ...rest], text) =>
    first
      ? [...text.keys(), text.length].some((cut) => first.takes(text.slice(0, cut)) && matches(rest, text.slice(cut)))
      : text.length === 0;
  const property = fc.property(
    fc.uniqueArray(name, { minLength: 20, maxLength: 40 }),
    fc.array(token, { minLength: 1, maxLength: 3 }),
    (names, tokens) => {
      const pattern = tokens.map(({ text }) => text).join('');
      const files = names.filter((file) => !/^\.\.?$/.test(file));
      fc.pre(!/^\.\.?$/.test(pattern) && !files.includes(pattern));
      const folder = inMemory(Object.fromEntries(files.map((file) => [file, ''])));
      const found = folder.getFileSystem(confWith()).globStatus(new Path(folder, pattern)) ?? [];
      expect(found.map((status) => status.getPath().getName())).toEqual(
        files.filter((file) => matches(tokens, [...file])).sort(),
      );
    },
  );
  fc.assert(property, runs(400));
});
