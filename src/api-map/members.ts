import { CALLBACKS, type Face } from './callbacks.js';
import { both, explainedIn, type Pair, type Row } from './pair.js';

export const SAME = 'The name and the purpose are the same.';
const MOVED = 'The same method is now on the context.';
const RENAMED = 'Only the name differs.';

/** Members that keep their parameters and meaning under another name, so that a codemod need only rename them. */
export const RENAMED_MEMBERS: readonly Pair[] = [
  ...explainedIn(
    'configuration',
    ['JobConf.setInputFormat', 'Job.setInputFormatClass', RENAMED],
    ['JobConf.setOutputFormat', 'Job.setOutputFormatClass', RENAMED],
    ['RunningJob.getID', 'Job.getJobID', RENAMED],
    ['RunningJob.getJobStatus', 'Job.getStatus', RENAMED],
    ['JobContext.getJobConf', 'JobContext.getConfiguration', 'The result is typed as a Configuration.'],
  ),
  ...explainedIn(
    'partitioning',
    ['JobConf.setOutputKeyComparatorClass', 'Job.setSortComparatorClass', RENAMED],
    ['JobConf.getOutputKeyComparator', 'JobContext.getSortComparator', RENAMED],
    ['JobConf.setOutputValueGroupingComparator', 'Job.setGroupingComparatorClass', RENAMED],
    ['JobConf.getOutputValueGroupingComparator', 'JobContext.getGroupingComparator', RENAMED],
    ['JobConf.setCombinerKeyGroupingComparator', 'Job.setCombinerKeyGroupingComparatorClass', RENAMED],
  ),
  ...explainedIn('interfaces-and-context', ['OutputCollector.collect', 'Context.write', RENAMED]),
  ...explainedIn(
    'chains',
    ['JobControl.addJobs', 'JobControl.addJobCollection', RENAMED],
    ['JobControl.getWaitingJobs', 'JobControl.getWaitingJobList', RENAMED],
    ['JobControl.getReadyJobs', 'JobControl.getReadyJobsList', RENAMED],
    ['JobControl.getRunningJobs', 'JobControl.getRunningJobList', RENAMED],
    ['JobControl.getSuccessfulJobs', 'JobControl.getSuccessfulJobList', RENAMED],
    ['JobControl.getFailedJobs', 'JobControl.getFailedJobList', RENAMED],
    ['Job.getDependingJobs', 'ControlledJob.getDependentJobs', RENAMED],
    ['Job.getAssignedJobID', 'ControlledJob.getMapredJobId', RENAMED],
  ),
];

function callback(face: Face, name: string, differs: string): Row {
  return [`${face}.${name}`, `${face}.${CALLBACKS[face][name].becomes}`, differs];
}

const lifeCycleOf = (face: Face): Row[] => [
  callback(face, 'configure', '`setup` gets the Context, so it can also emit and count.'),
  callback(
    face,
    'close',
    '`close` needs a collector saved from an earlier call, so only `cleanup` can emit in a task with no input.',
  ),
];

