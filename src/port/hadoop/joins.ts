import type { ClassTable } from '../../java-source/tables.js';
import { classesOf, type Describe, nested } from './table.js';

const old = classesOf('dualmr/mapred');
const modern = classesOf('dualmr/mapreduce');

interface Api {
  describe: Describe;
  job: string;
  /** How a class comes by one of the API's roles. */
  is: 'implements' | 'extends';
  packages: Record<'join' | 'input' | 'output' | 'partition' | 'streaming', string>;
}

function tables({ describe, job, is, packages: { join, input, output, partition, streaming } }: Api): ClassTable[] {
  const filter = (name: string, setter: string): ClassTable =>
    describe(
      `class ${input}.SequenceFileInputFilter.${name} extends SequenceFileInputFilter.FilterBase`,
      ['new()', `static void ${setter}`],
      nested(`SequenceFileInputFilter.${name}`),
    );
  return [
    describe(`class ${join}.CompositeInputFormat<K> ${is} InputFormat<K, TupleWritable>`, [
      'new()',
      ...(is === 'extends' ? ['static String JOIN_EXPR', 'static String JOIN_COMPARATOR'] : []),
      'static String compose(Class<?>, String) => $this.compose($0 as never, $1)',
      ...['String', 'Path'].map(
        (path) => `static String compose(String, Class<?>, ${path}...) => $this.compose($0, $1 as never, ...$2)`,
      ),
    ]),
    describe(`class ${join}.CompositeInputSplit ${is} InputSplit`, [
      'InputSplit get(int)',
      'new()',
      'new(int) => new $this()',
      'void add(InputSplit) => $this.add($0 as never)',
      'long~ getLength(int)',
      'long~ getLength()',
    ]),
    describe(`class ${join}.TupleWritable implements Writable, Iterable<Writable>`, [
      'new()',
      'new(Writable[])',
      'boolean has(int)',
      'Writable get(int)',
      'int size()',
      'boolean equals(Object?)',
      'String toString()',
    ]),
    describe(`class ${partition}.BinaryPartitioner<V> ${is} Partitioner<BinaryComparable, V>`, [
      'new()',
      'static void setOffsets(Configuration, int, int)',
      'static void setLeftOffset(Configuration, int)',
      'static void setRightOffset(Configuration, int)',
    ]),
    describe(`class ${input}.SequenceFileInputFilter<K, V> extends SequenceFileInputFormat<K, V>`, [
      'new()',
      `static void setFilterClass(${is === 'extends' ? job : 'Configuration'}, Class<?>)`,
    ]),
    classesOf('dualmr')(
      `interface ${input}.SequenceFileInputFilter.Filter extends Configurable`,
      ['boolean accept(Object)'],
      {
        type: '@KeyFilter',
      },
    ),
    describe(
      `class ${input}.SequenceFileInputFilter.FilterBase implements SequenceFileInputFilter.Filter`,
      ['new()'],
      nested('SequenceFileInputFilter.FilterBase'),
    ),
    filter('RegexFilter', 'setPattern(Configuration, String)'),
    filter('PercentFilter', 'setFrequency(Configuration, int)'),
    filter('MD5Filter', 'setFrequency(Configuration, int)'),
    describe(
      `class ${output}.SequenceFileAsBinaryOutputFormat extends SequenceFileOutputFormat<BytesWritable, BytesWritable>`,
      ['new()', ...['Key', 'Value'].map((part) => `static void setSequenceFileOutput${part}Class(${job}, Class<?>)`)],
    ),
    describe(`class ${streaming}.StreamInputFormat extends org.apache.hadoop.${input}.FileInputFormat<Text, Text>`, [
      'new()',
    ]),
  ];
}

/** Map-side joins, the filters and binary output of SequenceFiles, and what other jobs use of Streaming. */
export const joinTables: readonly ClassTable[] = [
  ...tables({
    describe: old,
    job: 'JobConf',
    is: 'implements',
    packages: {
      join: 'mapred.join',
      input: 'mapred',
      output: 'mapred',
      partition: 'mapred.lib',
      streaming: 'streaming',
    },
  }),
  ...tables({
    describe: modern,
    job: 'Job',
    is: 'extends',
    packages: {
      join: 'mapreduce.lib.join',
      input: 'mapreduce.lib.input',
      output: 'mapreduce.lib.output',
      partition: 'mapreduce.lib.partition',
      streaming: 'streaming.mapreduce',
    },
  }),
  modern('class mapreduce.lib.partition.RehashPartitioner<K, V> extends Partitioner<K, V>', ['new()']),
  old('class mapred.lib.FilterOutputFormat<K, V> implements OutputFormat<K, V>', ['new(OutputFormat<K, V>)']),
  modern('class mapreduce.lib.output.FilterOutputFormat<K, V> extends OutputFormat<K, V>', ['new(OutputFormat<K, V>)']),
  old('class mapred.lib.CombineFileRecordReaderWrapper<K, V> implements RecordReader<K, V>', [
    'new(FileInputFormat<K, V>, CombineFileSplit, Configuration, Reporter, Integer)',
  ]),
  modern('class mapreduce.lib.input.CombineFileRecordReaderWrapper<K, V> extends RecordReader<K, V>', [
    'new(FileInputFormat<K, V>, CombineFileSplit, TaskAttemptContext, Integer)',
  ]),
  old('class streaming.AutoInputFormat extends org.apache.hadoop.mapred.FileInputFormat<Writable, Writable>', [
    'new()',
  ]),
  classesOf('dualmr')('class typedbytes.TypedBytesWritable extends BytesWritable', [
    'new()',
    'new(byte[])',
    ...['String', 'boolean', 'int', 'long'].map((type) => `void setValue(${type})`),
    'void setValue(float) => $this.setValue(new @FloatWritable($0))',
    'void setValue(double) => $this.setValue(new @DoubleWritable($0))',
    'void setValue(byte) => $this.setValue(new @ByteWritable($0))',
  ]),
];
