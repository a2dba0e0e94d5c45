import type { ClassTable, Row } from '../../java-source/tables.js';
import { classesOf, MARKER } from './table.js';

const hadoop = classesOf('dualmr');

/** Rows for setters that take one class each. */
export function classSetters(...names: string[]): Row[] {
  return names.map((name) => `void ${name}(Class<?>)`);
}

/** What `Job` and `JobConf` can both set. */
export const JOB_SETTERS: readonly Row[] = [
  'void setJobName(String)',
  'void setJarByClass(Class<?>)',
  // The job's classes are in the module that is being run.
  'void setJar(String) => void $0',
  ...classSetters('setMapperClass', 'setCombinerClass', 'setPartitionerClass', 'setReducerClass'),
  ...classSetters('setOutputKeyClass', 'setOutputValueClass', 'setMapOutputKeyClass', 'setMapOutputValueClass'),
  'void setNumReduceTasks(int)',
  'void setUser(String) => void $0',
  'void setProfileEnabled(boolean) => void $0',
  'void setMaxMapAttempts(int)',
  'void setMaxReduceAttempts(int)',
  'void setSpeculativeExecution(boolean)',
  'void setMapSpeculativeExecution(boolean)',
  'void setReduceSpeculativeExecution(boolean)',
];

/** What `JobContext` and `JobConf` can both tell. */
export const JOB_GETTERS: readonly Row[] = [
  'String getJobName()',
  'int getNumReduceTasks()',
  'int getMaxMapAttempts()',
  'int getMaxReduceAttempts()',
  'Class<?>? getCombinerClass()',
  'Class<?> getPartitionerClass()',
  'Class<?> getOutputKeyClass()',
  'Class<?> getOutputValueClass()',
  'Class<?> getMapOutputKeyClass()',
  'Class<?> getMapOutputValueClass()',
];

/** An enum of Hadoop's that names counters. */
export function counterEnum(name: string, constants: string): ClassTable {
  const simple = name.replace(/.*\./, '');
  const rows = constants.split(/\s+/).map((constant) => `static ${simple} ${constant}`);
  return hadoop(`enum ${name}`, rows, { type: '@CounterKey', value: `@${simple}` });
}

function ids(api: string): ClassTable[] {
  const parent = (name: string): string => (api === 'mapred' ? ` extends org.apache.hadoop.mapreduce.${name}` : '');
  return [
    hadoop(`class ${api}.JobID${parent('JobID')}`, ['static JobID forName(String)', 'int getId()']),
    hadoop(`class ${api}.TaskID${parent('TaskID')}`, [
      'JobID getJobID()',
      'int getId()',
      'boolean isMap()',
      "TaskType getTaskType() => $this.isMap() ? 'MAP' : 'REDUCE'",
    ]),
    hadoop(`class ${api}.TaskAttemptID${parent('TaskAttemptID')}`, [
      'static TaskAttemptID forName(String)',
      'JobID getJobID()',
      'TaskID getTaskID()',
      'int getId()',
      'boolean isMap() => $this.getTaskID().isMap()',
      "TaskType getTaskType() => $this.getTaskID().isMap() ? 'MAP' : 'REDUCE'",
    ]),
  ];
}

const PROPERTIES = {
  JOB_NAME: 'job.name',
  JAR: 'job.jar',
  ID: 'job.id',
  USER_NAME: 'job.user.name',
  PRIORITY: 'job.priority',
  WORKING_DIR: 'job.working.dir',
  CACHE_FILES: 'job.cache.files',
  CACHE_ARCHIVES: 'job.cache.archives',
  COUNTERS_MAX_KEY: 'job.counters.max',
  COMPLETED_MAPS_FOR_REDUCE_SLOWSTART: 'job.reduce.slowstart.completedmaps',
  JVM_NUMTASKS_TORUN: 'job.jvm.numtasks',
  MAPREDUCE_JOB_USER_CLASSPATH_FIRST: 'job.user.classpath.first',
  MAP_CPU_VCORES: 'map.cpu.vcores',
  REDUCE_CPU_VCORES: 'reduce.cpu.vcores',
  MAP_SORT_SPILL_PERCENT: 'map.sort.spill.percent',
  MAP_FAILURES_MAX_PERCENT: 'map.failures.maxpercent',
  NUM_MAPS: 'job.maps',
  NUM_REDUCES: 'job.reduces',
  QUEUE_NAME: 'job.queuename',
  MAP_INPUT_FILE: 'map.input.file',
  MAP_INPUT_START: 'map.input.start',
  MAP_INPUT_PATH: 'map.input.length',
  INPUT_FORMAT_CLASS_ATTR: 'job.inputformat.class',
  OUTPUT_FORMAT_CLASS_ATTR: 'job.outputformat.class',
  OUTPUT_KEY_CLASS: 'job.output.key.class',
  OUTPUT_VALUE_CLASS: 'job.output.value.class',
  TASK_OUTPUT_DIR: 'task.output.dir',
  MAP_OUTPUT_COMPRESS: 'map.output.compress',
  TASK_ID: 'task.id',
  TASK_ATTEMPT_ID: 'task.attempt.id',
  TASK_PARTITION: 'task.partition',
  TASK_ISMAP: 'task.ismap',
  TASK_TIMEOUT: 'task.timeout',
  IO_SORT_MB: 'task.io.sort.mb',
  IO_SORT_FACTOR: 'task.io.sort.factor',
  MAP_MEMORY_MB: 'map.memory.mb',
  REDUCE_MEMORY_MB: 'reduce.memory.mb',
  MAP_JAVA_OPTS: 'map.java.opts',
  REDUCE_JAVA_OPTS: 'reduce.java.opts',
  MAP_SPECULATIVE: 'map.speculative',
  REDUCE_SPECULATIVE: 'reduce.speculative',
  MAP_MAX_ATTEMPTS: 'map.maxattempts',
  REDUCE_MAX_ATTEMPTS: 'reduce.maxattempts',
  MAP_OUTPUT_COMPRESS_CODEC: 'map.output.compress.codec',
};

