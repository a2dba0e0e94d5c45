import type { ClassTable, Row } from '../../java-source/tables.js';
import { classesOf, nested } from './table.js';

const old = classesOf('dualmr/mapred');
const modern = classesOf('dualmr/mapreduce');

const NEW: readonly Row[] = ['new()'];
const STAGE = 'Class<?>, Class<?>, Class<?>, Class<?>, Class<?>';
const PARTITION_FILE: readonly Row[] = [
  'new()',
  'static String DEFAULT_PATH',
  'static String PARTITIONER_PATH',
  'static void setPartitionFile(Configuration, Path)',
  'static String getPartitionFile(Configuration)',
];

/** Cache files are `URI`s in Java, with methods that dualmr's lighter objects lack. */
export function cacheUris(call: string): string {
  return `${call}?.map(@java:URI.of) ?? null`;
}

/** Hadoop puts an entry of the class path in the cache too, and that half is kept. */
export function onClassPath(signature: string, template: string): Row {
  return [
    signature,
    () => ({ template, differs: 'this reaches the cache, but no class or resource is loaded from it' }),
  ];
}

const DISTRIBUTED_CACHE: readonly Row[] = [
  ...['File', 'Archive'].flatMap((kind) => [
    `static void addCache${kind}(URI, Configuration)`,
    ...['', ', FileSystem'].map((more) =>
      onClassPath(`static void add${kind}ToClassPath(Path, Configuration${more})`, `$this.addCache${kind}($0, $1)`),
    ),
    `static void setLocal${kind}s(Configuration, String) => $0.set('mapreduce.job.cache.local.${kind.toLowerCase()}s', $1)`,
    `static void setCache${kind}s(URI[], Configuration)`,
    `static URI[]? getCache${kind}s(Configuration) => ${cacheUris(`$this.getCache${kind}s($0)`)}`,
    `static Path[]? getLocalCache${kind}s(Configuration)`,
  ]),
  'static void createSymlink(Configuration)',
];

function samplers(describe: typeof old, pack: string): ClassTable[] {
  const sampler = (name: string, ...parameters: string[]): ClassTable =>
    describe(
      `class ${pack}.InputSampler.${name}<K, V> implements InputSampler.Sampler<K, V>`,
      parameters.map((list) => `new(${list}) => new $this<any, any>(${list.split(', ').map((_, i) => `$${i}`)})`),
      nested(`InputSampler.${name}`, '@Sampler<$0, $1>'),
    );
  return [
    describe(`interface ${pack}.InputSampler.Sampler<K, V>`),
    sampler('SplitSampler', 'int', 'int, int'),
    sampler('IntervalSampler', 'double', 'double, int'),
    sampler('RandomSampler', 'double, int', 'double, int, int'),
  ];
}

const oldLibrary: readonly ClassTable[] = [
  old('class mapred.lib.IdentityMapper<K, V> extends MapReduceBase implements Mapper<K, V, K, V>', NEW),
  old('class mapred.lib.IdentityReducer<K, V> extends MapReduceBase implements Reducer<K, V, K, V>', NEW),
  old('class mapred.lib.InverseMapper<K, V> extends MapReduceBase implements Mapper<K, V, V, K>', NEW),
  old('class mapred.lib.RegexMapper<K> extends MapReduceBase implements Mapper<K, Text, Text, LongWritable>', NEW),
  old('class mapred.lib.TokenCountMapper<K> extends MapReduceBase implements Mapper<K, Text, Text, LongWritable>', NEW),
  old(
    'class mapred.lib.LongSumReducer<K> extends MapReduceBase implements Reducer<K, LongWritable, K, LongWritable>',
    NEW,
  ),
  old('class mapred.lib.FieldSelectionMapReduce<K, V> implements Mapper<K, V, Text, Text>', NEW),
  old('class mapred.lib.MultithreadedMapRunner<K1, V1, K2, V2> extends MapRunner<K1, V1, K2, V2>', NEW),
  old('class mapred.lib.HashPartitioner<K, V> implements Partitioner<K, V>', NEW),
  old('class mapred.lib.KeyFieldBasedPartitioner<K, V> implements Partitioner<K, V>', NEW),
  old('class mapred.lib.KeyFieldBasedComparator<K, V> extends WritableComparator implements JobConfigurable', NEW),
  old('class mapred.lib.TotalOrderPartitioner<K, V> implements Partitioner<K, V>', PARTITION_FILE),
  old(
    'class mapred.lib.InputSampler<K, V>',
    ['static void writePartitionFile(JobConf, InputSampler.Sampler<?, ?>)'],
    nested('InputSampler'),
  ),
  ...samplers(old, 'mapred.lib'),
  old('class mapred.lib.ChainMapper', [`static void addMapper(JobConf, ${STAGE}, boolean, JobConf?)`]),
  old('class mapred.lib.ChainReducer', [
    `static void setReducer(JobConf, ${STAGE}, boolean, JobConf?)`,
    `static void addMapper(JobConf, ${STAGE}, boolean, JobConf?)`,
  ]),
  old('class filecache.DistributedCache', DISTRIBUTED_CACHE),
];

