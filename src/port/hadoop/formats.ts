import type { ClassTable, Row } from '../../java-source/tables.js';
import { classesOf } from './table.js';

const old = classesOf('dualmr/mapred');
const modern = classesOf('dualmr/mapreduce');

const SPLIT: readonly Row[] = ['long~ getLength()', 'String[] getLocations()'];
const FILE_SPLIT: readonly Row[] = [
  'new(Path, long~, long~, String[]?)',
  'Path getPath()',
  'long~ getStart()',
  ...SPLIT,
];
/** Hadoop's text formats look up their codecs when they are configured. dualmr's need nothing. */
const CONFIGURED: readonly Row[] = ['new()', 'void configure(JobConf) => void [$0]'];
const PROGRESS = 'float getProgress()';

function inputPaths(job: string, context: string): Row[] {
  return [
    `static void setInputPaths(${job}, Path...)`,
    `static void setInputPaths(${job}, String)`,
    `static void addInputPath(${job}, Path)`,
    `static void addInputPaths(${job}, String)`,
    `static Path[] getInputPaths(${context})`,
    `static void setInputPathFilter(${job}, Class<?>)`,
  ];
}

function outputPaths(job: string, context: string): Row[] {
  return [
    `static void setOutputPath(${job}, Path)`,
    `static Path? getOutputPath(${context})`,
    `static void setCompressOutput(${job}, boolean)`,
    `static boolean getCompressOutput(${context})`,
    `static void setOutputCompressorClass(${job}, Class<?>)`,
  ];
}

const oldFormats: readonly ClassTable[] = [
  old('interface mapred.InputSplit extends Writable', SPLIT),
  old('class mapred.FileSplit implements InputSplit', FILE_SPLIT),
  old('interface mapred.RecordReader<K, V> extends java.io.Closeable', [
    'boolean next(K, V)',
    'K createKey()',
    'V createValue()',
    'long~ getPos()',
    PROGRESS,
    'void close()',
  ]),
  old('interface mapred.InputFormat<K, V>', [
    'InputSplit[] getSplits(JobConf, int)',
    'RecordReader<K, V> getRecordReader(InputSplit, JobConf, Reporter)',
  ]),
  old('class mapred.FileInputFormat<K, V> implements InputFormat<K, V>', [
    'new()',
    ...inputPaths('JobConf', 'JobConf'),
    "static org.slf4j.Logger LOG => new @java:Logger('org.apache.hadoop.mapred.FileInputFormat')",
    'FileStatus[] listStatus(JobConf)',
    'boolean isSplitable(FileSystem, Path)',
    'long~ computeSplitSize(long~, long~, long~)',
    'void setMinSplitSize(long~)',
  ]),
  old('class mapred.TextInputFormat extends FileInputFormat<LongWritable, Text>', CONFIGURED),
  old('class mapred.KeyValueTextInputFormat extends FileInputFormat<Text, Text>', CONFIGURED),
  old('class mapred.LineRecordReader implements RecordReader<LongWritable, Text>', [
    'new(Configuration, FileSplit)',
    'new(Configuration, FileSplit, byte[])',
  ]),
  old('class mapred.KeyValueLineRecordReader implements RecordReader<Text, Text>', ['new(Configuration, FileSplit)']),
  old('interface mapred.RecordWriter<K, V>', ['void write(K, V)', 'void close(Reporter)']),
  old('interface mapred.OutputFormat<K, V>', [
    'RecordWriter<K, V> getRecordWriter(FileSystem, JobConf, String, Progressable)',
    'void checkOutputSpecs(FileSystem, JobConf)',
  ]),
  old('class mapred.FileOutputFormat<K, V> implements OutputFormat<K, V>', [
    'new()',
    ...outputPaths('JobConf', 'JobConf'),
    'static Path? getWorkOutputPath(JobConf)',
    'static Path getTaskOutputPath(JobConf, String)',
    'static String getUniqueName(JobConf, String)',
    'static Path getPathForCustomFile(JobConf, String)',
  ]),
  old('class mapred.TextOutputFormat<K, V> extends FileOutputFormat<K, V>', ['new()']),
  old('class mapred.FileAlreadyExistsException extends IOException', ['new(String)']),
  old('class mapred.InvalidInputException extends IOException'),
  old('class mapred.InvalidJobConfException extends IOException', ['new(String)']),
];

