import { existsSync, writeFileSync } from 'node:fs';
import {
  FileSystem,
  IntWritable,
  LongWritable,
  NullWritable,
  Path,
  SequenceFile,
  Text,
  WritableComparator,
} from 'dualmr';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../core/support/files.js';
import { kits } from './support.js';

class Backwards extends WritableComparator {
  compare(a, b) {
    return b.compareTo(a);
  }
}

describe.each(kits)('total order on the $name API', (api) => {
  const { InputSampler, TotalOrderPartitioner } = api.lib;

  function sorting(keys, reducers) {
    const folder = folderWith({ in: keys.map((key) => `${key}\n`).join('') });
    const { job, conf, run, submit } = api.define(folder);
    const file = new Path(folder, 'partitions');
    conf.setInputFormat(api.lib.KeyValueTextInputFormat);
    conf.setOutputKeyClass(Text);
    conf.setNumReduceTasks(reducers);
    conf.setPartitionerClass(TotalOrderPartitioner);
    TotalOrderPartitioner.setPartitionFile(conf, file);
    return {
      folder,
      conf,
      submit,
      parts: async () => (await run()).map((part) => part.split('\t\n').slice(0, -1)),
      sample(sampler = new InputSampler.IntervalSampler(1)) {
        InputSampler.writePartitionFile(job, sampler);
        const reader = new SequenceFile.Reader(FileSystem.get(conf), file, conf);
        const points = Array.from(reader, ([key]) => `${key}`);
        reader.close();
        return points;
      },
      write(...points) {
        const writer = SequenceFile.createWriter(FileSystem.get(conf), conf, file, points[0].constructor, NullWritable);
        for (const point of points) writer.append(point, NullWritable.get());
        writer.close();
      },
    };
  }

  // On the old API this is also row 28: the sample is of the job's own format, not of line offsets.
  test("splits Hadoop's sample where Hadoop does, and a key equal to a point goes right", async () => {
    const job = sorting('b abc abd bcd abcd efg hii afd rrr mnk'.split(' '), 4);
    expect(job.sample()).toEqual(['afd', 'bcd', 'mnk']);
    expect(await job.parts()).toEqual([
      ['abc', 'abcd', 'abd'],
      ['afd', 'b'],
      ['bcd', 'efg', 'hii'],
      ['mnk', 'rrr'],
    ]);
  });

  test.each([
    ['duplicates', [...'aaaaaaaabc']],
    ['one key only', [...'aaaa']],
    ['fewer keys than reducers', ['a', 'b']],
    ['no keys', []],
  ])('survives a sample of %s', async (_title, keys) => {
    const job = sorting(keys.toReversed(), 4);
    expect(job.sample()).toHaveLength(3);
    expect((await job.parts()).flat()).toEqual(keys);
  });

  test.each([
    [
      'a comparator of objects',
      (conf) => conf.setOutputKeyComparatorClass(Backwards),
      ['9', '8', '70', '600', '11', '10'],
    ],
    ['a comparator of bytes', (conf) => conf.setKeyFieldComparatorOptions('-n'), ['8', '9', '10', '11', '70', '600']],
  ])('follows the sort order of %s', async (_title, setOrder, sorted) => {
    const job = sorting(sorted.toSorted(), 3);
    setOrder(job.conf);
    job.sample();
    expect(await job.parts()).toEqual([sorted.slice(0, 2), sorted.slice(2, 4), sorted.slice(4)]);
  });

  test('RandomSampler cuts sorted input evenly, the same way each time', async () => {
    const job = sorting(
      Array.from({ length: 8000 }, (_, i) => `${10_000 + i}`),
      4,
    );
    const sampler = new InputSampler.RandomSampler(0.5, 500);
    expect(job.sample(sampler)).toEqual(job.sample(sampler));
    for (const part of await job.parts()) expect(Math.abs(part.length - 2000)).toBeLessThan(400);
  });

  test("takes a sampler of the user's, and a partition file by its alias in the cache", async () => {
    const job = sorting([...'abc'], 2);
    job.sample({ getSample: () => [new Text('c')] });
    api.lib.DistributedCache.addCacheFile(`${job.folder}/partitions#_partition.lst`, job.conf);
    job.conf.unset(TotalOrderPartitioner.PARTITIONER_PATH);
    expect(await job.parts()).toEqual([['a', 'b'], ['c']]);
  });

  test('refuses to sample keys of another class', () => {
    const job = sorting(['a'], 2);
    job.conf.setMapOutputKeyClass(LongWritable);
    expect(() => job.sample()).toThrow('wrong key class');
  });

  test.each([
    ['is missing', () => {}, 'Write it with InputSampler'],
    ['is no SequenceFile', ({ folder }) => writeFileSync(`${folder}/partitions`, 'a\nb\n'), 'partitions'],
    ['is for other reducers', ({ write }) => write(new Text('a')), 'is for 2 reducers, but the job has 3'],
    ['has other keys', ({ write }) => write(new IntWritable(1), new IntWritable(2)), 'wrong key class'],
    ['is out of order', ({ write }) => write(new Text('b'), new Text('a')), 'out of order'],
  ])('refuses at submission a partition file that %s', (_title, prepare, message) => {
    const job = sorting(['a'], 3);
    prepare(job);
    expect(job.submit).toThrow(message);
    expect(existsSync(`${job.folder}/out`)).toBe(false);
  });
});
