import { BinaryComparable, BytesWritable, IntWritable, JobCounter, Path, Text } from 'dualmr';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { partsOf } from '../core/support/files.js';
import { apis, confWith, newApi, oldApi } from '../formats/support/apis.js';
import { runs, sequenceFile } from '../formats/support/bytes.js';

describe.each(apis)('the $name API', (api) => {
  const { lib } = api;
  const records = Array.from({ length: 12_000 }, (_, i) => [new Text(`key${i}`), new IntWritable(i)]);
  const file = sequenceFile(records);

  test('SequenceFileInputFilter passes the same keys at any split size, by digest, pattern or a filter of your own', () => {
    const { FilterBase, MD5Filter, RegexFilter, setFilterClass } = lib.SequenceFileInputFilter;
    class Ending extends FilterBase {
      accept = (key) => `${key}`.endsWith(this.getConf().get('ending'));
    }
    const passed = (filter, size) => {
      const conf = confWith({ ending: '0007', 'mapred.max.split.size': size, 'fs.local.block.size': size });
      setFilterClass(conf, filter);
      RegexFilter.setPattern(conf, 'key1\\d{0,1}9');
      MD5Filter.setFrequency(conf, 500);
      return api.read('SequenceFileInputFilter', { file }, Object.fromEntries(conf)).map(([, value]) => Number(value));
    };
    const sample = passed(MD5Filter, 1e9);
    expect(sample.length).toBeGreaterThan(10);
    const check = (size) => void expect(passed(MD5Filter, size)).toEqual(sample);
    fc.assert(fc.property(fc.integer({ min: 100_000, max: 200_000 }), check), runs(2));
    expect(passed(RegexFilter, 1).slice(0, 3)).toEqual([19, 109, 119]);
    expect(passed(Ending, 1)).toEqual([10_007]);
    expect(() => MD5Filter.setFrequency(confWith(), 0)).toThrow('at least 1');
  });

  test('BinaryPartitioner takes keys that are empty, short or of your own class', () => {
    class Padded extends BinaryComparable {
      getBytes = () => Buffer.from('abc, and spare room');
      getLength = () => 3;
    }
    const [partitioner, conf] = [new lib.BinaryPartitioner(), confWith()];
    lib.BinaryPartitioner.setOffsets(conf, -4, -1);
    (partitioner.configure ?? partitioner.setConf).call(partitioner, conf);
    const keys = [new Text(), new Text('abc'), new BytesWritable(Buffer.from('abc')), new Padded()];
    expect(keys.map((key) => partitioner.getPartition(key, null, 97))).toEqual(keys.map((key) => key.hashCode() % 97));
    expect(() => partitioner.getPartition(new IntWritable(), null, 2)).toThrow('not IntWritable');
  });

  test('binary output compresses by record too, and takes only bytes', async () => {
    const copy = (from) => (job) => {
      api.setInput(job, from);
      api.setOutput(job, lib.SequenceFileAsBinaryOutputFormat);
      lib.SequenceFileAsBinaryOutputFormat.setSequenceFileOutputKeyClass(job, Text);
      lib.SequenceFileAsBinaryOutputFormat.setSequenceFileOutputValueClass(job, IntWritable);
      lib.SequenceFileOutputFormat.setOutputCompressionType(job, 'RECORD');
    };
    const input = { a: sequenceFile(records.slice(0, 2)) };
    const { output } = await api.run(input, copy(lib.SequenceFileAsBinaryInputFormat));
    expect(api.read('SequenceFileInputFormat', new Path(output))).toEqual([
      ['key0', '0'],
      ['key1', '1'],
    ]);
    expect((await api.run(input, copy(lib.SequenceFileInputFormat))).failure).toContain(
      'takes BytesWritables, not Text',
    );
  });

  test('any format can be combined, and wrapped', async () => {
    class Pairs extends lib.CombineFileRecordReaderWrapper {
      constructor(...given) {
        super(new lib.KeyValueTextInputFormat(), ...given);
      }
    }
    class CombinedPairs extends lib.CombineFileInputFormat {
      [api === oldApi ? 'getRecordReader' : 'createRecordReader'](split, context, reporter) {
        return new lib.CombineFileRecordReader(
          ...(api === oldApi ? [context, split, reporter] : [split, context]),
          Pairs,
        );
      }
    }
    class Swapping extends lib.FilterOutputFormat {
      constructor() {
        super(new lib.TextOutputFormat());
      }
      getRecordWriter(...given) {
        const writer = super.getRecordWriter(...given);
        return { write: (key, value) => writer.write(value, key), close: () => writer.close() };
      }
    }
    const { files } = await api.run({ a: 'a\t1\n', b: 'b\t2\n' }, (job) => {
      api.setInput(job, CombinedPairs);
      api.setOutput(job, Swapping);
    });
    expect(partsOf(files)).toEqual(['1\ta\n2\tb\n']);
  });

  test('JobStatus is a job at one moment, and JobCounter counts its attempts', async () => {
    const statuses = [];
    let handle;
    const status = () => (api === newApi ? handle.getStatus() : handle.getJobStatus());
    const submit = (job) => {
      handle = api.submit(job);
      statuses.push(status());
      return handle;
    };
    const failingOnce = api.mapper((_key, _value, { conf }) => {
      if (conf.get('mapreduce.task.attempt.id').endsWith('_0')) throw new Error('once');
    });
    const properties = { 'mapreduce.map.maxattempts': 2, 'mapreduce.job.reduces': 2, 'mapreduce.job.name': 'twice' };
    const { counter } = await { ...api, submit }.run(
      { a: 'x\n' },
      (job) => job.setMapperClass(failingOnce),
      properties,
    );
    const [before, after] = [statuses[0], status()];
    expect([before.getState(), before.isJobComplete(), before.getMapProgress(), before.getFinishTime()]).toEqual([
      'RUNNING',
      false,
      0,
      0,
    ]);
    expect([after.getRunState(), after.getJobName(), after.getReduceProgress()]).toEqual([
      lib.JobStatus.SUCCEEDED,
      'twice',
      1,
    ]);
    expect(after.getFinishTime()).toBeGreaterThanOrEqual(before.getStartTime());
    const maps = handle.getCounters().getGroup('org.apache.hadoop.mapred.JobInProgress$Counter');
    expect(maps.getCounter('TOTAL_LAUNCHED_MAPS') - maps.getCounter('NUM_FAILED_MAPS')).toBeGreaterThan(0);
    expect([JobCounter.NUM_FAILED_MAPS, JobCounter.TOTAL_LAUNCHED_REDUCES].map((key) => counter(key))).toEqual([1, 2]);
  });
});
