import { join, resolve } from 'node:path';
import {
  DataInputBuffer,
  IntWritable,
  NullWritable,
  Path,
  ReflectionUtils,
  Text,
  WritableComparator,
  WritableUtils,
} from 'dualmr';
import * as mapreduce from 'dualmr/mapreduce';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dualmr } from '../core/support/command.js';
import { filesIn, folderWith, partsOf } from '../core/support/files.js';
import { apis, inMemory } from '../formats/support/apis.js';
import { runs, sequenceFile } from '../formats/support/bytes.js';

const lines = (...records) => records.map((record) => `${record.replace(' ', '\t')}\n`).join('');

/** The values that an expression has for a key, by the definition of each operator. */
function valuesOf(node, key) {
  if (!node.operator) return node.keys.flatMap((each, place) => (each === key ? `${key}${place}` : []));
  const groups = node.sources.map((source) => valuesOf(source, key));
  if (node.operator === 'override') return groups.findLast((group) => group.length > 0) ?? [];
  if (groups[node.operator === 'inner' ? 'some' : 'every']((group) => group.length === 0)) return [];
  const choices = groups.map((group) => (group.length > 0 ? group : ['']));
  return choices
    .reduce((tuples, group) => tuples.flatMap((t) => group.map((v) => [...t, v])), [[]])
    .map((t) => `[${t}]`);
}

describe.each(apis)('CompositeInputFormat of the $name API', (api) => {
  const { CompositeInputFormat, KeyValueTextInputFormat, SequenceFileInputFormat } = api.lib;
  const run = (files, { format = KeyValueTextInputFormat, operator = 'inner', mapper, properties } = {}) =>
    api.run(
      files,
      (job, input) => {
        const expression = CompositeInputFormat.compose(operator, format, join(input, 'a'), new Path(input, 'b'));
        (job.getConfiguration?.() ?? job).set('mapreduce.join.expr', expression);
        api.setInput(job, CompositeInputFormat);
        if (mapper) job.setMapperClass(api.mapper(mapper));
      },
      properties,
    );

  test('any expression over any sorted tables gives what its operators mean, whatever the split size', () => {
    const table = fc.array(fc.constantFrom(...'abcde'), { maxLength: 5 }).map((keys) => ({ keys: keys.toSorted() }));
    const joinOf = (source) =>
      fc.record({
        operator: fc.constantFrom('inner', 'outer', 'override'),
        sources: fc.array(source, { minLength: 1, maxLength: 3 }),
      });
    // Under override, the old API's reader fills one class of value.
    const isUniform = ({ operator, sources = [] }) =>
      sources.every((source) => isUniform(source) && (operator !== 'override' || !source.operator));
    const expressions = joinOf(fc.oneof(table, joinOf(table))).filter((root) => api.name === 'new' || isUniform(root));
    const check = (root, splitSize) => {
      const files = {};
      const textOf = (node) => {
        if (node.operator) return `${node.operator}(${node.sources.map(textOf).join(', ')})`;
        const name = `t${Object.keys(files).length}`;
        files[name] = lines(...node.keys.map((key, place) => `${key} ${key}${place}`));
        return CompositeInputFormat.compose(KeyValueTextInputFormat, `mem://formats/in/${name}`);
      };
      const properties = {
        'mapred.join.expr': textOf(root),
        'mapred.max.split.size': splitSize,
        'mapred.map.tasks': 9,
      };
      const expected = [...'abcde'].flatMap((key) => valuesOf(root, key).map((value) => [key, value]));
      expect(api.read('CompositeInputFormat', inMemory(files), properties)).toEqual(expected);
    };
    fc.assert(fc.property(expressions, fc.integer({ min: 1, max: 30 }), check), runs(100));
  });

  test('a mapper may change what it is handed', async () => {
    const spoil = (key, tuple, { emit }) => {
      emit(key, tuple);
      for (const field of [key, ...tuple]) field.set('spoilt');
    };
    const { files } = await run({ 'a/0': lines('k 1', 'k 2'), 'b/0': lines('k x', 'k y') }, { mapper: spoil });
    expect(partsOf(files)).toEqual([lines('k [1,x]', 'k [1,y]', 'k [2,x]', 'k [2,y]')]);
  });

  test('a reader of your own may reuse its objects', async () => {
    const refilled = (target, source) => ReflectionUtils.copy(null, source, target);
    class Reusing extends mapreduce.KeyValueLineRecordReader {
      held = [new Text(), new Text()];
      getCurrentKey = () => refilled(this.held[0], super.getCurrentKey());
      getCurrentValue = () => refilled(this.held[1], super.getCurrentValue());
    }
    class format extends mapreduce.KeyValueTextInputFormat {
      createRecordReader = () => new Reusing();
    }
    const { files } = await run({ 'a/0': lines('j 0', 'k 1', 'k 2'), 'b/0': lines('k x', 'l y') }, { format });
    expect(partsOf(files)).toEqual([lines('k [1,x]', 'k [2,x]')]);
  });

  test('an unsorted source fails the job, even past the end of the other', async () => {
    const { failure, files } = await run({ 'a/0': lines('a 1'), 'b/0': lines('b 1', 'c 2', 'a 3') });
    expect(failure).toMatch(/in\/b\/0 at offset 8\n.*in\/b\/0 is not sorted: the key "a" comes after "c"/);
    expect(files).toBeUndefined();
  });

  test('sources in another order need their comparator', async () => {
    class Falling extends WritableComparator {
      compare = (a, b) => b.compareTo(a);
    }
    const prepare = (job, input) => {
      const conf = job.getConfiguration?.() ?? job;
      conf.setClass('mapred.join.keycomparator', Falling);
      conf.set(
        'mapred.join.expr',
        CompositeInputFormat.compose('inner', KeyValueTextInputFormat, `${input}/"a"`, `${input}/b`),
      );
      api.setInput(job, CompositeInputFormat);
    };
    const { files } = await api.run({ '"a"': lines('c 1', 'a 2'), b: lines('c x', 'b y', 'a z') }, prepare);
    expect(partsOf(files)).toEqual([lines('c [1,x]', 'a [2,z]')]);
  });

  test('different numbers of partitions are refused at submission', async () => {
    await expect(run({ 'a/0': '', 'a/1': '', 'b/0': '' })).rejects.toThrow(/a has 2 parts, and .*b has 1 part\./);
  });

  test('as many partitions that are cut elsewhere fail the job, unless that is meant', async () => {
    const tables = { 'a/0': lines('a 1', 'b 2'), 'a/1': lines('c 3'), 'b/0': lines('a x'), 'b/1': lines('b y', 'c z') };
    expect((await run(tables)).failure).toMatch(/not partitioned alike: the key "b" is in \S*a\/0 and in \S*b\/1/);
    const { files } = await run(tables, { properties: { 'dualmr.join.check.partitions': false } });
    expect(partsOf(files).sort()).toEqual([lines('a [1,x]'), lines('c [3,z]')]);
  });

  test('looking at the next partition counts no bytes', async () => {
    const { counter } = await run({
      'a/0': lines('a 1'),
      'a/1': lines('b 2'),
      'b/0': lines('a x'),
      'b/1': lines('b y'),
    });
    expect(counter('org.apache.hadoop.mapreduce.lib.input.FileInputFormatCounter', 'BYTES_READ')).toBe(16);
  });

  test('keys of two classes, and a damaged source, are named with their files', async () => {
    const [texts, ints] = [new Text('a'), new IntWritable(1)].map((key) => sequenceFile([[key, key]]));
    const format = SequenceFileInputFormat;
    expect((await run({ 'a/0': texts, 'b/0': ints }, { format })).failure).toMatch(
      /a\/0 has Text and \S*b\/0 has IntWritable/,
    );
    expect((await run({ 'a/0': texts.subarray(0, -1), 'b/0': texts }, { format })).failure).toMatch(
      /a\/0 is damaged or cut/,
    );
  });

  test.each([
    [undefined, 'mapreduce.join.expr is not set'],
    ['left(tbl(Text,"a"))', 'inner(…), outer(…) or override(…) at character 1'],
    ['inner()', 'at character 7: inner(▸)'],
    ['inner(tbl(org.apache.hadoop.mapred.TextInputFormat,"a")', 'needs a comma or a closing parenthesis'],
    ['inner(tbl(Missing,"a"))', 'Class Missing not found'],
  ])('the expression %s is explained', (expression, message) => {
    expect(() => api.read('CompositeInputFormat', {}, { 'mapreduce.join.expr': expression })).toThrow(message);
  });
});

