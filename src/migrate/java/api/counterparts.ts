import { memberOf, RENAMED_MEMBERS } from '../../../api-map/index.js';

export const HADOOP = 'org.apache.hadoop.';
/** The package that support classes are written in. They get another when they are added to a project. */
export const SUPPORT = 'support.';

type Pair = readonly [old: string, current: string];

function moved(from: string, to: string, names: string): Pair[] {
  return names.split(/\s+/).map((name) => [`${from}.${name}`, `${to}.${name}`]);
}

const LIB = 'mapreduce.lib';

const PAIRS: readonly Pair[] = [
  ...moved(
    'mapred',
    'mapreduce',
    `Mapper Reducer Partitioner InputFormat InputSplit OutputFormat RecordWriter OutputCommitter JobContext
     TaskAttemptContext Counters ID JobID TaskID TaskAttemptID JobPriority JobStatus TaskReport TaskCompletionEvent
     TaskCompletionEvent.Status`,
  ),
  ...moved(
    'mapred',
    `${LIB}.input`,
    `FileInputFormat FileSplit TextInputFormat KeyValueTextInputFormat FixedLengthInputFormat InvalidInputException
     SequenceFileInputFormat SequenceFileAsTextInputFormat SequenceFileAsBinaryInputFormat SequenceFileInputFilter
     SequenceFileInputFilter.Filter SequenceFileInputFilter.FilterBase SequenceFileInputFilter.RegexFilter
     SequenceFileInputFilter.PercentFilter SequenceFileInputFilter.MD5Filter`,
  ),
  ...moved(
    'mapred',
    `${LIB}.output`,
    `FileOutputFormat FileOutputCommitter TextOutputFormat TextOutputFormat.LineRecordWriter SequenceFileOutputFormat
     SequenceFileAsBinaryOutputFormat MapFileOutputFormat`,
  ),
  ...moved(
    'mapred.lib',
    `${LIB}.input`,
    `NLineInputFormat MultipleInputs CombineFileInputFormat CombineFileSplit CombineTextInputFormat
     CombineSequenceFileInputFormat`,
  ),
  ...moved('mapred.lib', `${LIB}.output`, 'NullOutputFormat LazyOutputFormat FilterOutputFormat MultipleOutputs'),
  ...moved(
    'mapred.lib',
    `${LIB}.partition`,
    `HashPartitioner BinaryPartitioner KeyFieldBasedPartitioner KeyFieldBasedComparator TotalOrderPartitioner
     InputSampler InputSampler.Sampler InputSampler.SplitSampler InputSampler.RandomSampler InputSampler.IntervalSampler`,
  ),
  ...moved('mapred.lib', `${LIB}.map`, 'InverseMapper RegexMapper'),
  ...moved('mapred.lib', `${LIB}.reduce`, 'LongSumReducer'),
  ...moved('mapred.lib', `${LIB}.chain`, 'ChainMapper ChainReducer'),
  ...moved(
    'mapred.lib.db',
    `${LIB}.db`,
    'DBConfiguration DBInputFormat DBInputFormat.NullDBWritable DBOutputFormat DBWritable',
  ),
  ...moved(
    'mapred.lib.aggregate',
    `${LIB}.aggregate`,
    `ValueAggregator DoubleValueSum LongValueMax LongValueMin LongValueSum StringValueMax StringValueMin UniqValueCount
     ValueHistogram ValueAggregatorCombiner ValueAggregatorReducer`,
  ),
  ...moved('mapred.join', `${LIB}.join`, 'CompositeInputFormat CompositeInputSplit TupleWritable'),
  ...moved('mapred.jobcontrol', `${LIB}.jobcontrol`, 'JobControl'),
  ...moved('mrunit', 'mrunit.mapreduce', 'MapDriver ReduceDriver MapReduceDriver'),
  ['mapred.jobcontrol.Job', `${LIB}.jobcontrol.ControlledJob`],
  ['mapred.MultiFileSplit', `${LIB}.input.CombineFileSplit`],
  ['mapred.JobConf', 'mapreduce.Job'],
  ['mapred.RunningJob', 'mapreduce.Job'],
  ['mapred.JobClient', 'mapreduce.Cluster'],
  ['mapred.ClusterStatus', 'mapreduce.ClusterMetrics'],
  ['mapred.Reporter', 'mapreduce.TaskAttemptContext'],
  ['mapred.Counters.Counter', 'mapreduce.Counter'],
  ['mapred.Counters.Group', 'mapreduce.CounterGroup'],
  ['mapred.Task.Counter', 'mapreduce.TaskCounter'],
  ['mapred.JobInProgress.Counter', 'mapreduce.JobCounter'],
  ['mapred.MapRunnable', 'mapreduce.Mapper'],
  ['mapred.lib.IdentityMapper', 'mapreduce.Mapper'],
  ['mapred.lib.IdentityReducer', 'mapreduce.Reducer'],
  ['mapred.lib.MultithreadedMapRunner', `${LIB}.map.MultithreadedMapper`],
];

