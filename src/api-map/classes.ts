import { both, explainedIn, type Pair } from './pair.js';

const SAME_CLASS = 'Nothing differs: both APIs export the same class.';
const SAME_RECORDS = 'Both give the same records, each cutting the input by its own API’s split formula.';
const SAME_BYTES = 'Both write the same bytes, to `part-00000` in the old API and `part-r-00000` in the new.';
const KEPT = 'Hadoop has it only in the old API; dualmr adds it to the new, so that a migrated job keeps its output.';
const SAME_RESULT = 'The result is the same; only the base class differs.';

/** Every export of the two facades. */
export const CLASSES: readonly Pair[] = [
  ...explainedIn(
    'mappers-and-reducers',
    both(
      'Mapper',
      'An interface with `configure`, `map` and `close` became a class with `setup`, `map`, `cleanup` and `run`.',
    ),
    both(
      'Reducer',
      'An interface became a class, and the key, which stayed the group’s first, now follows the values.',
    ),
    ['MapRunner', 'Mapper', 'The record loop moved from a class of its own into `Mapper.run`.'],
    [
      'MapRunnable',
      'Mapper',
      'To drive the record loop yourself, override `Mapper.run`; a new-API mapper ignores the map runner class.',
    ],
    ['IdentityMapper', 'Mapper', 'The new base class is itself the identity.'],
    [
      'IdentityReducer',
      'Reducer',
      'The new base class is the identity, but writes each value under its own key, not under the group’s first.',
    ],
    [
      'ValueIterator',
      'ReduceContext',
      'The values are a plain `Iterable`, read with `for…of` in place of `hasNext` and `next`.',
    ],
    both('TokenCountMapper', KEPT),
    ['TokenCountMapper', 'TokenCounterMapper', 'The old one emits LongWritable counts, the new one IntWritable.'],
    both('InverseMapper', SAME_RESULT),
    both('RegexMapper', SAME_RESULT),
    both('LongSumReducer', SAME_RESULT),
    both('IntSumReducer', 'Hadoop has it only in the new API; dualmr adds it to the old.'),
    ['FieldSelectionMapReduce', 'FieldSelectionMapper', 'One class for both roles became a mapper and a reducer.'],
    ['FieldSelectionMapReduce', 'FieldSelectionReducer', 'One class for both roles became a mapper and a reducer.'],
    both('FieldSelectionHelper', SAME_CLASS),
    [
      'MultithreadedMapRunner',
      'MultithreadedMapper',
      'A runner of the job’s mapper became a mapper that wraps another.',
    ],
  ),
  ...explainedIn(
    'interfaces-and-context',
    ['OutputCollector', 'Context', '`collect` became `write`, on a Context that `setup` and `cleanup` also get.'],
    [
      'Reporter',
      'Context',
      'Counters, status and the split moved to the Context, so callbacks take one parameter fewer.',
    ],
    [
      'MapReduceBase',
      'Mapper',
      'No helper is needed for empty methods, since Mapper and Reducer have defaults of their own.',
    ],
    [
      'JobConfigurable',
      'Mapper',
      '`configure(job)` became `setup(context)` in mappers and reducers, and `setConf` in partitioners.',
    ],
    ['Closeable', 'Mapper', '`close()` became `cleanup(context)`, which can emit even in a task that had no input.'],
    both(
      'TaskAttemptContext',
      'Only committers get the old one; the new one also serves formats, and has counters and status.',
    ),
    ['Progressable', 'TaskAttemptContext', '`progress()` is a method of every task’s context.'],
    both('Counter', SAME_CLASS),
    both('CounterGroup', SAME_CLASS),
    both('Counters', SAME_CLASS),
    [null, 'TaskCounter', 'Both APIs keep these counters; an old-API job imports their names from `dualmr`.'],
  ),
  ...explainedIn(
    'configuration',
    ['JobConf', 'Job', 'A JobConf is the job and can run again; a Job copies its Configuration and is submitted once.'],
    [
      'JobClient',
      'Job',
      'A Job submits itself, and on failure `waitForCompletion` resolves with false where `runJob` rejects.',
    ],
    ['RunningJob', 'Job', 'The Job that you configured is also the handle on the running job.'],
    both(
      'JobContext',
      'Only committers get the old one; the new one is the read-only half of Job and of every context.',
    ),
    both('JobID', SAME_CLASS),
    both('TaskID', SAME_CLASS),
    both('TaskAttemptID', SAME_CLASS),
    both('InvalidJobConfException', SAME_CLASS),
    both('DistributedCache', SAME_CLASS),
    ['DistributedCache', 'Job', 'New code adds cache files to the Job, and reads them from the context.'],
  ),
  ...explainedIn(
    'splits',
    both(
      'InputFormat',
      'An interface became an abstract class, whose `getSplits` takes no suggested number of splits.',
    ),
    both('InputSplit', 'An interface became an abstract class.'),
    both('RecordReader', 'The old reader fills the caller’s key and value; the new one is initialized, and owns them.'),
    ['RecordReader', 'MapContext', '`Mapper.run` reads from its context, where a MapRunnable is handed the reader.'],
    both('FileInputFormat', 'The old formula aims at a number of splits, the new one at a largest size.'),
    both('FileSplit', SAME_CLASS),
    both('TextInputFormat', SAME_RECORDS),
    both('KeyValueTextInputFormat', SAME_RECORDS),
    both('LineRecordReader', 'The old one gets its split in the constructor, the new one in `initialize`.'),
    both('KeyValueLineRecordReader', 'The old one gets its split in the constructor, the new one in `initialize`.'),
    both('SequenceFileInputFormat', SAME_RECORDS),
    both('SequenceFileAsTextInputFormat', SAME_RECORDS),
    both('FixedLengthInputFormat', SAME_RECORDS),
    both('NLineInputFormat', 'Both cut the same splits; the new one has a setter for the number of lines.'),
    both('CombineTextInputFormat', 'Both pack many small files into the same splits.'),
    both('CombineSequenceFileInputFormat', 'Both pack many small files into the same splits.'),
    both('CombineFileInputFormat', 'Both pack many small files into the same splits.'),
    both('CombineFileRecordReader', 'The new one passes a context to each range’s reader, and initializes it.'),
    both('CombineFileSplit', SAME_CLASS),
    both('SequenceFileAsBinaryInputFormat', SAME_RECORDS),
    both('SequenceFileRecordReader', 'The old one gets its split in the constructor, the new one in `initialize`.'),
    both('LineReader', SAME_CLASS),
    both('TaggedInputSplit', SAME_CLASS),
    both('MultipleInputs', '`addInputPath` takes the Job in place of the JobConf.'),
    both('InvalidInputException', 'Each API has its own class of this name, so a `catch` must name the right one.'),
  ),
  ...explainedIn(
    'partitioning',
    both(
      'Partitioner',
      'An interface with `configure` became an abstract class, which gets its settings through `setConf`.',
    ),
    both('HashPartitioner', 'Both send a key to the same reducer.'),
    both('KeyFieldBasedPartitioner', 'Both send a key to the same reducer.'),
    both('KeyFieldBasedComparator', 'Both give the same order.'),
    both('TotalOrderPartitioner', 'Both read the same partition file.'),
    both('Sampler', '`getSample` takes the Job in place of the JobConf.'),
    both('InputSampler', 'Each samples the input format of its own kind of job, a JobConf or a Job.'),
  ),
  ...explainedIn(
    'output',
    both(
      'OutputFormat',
      'An interface became an abstract class, which names its own files and supplies the committer.',
    ),
    both(
      'RecordWriter',
      'An interface became an abstract class, whose `close` gets the context in place of a Reporter.',
    ),
    both('FileOutputFormat', 'Files are `part-00000` in the old API, and `part-r-00000` or `part-m-00000` in the new.'),
    both('MultipleOutputFormat', KEPT),
    both('MultipleTextOutputFormat', KEPT),
    both('MultipleSequenceFileOutputFormat', KEPT),
    both('TextOutputFormat', SAME_BYTES),
    both('SequenceFileOutputFormat', SAME_BYTES),
    both('NullOutputFormat', 'With an output path set, the old one leaves a `_SUCCESS` file and the new one nothing.'),
    both('LazyOutputFormat', 'Both create a file only when its first record is written.'),
    both(
      'MultipleOutputs',
      'The old one hands out a collector for each name; the new one has `write`, which also takes a base path.',
    ),
    [
      'MultipleTextOutputFormat',
      'MultipleOutputs',
      'The old format picks the whole file name; MultipleOutputs appends `-r-00000` to a base path.',
    ],
    both(
      'OutputCommitter',
      'The old API takes the committer from the job’s settings, the new one from the OutputFormat.',
    ),
    both('FileOutputCommitter', 'The old one finds the output folder in the settings; the new one is given it.'),
    ['FileAlreadyExistsException', null, 'Both APIs throw it; a new-API job imports it from `dualmr`.'],
  ),
  ...explainedIn(
    'chains',
    both('ChainMapper', 'The new one has no `byValue` flag, and always copies records between stages.'),
    both('ChainReducer', 'The new one has no `byValue` flag, and always copies records between stages.'),
    both('StageArguments', 'The new one has no `byValue` flag.'),
    both('JobControl', 'Both run a graph of jobs in the order of their dependencies.'),
    ['Job', 'ControlledJob', 'A node of a JobControl wraps a JobConf in the old API, and a Job in the new.'],
  ),
];
