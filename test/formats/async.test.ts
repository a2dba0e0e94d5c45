import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as later } from 'node:timers/promises';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { LongWritable, TaskCounter, Text } from 'dualmr';
import * as mapred from 'dualmr/mapred';
import * as mapreduce from 'dualmr/mapreduce';
import { describe, expect, test } from 'vitest';
import { dualmr } from '../core/support/command.js';
import { folderWith } from '../core/support/files.js';
import { apis, newApi, oldApi } from './support/apis.js';

/** The object, with each of these methods put off to a later turn. `hook` is told of each call as it runs. */
function slowed(object, names, hook = () => {}) {
  for (const name of names) {
    const method = object[name].bind(object);
    object[name] = async (...parameters) => {
      await later();
      hook(name, ...parameters);
      return method(...parameters);
    };
  }
  return object;
}

const slowInput = (api, hook) =>
  class extends api.lib.TextInputFormat {
    async getRecordReader(...parameters) {
      return slowed(super.getRecordReader(...parameters), ['next', 'close'], hook);
    }
    createRecordReader(...parameters) {
      return slowed(super.createRecordReader(...parameters), ['initialize', 'nextKeyValue', 'close'], hook);
    }
  };

const slowOutput = (api, hook) =>
  class extends api.lib.TextOutputFormat {
    async getRecordWriter(...parameters) {
      return slowed(super.getRecordWriter(...parameters), ['write', 'close'], hook);
    }
  };

const failing = (method) => (name) => {
  if (name.startsWith(method)) throw new Error(`${method} broke`);
};
const INPUT = { data: 'a b\nc\n' };
const LINES = '0\ta b\n4\tc\n';

describe.each(apis)('$name API', (api) => {
  test.each([0, 1])('async readers and writers give the same files and counts, with %i reducers', async (reducers) => {
    const calls = [];
    const job = await api.run(INPUT, (job) => {
      api.setInput(
        job,
        slowInput(api, (name) => calls.push(name)),
      );
      api.setOutput(
        job,
        slowOutput(api, (name) => calls.push(name)),
      );
      job.setNumReduceTasks(reducers);
    });
    expect(job.files).toEqual({ _SUCCESS: '', [api.part(0, reducers ? 'r' : 'm')]: LINES });
    expect(job.counter(TaskCounter.MAP_INPUT_RECORDS)).toBe(2);
    expect(calls.filter((name) => name === 'close')).toHaveLength(2);
  });

  test('objects may be reused while the writer is busy, and the mapper does not run ahead of it', async () => {
    const [word, calls] = [new Text(), []];
    const job = await api.run(INPUT, (job) => {
      api.setOutput(
        job,
        slowOutput(api, (name, key) => name === 'write' && calls.push(`write ${key}`)),
      );
      job.setMapperClass(
        api.mapper((_offset, line, { emit }) => {
          calls.push('map');
          for (const text of `${line}`.split(' ')) {
            word.set(text);
            emit(word, null);
          }
        }),
      );
    });
    expect(job.files[api.part(0)]).toBe('a\nb\nc\n');
    expect(calls).toEqual(['map', 'write a', 'write b', 'map', 'write c']);
  });

  test('so may a Map, a Set or a Date, and the Writables in them', async () => {
    const [word, seen, day] = [new Text(), new Set(), new Date(0)];
    const [record, written] = [new Map(Object.entries({ word, seen, day })), []];
    const note = (map) => written.push(`${map.get('word')} ${map.get('seen').size} ${map.get('day').getTime()}`);
    await api.run(INPUT, (job) => {
      api.setOutput(
        job,
        class extends api.lib.TextOutputFormat {
          getRecordWriter = () => slowed({ write: note, close() {} }, ['write']);
        },
      );
      job.setMapperClass(
        api.mapper((_offset, line, { emit }) => {
          for (const text of `${line}`.split(' ')) {
            word.set(text);
            day.setTime(seen.add(text).size);
            emit(record, null);
          }
        }),
      );
    });
    expect(written).toEqual(['a 1 1', 'b 2 2', 'c 3 3']);
  });

  test('a named output that is async and left open is finished before the commit', async () => {
    const job = await api.run(INPUT, (job) => {
      api.lib.MultipleOutputs.addNamedOutput(job, 'side', slowOutput(api), LongWritable, Text);
      job.setMapperClass(api.mapper((offset, line, { named }) => named('side', offset, line)));
    });
    expect(job.files['side-m-00000']).toBe(LINES);
  });

  test.each([
    ['setInput', slowInput, 'next'],
    ['setInput', slowInput, 'close'],
    ['setOutput', slowOutput, 'write'],
    ['setOutput', slowOutput, 'close'],
  ])('%s: a rejection of %o in %s fails the job, which writes nothing', async (set, format, method) => {
    const job = await api.run(INPUT, (job) => api[set](job, format(api, failing(method))));
    expect([job.failure, job.files]).toEqual([expect.stringContaining(`${method} broke`), undefined]);
  });

  test('overlapped mappers share an async reader', async () => {
    const lines = Array.from({ length: 30 }, (_, index) => `${index + 10}`);
    const mapper = api.mapper((_offset, line, { emit }) => emit(line, null));
    const job = await api.run({ data: lines.join('\n') }, (job) => {
      api.setInput(job, slowInput(api));
      job.setMapperClass(api === oldApi ? mapper : mapreduce.MultithreadedMapper);
      if (api === oldApi) job.setMapRunnerClass(mapred.MultithreadedMapRunner);
      else mapreduce.MultithreadedMapper.setMapperClass(job, mapper);
    });
    expect(job.files[api.part(0)].trim().split('\n').sort()).toEqual(lines);
  });
});

