import { LongWritable, Text } from 'dualmr';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { apis, newApi } from '../core/support/apis.js';

const sortedBy = (api, options, lines, properties = {}) =>
  api.run(lines.map((line) => `${line}\n`).join(''), {
    inputFormat: api.lib.TextInputFormat,
    mapper: api.mapper((_offset, line, { emit }) => emit(line, new Text())),
    reducer: api.reducer((key, values, { emit }) => {
      for (const _ of values) emit(key, null);
    }),
    sort: api.lib.KeyFieldBasedComparator,
    properties: {
      'mapreduce.partition.keycomparator.options': options,
      'map.output.key.field.separator': ',',
      ...properties,
    },
  });
const linesOf = ({ text }) => text.split('\n').slice(0, -1);

test('any keys sort as a plain model says, and equal ones stay in input order', () => {
  const word = fc.string({ unit: fc.constantFrom('a', 'b', '\0', '\x01', '\x02', 'aaaaaaaaaaaaa'), maxLength: 4 });
  const number = fc.stringMatching(/^-?[019]{1,4}(\.[05]{0,3})?$/);
  const compare = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
  const check = async (rows, wordFlag, numberFlag) => {
    const model = rows.toSorted(
      (a, b) =>
        (wordFlag ? -1 : 1) * compare(a[0], b[0]) || (numberFlag ? -1 : 1) * compare(Number(a[1]), Number(b[1])),
    );
    const result = await sortedBy(newApi, `-k1,1${wordFlag} -k2,2n${numberFlag}`, rows.map(String), {
      'mapreduce.task.io.sort.mb': 0.005,
    });
    expect(linesOf(result)).toEqual(model.map(String));
  };
  const flag = fc.constantFrom('', 'r');
  return fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(word, number), { maxLength: 400, size: 'max' }), flag, flag, check),
    { seed: 1, numRuns: 30 },
  );
});

describe.each(apis)('KeyFieldBasedComparator on the $name API', (api) => {
  test('orders numbers of any length by value', async () => {
    const numbers = [
      `-${'9'.repeat(300)}`,
      '-1',
      '9007199254740992',
      '9007199254740993',
      '9'.repeat(254),
      '1'.repeat(255),
      '1'.repeat(256),
    ];
    expect(linesOf(await sortedBy(api, '-n', numbers.toReversed()))).toEqual(numbers);
  });

  test('puts keys that lack the field first, in input order', async () => {
    expect(linesOf(await sortedBy(api, '-k2,2', ['c,1', 'b', 'a,', 'b']))).toEqual(['b', 'a,', 'b', 'c,1']);
  });

  test('takes a separator of several bytes whole', async () => {
    const result = await sortedBy(api, '-k3,3n', ['a§b§10', 'aa§ç§9'], { 'map.output.key.field.separator': '§' });
    expect(linesOf(result)).toEqual(['aa§ç§9', 'a§b§10']);
  });

  test('refuses at submission a mistyped option, and keys that are no Text', async () => {
    await expect(sortedBy(api, 'k1,1', [])).rejects.toThrow('Invalid key option k1,1');
    await expect(api.run('', { key: LongWritable, sort: api.lib.KeyFieldBasedComparator })).rejects.toThrow(
      'sorts Text keys',
    );
    const properties = { 'mapreduce.partition.keypartitioner.options': '-k0' };
    await expect(
      api.run('', { partitioner: api.lib.KeyFieldBasedPartitioner, reducers: 2, properties }),
    ).rejects.toThrow('Invalid key option');
  });
});
