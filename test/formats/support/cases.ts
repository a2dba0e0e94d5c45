// Jobs that are described by Hadoop's properties, so that Hadoop (fixtures/java/FormatJobs.java) and dualmr run the same.
import { fileURLToPath } from 'node:url';
import { Path, Text } from 'dualmr';
import { apis, confWith, newApi, oldApi } from './apis.js';

export const FIXTURES = fileURLToPath(new URL('../fixtures', import.meta.url));

const COMPRESS = 'mapreduce.output.fileoutputformat.compress';
const codec = (name) => ({ [COMPRESS]: true, [`${COMPRESS}.codec`]: `org.apache.hadoop.io.compress.${name}` });
export const classes = (key, value) => ({
  'mapreduce.job.output.key.class': `org.apache.hadoop.io.${key}`,
  'mapreduce.job.output.value.class': `org.apache.hadoop.io.${value}`,
});

/** Each job's name, its API and its properties. Patterns name the input, since Hadoop sorts only their matches. */
export function casesOver(samples) {
  const text = `${FIXTURES}/input/text`;
  const pairs = { in: `${text}/*`, from: 'KeyValueTextInputFormat', ...classes('Text', 'Text') };
  const jobs = {
    lines: { in: `${text}/*`, 'fs.local.block.size': 16, 'fs.file.impl.disable.cache': true },
    delimiter: { in: `${text}/a*`, 'textinputformat.record.delimiter': '\t' },
    compressed: { in: `${samples}/text.{gz,deflate,snappy,lz4,zst}`, 'mapreduce.job.reduces': 1 },
    'bzip2-in': { in: `${samples}/text.bz2`, 'fs.local.block.size': 20_000, 'fs.file.impl.disable.cache': true },
    'n-line': { in: `${text}/*`, from: 'NLineInputFormat', 'mapreduce.input.lineinputformat.linespermap': 2 },
    fixed: {
      in: `${text}/c*`,
      from: 'FixedLengthInputFormat',
      'fixedlengthinputformat.record.length': 2,
      'fs.local.block.size': 3,
      'fs.file.impl.disable.cache': true,
    },
    combined: {
      in: `${text}/{a,b,c}*`,
      from: 'CombineTextInputFormat',
      'mapreduce.input.fileinputformat.split.maxsize': 25,
    },
    'sequence-in': {
      in: `${samples}/{NONE,BLOCK-gzip}.seq`,
      from: 'SequenceFileInputFormat',
      'fs.local.block.size': 1,
      'fs.file.impl.disable.cache': true,
    },
    'as-text': { in: `${samples}/RECORD-*`, from: 'SequenceFileAsTextInputFormat' },
    'as-binary': { in: `${samples}/maps.seq`, from: 'SequenceFileAsBinaryInputFormat' },
    'sequence-out': { in: `${samples}/text.gz`, to: 'SequenceFileOutputFormat' },
    'record-out': { ...pairs, in: `${text}/b*`, to: 'SequenceFileOutputFormat', [COMPRESS]: true },
    'block-out': { ...pairs, to: 'SequenceFileOutputFormat', ...codec('SnappyCodec'), [`${COMPRESS}.type`]: 'BLOCK' },
    'gzip-out': { ...pairs, ...codec('GzipCodec') },
    'lz4-out': { ...pairs, ...codec('Lz4Codec') },
    'bzip2-out': { ...pairs, ...codec('BZip2Codec') },
    lazy: { ...pairs, to: 'LazyOutputFormat', wrapping: 'TextOutputFormat' },
    null: { ...pairs, to: 'NullOutputFormat' },
    inputs: { in: `${text}/b.txt,${samples}/RECORD-lz4.seq`, 'case.setup': 'inputs' },
    outputs: { ...pairs, 'case.setup': 'outputs' },
    'by-key': { ...pairs, 'case.setup': 'byKey', 'mapreduce.job.reduces': 2 },
  };
  // Hadoop's new API has no MultipleTextOutputFormat.
  return onBothApis(() => jobs).filter(({ name }) => name !== 'new-by-key');
}

/** The cases of the jobs that a function gives for each API. */
export function onBothApis(jobsOf) {
  return apis.flatMap((api) =>
    Object.entries(jobsOf(api)).map(([name, { in: input, from, to, wrapping, ...rest }]) => {
      const properties = {
        'mapreduce.job.reduces': 0,
        'mapreduce.input.fileinputformat.inputdir': input.replace(/\{.*?\}/g, (braces) =>
          braces.replaceAll(',', '\\,'),
        ),
        [api === oldApi ? 'mapred.input.format.class' : 'mapreduce.job.inputformat.class']: api.lib[from]?.javaName,
        [api === oldApi ? 'mapred.output.format.class' : 'mapreduce.job.outputformat.class']: api.lib[to]?.javaName,
        'mapreduce.output.lazyoutputformat.outputformat': api.lib[wrapping]?.javaName,
        ...rest,
      };
      return {
        name: `${api.name}-${name}`,
        api,
        properties: Object.entries(properties).filter(([, value]) => value !== undefined),
      };
    }),
  );
}

const SETUPS = {
  inputs(api, job) {
    const { FileInputFormat, MultipleInputs, KeyValueTextInputFormat, SequenceFileAsTextInputFormat } = api.lib;
    const [first, second] = FileInputFormat.getInputPaths(job);
    MultipleInputs.addInputPath(
      job,
      first,
      KeyValueTextInputFormat,
      api.mapper((key, value, { emit }) => emit(value, key)),
    );
    MultipleInputs.addInputPath(
      job,
      second,
      SequenceFileAsTextInputFormat,
      api.mapper((key, value, { emit }) => emit(key, value)),
    );
  },
  outputs(api, job) {
    const { MultipleOutputs, SequenceFileOutputFormat, TextOutputFormat } = api.lib;
    MultipleOutputs.addNamedOutput(job, 'pairs', SequenceFileOutputFormat, Text, Text);
    if (api === oldApi) MultipleOutputs.addMultiNamedOutput(job, 'by', TextOutputFormat, Text, Text);
    const sorting = (key, value, { named, outputs }) => {
      named('pairs', key, value);
      if (api === newApi) outputs.write(key, value, `${key.getLength()}/part`);
      else outputs.getCollector('by', `${key.getLength()}`, null).collect(key, value);
    };
    job.setMapperClass(api.mapper(sorting));
  },
  byKey(api, job) {
    class ByKeyLength extends api.lib.MultipleTextOutputFormat {
      generateFileNameForKeyValue = (key, _value, name) => `${key.getLength()}/${name}`;
    }
    api.setOutput(job, ByKeyLength);
  },
};

/** Runs each case on dualmr, into a folder of its name. */
export async function runCases(cases, outputs) {
  for (const { name, api, properties } of cases) {
    const conf = confWith(Object.fromEntries(properties));
    const job = api.newJob(conf);
    api.lib.FileOutputFormat.setOutputPath(job, new Path(outputs, name));
    SETUPS[conf.get('case.setup')]?.(api, job);
    const handle = api.submit(job);
    await handle.waitForCompletion();
    if (!handle.isSuccessful()) throw new Error(`${name}: ${handle.getFailureInfo()}`);
  }
}
