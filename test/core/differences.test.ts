// Where the APIs differ at run time. Each expectation is what Hadoop 3.4.2 was seen to do.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  Configuration,
  IllegalStateException,
  IntWritable,
  IOException,
  Path,
  TaskCounter,
  Text,
  WritableComparator,
} from 'dualmr';
import * as mapred from 'dualmr/mapred';
import * as mapreduce from 'dualmr/mapreduce';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { joining, newApi, oldApi, onBoth } from './support/apis.js';
import { filesIn, folderWith } from './support/files.js';

beforeEach(() =>
  vi
    .spyOn(console, 'error')
    .mockImplementation(() => {})
    .mockClear(),
);

class ByLetter extends WritableComparator {
  compare(a, b) {
    return a.charAt(0) - b.charAt(0);
  }
}

function withPaths(conf, folder, output = 'out') {
  mapred.FileInputFormat.setInputPaths(conf, new Path(folder, 'in'));
  mapred.FileOutputFormat.setOutputPath(conf, new Path(folder, output));
  return conf;
}

test('output files are named differently, and only the new API has a base name', async () => {
  const names = (job) =>
    onBoth(async (api) =>
      Object.keys((await api.run('a\n', job)).files)
        .join()
        .replace('_SUCCESS,', ''),
    );
  expect(await names({})).toEqual({ old: 'part-00000', new: 'part-r-00000' });
  expect(await names({ reducers: 0 })).toEqual({ old: 'part-00000', new: 'part-m-00000' });
  expect(await names({ properties: { 'mapreduce.output.basename': 'x' } })).toEqual({
    old: 'part-00000',
    new: 'x-r-00000',
  });
});

test('the old API sizes splits by a hint, and the new by a maximum', async () => {
  const maps = (properties) =>
    onBoth(async (api) => Object.keys((await api.run('0123456789\n', { reducers: 0, properties })).files).length - 1);
  expect(await maps({ 'mapred.map.tasks': 2 })).toEqual({ old: 3, new: 1 });
  expect(await maps({ 'mapred.max.split.size': 3 })).toEqual({ old: 1, new: 4 });
});

test("the old API's key stays the group's first, and the new one's follows the values", async () => {
  const input = 'a1\tx\na2\ty\na3\tz\n';
  const expected = { old: 'a1\tx\na1\ty\na1\tz\n', new: input };
  expect(await onBoth(async (api) => (await api.run(input, { grouping: ByLetter })).text)).toEqual(expected);
  const identity = (api) => api.lib.IdentityReducer ?? api.lib.Reducer;
  expect(
    await onBoth(async (api) => (await api.run(input, { combiner: identity(api), combinerGrouping: ByLetter })).text),
  ).toEqual(expected);
});

test('a comparator with both methods groups by objects on the old API, and by bytes on the new', async () => {
  class Torn extends WritableComparator {
    compare() {
      return 0;
    }
    compareRaw() {
      return 1;
    }
  }
  const texts = await onBoth(
    async (api) => (await api.run('a\t1\nb\t2\n', { grouping: Torn, reducer: joining(api) })).text,
  );
  expect(texts).toEqual({ old: 'a\t1,2\n', new: 'a\t1\nb\t2\n' });
});

test("the old API compares the next key with the group's first, and the new with the one before", async () => {
  class WithinOne extends WritableComparator {
    compare(a, b) {
      return Math.abs(a.charAt(0) - b.charAt(0)) <= 1 ? 0 : a.compareTo(b);
    }
  }
  const texts = await onBoth(
    async (api) => (await api.run('1\ta\n2\tb\n3\tc\n4\td\n', { grouping: WithinOne, reducer: joining(api) })).text,
  );
  expect(texts).toEqual({ old: '1\ta,b\n3\tc,d\n', new: '1\ta,b,c,d\n' });
});

test('only the new API can emit at the end of a task that had no input', async () => {
  const end = ({ emit }) => emit?.(new Text('end'), new Text());
  const texts = await onBoth(
    async (api) => (await api.run('', { mapper: api.mapper(() => {}, { end }), reducers: 0 })).text,
  );
  expect(texts).toEqual({ old: '', new: 'end\t\n' });
});

test('only the old API names the input file and the work folder in properties', async () => {
  const seen = await onBoth(async (api) => {
    let values;
    const start = ({ conf }) => {
      values = ['map.input.file', 'map.input.start', 'map.input.length', 'mapred.work.output.dir'].map((name) =>
        conf.get(name),
      );
      values.push(`${api.lib.FileOutputFormat.getWorkOutputPath(conf)}`);
    };
    const { folder } = await api.run('a\n', { mapper: api.mapper(() => {}, { start }) });
    return values.map((value) => value?.replace(`file:${folder}/`, '').replace(/.*attempt_.*_m_000000_0$/, 'work'));
  });
  expect(seen).toEqual({
    old: ['in/data', '0', '2', 'work', 'work'],
    new: [undefined, undefined, undefined, 'out', 'work'],
  });
});