const newFormats: readonly ClassTable[] = [
  modern('class mapreduce.InputSplit', ['new()', ...SPLIT]),
  modern('class mapreduce.lib.input.FileSplit extends InputSplit implements Writable', ['new()', ...FILE_SPLIT]),
  modern('class mapreduce.RecordReader<K, V> implements java.io.Closeable', [
    'new()',
    'void initialize(InputSplit, TaskAttemptContext)',
    'boolean nextKeyValue()',
    'K getCurrentKey()',
    'V getCurrentValue()',
    PROGRESS,
    'void close()',
  ]),
  modern('class mapreduce.InputFormat<K, V>', [
    'new()',
    'List<InputSplit>~ getSplits(JobContext)',
    'RecordReader<K, V> createRecordReader(InputSplit, TaskAttemptContext)',
  ]),
  modern('class mapreduce.lib.input.FileInputFormat<K, V> extends InputFormat<K, V>', [
    'new()',
    ...inputPaths('Job', 'JobContext'),
    "static String INPUT_DIR => 'mapreduce.input.fileinputformat.inputdir'",
    "static String INPUT_DIR_RECURSIVE => 'mapreduce.input.fileinputformat.input.dir.recursive'",
    "static String SPLIT_MAXSIZE => 'mapreduce.input.fileinputformat.split.maxsize'",
    "static String SPLIT_MINSIZE => 'mapreduce.input.fileinputformat.split.minsize'",
    'static void setInputDirRecursive(Job, boolean)',
    'static void setMinInputSplitSize(Job, long~)',
    'static void setMaxInputSplitSize(Job, long~)',
    'static long~ getMinSplitSize(JobContext)',
    'static long~ getMaxSplitSize(JobContext)',
    'long~ computeSplitSize(long~, long~, long~)',
    'List<FileStatus>~ listStatus(JobContext)',
    'boolean isSplitable(JobContext, Path)',
    'long~ getFormatMinSplitSize()',
  ]),
  modern('class mapreduce.lib.input.TextInputFormat extends FileInputFormat<LongWritable, Text>', ['new()']),
  modern('class mapreduce.lib.input.KeyValueTextInputFormat extends FileInputFormat<Text, Text>', ['new()']),
  modern('class mapreduce.lib.input.LineRecordReader extends RecordReader<LongWritable, Text>', [
    'new()',
    'new(byte[])',
    "static String MAX_LINE_LENGTH => 'mapreduce.input.linerecordreader.line.maxlength'",
  ]),
  modern('class mapreduce.lib.input.KeyValueLineRecordReader extends RecordReader<Text, Text>', [
    'new(Configuration)',
    'static String KEY_VALUE_SEPARATOR',
    'static String KEY_VALUE_SEPERATOR => $this.KEY_VALUE_SEPARATOR',
  ]),
  modern('class mapreduce.lib.input.InvalidInputException extends IOException'),
  modern('class mapreduce.RecordWriter<K, V>', ['new()', 'void write(K, V)', 'void close(TaskAttemptContext)']),
  modern('class mapreduce.OutputFormat<K, V>', [
    'new()',
    'RecordWriter<K, V> getRecordWriter(TaskAttemptContext)',
    'void checkOutputSpecs(JobContext)',
    'OutputCommitter getOutputCommitter(TaskAttemptContext)',
  ]),
  modern('class mapreduce.OutputCommitter', [
    'new()',
    'void setupJob(JobContext)',
    'void commitJob(JobContext)',
    'void setupTask(TaskAttemptContext)',
    'boolean needsTaskCommit(TaskAttemptContext)',
    'void commitTask(TaskAttemptContext)',
    'void abortTask(TaskAttemptContext)',
  ]),
  modern('class mapreduce.lib.output.FileOutputCommitter extends OutputCommitter', [
    'new(Path?, TaskAttemptContext)',
    'new(Path?, JobContext)',
    'static String SUCCEEDED_FILE_NAME',
    'Path? getWorkPath()',
  ]),
  modern('class mapreduce.lib.output.FileOutputFormat<K, V> extends OutputFormat<K, V>', [
    'new()',
    ...outputPaths('Job', 'JobContext'),
    "static String OUTDIR => 'mapreduce.output.fileoutputformat.outputdir'",
    'static Path? getWorkOutputPath(TaskInputOutputContext<?, ?, ?, ?>)',
    'static void setOutputName(JobContext, String)',
    'static String getOutputName(JobContext)',
    "static String COMPRESS => 'mapreduce.output.fileoutputformat.compress'",
    "static String COMPRESS_CODEC => 'mapreduce.output.fileoutputformat.compress.codec'",
    "static String COMPRESS_TYPE => 'mapreduce.output.fileoutputformat.compress.type'",
    'static String getUniqueFile(TaskAttemptContext, String, String)',
    'static Path getPathForWorkFile(TaskInputOutputContext<?, ?, ?, ?>, String, String)',
    'Path getDefaultWorkFile(TaskAttemptContext, String)',
  ]),
  modern('class mapreduce.lib.output.TextOutputFormat<K, V> extends FileOutputFormat<K, V>', [
    'new()',
    'static String SEPARATOR',
    'static String SEPERATOR => $this.SEPARATOR',
  ]),
];

/** The input and output formats of both APIs. */
export const formatTables: readonly ClassTable[] = [...oldFormats, ...newFormats];
