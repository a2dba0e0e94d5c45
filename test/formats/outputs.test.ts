import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { GzipCodec, IntWritable, LongWritable, NullWritable, Path, TaskCounter, Text } from 'dualmr';
import { describe, expect, test } from 'vitest';
import { apis, confWith, newApi, oldApi } from './support/apis.js';

const mapping = (api, map) => (job) => job.setMapperClass(api.mapper(map));

describe.each(apis)('$name API', (api) => {
  const { lib } = api;
  const { MultipleOutputs, TextOutputFormat } = lib;

  describe('text output', () => {
    test('leaves out a missing key or value with its separator', async () => {
      const none = NullWritable.get();
      const records = [
        ['k', 'v'],
        ['k', null],
        [none, 'v'],
        [null, none],
        [new Text(), new Text()],
        ['a\tb', 'c\nd'],
      ];
      const emitAll = mapping(api, (_key, _value, { emit }) => records.map((record) => emit(...record)));
      const job = await api.run({ a: 'x' }, emitAll, { 'mapred.textoutputformat.separator': ' → ' });
      expect(job.files[api.part(0)]).toBe('k → v\nk\nv\n → \na\tb → c\nd\n');
    });

    test('refuses what would print as nothing useful', async () => {
      class Mute {}
      expect(
        (
          await api.run(
            { a: 'x' },
            mapping(api, (key, _value, { emit }) => emit(key, new Mute())),
          )
        ).failure,
      ).toContain('Give the class a toString');
      expect(
        (
          await api.run(
            { a: 'x' },
            mapping(api, (key, _value, { emit }) => emit(key, undefined)),
          )
        ).failure,
      ).toContain('is undefined');
    });

    test('lends its writer to a format of your own', async () => {
      const stream = (path, conf) => path.getFileSystem(conf).create(path);
      class Csv extends TextOutputFormat {
        getRecordWriter(context, conf = context.getConfiguration()) {
          return new TextOutputFormat.LineRecordWriter(
            stream(new Path(TextOutputFormat.getWorkOutputPath(conf), 'all.csv'), conf),
            ',',
          );
        }
      }
      expect((await api.run({ a: 'x' }, (job) => api.setOutput(job, Csv))).files).toEqual({
        _SUCCESS: '',
        'all.csv': '0,x\n',
      });
    });
  });

  test('a side file that is left open fails the task, unless its outputs close it', async () => {
    const sideFile = (conf) => {
      const path = new Path(TextOutputFormat.getWorkOutputPath(conf), 'side');
      return path.getFileSystem(conf).create(path);
    };
    const job = await api.run(
      { a: 'x' },
      mapping(api, (_key, _value, { conf }) => sideFile(conf).writeBytes('lost')),
    );
    expect([job.failure, job.files]).toEqual([expect.stringMatching(/side was left open/), undefined]);

    class Side extends TextOutputFormat {
      getRecordWriter = (context, conf = context.getConfiguration()) =>
        new TextOutputFormat.LineRecordWriter(sideFile(conf));
    }
    const closedLate = await api.run({ a: 'x' }, (job) => {
      MultipleOutputs.addNamedOutput(job, 'own', Side, LongWritable, Text);
      mapping(api, (key, value, { named }) => named('own', key, value))(job);
    });
    expect(closedLate.files.side).toBe('0\tx\n');
  });

  describe('MultipleOutputs', () => {
    const withRejects = (format, map) => (job) => {
      MultipleOutputs.addNamedOutput(job, 'rejects', format, LongWritable, Text);
      MultipleOutputs.setCountersEnabled(job, true);
      job.setMapperClass(api.mapper(map));
    };
    const sorting = (offset, line, { emit, named }) =>
      `${line}` === 'bad' ? named('rejects', offset, line) : emit(offset, line);

    test.each(apis)(
      'writes beside the part files in a format of the $name API, and is closed for the user',
      async (other) => {
        const job = await api.run({ a: 'good\nbad\nbad', b: 'good' }, withRejects(other.lib.TextOutputFormat, sorting));
        expect(job.files).toEqual({
          _SUCCESS: '',
          [api.part(0)]: '0\tgood\n',
          [api.part(1)]: '0\tgood\n',
          'rejects-m-00000': '5\tbad\n9\tbad\n',
        });
        const group = api === oldApi ? 'mapred.lib' : 'mapreduce.lib.output';
        expect(job.counter(`org.apache.hadoop.${group}.MultipleOutputs`, 'rejects')).toBe(2);
        expect(job.counter(TaskCounter.MAP_OUTPUT_RECORDS)).toBe(2);
      },
    );

    test("has classes of its own, and the job's compression", async () => {
      const job = await api.run({ a: 'bad' }, (job) => {
        withRejects(TextOutputFormat, (offset, line, { named }) => [
          named('rejects', offset, line),
          named('lengths', line, new IntWritable(3)),
        ])(job);
        MultipleOutputs.addNamedOutput(job, 'lengths', lib.SequenceFileOutputFormat, Text, IntWritable);
        lib.FileOutputFormat.setOutputCompressorClass(job, GzipCodec);
      });
      expect(`${gunzipSync(readFileSync(join(job.output, 'rejects-m-00000.gz')))}`).toBe('0\tbad\n');
      expect(api.read('SequenceFileInputFormat', new Path(job.output, 'lengths-m-00000'))).toEqual([['bad', '3']]);
    });

    test('takes names of letters and digits, once each', async () => {
      const job = api.newJob(confWith());
      const add = (name) => () => MultipleOutputs.addNamedOutput(job, name, TextOutputFormat, Text, Text);
      add('side2')();
      expect(add('side2')).toThrow(/already defined/);
      expect(add('part')).toThrow(/cannot be named 'part'/);
      for (const name of ['a_b', '', '../up']) expect(add(name)).toThrow(/letters and digits/);
      expect((await api.run({ a: 'bad' }, mapping(api, sorting))).failure).toContain(
        "Undefined named output 'rejects'",
      );
    });

    test('a record written after close fails the task, even if the mapper catches the error', async () => {
      const late = (offset, line, { named, outputs }) => {
        named('rejects', offset, line);
        outputs.close();
        try {
          named('rejects', offset, line);
        } catch {}
      };
      const job = await api.run({ a: 'x' }, withRejects(TextOutputFormat, late));
      expect([job.failure, job.files]).toEqual([expect.stringContaining('after its outputs were closed'), undefined]);
    });
  });

  describe('MultipleTextOutputFormat', () => {
    const naming =
      (choose, Base = lib.MultipleTextOutputFormat) =>
      (job) => {
        class Format extends Base {
          generateFileNameForKeyValue = (_key, line, name) => choose(`${line}`, name);
          generateActualKey = (key) => (Base === lib.MultipleTextOutputFormat ? null : key);
        }
        api.setOutput(job, Format);
      };

    test('picks the whole path, and leaves no empty part file', async () => {
      const job = await api.run(
        { a: 'x\ny\nx', b: '' },
        naming((line, name) => `${line}/${name}`),
      );
      expect(job.files).toEqual({ _SUCCESS: '', [`x/${api.part(0)}`]: 'x\nx\n', [`y/${api.part(0)}`]: 'y\n' });
    });

    test('has a counterpart for SequenceFiles', async () => {
      const job = await api.run(
        { a: 'x\ny' },
        naming((line) => line, lib.MultipleSequenceFileOutputFormat),
      );
      expect(api.read('SequenceFileInputFormat', new Path(job.output, 'y'))).toEqual([['2', 'y']]);
    });

    test('can name files after the input', async () => {
      const job = await api.run(
        { a: 'x' },
        naming((_line, name) => name),
        { 'mapred.outputformat.numOfTrailingLegs': 2 },
      );
      expect(job.files).toEqual({ _SUCCESS: '', 'in/a': 'x\n' });
    });

    test('two spellings of a name are one file', async () => {
      expect(
        (
          await api.run(
            { a: 'd/x\nd//x\n./d/x' },
            naming((line) => line),
          )
        ).files['d/x'],
      ).toBe('d/x\nd//x\n./d/x\n');
    });

    test('two tasks that choose one name fail the job', async () => {
      const job = await api.run(
        { a: 'same', b: 'same' },
        naming((line) => line),
      );
      expect([job.failure, job.files]).toEqual([expect.stringMatching(/Two tasks wrote .*out\/same/), undefined]);
    });

    test.each([
      '../escaped',
      'a/../../escaped',
      '../../../../escaped',
      'ROOT/escaped',
      'file://ROOT/escaped',
      '.',
      '',
      '_SUCCESS',
    ])('the name %j fails the job, and nothing is written', async (name) => {
      const job = await api.run({ a: 'x' }, (job, input) => naming(() => name.replace('ROOT', join(input, '..')))(job));
      expect(job.failure).toMatch(/leads out of the output folder|cannot name an output file|_SUCCESS is taken/);
      expect(readdirSync(job.folder)).toEqual(['in']);
    });
  });

  test.each(apis)(
    'LazyOutputFormat creates no file without a record, around a format of the $name API',
    async (other) => {
      const job = await api.run({ a: 'x', b: '' }, (job) =>
        lib.LazyOutputFormat.setOutputFormatClass(job, other.lib.TextOutputFormat),
      );
      expect(job.files).toEqual({ _SUCCESS: '', [other.part(0)]: '0\tx\n' });
    },
  );

  test('LazyOutputFormat keeps the checks of the format that it wraps', async () => {
    const ontoInput = (job, input) => {
      lib.LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat);
      lib.FileOutputFormat.setOutputPath(job, new Path(input));
    };
    await expect(api.run({ a: 'x' }, ontoInput)).rejects.toThrow(/already exists/);
  });
});