test('a record loop of the job has to await an async reader', async () => {
  const runWith = (run) =>
    newApi.run(INPUT, (job) => {
      newApi.setInput(job, slowInput(newApi));
      job.setMapperClass(
        class extends mapreduce.Mapper {
          run = run;
        },
      );
    });
  const awaited = await runWith(async (context) => {
    while (await context.nextKeyValue()) context.write(context.getCurrentKey(), context.getCurrentValue());
  });
  expect(awaited.files['part-m-00000']).toBe(LINES);
  const forgotten = await runWith((context) => {
    while (context.nextKeyValue());
  });
  expect(forgotten.failure).toMatch(/LineRecordReader is async, but its record loop does not wait/);
});

test('each range of a combined split may have an async reader', async () => {
  class RangeReader {
    constructor(split, context, index) {
      const reader = new mapreduce.LineRecordReader();
      const range = new mapreduce.FileSplit(split.getPath(index), 0, split.getLength(index));
      const initialize = reader.initialize.bind(reader);
      reader.initialize = () => initialize(range, context);
      // biome-ignore lint/correctness/noConstructorReturn: it stands in for a class with these methods
      return slowed(reader, ['initialize', 'nextKeyValue', 'close']);
    }
  }
  class Combined extends mapreduce.CombineFileInputFormat {
    createRecordReader = (split, context) => new mapreduce.CombineFileRecordReader(split, context, RangeReader);
  }
  const job = await newApi.run({ a: '1\n2', b: '', c: '3' }, (job) => job.setInputFormatClass(Combined));
  expect(job.files['part-m-00000']).toBe('0\t1\n2\t2\n0\t3\n');
});

test("Node's streams serve as a format in task processes", async () => {
  const lines = Array.from({ length: 20_000 }, (_, index) => `${(index * 7919) % 100_003}\n`);
  const cwd = folderWith({ 'in/lines.br': brotliCompressSync(lines.join('')) });
  const { status } = await dualmr(['run', join(import.meta.dirname, 'jobs/async-formats.ts'), 'in', 'out'], { cwd });
  expect(status).toBe(0);
  expect(`${brotliDecompressSync(readFileSync(join(cwd, 'out/part-r-00000.br')))}`).toBe(lines.sort().join(''));
});
