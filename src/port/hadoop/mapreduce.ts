import type { ClassTable } from '../../java-source/tables.js';
import { cacheUris, onClassPath } from './library.js';
import { classSetters, JOB_GETTERS, JOB_SETTERS } from './shared.js';
import { classesOf } from './table.js';

const hadoop = classesOf('dualmr/mapreduce');

const TASK = 'KI, VI, KO, VO';
/** Few callbacks read their own input. Where one does, its variable gets the wider type. */
const CONTEXT = { type: '@Context<$2, $3>' };

/** As with `isComplete`, the first poll waits for the end. */
const FINAL_STATE = 'await ((job) => job.waitForCompletion().then((): string => job.getJobState()))($this)';

function task(name: string, context: string, callback: string): ClassTable[] {
  const own = `${name}.Context<${TASK}>`;
  return [
    hadoop(`class mapreduce.${name}<${TASK}>`, [
      'new()',
      `void setup(${own})`,
      `void ${callback}, ${own})`,
      `void cleanup(${own})`,
      `void run(${own})`,
    ]),
    hadoop(`class mapreduce.${own} implements ${context}<${TASK}>`, [], { ...CONTEXT, inner: true }),
  ];
}

/** The core of `org.apache.hadoop.mapreduce`. */
export const mapreduceTables: readonly ClassTable[] = [
  hadoop('interface mapreduce.JobContext extends MRJobConfig', [
    ...JOB_GETTERS,
    'Configuration getConfiguration()',
    'JobID getJobID()',
    'Credentials getCredentials() => null',
    `URI[]? getCacheFiles() => ${cacheUris('$this.getCacheFiles()')}`,
    `URI[]? getCacheArchives() => ${cacheUris('$this.getCacheArchives()')}`,
    'Path[]? getLocalCacheFiles()',
    'Path[]? getLocalCacheArchives()',
    'RawComparator<?> getSortComparator()',
    'Class<?> getMapperClass()',
    'Class<?> getReducerClass()',
    'Class<?> getOutputFormatClass()',
    'Class<?> getInputFormatClass()',
    'RawComparator<?> getGroupingComparator()',
  ]),
  hadoop('class mapreduce.Job implements JobContext, AutoCloseable', [
    'new()',
    'new(Configuration)',
    'new(Configuration, String)',
    'static Job getInstance()',
    'static Job getInstance(Configuration)',
    'static Job getInstance(Configuration, String)',
    ...JOB_SETTERS,
    ...classSetters('setInputFormatClass', 'setOutputFormatClass', 'setSortComparatorClass'),
    ...classSetters('setGroupingComparatorClass', 'setCombinerKeyGroupingComparatorClass'),
    'void addCacheFile(URI)',
    'void addCacheArchive(URI)',
    ...['File', 'Archive'].map((kind) => onClassPath(`void add${kind}ToClassPath(Path)`, `$this.addCache${kind}($0)`)),
    'void setCacheFiles(URI[])',
    'void createSymlink()',
    'void setCacheArchives(URI[])',
    "void setPriority(JobPriority) => $this.getConfiguration().set('mapreduce.job.priority', $0)",
    'void submit()',
    'boolean waitForCompletion(boolean) => await $this.waitForCompletion($0)',
    'boolean monitorAndPrintJob() => await $this.monitorAndPrintJob()',
    'float mapProgress() => Math.fround($this.mapProgress())',
    'float reduceProgress() => Math.fround($this.reduceProgress())',
    // A job makes no progress while its driver polls, so the first poll waits for the end.
    'boolean isComplete() => await $this.waitForCompletion().then(() => true)',
    'boolean isSuccessful()',
    'JobStatus getStatus() => $this',
    'long~ getStartTime()',
    'long~ getFinishTime()',
    `JobStatus.State getJobState() => ${FINAL_STATE}`,
    'Counters getCounters()',
    'void killJob() => await $this.killJob()',
    'void close() => void $this',
  ]),
  hadoop(
    'class mapreduce.JobStatus',
    [
      'JobID getJobID()',
      'String getJobName()',
      'String getFailureInfo()',
      'long~ getStartTime()',
      'long~ getFinishTime()',
      `JobStatus.State getState() => ${FINAL_STATE}`,
      'boolean isJobComplete() => await $this.waitForCompletion().then(() => true)',
      'float getMapProgress() => Math.fround($this.mapProgress())',
      'float getReduceProgress() => Math.fround($this.reduceProgress())',
    ],
    { type: '@Job' },
  ),
  hadoop(
    'class mapreduce.JobStatus.State',
    [
      ...['RUNNING', 'SUCCEEDED', 'FAILED', 'PREP', 'KILLED'].map(
        (name) => `static JobStatus.State ${name} => '${name}'`,
      ),
      'String name() => $this',
    ],
    { type: 'string' },
  ),
  hadoop('interface mapreduce.TaskAttemptContext extends JobContext, Progressable', [
    'TaskAttemptID getTaskAttemptID()',
    'Counter getCounter(Enum<?>)',
    'Counter getCounter(String, String)',
    'float getProgress() => Math.fround($this.getProgress())',
    'void setStatus(String)',
    'String getStatus()',
  ]),
  hadoop(
    `interface mapreduce.TaskInputOutputContext<${TASK}> extends TaskAttemptContext`,
    ['void write(KO, VO)'],
    CONTEXT,
  ),
  hadoop(
    `interface mapreduce.MapContext<${TASK}> extends TaskInputOutputContext<${TASK}>`,
    ['InputSplit getInputSplit()', 'boolean nextKeyValue()', 'KI getCurrentKey()', 'VI getCurrentValue()'],
    CONTEXT,
  ),
  hadoop(
    `interface mapreduce.ReduceContext<${TASK}> extends TaskInputOutputContext<${TASK}>`,
    ['boolean nextKey()', 'KI getCurrentKey()', 'Iterable<VI> getValues()'],
    CONTEXT,
  ),
  ...task('Mapper', 'MapContext', 'map(KI, VI'),
  ...task('Reducer', 'ReduceContext', 'reduce(KI, Iterable<VI>'),
  hadoop('class mapreduce.Partitioner<K, V>', ['new()', 'int getPartition(K, V, int)']),
];