/** Old classes that Hadoop gave no successor with the same behaviour, and the support class that stands in for each. */
const SUPPORTED: readonly Pair[] = [
  ['mapred.OutputCollector', 'RecordSink'],
  ['mapred.RecordReader', 'FillingReader'],
  ['mapred.LineRecordReader', 'LineFillingReader'],
  ['mapred.KeyValueLineRecordReader', 'KeyValueFillingReader'],
  ['mapred.SequenceFileRecordReader', 'SequenceFileFillingReader'],
  ['mapred.lib.CombineFileRecordReader', 'CombineFileFillingReader'],
  ['mapred.lib.TokenCountMapper', 'TokenCountMapper'],
  ['mapred.lib.MultipleOutputFormat', 'RoutingOutputFormat'],
  ['mapred.lib.MultipleTextOutputFormat', 'RoutingTextOutputFormat'],
  ['mapred.lib.MultipleSequenceFileOutputFormat', 'RoutingSequenceFileOutputFormat'],
];

/** The qualified name of the class that takes each old class's place. */
export const COUNTERPARTS: ReadonlyMap<string, string> = new Map([
  ...PAIRS.map(([old, current]) => [HADOOP + old, HADOOP + current] as const),
  ...SUPPORTED.map(([old, current]) => [HADOOP + old, SUPPORT + current] as const),
]);

/** These live in the old package and serve both APIs. */
export const SHARED_CLASSES: readonly string[] = [
  'FileAlreadyExistsException',
  'InvalidJobConfException',
  'OutputLogFilter',
  'Utils',
].map((name) => `${HADOOP}mapred.${name}`);

/** Whether a class belongs to the old API: Hadoop's own, or a library's binding to it. */
export function isOldName(qualifiedName: string): boolean {
  if (qualifiedName.startsWith(`${HADOOP}mapred.`))
    return !SHARED_CLASSES.some((name) => `${qualifiedName}.`.startsWith(`${name}.`));
  return COUNTERPARTS.has(qualifiedName) || (qualifiedName.includes('.mapred.') && !AVRO_DATA.test(qualifiedName));
}

const AVRO_DATA = /^org\.apache\.avro\.mapred\.(AvroKey|AvroValue|AvroWrapper|FsInput)$/;

