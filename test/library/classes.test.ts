import { setTimeout } from 'node:timers/promises';
import { IntWritable, LongWritable, Text } from 'dualmr';
import * as mapred from 'dualmr/mapred';
import * as mapreduce from 'dualmr/mapreduce';
import { MapDriver, ReduceDriver } from 'dualmr/testing';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../core/support/files.js';
import { kits, newKit, oldKit } from './support.js';

const mapLine = (cls, line) => new MapDriver(cls).withInput(new LongWritable(0), new Text(line));

describe('row 27', () => {
  test.each([
    ['the old TokenCountMapper', mapred.TokenCountMapper, LongWritable],
    ['its stand-in on the new API', mapreduce.TokenCountMapper, LongWritable],
    ['the new TokenCounterMapper', mapreduce.TokenCounterMapper, IntWritable],
  ])('%s counts in its own type', (_title, cls, Count) =>
    mapLine(cls, ' a\vb\tc ')
      .withOutput(new Text('a\vb'), new Count(1))
      .withOutput(new Text('c'), new Count(1))
      .runTest(),
  );

  test('a new-API mapper ignores the map runner class', async () => {
    const { conf, run } = newKit.define(folderWith({ in: 'a\n' }));
    conf.setMapRunnerClass(
      class {
        run() {
          throw new Error('The runner ran.');
        }
      },
    );
    expect(await run()).toEqual(['0\ta\n']);
  });
});

describe.each(kits)('on the $name API', (api) => {
  const sum = (cls, values) => new ReduceDriver(cls).withInput(new Text('k'), values);

  test('LongSumReducer is exact past 2^53, and neither sum wraps around', async () => {
    const longs = (...values) =>
      sum(
        api.lib.LongSumReducer,
        values.map((value) => new LongWritable(value)),
      );
    await longs(2 ** 53 - 1, 2, 4)
      .withOutput(new Text('k'), new LongWritable(2n ** 53n + 5n))
      .runTest();
    await expect(longs(2n ** 63n - 1n, 1).run()).rejects.toThrow('does not fit');
    await expect(sum(api.lib.IntSumReducer, [new IntWritable(2 ** 31 - 1), new IntWritable(1)]).run()).rejects.toThrow(
      'does not fit',
    );
  });

  test.each([
    [{}, 'needs a pattern'],
    [{ 'mapred.mapper.regex': 'a', 'mapred.mapper.regex.group': '1' }, 'No group 1'],
    [{ 'mapred.mapper.regex': 'a(b)?', 'mapred.mapper.regex.group': '1' }, 'took no part'],
  ])('RegexMapper refuses %o', async (properties, message) => {
    const driver = mapLine(api.lib.RegexMapper, 'a');
    for (const [name, value] of Object.entries(properties)) driver.getConfiguration().set(name, value);
    await expect(driver.run()).rejects.toThrow(message);
  });

  function overlapping(mapper) {
    const { job, conf, run } = api.define(folderWith({ in: 'a\nb\nc\nd\ne\nf\ng\n' }));
    if (api === oldKit) {
      conf.setMapperClass(mapper);
      conf.setMapRunnerClass(mapred.MultithreadedMapRunner);
      conf.setInt('mapred.map.multithreadedrunner.threads', 3);
    } else {
      job.setMapperClass(mapreduce.MultithreadedMapper);
      mapreduce.MultithreadedMapper.setMapperClass(job, mapper);
      mapreduce.MultithreadedMapper.setNumberOfThreads(job, 3);
    }
    return run();
  }

  test('as many async calls overlap as there are threads, each with its own record', async () => {
    const seen = { running: 0, most: 0, ended: 0 };
    const map = async (key, value, { emit }) => {
      seen.most = Math.max(seen.most, ++seen.running);
      await setTimeout(key.get() % 3);
      seen.running--;
      emit(key, value);
    };
    const output = await overlapping(api.mapper(map, { end: () => void seen.ended++ }));
    expect(output).toEqual(['0\ta\n2\tb\n4\tc\n6\td\n8\te\n10\tf\n12\tg\n']);
    expect(seen).toEqual({ running: 0, most: 3, ended: api === oldKit ? 1 : 3 });
  });

  test('one failed call stops the overlapping others', async () => {
    const mapped = [];
    const map = async (_key, value) => {
      mapped.push(`${value}`);
      if (`${value}` === 'b') throw new Error('Bad b.');
      await setTimeout(1);
    };
    await expect(overlapping(api.mapper(map))).rejects.toThrow('Bad b.');
    expect(mapped).toEqual(['a', 'b', 'c']);
  });
});