const newLibrary: readonly ClassTable[] = [
  modern('class mapreduce.lib.map.InverseMapper<K, V> extends Mapper<K, V, V, K>', NEW),
  modern('class mapreduce.lib.map.RegexMapper<K> extends Mapper<K, Text, Text, LongWritable>', [
    'new()',
    'static String PATTERN',
    'static String GROUP',
  ]),
  modern('class mapreduce.lib.map.TokenCounterMapper extends Mapper<Object, Text, Text, IntWritable>', NEW),
  modern('class mapreduce.lib.map.MultithreadedMapper<K1, V1, K2, V2> extends Mapper<K1, V1, K2, V2>', [
    'static void setMapperClass(Job, Class<?>)',
    'static void setNumberOfThreads(Job, int)',
  ]),
  modern('class mapreduce.lib.reduce.IntSumReducer<K> extends Reducer<K, IntWritable, K, IntWritable>', NEW),
  modern('class mapreduce.lib.reduce.LongSumReducer<K> extends Reducer<K, LongWritable, K, LongWritable>', NEW),
  modern('class mapreduce.lib.fieldsel.FieldSelectionMapper<K, V> extends Mapper<K, V, Text, Text>', NEW),
  modern('class mapreduce.lib.fieldsel.FieldSelectionReducer<K, V> extends Reducer<Text, Text, Text, Text>', NEW),
  modern('class mapreduce.lib.fieldsel.FieldSelectionHelper', [
    'static String DATA_FIELD_SEPARATOR',
    'static String DATA_FIELD_SEPERATOR => $this.DATA_FIELD_SEPARATOR',
    'static String MAP_OUTPUT_KEY_VALUE_SPEC',
    'static String REDUCE_OUTPUT_KEY_VALUE_SPEC',
  ]),
  modern('class mapreduce.lib.partition.HashPartitioner<K, V> extends Partitioner<K, V>', NEW),
  modern(
    'class mapreduce.lib.partition.KeyFieldBasedPartitioner<K, V> extends Partitioner<K, V> implements Configurable',
    ['new()', 'static String PARTITIONER_OPTIONS', 'void setKeyFieldPartitionerOptions(Job, String)'],
  ),
  modern('class mapreduce.lib.partition.KeyFieldBasedComparator<K, V> extends WritableComparator', [
    'new()',
    'static String COMPARATOR_OPTIONS',
    'static void setKeyFieldComparatorOptions(Job, String)',
  ]),
  modern(
    'class mapreduce.lib.partition.TotalOrderPartitioner<K, V> extends Partitioner<K, V> implements Configurable',
    PARTITION_FILE,
  ),
  modern(
    'class mapreduce.lib.partition.InputSampler<K, V>',
    ['static void writePartitionFile(Job, InputSampler.Sampler<?, ?>)'],
    nested('InputSampler'),
  ),
  ...samplers(modern, 'mapreduce.lib.partition'),
  modern('class mapreduce.lib.chain.ChainMapper', [`static void addMapper(Job, ${STAGE}, Configuration?)`]),
  modern('class mapreduce.lib.chain.ChainReducer', [
    `static void setReducer(Job, ${STAGE}, Configuration?)`,
    `static void addMapper(Job, ${STAGE}, Configuration?)`,
  ]),
  modern('class mapreduce.filecache.DistributedCache', DISTRIBUTED_CACHE),
];