test('a tuple of any width keeps which of its values are present', () => {
  const check = (present) => {
    const values = present.map((_, i) => (i % 5 === 0 ? NullWritable.get() : new IntWritable(i)));
    const tuple = new mapreduce.TupleWritable(values, present);
    const copy = WritableUtils.clone(tuple);
    expect(present.map((_, i) => copy.has(i))).toEqual(present);
    expect([copy.equals(tuple), `${copy}`]).toEqual([true, `${tuple}`]);
  };
  fc.assert(fc.property(fc.array(fc.boolean(), { maxLength: 90, size: 'max' }), check), runs(60));
  const falseSize = new DataInputBuffer();
  falseSize.reset(Uint8Array.of(0x8c, 0x0f, 0, 0, 0, 1));
  expect(() => new mapreduce.TupleWritable().readFields(falseSize)).toThrow('Wanted 1 bytes');
});

test("MapFiles that jobs wrote are looked up, and joined in task processes with a format of the job's own", async () => {
  const cwd = folderWith({
    shops: lines('north Oslo', 'south Rome', 'west Cork'),
    sales: lines('south 5', 'east 2', 'north 7'),
  });
  const job = resolve('test/library/jobs/shop-sales.ts');
  const { stdout, stderr } = await dualmr(['run', job, 'shops', 'sales', 'out'], { cwd });
  expect([stdout, stderr]).toEqual(['Oslo\n', '']);
  expect(partsOf(filesIn(join(cwd, 'out')))).toEqual([lines('? 2', 'Oslo 7', 'Rome 5')]);
});