const COUNTER = { type: '@Counter' };
const GROUP = { type: '@CounterGroup' };

/** Counters and ids, which are one class in dualmr for both APIs. */
export const sharedTables: readonly ClassTable[] = [
  ...ids('mapred'),
  ...ids('mapreduce'),
  hadoop('interface mapreduce.Counter', [
    'String getName()',
    'String getDisplayName()',
    'long getValue() => BigInt($this.getExactValue())',
    'void setValue(long*)',
    'void increment(long*)',
  ]),
  hadoop('interface mapreduce.CounterGroup extends Iterable<Counter>', [
    'String getName()',
    'String getDisplayName()',
    'Counter findCounter(String)',
    'Counter findCounter(String, String) => $this.findCounter($0)',
    'int size()',
  ]),
  hadoop('class mapreduce.Counters implements Iterable<CounterGroup>', [
    'new()',
    'Counter findCounter(Enum<?>)',
    'Counter findCounter(String, String)',
    'CounterGroup getGroup(String)',
    'Iterable<String> getGroupNames()',
    'int countCounters()',
  ]),
  hadoop(
    'class mapred.Counters.Counter implements org.apache.hadoop.mapreduce.Counter',
    ['long getCounter() => BigInt($this.getExactValue())'],
    COUNTER,
  ),
  hadoop(
    'class mapred.Counters.Group implements Iterable<Counters.Counter>',
    [
      'String getName()',
      'String getDisplayName()',
      'Counters.Counter findCounter(String)',
      'Counters.Counter getCounterForName(String) => $this.findCounter($0)',
      'long getCounter(String) => BigInt($this.findCounter($0).getExactValue())',
      'int size()',
    ],
    GROUP,
  ),
  hadoop('class mapred.Counters implements Iterable<Counters.Group>', [
    'new()',
    'Counters.Counter findCounter(Enum<?>)',
    'Counters.Counter findCounter(String, String)',
    'long getCounter(Enum<?>) => BigInt($this.findCounter($0).getExactValue())',
    'Counters.Group getGroup(String)',
    'Iterable<String> getGroupNames()',
    'int countCounters()',
  ]),
  hadoop(
    'class mapreduce.TaskType',
    ["static TaskType MAP => 'MAP'", "static TaskType REDUCE => 'REDUCE'", 'String name() => $this'],
    { type: 'string' },
  ),
  hadoop(
    'interface mapreduce.MRJobConfig',
    Object.entries(PROPERTIES).map(([name, property]) => `static String ${name} => 'mapreduce.${property}'`),
    MARKER,
  ),
  ...['mapred', 'mapreduce'].map((api) =>
    hadoop(
      `class ${api}.JobPriority`,
      ['VERY_HIGH', 'HIGH', 'NORMAL', 'LOW', 'VERY_LOW'].map((name) => `static JobPriority ${name} => '${name}'`),
      { type: 'string' },
    ),
  ),
  counterEnum(
    'mapreduce.TaskCounter',
    `MAP_INPUT_RECORDS MAP_OUTPUT_RECORDS MAP_OUTPUT_BYTES COMBINE_INPUT_RECORDS COMBINE_OUTPUT_RECORDS
    REDUCE_INPUT_GROUPS REDUCE_INPUT_RECORDS REDUCE_OUTPUT_RECORDS`,
  ),
];
