import { gzipSync } from 'node:zlib';
import { FileInputFormatCounter, LongWritable, Path, Text } from 'dualmr';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { apis, confWith, inMemory, newApi, oldApi } from './support/apis.js';
import { runs } from './support/bytes.js';

const RECORD_LENGTH = 'fixedlengthinputformat.record.length';
const MAX_SIZE = 'mapreduce.input.fileinputformat.split.maxsize';
const linesIn = (job) => Object.values(job.files).join('').split('\n').filter(Boolean).sort();

describe.each(apis)('$name API', (api) => {
  const { lib } = api;
  const splitsOf = (format, files, properties) => {
    const conf = confWith(properties);
    lib.FileInputFormat.setInputPaths(conf, inMemory(files));
    return api.splits(format, conf).map((split) => `${split}`.replaceAll('mem://formats/in/', ''));
  };

  test('NLine splits are shifted by a byte, as in Hadoop', () => {
    const files = { a: 'one\ntwo\nthree\nfour\nfive', empty: '' };
    expect(splitsOf('NLineInputFormat', files, { 'mapred.line.input.format.linespermap': 2 })).toEqual([
      'a:0+7',
      'a:7+11',
      'a:18+4',
    ]);
    expect(() => splitsOf('NLineInputFormat', files, { 'mapred.line.input.format.linespermap': 0 })).toThrow(
      /at least 1, not 0/,
    );
  });

  test('an empty first line is read once under NLine', async () => {
    const job = await api.run({ a: '\nb\n' }, (job) => api.setInput(job, lib.NLineInputFormat));
    expect(linesIn(job)).toEqual(['0\t', '1\tb']);
  });

  test('fixed-length records are the same at any split size, and compressed', () => {
    const small = fc.integer({ min: 1, max: 12 });
    const property = fc.property(small, fc.nat(12), small, fc.boolean(), (length, count, size, compressed) => {
      const file = Buffer.from(Array.from({ length: length * count }, (_, index) => index));
      const files = compressed ? { 'file.gz': gzipSync(file) } : { file };
      const records = api
        .readSplits('FixedLengthInputFormat', files, { [RECORD_LENGTH]: length, 'fs.local.block.size': size })
        .flat();
      expect(records.map(([key]) => key.get())).toEqual(Array.from({ length: count }, (_, index) => index * length));
      expect(Buffer.concat(records.map(([, value]) => value.getBytes()))).toEqual(file);
    });
    fc.assert(property, runs(150));
  });

  test('a partial fixed-length record, or no length, is an error', () => {
    expect(() => api.read('FixedLengthInputFormat', { file: 'abcdefgh' }, { [RECORD_LENGTH]: 3 })).toThrow(
      /file ends with 2 bytes, and a record has 3/,
    );
    expect(() => api.read('FixedLengthInputFormat', { file: 'abc' })).toThrow(/setRecordLength/);
  });

  test('combined splits are closed at the maximum size, and a compressed file stays whole', () => {
    const files = { a: 'x'.repeat(4), b: 'x'.repeat(25), 'c.gz': gzipSync('x'), d: '' };
    expect(splitsOf('CombineTextInputFormat', files)).toEqual(['Paths:a:0+4,b:0+25,c.gz:0+21,d:0+0']);
    expect(splitsOf('CombineTextInputFormat', files, { [MAX_SIZE]: 10 })).toEqual([
      'Paths:a:0+4,b:0+10',
      'Paths:b:10+7,b:17+8',
      'Paths:c.gz:0+21',
      'Paths:d:0+0',
    ]);
  });

  test('combined input gives the records of plain input', () => {
    const file = fc.string({ unit: fc.constantFrom('a', 'bc', '\n', '\r\n'), maxLength: 20 });
    const property = fc.property(
      fc.array(file, { minLength: 1, maxLength: 5 }),
      fc.integer({ min: 1, max: 30 }),
      (contents, size) => {
        const files = { ...contents };
        expect(api.read('CombineTextInputFormat', files, { [MAX_SIZE]: size })).toEqual(
          api.read('TextInputFormat', files),
        );
      },
    );
    fc.assert(property, runs(100));
  });

  test('a mapper of combined input is told each file, and each file is counted', async () => {
    const job = await api.run({ a: '1\n2', b: '', c: '3' }, (job) => {
      api.setInput(job, lib.CombineTextInputFormat);
      job.setMapperClass(
        api.mapper((_offset, line, { emit, conf }) => emit(new Path(conf.get('map.input.file')).getName(), line)),
      );
    });
    expect(job.files[api.part(0)]).toBe('a\t1\na\t2\nc\t3\n');
    expect(job.counter(FileInputFormatCounter.BYTES_READ)).toBe(4);
  });

  describe('MultipleInputs', () => {
    const files = { 'shops,new': 's1\tBakery', 'orders/1': 'o1', 'orders/2': 'o2' };
    const tagging = (api, tag) => api.mapper((key, value, { emit }) => emit(tag, `${key} ${value}`));

    test('gives each path its format and mapper, of either API', async () => {
      const job = await api.run(files, (job, input) => {
        lib.MultipleInputs.addInputPath(
          job,
          new Path(input, 'shops,new'),
          newApi.lib.KeyValueTextInputFormat,
          tagging(oldApi, 'shop'),
        );
        lib.MultipleInputs.addInputPath(
          job,
          new Path(input, 'orders/{1,2}'),
          oldApi.lib.TextInputFormat,
          tagging(newApi, 'order'),
        );
      });
      expect(linesIn(job)).toEqual(['order\t0 o1', 'order\t0 o2', 'shop\ts1 Bakery']);
    });

    test("leaves a path with no mapper to the job's", async () => {
      const job = await api.run(files, (job, input) => {
        job.setMapperClass(tagging(api, 'job'));
        lib.MultipleInputs.addInputPath(job, new Path(input, 'orders/1'), lib.TextInputFormat);
        lib.MultipleInputs.addInputPath(job, new Path(input, 'orders/2'), lib.TextInputFormat, tagging(api, 'own'));
      });
      expect(linesIn(job)).toEqual(['job\t0 o1', 'own\t0 o2']);
    });

    test('hands the mapper a tagged split, and names no input file', async () => {
      const describing = api.mapper((_key, _value, { emit, conf, split }) =>
        emit(
          `${conf.get('map.input.file')}`,
          split instanceof lib.TaggedInputSplit && split.getInputSplit().getPath().getName(),
        ),
      );
      const job = await api.run(files, (job, input) =>
        lib.MultipleInputs.addInputPath(job, new Path(input, 'orders'), lib.TextInputFormat, describing),
      );
      expect(linesIn(job)).toEqual(['null\t1', 'null\t2']);
    });

    test('refuses one path with two mappers, however it is spelled', () => {
      const job = api.newJob(confWith());
      lib.MultipleInputs.addInputPath(job, new Path('in'), lib.TextInputFormat, tagging(api, 'a'));
      expect(() =>
        lib.MultipleInputs.addInputPath(job, new Path('./in/'), lib.TextInputFormat, tagging(api, 'b')),
      ).toThrow(/given to MultipleInputs twice/);
    });
  });
});

