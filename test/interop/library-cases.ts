// Jobs made of library classes alone, each a set of properties that dualmr and Hadoop both run.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { compileJava, readOutput, runHadoop, writeSiteFiles } from '../../scripts/hadoop/index.js';

const io = (name: string) => `org.apache.hadoop.io.${name}`;
const older = (name: string) => `org.apache.hadoop.mapred.${name}`;
const newer = (name: string) => `org.apache.hadoop.mapreduce.lib.${name}`;
const emits = (key: string, value: string) => ({
  'mapreduce.job.output.key.class': io(key),
  'mapreduce.job.output.value.class': io(value),
});

const APIS = {
  old: {
    mapper: (name: string) => ({ 'mapred.mapper.class': older(`lib.${name}`) }),
    reducer: (name: string) => ({ 'mapred.reducer.class': older(`lib.${name}`) }),
    partitioner: (name: string) => ({ 'mapred.partitioner.class': older(`lib.${name}`) }),
    comparator: older('lib.KeyFieldBasedComparator'),
    keyValue: { 'mapred.input.format.class': older('KeyValueTextInputFormat') },
    tokens: {
      ...emits('Text', 'LongWritable'),
      'mapred.mapper.class': older('lib.TokenCountMapper'),
      'mapred.reducer.class': older('lib.LongSumReducer'),
    },
    fields: {
      'mapred.mapper.class': older('lib.FieldSelectionMapReduce'),
      'mapred.reducer.class': older('lib.FieldSelectionMapReduce'),
    },
    threads: { 'mapred.map.runner.class': older('lib.MultithreadedMapRunner') },
  },
  new: {
    mapper: (name: string) => ({ 'mapreduce.job.map.class': newer(`map.${name}`) }),
    reducer: (name: string) => ({ 'mapreduce.job.reduce.class': newer(`reduce.${name}`) }),
    partitioner: (name: string) => ({ 'mapreduce.job.partitioner.class': newer(`partition.${name}`) }),
    comparator: newer('partition.KeyFieldBasedComparator'),
    keyValue: { 'mapreduce.job.inputformat.class': newer('input.KeyValueTextInputFormat') },
    tokens: {
      ...emits('Text', 'IntWritable'),
      'mapreduce.job.map.class': newer('map.TokenCounterMapper'),
      'mapreduce.job.reduce.class': newer('reduce.IntSumReducer'),
    },
    fields: {
      'mapreduce.job.map.class': newer('fieldsel.FieldSelectionMapper'),
      'mapreduce.job.reduce.class': newer('fieldsel.FieldSelectionReducer'),
    },
    threads: {
      'mapreduce.job.map.class': newer('map.MultithreadedMapper'),
      'mapreduce.mapper.multithreadedmapper.mapclass': newer('map.TokenCounterMapper'),
    },
  },
};

function casesOf(api: (typeof APIS)['old' | 'new']) {
  const on = (input: string, reducers: number, ...properties: object[]) =>
    Object.assign({ 'case.input': input, 'mapreduce.job.reduces': reducers }, emits('Text', 'Text'), ...properties);
  const lineAsKey = { ...api.mapper('InverseMapper'), ...emits('Text', 'LongWritable') };
  const sortBy = (options: string) => ({
    'mapreduce.job.output.key.comparator.class': api.comparator,
    'mapreduce.partition.keycomparator.options': options,
  });
  const partitionBy = (options: string) => ({
    ...api.partitioner('KeyFieldBasedPartitioner'),
    'mapreduce.partition.keypartitioner.options': options,
  });
  const dots = { 'mapreduce.map.output.key.field.separator': '.' };
  const select = (map: string, reduce: string) => ({
    ...api.fields,
    'mapreduce.fieldsel.map.output.key.value.fields.spec': map,
    'mapreduce.fieldsel.reduce.output.key.value.fields.spec': reduce,
  });
  const total = (sampler: string) => ({
    ...api.keyValue,
    ...api.partitioner('TotalOrderPartitioner'),
    'case.sampler': sampler,
  });
  return {
    inverse: on('keyed', 1, api.keyValue, api.mapper('InverseMapper')),
    tokens: on('prose', 2, api.tokens),
    threads: on('prose', 1, api.tokens, api.threads),
    regex: on('table', 1, emits('Text', 'LongWritable'), api.mapper('RegexMapper'), api.reducer('LongSumReducer'), {
      'mapreduce.mapper.regex': '(\\p{Lower}++)\\d?',
      'mapreduce.mapper.regexmapper..group': 1,
    }),
    chain: on('prose', 2, { 'case.chain': true }),
    'fields with ranges': on('table', 2, select('3,0,7:1-', '1,0:2-3,-1')),
    'fields with no key': on('dotted', 1, select(':2,0', ':0-'), { 'mapreduce.fieldsel.data.field.separator': '1' }),
    'fields of keys and values': on('table', 1, api.keyValue, select('0:1-', '0,2:')),
    'sort by text, then number': on('table', 3, lineAsKey, sortBy('-k1,1r -k3,3n'), partitionBy('-k1,1')),
    'sort by falling numbers': on('table', 2, lineAsKey, sortBy('-nr -k 2,2 -k3,3'), partitionBy('-k1.2,1.3 -k9')),
    'sort by bytes of fields': on('table', 2, lineAsKey, sortBy('-k4.2,4.3 -k1.2r'), partitionBy('')),
    'sort whole keys backwards': on('dotted', 3, lineAsKey, sortBy('-r'), partitionBy(''), dots, {
      'num.key.fields.for.partition': 2,
    }),
    'sums under a field order': on(
      'dotted',
      1,
      emits('Text', 'LongWritable'),
      api.mapper('RegexMapper'),
      api.reducer('LongSumReducer'),
      sortBy('-k2,2n'),
      dots,
      {
        'mapreduce.mapper.regex': '^\\d+\\.\\d+\\.',
      },
    ),
    'partition bytes that are not UTF-8': on('binary', 3, api.keyValue, partitionBy('-k1,1')),
    'total order by intervals': on('keyed', 4, total('interval')),
    'total order by first keys': on('keyed', 3, total('split')),
  };
}

