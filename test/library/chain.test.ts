import { setTimeout } from 'node:timers/promises';
import { Configuration, IntWritable, LongWritable, Text } from 'dualmr';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../core/support/files.js';
import { kits, newKit, oldKit } from './support.js';

const LINES = [LongWritable, Text, LongWritable, Text];
const own = (name, value) => {
  const conf = new Configuration(false);
  conf.set(name, value);
  return conf;
};

function mapOnly(api, stages, byValue = true) {
  const { job, conf, ...rest } = api.define(folderWith({ in: 'a\nb\n' }));
  conf.setNumReduceTasks(0);
  for (const [cls, stageConf = null] of stages)
    api.lib.ChainMapper.addMapper(job, cls, ...LINES, ...(api === oldKit ? [byValue] : []), stageConf);
  return { job, conf, ...rest };
}

describe('row 22: what a later stage changes', () => {
  const twice = (api) =>
    api.mapper((key, value, { emit }) => {
      emit(key, value);
      emit(key, value);
    });
  const marking = (api) =>
    api.mapper((_key, value, { emit }) => {
      value.set(`${value}!`);
      emit(null, value);
    });

  test.each([
    ['stays there on the old API by value', oldKit, true, 'a!\na!\nb!\nb!\n'],
    ['reaches the earlier stage on the old API by reference', oldKit, false, 'a!\na!!\nb!\nb!!\n'],
    ['stays there on the new API', newKit, true, 'a!\na!\nb!\nb!\n'],
  ])('%s', async (_title, api, byValue, expected) => {
    expect(await mapOnly(api, [[twice(api)], [marking(api)]], byValue).run()).toEqual([expected]);
  });
});

describe.each(kits)('a chain on the $name API', (api) => {
  const suffixing = (kit) =>
    kit.mapper((_key, value, { emit, conf }) => emit(null, new Text(`${value}${conf.get('suffix')}`)));

  test('gives each stage, of either API, its own settings over those of the job', async () => {
    const chain = mapOnly(api, [
      [suffixing(oldKit), own('suffix', '1')],
      [suffixing(newKit)],
      [suffixing(oldKit), own('suffix', '3')],
    ]);
    chain.conf.set('suffix', '2');
    expect(await chain.run()).toEqual(['a123\nb123\n']);
  });

  test('passes on what a stage emits as it ends', async () => {
    const ending = (word) =>
      api.mapper((_key, value, { emit }) => emit(null, new Text(`${value}.`)), {
        end: ({ emit }) => emit(null, new Text(word)),
      });
    expect(await mapOnly(api, [[ending('first')], [ending('second')]]).run()).toEqual(['a..\nb..\nfirst.\nsecond\n']);
  });

  test('awaits its first stage, and refuses a promise from a later one', async () => {
    const slow = api.mapper(async (_key, value, { emit }) => emit(null, await setTimeout(1, value)));
    const plain = api.mapper((key, value, { emit }) => emit(key, value));
    expect(await mapOnly(api, [[slow], [plain]]).run()).toEqual(['a\nb\n']);
    await expect(mapOnly(api, [[plain], [slow]]).run()).rejects.toThrow('A later stage of a chain returned a promise');
  });

  test('fails if a later stage throws, even if an earlier one catches that, and still closes the stages', async () => {
    const closed = [];
    const catching = api.mapper((key, value, { emit }) => {
      try {
        emit(key, value);
      } catch {}
    });
    const throwing = api.mapper(() => JSON.parse('{'), { end: () => void closed.push('throwing') });
    await expect(mapOnly(api, [[catching], [throwing]]).run()).rejects.toThrow('SyntaxError');
    expect(closed).toEqual(['throwing']);
  });

  test('refuses stages that do not fit together', () => {
    const { job } = mapOnly(api, [[api.lib.InverseMapper]]);
    const last = api === oldKit ? [true, null] : [null];
    const { ChainMapper, ChainReducer, InverseMapper, IntSumReducer } = api.lib;
    const sums = [Text, IntWritable, Text, IntWritable, ...last];
    expect(() => ChainMapper.addMapper(job, InverseMapper, ...sums)).toThrow(
      'takes Text keys, but the stage before it gives LongWritable',
    );
    expect(() => ChainReducer.addMapper(job, InverseMapper, ...sums)).toThrow('must come after');
    ChainReducer.setReducer(job, IntSumReducer, ...sums);
    expect(() => ChainReducer.setReducer(job, IntSumReducer, ...sums)).toThrow('already set');
  });
});