describe('a combining format of your own', () => {
  const files = { a: 'xx', b: 'y' };
  const expected = [
    ['2', 'a'],
    ['1', 'b'],
  ];

  test('on the old API', () => {
    class Names {
      constructor(split, _job, _reporter, index) {
        this.records = [[split.getLength(index), split.getPath(index).getName()]];
      }
      createKey = () => new LongWritable();
      createValue = () => new Text();
      next(key, value) {
        const record = this.records.pop();
        key.set(record?.[0] ?? 0);
        value.set(record?.[1] ?? '');
        return record !== undefined;
      }
      close() {}
    }
    class Format extends oldApi.lib.CombineFileInputFormat {
      getRecordReader = (split, job, reporter) => new oldApi.lib.CombineFileRecordReader(job, split, reporter, Names);
    }
    expect(oldApi.read(Format, files)).toEqual(expected);
  });

  test('on the new API', () => {
    class Names extends newApi.lib.RecordReader {
      constructor(_split, _context, index) {
        super();
        this.index = index;
      }
      initialize(split) {
        this.split = split;
        this.left = 1;
      }
      nextKeyValue = () => this.left-- > 0;
      getCurrentKey = () => new LongWritable(this.split.getLengths()[this.index]);
      getCurrentValue = () => new Text(this.split.getPaths()[this.index].getName());
      close() {}
    }
    class Format extends newApi.lib.CombineFileInputFormat {
      createRecordReader = (split, context) => new newApi.lib.CombineFileRecordReader(split, context, Names);
    }
    expect(newApi.read(Format, files)).toEqual(expected);
  });
});