/** Properties by case. Those that start with `case.` tell the driver what to call. */
export const libraryCases: Record<string, Record<string, string | number | boolean>> = Object.fromEntries(
  Object.entries(APIS).flatMap(([name, api]) =>
    Object.entries(casesOf(api)).map(([title, properties]) => [
      `${name}: ${title}`,
      { ...properties, 'case.api': name },
    ]),
  ),
);

/** Each case's output files, from one JVM. */
export async function libraryOnHadoop(input: string, scratch: string) {
  const cases = Object.entries(libraryCases).map(([name, properties], i) => ({
    name,
    properties,
    folder: join(scratch, `${i}`),
  }));
  for (const { folder, properties } of cases) {
    mkdirSync(folder);
    await writeSiteFiles(folder, properties);
  }
  const classpath = await compileJava([new URL('fixtures/library/LibraryCases.java', import.meta.url)]);
  await runHadoop('LibraryCases', [input, ...cases.map(({ folder }) => folder)], { classpath });
  return Object.fromEntries(cases.map(({ name, folder }) => [name, readOutput(join(folder, 'out'))]));
}

/** One case's output files. This mirrors LibraryCases.java. */
export async function libraryOnDualmr(name: string, input: string, folder: string) {
  const { IntWritable, LongWritable, Path, Text } = await import('dualmr');
  const [mapred, mapreduce] = [await import('dualmr/mapred'), await import('dualmr/mapreduce')];
  const properties = libraryCases[name];
  const isOld = properties['case.api'] === 'old';
  const [lib, job] = isOld ? [mapred, new mapred.JobConf()] : [mapreduce, mapreduce.Job.getInstance()];
  const conf = isOld ? job : job.getConfiguration();
  for (const [property, value] of Object.entries(properties)) conf.set(property, `${value}`);
  lib.FileInputFormat.addInputPath(job, new Path(input, conf.get('case.input')));
  lib.FileOutputFormat.setOutputPath(job, new Path(folder, 'out'));
  if (properties['case.chain']) {
    const [count, tokens, sum, last] = isOld
      ? [LongWritable, lib.TokenCountMapper, lib.LongSumReducer, [true, null]]
      : [IntWritable, lib.TokenCounterMapper, lib.IntSumReducer, [null]];
    lib.ChainMapper.addMapper(job, lib.InverseMapper, LongWritable, Text, Text, LongWritable, ...last);
    lib.ChainMapper.addMapper(job, lib.InverseMapper, Text, LongWritable, LongWritable, Text, ...last);
    lib.ChainMapper.addMapper(job, tokens, LongWritable, Text, Text, count, ...last);
    lib.ChainReducer.setReducer(job, sum, Text, count, Text, count, ...last);
    lib.ChainReducer.addMapper(job, lib.InverseMapper, Text, count, count, Text, ...last);
  }
  if (properties['case.sampler']) {
    const { IntervalSampler, SplitSampler } = lib.InputSampler;
    lib.TotalOrderPartitioner.setPartitionFile(conf, new Path(folder, 'partitions'));
    lib.InputSampler.writePartitionFile(
      job,
      properties['case.sampler'] === 'split' ? new SplitSampler(11) : new IntervalSampler(0.3),
    );
  }
  await (isOld ? new mapred.JobClient().submitJob(job) : job).waitForCompletion();
  return readOutput(join(folder, 'out'));
}
