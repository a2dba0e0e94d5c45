import type { ClassTable } from '../../java-source/tables.js';
import { FINAL_RUN_STATE } from './job-status.js';
import { classSetters, JOB_GETTERS, JOB_SETTERS } from './shared.js';
import { classesOf } from './table.js';

const hadoop = classesOf('dualmr/mapred');

/** The core of `org.apache.hadoop.mapred`. */
export const mapredTables: readonly ClassTable[] = [
  hadoop('class mapred.JobConf extends Configuration', [
    'new()',
    'new(boolean)',
    'new(Class<?>)',
    'new(Configuration)',
    'new(Configuration, Class<?>)',
    [
      'new(String)',
      // Many programs take this for the job's name, and Hadoop passes over a file that is missing.
      ({ args: [{ constant }] }) =>
        typeof constant === 'string' && !/[./]/.test(constant)
          ? {
              template: 'new $this()',
              differs: 'this names a configuration file, not the job; it is taken to be missing',
            }
          : 'new $this($0)',
    ],
    'new(Path)',
    ...JOB_SETTERS,
    ...JOB_GETTERS,
    ...classSetters('setInputFormat', 'setOutputFormat', 'setMapRunnerClass', 'setOutputCommitter'),
    ...classSetters('setOutputKeyComparatorClass', 'setOutputValueGroupingComparator'),
    ...classSetters('setCombinerKeyGroupingComparator', 'setMapOutputCompressorClass'),
    'InputFormat getInputFormat() => $this.getInputFormat<@InputFormat<any, any>>()',
    'RawComparator getOutputKeyComparator()',
    'void setKeyFieldComparatorOptions(String)',
    'void setKeyFieldPartitionerOptions(String)',
    'void setNumMapTasks(int)',
    'Credentials getCredentials() => null',
    'int getNumMapTasks()',
    'void setCompressMapOutput(boolean)',
    "String getQueueName() => $this.get('mapreduce.job.queuename', 'default')",
    "void setJobPriority(JobPriority) => $this.set('mapreduce.job.priority', $0)",
    "boolean getCompressMapOutput() => $this.getBoolean('mapreduce.map.output.compress', false)",
    ...['', 'Map', 'Reduce'].map((phase) => `boolean get${phase}SpeculativeExecution()`),
    'RawComparator getOutputValueGroupingComparator()',
    'void setQueueName(String)',
    'void setNumTasksToExecutePerJvm(int) => void $0',
    'void setKeepFailedTaskFiles(boolean) => void $0',
    'void setMemoryForMapTask(long*) => void $0',
    'void setMemoryForReduceTask(long*) => void $0',
    'Class<?> getMapperClass()',
    'Class<?> getReducerClass()',
  ]),
  hadoop('class mapred.JobClient implements AutoCloseable', [
    'new()',
    'new(JobConf)',
    'new(Configuration)',
    'static RunningJob runJob(JobConf) => await $this.runJob($0)',
    'RunningJob submitJob(JobConf)',
    'boolean monitorAndPrintJob(JobConf, RunningJob) => await $this.monitorAndPrintJob($0, $1)',
    'void setConf(Configuration) => void $0',
    'ClusterStatus getClusterStatus() => 1',
    'int getDefaultMaps() => 1',
    'int getDefaultReduces() => 1',
    'void close()',
  ]),
  // Hadoop's local runner reports one of everything.
  hadoop(
    'class mapred.ClusterStatus',
    ['getTaskTrackers', 'getMaxMapTasks', 'getMaxReduceTasks'].map((name) => `int ${name}() => $this`),
    { type: 'number' },
  ),
  hadoop('interface mapred.RunningJob', [
    'JobID getID()',
    'String getJobID() => $this.getID().toString()',
    'String getJobName()',
    'Configuration getConfiguration()',
    'float mapProgress() => Math.fround($this.mapProgress())',
    'float reduceProgress() => Math.fround($this.reduceProgress())',
    // A job makes no progress while its driver polls, so the first poll waits for the end.
    'boolean isComplete() => await $this.waitForCompletion().then(() => true)',
    'boolean isSuccessful()',
    'String getFailureInfo()',
    'JobStatus getJobStatus() => $this',
    `int getJobState() => ${FINAL_RUN_STATE}`,
    'Counters getCounters()',
    'void waitForCompletion() => await $this.waitForCompletion()',
    'void killJob() => await $this.killJob()',
  ]),

  hadoop('interface mapred.JobConfigurable', ['void configure(JobConf)']),
  hadoop('interface io.Closeable extends java.io.Closeable', ['void close()']),
  hadoop('class mapred.MapReduceBase implements JobConfigurable, org.apache.hadoop.io.Closeable', [
    'new()',
    'void configure(JobConf)',
    'void close()',
  ]),
  hadoop('interface mapred.Mapper<K1, V1, K2, V2> extends JobConfigurable, org.apache.hadoop.io.Closeable', [
    'void map(K1, V1, OutputCollector<K2, V2>, Reporter)',
  ]),
  hadoop('interface mapred.Reducer<K2, V2, K3, V3> extends JobConfigurable, org.apache.hadoop.io.Closeable', [
    'void reduce(K2, Iterator<V2>, OutputCollector<K3, V3>, Reporter)',
  ]),
  hadoop('interface mapred.Partitioner<K, V> extends JobConfigurable', ['int getPartition(K, V, int)']),
  hadoop('interface mapred.OutputCollector<K, V>', ['void collect(K, V)']),
  hadoop('interface mapred.MapRunnable<K1, V1, K2, V2> extends JobConfigurable', [
    'void run(RecordReader<K1, V1>, OutputCollector<K2, V2>, Reporter)',
  ]),
  hadoop('class mapred.MapRunner<K1, V1, K2, V2> implements MapRunnable<K1, V1, K2, V2>', [
    'new()',
    'void configure(JobConf)',
    'void run(RecordReader<K1, V1>, OutputCollector<K2, V2>, Reporter)',
    'Mapper<K1, V1, K2, V2> getMapper()',
  ]),
  hadoop('interface mapred.Reporter extends Progressable', [
    'static Reporter NULL',
    'void setStatus(String)',
    'Counters.Counter getCounter(Enum<?>)',
    'Counters.Counter getCounter(String, String)',
    'void incrCounter(Enum<?>, long*)',
    'void incrCounter(String, String, long*)',
    'InputSplit getInputSplit()',
    'float getProgress() => Math.fround($this.getProgress())',
  ]),
  hadoop('interface util.Progressable', ['void progress()']),
];