describe('who owns the Configuration', () => {
  test('a JobConf is the job, and can be run again', async () => {
    const folder = folderWith({ in: 'a\n' });
    const conf = new mapred.JobConf();
    await mapred.JobClient.runJob(withPaths(conf, folder, 'first'));
    conf.setNumReduceTasks(2);
    await mapred.JobClient.runJob(withPaths(conf, folder, 'second'));
    expect(Object.keys(filesIn(join(folder, 'second')))).toEqual(['_SUCCESS', 'part-00000', 'part-00001']);
  });

  test('a Job copies it, says so when a change comes too late, and is submitted once', async () => {
    const warn = vi
      .spyOn(console, 'warn')
      .mockImplementation(() => {})
      .mockClear();
    const conf = withPaths(new Configuration(), folderWith({ in: 'a\n' }));
    const job = mapreduce.Job.getInstance(conf);
    conf.setInt('mapreduce.job.reduces', 2);
    expect(job.getNumReduceTasks()).toBe(1);
    expect(() => job.getCounters()).toThrow(IllegalStateException);
    expect(await job.waitForCompletion()).toBe(true);
    expect(warn.mock.calls).toEqual([
      [expect.stringMatching(/^mapreduce.job.reduces was set after the job had copied/)],
    ]);
    expect(() => job.setJobName('late')).toThrow(IllegalStateException);
    expect(() => job.submit()).toThrow(IllegalStateException);
  });

  test('a change that is meant for the next job draws no warning', async () => {
    const warn = vi
      .spyOn(console, 'warn')
      .mockImplementation(() => {})
      .mockClear();
    const conf = withPaths(new Configuration(), folderWith({ in: 'a\n' }));
    const first = mapreduce.Job.getInstance(conf);
    conf.set('round', '2');
    mapreduce.Job.getInstance(conf);
    await first.waitForCompletion();
    expect(warn).not.toHaveBeenCalled();
  });
});

test('a failed job throws on the old API, and returns false on the new', async () => {
  const conf = withPaths(new mapred.JobConf(), folderWith({ in: 'a\n' }));
  conf.setOutputKeyClass(IntWritable);
  await expect(mapred.JobClient.runJob(conf)).rejects.toSatisfy(
    (error) => error instanceof IOException && error.message === 'Job failed!',
  );
  expect(await mapreduce.Job.getInstance(conf).waitForCompletion()).toBe(false);
});

test('an old partitioner gets configure, and a new one setConf', async () => {
  class Old {
    configure(job) {
      this.target = job.getInt('target', 0);
    }
    getPartition() {
      return this.target;
    }
  }
  class New extends mapreduce.Partitioner {
    setConf(conf) {
      this.target = conf.getInt('target', 0);
    }
    getPartition() {
      return this.target;
    }
  }
  const job = { reducers: 2, properties: { target: 1 } };
  expect((await oldApi.run('b\n', { ...job, partitioner: Old })).files['part-00001']).toBe('b\t\n');
  expect((await newApi.run('a\n', { ...job, partitioner: New })).files['part-r-00001']).toBe('a\t\n');
});

test('only the new API counts values that the reducer never took', async () => {
  const counts = await onBoth(async (api) => {
    const { counters } = await api.run('a\n'.repeat(5), {
      reducer: api.reducer((_, values) => void [values.next(), values.next()]),
    });
    return counters.getCounter(TaskCounter.REDUCE_INPUT_RECORDS);
  });
  expect(counts).toEqual({ old: 2, new: 5 });
});

describe('the record loop', () => {
  test('is a MapRunnable on the old API, which the new ignores', async () => {
    class FirstOnly extends mapred.MapRunner {
      run(input, output, reporter) {
        const [key, value] = [input.createKey(), input.createValue()];
        if (input.next(key, value)) this.getMapper().map(key, value, output, reporter);
      }
    }
    const conf = new Configuration(false);
    conf.setClass('mapred.map.runner.class', FirstOnly);
    const texts = await onBoth(
      async (api) => (await api.run('a\t1\nb\t2\n', { properties: Object.fromEntries(conf) })).text,
    );
    expect(texts).toEqual({ old: 'a\t1\n', new: 'a\t1\nb\t2\n' });
  });

  test('is Mapper.run on the new API, and must await async callbacks', async () => {
    const looping = (wait) =>
      class extends mapreduce.Mapper {
        async map(key, value, context) {
          await new Promise(setImmediate);
          if (wait) context.write(key, value);
        }
        async run(context) {
          while (context.nextKeyValue()) {
            const mapped = this.map(context.getCurrentKey(), context.getCurrentValue(), context);
            if (wait) await mapped;
          }
        }
      };
    expect((await newApi.run('a\t1\n', { mapper: looping(true) })).text).toBe('a\t1\n');
    expect((await newApi.run('a\t1\n', { mapper: looping(false) })).failure).toMatch(
      /map is async, but run\(\) does not await it/,
    );
  });
});

test.each([
  ['configure', { configure() {} }, /configure would never be called.*setup/],
  ['close', { close() {} }, /close would never be called.*cleanup/],
  ['a four-parameter map', { map(_key, _value, _output, _reporter) {} }, /four parameters/],
  ['setUp', { setUp() {} }, /Name it setup/],
])('a new-API mapper with a leftover %s is refused at submission', async (_, methods, message) => {
  class Leftover extends mapreduce.Mapper {}
  Object.assign(Leftover.prototype, methods);
  await expect(newApi.run('a\n', { mapper: Leftover })).rejects.toThrow(message);
});

test('an existing output folder is refused, and left as it was', async () => {
  const folder = folderWith({ in: 'a\n', 'out/mine': 'precious' });
  const conf = withPaths(new mapred.JobConf(), folder);
  await expect(mapred.JobClient.runJob(conf)).rejects.toThrow(mapred.FileAlreadyExistsException);
  await expect(mapreduce.Job.getInstance(conf).waitForCompletion()).rejects.toThrow(
    /Output directory .* already exists/,
  );
  expect(filesIn(folder)).toEqual({ in: 'a\n', 'out/mine': 'precious' });
  expect(existsSync(join(folder, 'out/_SUCCESS'))).toBe(false);
});
