import type { ClassTable, Row } from '../../java-source/tables.js';
import { classesOf } from './table.js';

const old = classesOf('dualmr/mapred');
const modern = classesOf('dualmr/mapreduce');

const NEW: readonly Row[] = ['new()'];
const NAMED = 'String, Class<?>, Class<?>, Class<?>';
const FIXED_LENGTH: readonly Row[] = [
  'new()',
  'static String FIXED_RECORD_LENGTH',
  'static void setRecordLength(Configuration, int)',
];
const COMBINED_SPLIT: readonly Row[] = [
  'int getNumPaths()',
  'Path getPath(int)',
  'Path[] getPaths()',
  'long~ getOffset(int)',
  'long~ getLength(int)',
  'long~ getLength()',
];

/** The formats that both APIs have under the same names. */
function common(
  describe: typeof old,
  job: string,
  input: string,
  output: string,
  [libInput, libOutput]: string[],
): ClassTable[] {
  return [
    describe(`class ${input}.SequenceFileInputFormat<K, V> extends FileInputFormat<K, V>`, NEW),
    describe(`class ${input}.SequenceFileAsTextInputFormat extends SequenceFileInputFormat<Text, Text>`, NEW),
    describe(
      `class ${input}.SequenceFileAsBinaryInputFormat extends SequenceFileInputFormat<BytesWritable, BytesWritable>`,
      NEW,
    ),
    describe(
      `class ${input}.FixedLengthInputFormat extends FileInputFormat<LongWritable, BytesWritable>`,
      FIXED_LENGTH,
    ),
    describe(`class ${libInput}.CombineFileInputFormat<K, V> extends FileInputFormat<K, V>`, [
      'new()',
      'void setMaxSplitSize(long~)',
    ]),
    describe(`class ${libInput}.CombineTextInputFormat extends CombineFileInputFormat<LongWritable, Text>`, NEW),
    describe(`class ${libInput}.CombineSequenceFileInputFormat<K, V> extends CombineFileInputFormat<K, V>`, NEW),
    describe(`class ${libInput}.MultipleInputs`, [
      `static void addInputPath(${job}, Path, Class<?>)`,
      `static void addInputPath(${job}, Path, Class<?>, Class<?>)`,
    ]),
    describe(`class ${output}.SequenceFileOutputFormat<K, V> extends FileOutputFormat<K, V>`, [
      'new()',
      `static void setOutputCompressionType(${job}, SequenceFile.CompressionType)`,
    ]),
    describe(`class ${libOutput}.NullOutputFormat<K, V> extends OutputFormat<K, V>`, NEW),
    describe(`class ${libOutput}.LazyOutputFormat<K, V> extends OutputFormat<K, V>`, [
      `static void setOutputFormatClass(${job}, Class<?>)`,
    ]),
  ];
}

/** The formats beyond plain text, and several inputs and outputs. */
export const moreFormatTables: readonly ClassTable[] = [
  ...common(old, 'JobConf', 'mapred', 'mapred', ['mapred.lib', 'mapred.lib']),
  old('class mapred.lib.NLineInputFormat extends FileInputFormat<LongWritable, Text>', NEW),
  old('class mapred.lib.CombineFileSplit implements InputSplit', COMBINED_SPLIT),
  old('class mapred.lib.CombineFileRecordReader<K, V> implements RecordReader<K, V>', [
    'new(JobConf, CombineFileSplit, Reporter, Class<?>) => new @CombineFileRecordReader$T($0, $1, $2, $3 as never)',
  ]),
  old('class mapred.lib.MultipleOutputFormat<K, V> extends FileOutputFormat<K, V>', [
    'new()',
    'String generateLeafFileName(String)',
    'String generateFileNameForKeyValue(K, V, String)',
    'K? generateActualKey(K, V)',
    'V? generateActualValue(K, V)',
    'String getInputFileBasedOutputFileName(JobConf, String)',
    'RecordWriter<K, V> getBaseRecordWriter(FileSystem, JobConf, String, Progressable)',
  ]),
  old('class mapred.lib.MultipleTextOutputFormat<K, V> extends MultipleOutputFormat<K, V>', NEW),
  old('class mapred.lib.MultipleSequenceFileOutputFormat<K, V> extends MultipleOutputFormat<K, V>', NEW),
  old('class mapred.lib.MultipleOutputs', [
    'new(JobConf)',
    `static void addNamedOutput(JobConf, ${NAMED})`,
    `static void addMultiNamedOutput(JobConf, ${NAMED})`,
    'static void setCountersEnabled(JobConf, boolean)',
    'OutputCollector getCollector(String, Reporter?)',
    'OutputCollector getCollector(String, String?, Reporter?)',
    'void close()',
  ]),

  ...common(modern, 'Job', 'mapreduce.lib.input', 'mapreduce.lib.output', [
    'mapreduce.lib.input',
    'mapreduce.lib.output',
  ]),
  modern('class mapreduce.lib.input.NLineInputFormat extends FileInputFormat<LongWritable, Text>', [
    'new()',
    'static String LINES_PER_MAP',
    'static void setNumLinesPerSplit(Job, int)',
    'static int getNumLinesPerSplit(JobContext)',
  ]),
  modern('class mapreduce.lib.input.CombineFileSplit extends InputSplit', COMBINED_SPLIT),
  modern('class mapreduce.lib.input.CombineFileRecordReader<K, V> extends RecordReader<K, V>', [
    'new(CombineFileSplit, TaskAttemptContext, Class<?>) => new @CombineFileRecordReader$T($0, $1, $2 as never)',
  ]),
  modern('class mapreduce.lib.output.MultipleOutputs<KO, VO>', [
    'new(TaskInputOutputContext<?, ?, KO, VO>)',
    `static void addNamedOutput(Job, ${NAMED})`,
    'static void setCountersEnabled(Job, boolean)',
    'void write(String, Object?, Object?)',
    'void write(String, Object?, Object?, String)',
    'void write(KO?, VO?, String)',
    'void close()',
  ]),
  modern('class util.LineReader implements java.io.Closeable', [
    'new(InputStream)',
    'new(InputStream, int)',
    'new(InputStream, Configuration)',
    'new(InputStream, byte[])',
    'new(InputStream, Configuration, byte[])',
    'int readLine(Text)',
    'int readLine(Text, int)',
    'int readLine(Text, int, int)',
    'void close()',
  ]),
];