const LIBRARY_COUNTERPARTS: readonly (readonly [RegExp, string])[] = [
  [/^org\.apache\.avro\.mapred\.AvroMapper$/, 'a Mapper over AvroKey, with org.apache.avro.mapreduce.AvroJob'],
  [/^org\.apache\.avro\.mapred\.AvroReducer$/, 'a Reducer over AvroKey, with org.apache.avro.mapreduce.AvroJob'],
  [/^org\.apache\.avro\.mapred\.Avro(In|Out)putFormat$/, 'org.apache.avro.mapreduce.AvroKey$1putFormat'],
  [/^org\.apache\.avro\.mapred\.(AvroJob|AvroMultipleOutputs)$/, 'org.apache.avro.mapreduce.$1'],
  [/^(.*parquet\.hadoop)\.mapred\.(?:Deprecated|Mapred)Parquet(In|Out)putFormat$/, '$1.Parquet$2putFormat'],
  [/^(org\.apache\.hadoop\.hbase)\.mapred\.TableMap$/, '$1.mapreduce.TableMapper'],
  [/^(org\.apache\.hadoop\.hbase)\.mapred\.TableReduce$/, '$1.mapreduce.TableReducer'],
  [/^(org\.apache\.hadoop\.hbase)\.mapred\.(Table(?:In|Out)putFormat|TableMapReduceUtil)$/, '$1.mapreduce.$2'],
  [/^org\.apache\.orc\.mapred\.(Orc(?:In|Out)putFormat)$/, 'org.apache.orc.mapreduce.$1'],
  [/^com\.hadoop\.mapred\.Deprecated(LzoTextInputFormat)$/, 'com.hadoop.mapreduce.$1'],
  [/^(com\.mongodb\.hadoop)\.mapred\.(Mongo(?:In|Out)putFormat)$/, '$1.$2'],
  [/^(com\.martinkl\.warc)\.mapred\.(WARC(?:In|Out)putFormat)$/, '$1.mapreduce.$2'],
  [/^(org\.apache\.hadoop)\.mapred\.lib\.aggregate\.(\w+)$/, '$1.mapreduce.lib.aggregate.$2'],
  [/^(org\.apache\.hadoop)\.mapred\.join\.(\w+)$/, '$1.mapreduce.lib.join.$2'],
];

/** What a library offers on the new API in place of one of its classes. Its shape differs, so a person must apply it. */
export function libraryCounterpart(qualifiedName: string): string | undefined {
  const row = LIBRARY_COUNTERPARTS.find(([pattern]) => pattern.test(qualifiedName));
  return row && qualifiedName.replace(...row);
}

/** In Java, `getJobConf` has a rule of its own. */
const SHARED_RENAMES = RENAMED_MEMBERS.filter(({ old }) => old !== 'JobContext.getJobConf');

/** Methods that only changed their name, as `Class.method`. Any other is looked for under its own name. */
export const RENAMED: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...Object.fromEntries(SHARED_RENAMES.map((pair) => [pair.old, memberOf(pair.new)])),
    'JobConf.setMapRunnerClass': 'setMapperClass',
    'JobConf.setJobPriority': 'setPriority',
    'JobClient.getFs': 'getFileSystem',
    'ClusterStatus.getMaxMapTasks': 'getMapSlotCapacity',
    'ClusterStatus.getMaxReduceTasks': 'getReduceSlotCapacity',
    'ClusterStatus.getMapTasks': 'getOccupiedMapSlots',
    'ClusterStatus.getReduceTasks': 'getOccupiedReduceSlots',
    'ClusterStatus.getTaskTrackers': 'getTaskTrackerCount',
    'Counter.getCounter': 'getValue',
    'Group.getCounterForName': 'findCounter',
  }),
);