/** Members that differ in more than name. One that is in neither list has the same name in the counterpart class. */
const CHANGED_MEMBERS: readonly Pair[] = [
  ...explainedIn(
    'mappers-and-reducers',
    both('Mapper.map', 'One Context replaces the OutputCollector and the Reporter.'),
    ...lifeCycleOf('Mapper'),
    both('Reducer.reduce', 'The values are an Iterable, and the key changes to each value’s own as they are read.'),
    ...lifeCycleOf('Reducer'),
    [
      'JobConfigurable.configure',
      'Mapper.setup',
      'Mappers and reducers have `setup`; other components have `setConf`.',
    ],
    ['Closeable.close', 'Mapper.cleanup', '`cleanup` gets the Context, so it can emit in a task with no input.'],
    ['MapReduceBase.configure', 'Mapper.setup', 'Both do nothing unless overridden.'],
    ['MapReduceBase.close', 'Mapper.cleanup', 'Both do nothing unless overridden.'],
    ['MapRunnable.run', 'Mapper.run', 'One MapContext replaces the reader, the collector and the Reporter.'],
    ['MapRunner.run', 'Mapper.run', 'The mapper runs its own loop, and calls its own `setup` first.'],
    ['JobConf.setMapRunnerClass', 'Mapper.run', 'There is no runner class: override `run` in the mapper.'],
    ['ValueIterator.next', 'ReduceContext.getValues', 'Loop over the values with `for…of`.'],
    ['ValueIterator.hasNext', 'ReduceContext.getValues', 'Loop over the values with `for…of`.'],
    [null, 'Reducer.run', 'The old API cannot replace the loop over the groups.'],
  ),
  ...explainedIn('interfaces-and-context', [
    'Reporter.incrCounter',
    'TaskAttemptContext.getCounter',
    'Write `context.getCounter(…).increment(amount)`.',
  ]),
  ...explainedIn(
    'configuration',
    [
      'JobClient.runJob',
      'Job.waitForCompletion',
      '`runJob` rejects when the job fails; `waitForCompletion` resolves with false.',
    ],
    ['JobClient.submitJob', 'Job.submit', 'A JobConf can be submitted again; a Job cannot.'],
    [
      'RunningJob.waitForCompletion',
      'Job.waitForCompletion',
      'The new one submits the job if need be, and resolves with whether it succeeded.',
    ],
    [
      'JobConf.getInputFormat',
      'JobContext.getInputFormatClass',
      'The old one returns an instance, the new one the class.',
    ],
    [
      'JobConf.getOutputFormat',
      'JobContext.getOutputFormatClass',
      'The old one returns an instance, the new one the class.',
    ],
    [
      null,
      'Job.getInstance',
      'It copies the Configuration, as `new JobConf(conf)` does, so later changes to that are lost.',
    ],
  ),
  ...explainedIn(
    'splits',
    both('InputFormat.getSplits', 'The new one gets no suggested number of splits.'),
    callback('InputFormat', 'getRecordReader', 'The new reader is not open until the runtime calls its `initialize`.'),
    both(
      'FileInputFormat.getSplits',
      'The old one divides the total size by `numSplits`; the new one ignores that hint.',
    ),
    both(
      'FileInputFormat.computeSplitSize',
      'The block size is capped by `goalSize` in the old formula, and by `maxSize` in the new.',
    ),
    both('FileInputFormat.isSplitable', 'The first parameter is the JobContext in place of the FileSystem.'),
    [
      'JobConf.setNumMapTasks',
      'FileInputFormat.setMaxInputSplitSize',
      'The new API ignores the number of maps: set the largest split instead.',
    ],
    [
      'RecordReader.next',
      'RecordReader.nextKeyValue',
      'The new reader keeps the record, for `getCurrentKey` and `getCurrentValue`.',
    ],
    ['RecordReader.createKey', 'RecordReader.getCurrentKey', 'The reader owns the key, so the caller creates none.'],
    [
      'RecordReader.createValue',
      'RecordReader.getCurrentValue',
      'The reader owns the value, so the caller creates none.',
    ],
    [
      'FileInputFormat.setMinSplitSize',
      'FileInputFormat.getFormatMinSplitSize',
      'A format overrides a getter in place of calling a setter.',
    ],
    ['RecordReader.getPos', null, 'New readers report only `getProgress`.'],
    [null, 'RecordReader.initialize', 'An old reader opens its split in the constructor.'],
  ),
  ...explainedIn(
    'partitioning',
    ['Partitioner.configure', null, 'A new partitioner that needs settings has `setConf`, from `Configurable`.'],
    ['TotalOrderPartitioner.configure', 'TotalOrderPartitioner.setConf', 'The settings arrive through `Configurable`.'],
    [
      'JobConf.setKeyFieldComparatorOptions',
      'KeyFieldBasedComparator.setKeyFieldComparatorOptions',
      'The new one is static, and does not also set the comparator.',
    ],
    [
      'JobConf.setKeyFieldPartitionerOptions',
      'KeyFieldBasedPartitioner.setKeyFieldPartitionerOptions',
      'The new one does not also set the partitioner.',
    ],
  ),
  ...explainedIn(
    'output',
    both(
      'OutputFormat.getRecordWriter',
      'The old one is told the file name; the new one works it out from the context.',
    ),
    both('OutputFormat.checkOutputSpecs', 'One JobContext replaces the FileSystem and the JobConf.'),
    [
      'JobConf.setOutputCommitter',
      'OutputFormat.getOutputCommitter',
      'The output format supplies the committer, and the job’s setting is ignored.',
    ],
    ['FileOutputFormat.getUniqueName', 'FileOutputFormat.getUniqueFile', 'The new one also takes an extension.'],
    [
      'FileOutputFormat.getPathForCustomFile',
      'FileOutputFormat.getPathForWorkFile',
      'The new one also takes an extension.',
    ],
    [
      'FileOutputFormat.getTaskOutputPath',
      'FileOutputFormat.getDefaultWorkFile',
      'The new one chooses the name, and takes only an extension.',
    ],
    [
      'FileOutputCommitter.getTaskAttemptPath',
      'FileOutputCommitter.getWorkPath',
      'The new committer belongs to one attempt, so it takes no context.',
    ],
    both('RecordWriter.close', 'It gets the context in place of a Reporter.'),
    ['MultipleOutputs.getCollector', 'MultipleOutputs.write', 'Records are written directly, with the output’s name.'],
  ),
  ...explainedIn(
    'chains',
    [
      'Job.getState',
      'ControlledJob.getJobState',
      'The state is a name from `ControlledJob.State` in place of a number.',
    ],
    ['Job.getJobConf', 'ControlledJob.getJob', 'The node holds a Job in place of a JobConf.'],
    ['Job.setJobConf', 'ControlledJob.setJob', 'The node holds a Job in place of a JobConf.'],
    both('ChainMapper.addMapper', 'The new one has no `byValue` flag.'),
    both('ChainReducer.setReducer', 'The new one has no `byValue` flag.'),
    both('ChainReducer.addMapper', 'The new one has no `byValue` flag.'),
  ),
];

const UNCHANGED_MEMBERS: readonly Pair[] = [
  ...explainedIn(
    'interfaces-and-context',
    ['Reporter.getCounter', 'TaskAttemptContext.getCounter', MOVED],
    ['Reporter.setStatus', 'TaskAttemptContext.setStatus', MOVED],
    ['Reporter.getProgress', 'TaskAttemptContext.getProgress', MOVED],
    ['Reporter.progress', 'TaskAttemptContext.progress', MOVED],
    ['Progressable.progress', 'TaskAttemptContext.progress', MOVED],
    ['Reporter.getInputSplit', 'Context.getInputSplit', MOVED],
  ),
  ...explainedIn(
    'splits',
    ...['InputSplit.getLength', 'InputSplit.getLocations', 'RecordReader.getProgress', 'RecordReader.close'].map(
      (name) => both(name, SAME),
    ),
  ),
  ...explainedIn('partitioning', both('Partitioner.getPartition', SAME)),
  ...explainedIn('output', both('RecordWriter.write', SAME)),
];

/** Members whose name, parameters or meaning differ, and those of interfaces, which cannot be looked up at run time. */
export const MEMBERS: readonly Pair[] = [...RENAMED_MEMBERS, ...CHANGED_MEMBERS, ...UNCHANGED_MEMBERS];
