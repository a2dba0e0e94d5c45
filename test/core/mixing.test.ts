import { IntWritable, Text } from 'dualmr';
import * as mapred from 'dualmr/mapred';
import * as mapreduce from 'dualmr/mapreduce';
import { describe, expect, test } from 'vitest';
import { apis, newApi, oldApi } from './support/apis.js';
import { partsOf } from './support/files.js';

const summing = (api) =>
  api.reducer((word, counts, { emit }) =>
    emit(word, new IntWritable([...counts].reduce((sum, count) => sum + count.get(), 0))),
  );

const COMPONENTS = {
  inputFormat: (api) => api.lib.TextInputFormat,
  mapper: (api) =>
    api.mapper((_, line, { emit }) => {
      for (const word of `${line}`.split(' ')) emit(new Text(word), new IntWritable(1));
    }),
  combiner: summing,
  partitioner: (api) => api.partitioner((word, _, count) => word.getLength() % count),
  reducer: summing,
  outputFormat: (api) => api.lib.TextOutputFormat,
};

const mixes = Array.from({ length: 64 }, (_, bits) => Object.keys(COMPONENTS).map((_, i) => apis[(bits >> i) & 1]));

describe.each(apis)('submitted through the $name API', (submitter) => {
  test.each(mixes.map((mix) => [mix.map(({ name }) => name).join(' '), mix]))('%s', async (_, mix) => {
    const components = Object.fromEntries(
      Object.entries(COMPONENTS).map(([role, create], i) => [role, create(mix[i])]),
    );
    const { files } = await submitter.run(
      { x: 'to be or\nnot to be\n', y: 'a be\n' },
      { ...components, value: IntWritable, reducers: 2 },
    );
    expect(partsOf(files)).toEqual(['be\t3\nor\t1\nto\t2\n', 'a\t1\nnot\t1\n']);
    expect(Object.keys(files)[1]).toBe(mix[5] === oldApi ? 'part-00000' : 'part-r-00000');
  });
});

describe("users' own formats", () => {
  class Range {
    constructor(from = 0) {
      this.from = from;
    }
    getLength = () => 2;
    getLocations = () => [];
    write = (output) => output.writeInt(this.from);
    readFields(input) {
      this.from = input.readInt();
    }
  }

  class OldNumbers {
    getSplits = () => [new Range(0), new Range(2)];
    getRecordReader({ from }) {
      let at = from;
      const next = (key, value) => {
        key.set(`n${at}`);
        value.set(`${at * at}`);
        return at++ < from + 2;
      };
      return {
        next,
        createKey: () => new Text(),
        createValue: () => new Text(),
        getPos: () => at,
        getProgress: () => 0,
        close() {},
      };
    }
  }

  class NewNumbers extends mapreduce.InputFormat {
    getSplits = () => [new Range(0), new Range(2)];
    createRecordReader() {
      let [at, end] = [0, 0];
      return {
        initialize({ from }) {
          [at, end] = [from - 1, from + 2];
        },
        nextKeyValue: () => ++at < end,
        getCurrentKey: () => new Text(`n${at}`),
        getCurrentValue: () => new Text(`${at * at}`),
        getProgress: () => 0,
        close() {},
      };
    }
  }

  test.each([
    [oldApi, OldNumbers],
    [oldApi, NewNumbers],
    [newApi, OldNumbers],
    [newApi, NewNumbers],
  ])('are read on either API (%#)', async (api, inputFormat) => {
    expect((await api.run('', { inputFormat })).text).toBe('n0\t0\nn1\t1\nn2\t4\nn3\t9\n');
  });

  test('a MapRunner reads a format of the other API', async () => {
    class Runner extends mapred.MapRunner {}
    const conf = new mapred.JobConf(false);
    conf.setMapRunnerClass(Runner);
    expect((await oldApi.run('', { inputFormat: NewNumbers, properties: Object.fromEntries(conf) })).text).toBe(
      'n0\t0\nn1\t1\nn2\t4\nn3\t9\n',
    );
  });

  test("write on either API, and their committer sees Hadoop's calls", async () => {
    const calls = [];
    const recording = (Base) => {
      class Recorder extends Base {}
      for (const method of [
        'setupJob',
        'setupTask',
        'needsTaskCommit',
        'commitTask',
        'abortTask',
        'commitJob',
        'abortJob',
      ]) {
        Recorder.prototype[method] = () => calls.push(method) > 0;
      }
      return Recorder;
    };
    const writer = { write: (key) => calls.push(`write ${key}`), close: () => calls.push('close') };
    class Old {
      checkOutputSpecs = () => calls.push('check');
      getRecordWriter = () => writer;
    }
    class New extends mapreduce.OutputFormat {
      checkOutputSpecs = () => calls.push('check');
      getRecordWriter = () => writer;
      getOutputCommitter = () => new (recording(mapreduce.OutputCommitter))();
    }
    const conf = new mapred.JobConf(false);
    conf.setOutputCommitter(recording(mapred.OutputCommitter));
    for (const [api, outputFormat] of [
      [oldApi, Old],
      [newApi, New],
    ]) {
      const job = {
        outputFormat,
        reducers: 0,
        properties: { ...Object.fromEntries(conf), 'mapreduce.map.maxattempts': 2 },
      };
      let attempts = 0;
      const flaky = api.mapper((key, value, { emit }) => (attempts++ === 0 ? value.missing() : emit(key, value)));
      await api.run('a\n', { ...job, mapper: flaky });
      expect(calls.splice(0).join()).toBe(
        'check,setupJob,setupTask,close,abortTask,setupTask,write a,close,needsTaskCommit,commitTask,commitJob',
      );
    }
  });
});