describe('where the APIs differ', () => {
  test('only the old API has multi outputs', async () => {
    const job = await oldApi.run({ a: 'x\ny' }, (job) => {
      oldApi.lib.MultipleOutputs.addMultiNamedOutput(job, 'by', oldApi.lib.TextOutputFormat, Text, Text);
      mapping(oldApi, (offset, line, { outputs }) => outputs.getCollector('by', `${line}`, null).collect(offset, line))(
        job,
      );
    });
    expect(job.files).toEqual({ _SUCCESS: '', 'part-00000': '', 'by_x-m-00000': '0\tx\n', 'by_y-m-00000': '2\ty\n' });
  });

  test('only the new API has base paths, which leave empty part files unless the output is lazy', async () => {
    const byLine = mapping(newApi, (_offset, line, { outputs }) => outputs.write(line, null, `${line}`));
    const files = { a: 'base\ndir/part' };
    const expected = { _SUCCESS: '', 'base-m-00000': 'base\n', 'dir/part-m-00000': 'dir/part\n' };
    expect((await newApi.run(files, byLine)).files).toEqual({ ...expected, 'part-m-00000': '' });
    const lazily = (job) => [
      byLine(job),
      newApi.lib.LazyOutputFormat.setOutputFormatClass(job, newApi.lib.TextOutputFormat),
    ];
    expect((await newApi.run(files, lazily)).files).toEqual(expected);
    expect((await newApi.run({ a: '../up' }, byLine)).failure).toContain('leads out of the output folder');
  });

  test('NullOutputFormat leaves _SUCCESS on the old API, and nothing on the new', async () => {
    const [older, newer] = [await discarding(oldApi), await discarding(newApi)];
    expect([older.files, newer.ok, newer.files]).toEqual([{ _SUCCESS: '' }, true, undefined]);
  });

  test("only the old API's formats use mapred.output.committer.class", async () => {
    class Refusing extends oldApi.lib.FileOutputCommitter {
      commitTask() {
        throw new Error('refused');
      }
    }
    const conf = confWith();
    conf.setOutputCommitter(Refusing);
    const properties = { 'mapred.output.committer.class': conf.get('mapred.output.committer.class') };
    expect((await oldApi.run({ a: 'x' }, undefined, properties)).failure).toContain('refused');
    expect((await newApi.run({ a: 'x' }, undefined, properties)).ok).toBe(true);
  });

  test('with no output path, only an old map-only job is submitted, and its task fails', async () => {
    const withoutPath = (api, reducers) =>
      api.run({ a: 'x' }, (job) => (job.getConfiguration?.() ?? job).unset('mapred.output.dir'), {
        'mapreduce.job.reduces': reducers,
      });
    expect((await withoutPath(oldApi, 0)).failure).toContain('setOutputPath');
    for (const [api, reducers] of [
      [oldApi, 1],
      [newApi, 0],
      [newApi, 1],
    ]) {
      await expect(withoutPath(api, reducers)).rejects.toThrow(api.lib.InvalidJobConfException);
    }
  });
});

function discarding(api) {
  return api.run({ a: 'x' }, (job) => api.setOutput(job, api.lib.NullOutputFormat));
}