/** JobConf's accessors that Job lacks, as the call on a Configuration that does the same. `$0` is the argument. */
export const AS_PROPERTY: ReadonlyMap<string, string> = new Map(
  Object.entries({
    setNumMapTasks: 'setInt(#MRJobConfig.NUM_MAPS, $0)',
    getNumMapTasks: 'getInt(#MRJobConfig.NUM_MAPS, 1)',
    getNumReduceTasks: 'getInt(#MRJobConfig.NUM_REDUCES, 1)',
    getJobName: 'get(#MRJobConfig.JOB_NAME, "")',
    setQueueName: 'set(#MRJobConfig.QUEUE_NAME, $0)',
    getQueueName: 'get(#MRJobConfig.QUEUE_NAME, "default")',
    setCompressMapOutput: 'setBoolean(#MRJobConfig.MAP_OUTPUT_COMPRESS, $0)',
    getCompressMapOutput: 'getBoolean(#MRJobConfig.MAP_OUTPUT_COMPRESS, false)',
    getMapSpeculativeExecution: 'getBoolean(#MRJobConfig.MAP_SPECULATIVE, true)',
    getReduceSpeculativeExecution: 'getBoolean(#MRJobConfig.REDUCE_SPECULATIVE, true)',
    setMaxMapTaskFailuresPercent: 'setInt(#MRJobConfig.MAP_FAILURES_MAX_PERCENT, $0)',
    setMaxReduceTaskFailuresPercent: 'setInt(#MRJobConfig.REDUCE_FAILURES_MAXPERCENT, $0)',
    setMaxTaskFailuresPerTracker: 'setInt(#MRJobConfig.MAX_TASK_FAILURES_PER_TRACKER, $0)',
    setNumTasksToExecutePerJvm: 'setInt(#MRJobConfig.JVM_NUMTASKS_TORUN, $0)',
    setKeepFailedTaskFiles: 'setBoolean(#MRJobConfig.PRESERVE_FAILED_TASK_FILES, $0)',
    setKeepTaskFilesPattern: 'set(#MRJobConfig.PRESERVE_FILES_PATTERN, $0)',
    setMemoryForMapTask: 'setLong(#MRJobConfig.MAP_MEMORY_MB, $0)',
    setMemoryForReduceTask: 'setLong(#MRJobConfig.REDUCE_MEMORY_MB, $0)',
    setMapDebugScript: 'set(#MRJobConfig.MAP_DEBUG_SCRIPT, $0)',
    setReduceDebugScript: 'set(#MRJobConfig.REDUCE_DEBUG_SCRIPT, $0)',
    setJobEndNotificationURI: 'set(#MRJobConfig.MR_JOB_END_NOTIFICATION_URL, $0)',
    getJobLocalDir: 'get(#MRJobConfig.JOB_LOCAL_DIR)',
    getLocalDirs: 'getTrimmedStrings("mapreduce.cluster.local.dir")',
    setMapOutputCompressorClass: 'setClass(#MRJobConfig.MAP_OUTPUT_COMPRESS_CODEC, $0, #CompressionCodec.class)',
    setKeyFieldPartitionerOptions: 'set(#KeyFieldBasedPartitioner.PARTITIONER_OPTIONS, $0)',
    setKeyFieldComparatorOptions: 'set(#KeyFieldBasedComparator.COMPARATOR_OPTIONS, $0)',
  }),
);

/** What some of those setters also do, as a call on the Job. */
export const ALSO_SET: ReadonlyMap<string, string> = new Map(
  Object.entries({
    setMapOutputCompressorClass: 'getConfiguration().setBoolean(#MRJobConfig.MAP_OUTPUT_COMPRESS, true)',
    setKeyFieldPartitionerOptions: 'setPartitionerClass(#KeyFieldBasedPartitioner.class)',
    setKeyFieldComparatorOptions: 'setSortComparatorClass(#KeyFieldBasedComparator.class)',
  }),
);

/** The classes that templates name as `#Name`, besides the counterparts and the support classes. */
export const OTHER_CLASSES: readonly string[] = [
  ...`conf.Configuration conf.Configurable fs.FileStatus fs.FileSystem fs.Path io.Writable io.WritableUtils
      io.compress.CompressionCodec util.ReflectionUtils mapreduce.MRJobConfig mapreduce.MapContext mapreduce.RecordReader
      mapreduce.TaskInputOutputContext mapreduce.task.JobContextImpl mapreduce.TaskType ${LIB}.input.LineRecordReader
      ${LIB}.input.SequenceFileRecordReader ${LIB}.fieldsel.FieldSelectionMapper ${LIB}.fieldsel.FieldSelectionReducer`
    .split(/\s+/)
    .map((name) => HADOOP + name),
  ...['io.IOException', 'io.InterruptedIOException', 'util.Arrays', 'util.List'].map((name) => `java.${name}`),
  ...['InterruptedException', 'ClassNotFoundException', 'Iterable'].map((name) => `java.lang.${name}`),
];