const CONTROL = 'org.apache.hadoop.mapreduce.lib.jobcontrol.JobControl';
const OLD_CONTROL = 'org.apache.hadoop.mapred.jobcontrol.JobControl';
const CONTROLLED: readonly Row[] = [
  'String getJobName()',
  'void setJobName(String)',
  'String getMessage()',
  'boolean isCompleted()',
];
const GROUP: readonly Row[] = [
  'new(String)',
  'void run() => await $this.run()',
  // Jobs make no progress while their driver polls, so the first poll waits for the end.
  'boolean allFinished() => await $this.run().then(() => true)',
  'void stop()',
];
const STATES = ['SUCCESS', 'WAITING', 'RUNNING', 'READY', 'FAILED', 'DEPENDENT_FAILED'];

const jobControl: readonly ClassTable[] = [
  modern('class mapreduce.lib.jobcontrol.ControlledJob', [
    'new(Configuration) => new @ControlledJob($0, null)',
    'new(Job, List<ControlledJob>?)',
    ...CONTROLLED,
    'Job getJob()',
    'void setJob(Job)',
    'boolean addDependingJob(ControlledJob)',
    'ControlledJob.State getJobState()',
  ]),
  modern(
    'class mapreduce.lib.jobcontrol.ControlledJob.State',
    STATES.map((state) => `static ControlledJob.State ${state}`),
    nested('ControlledJob.State', 'string'),
  ),
  modern('class mapreduce.lib.jobcontrol.JobControl', [
    ...GROUP,
    'String addJob(ControlledJob)',
    'void addJobCollection(Collection<ControlledJob>)',
    ...['WaitingJob', 'ReadyJobs', 'RunningJob', 'SuccessfulJob', 'FailedJob'].map(
      (kind) => `List<ControlledJob>~ get${kind}List()`,
    ),
  ]),
  old('class mapred.jobcontrol.Job', [
    'new(JobConf)',
    'new(JobConf, ArrayList<?>?)',
    ...CONTROLLED,
    ...STATES.map((state) => `static int ${state}`),
    'JobConf getJobConf()',
    'boolean addDependingJob(Job)',
    'int getState()',
  ]),
  old('class mapred.jobcontrol.JobControl', [
    ...GROUP,
    'String addJob(Job)',
    'void addJobs(Collection<Job>)',
    ...['Waiting', 'Ready', 'Running', 'Successful', 'Failed'].map((kind) => `ArrayList<Job>~ get${kind}Jobs()`),
    ...['Successful', 'Failed'].map((kind) => `List<Job>~ get${kind}JobList()`),
  ]),
  // The only thread that drivers start is the one that runs a JobControl. Here it runs to its end when started.
  {
    java: 'class java.lang.Thread',
    type: '{ run(): Promise<void> }',
    rows: [
      ...[CONTROL, OLD_CONTROL].flatMap((control) => [`new(${control}) => $0`, `new(${control}, String) => $0`]),
      'void start() => await $this.run()',
      'void setDaemon(boolean) => void $0',
      'void join() => void $this',
      'static void sleep(long) => @sleep($0)',
      'static Thread.Current currentThread() => null',
    ],
  },
  // No class of Java's: it keeps the running thread's rows apart from those of a JobControl's thread.
  {
    java: 'class java.lang.Thread.Current',
    type: 'null',
    rows: [
      'ClassLoader getContextClassLoader() => ({})',
      'void setContextClassLoader(ClassLoader?) => undefined',
      ['void interrupt()', () => ({ template: 'undefined', differs: 'later waits are not cut short' })],
    ],
  },
];

/** The ready-made mappers, reducers and partitioners, chains, the cache and job control. */
export const libraryTables: readonly ClassTable[] = [...oldLibrary, ...newLibrary, ...jobControl];
