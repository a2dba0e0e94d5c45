/** How a job is given one of its classes. */
export interface ClassSetting {
  /** The property that the old API sets, and then the new API's if that is another setting. */
  readonly properties: readonly string[];
  /** The old API's calls that set it, JobConf's own first, each with the place of the class among its arguments. */
  readonly setters: Readonly<Record<string, number>>;
}

function setBy(setter: string, properties: string[], others: Record<string, number> = {}): ClassSetting {
  return { properties, setters: { [`JobConf.${setter}`]: 0, ...others } };
}

/** The setters without their classes' names, for code in which a receiver's type may not be known. */
export function bareSetters(...settings: ClassSetting[]): Record<string, number> {
  const all = settings.flatMap(({ setters }) => Object.entries(setters));
  return Object.fromEntries(all.map(([member, place]) => [member.split('.')[1], place]));
}

/** The classes that run a job. Their first property means nothing to Hadoop's new API. */
export const COMPONENTS = {
  inputFormat: setBy('setInputFormat', ['mapred.input.format.class', 'mapreduce.job.inputformat.class'], {
    'MultipleInputs.addInputPath': 2,
  }),
  mapper: setBy('setMapperClass', ['mapred.mapper.class', 'mapreduce.job.map.class'], {
    'MultipleInputs.addInputPath': 3,
    'ChainMapper.addMapper': 1,
    'ChainReducer.addMapper': 1,
  }),
  runner: setBy('setMapRunnerClass', ['mapred.map.runner.class']),
  combiner: setBy('setCombinerClass', ['mapred.combiner.class', 'mapreduce.job.combine.class']),
  partitioner: setBy('setPartitionerClass', ['mapred.partitioner.class', 'mapreduce.job.partitioner.class']),
  reducer: setBy('setReducerClass', ['mapred.reducer.class', 'mapreduce.job.reduce.class'], {
    'ChainReducer.setReducer': 1,
  }),
  outputFormat: setBy('setOutputFormat', ['mapred.output.format.class', 'mapreduce.job.outputformat.class'], {
    'LazyOutputFormat.setOutputFormatClass': 1,
  }),
  committer: setBy('setOutputCommitter', ['mapred.output.committer.class']),
};

/** The classes that decide how keys sort and group. Both APIs read the same properties. */
export const KEY_SETTINGS = {
  mapKey: setBy('setMapOutputKeyClass', ['mapreduce.map.output.key.class'], { 'ChainMapper.addMapper': 4 }),
  outputKey: setBy('setOutputKeyClass', ['mapreduce.job.output.key.class']),
  sortOrder: setBy('setOutputKeyComparatorClass', ['mapreduce.job.output.key.comparator.class']),
  grouping: setBy('setOutputValueGroupingComparator', ['mapreduce.job.output.group.comparator.class']),
  combinerGrouping: setBy('setCombinerKeyGroupingComparator', ['mapreduce.job.combiner.group.comparator.class']),
};

/** The properties that tell only an old-API task its split. */
export const SPLIT_PROPERTIES = ['file', 'start', 'length'].map((name) => `mapreduce.map.input.${name}`);

/** The property that is the attempt's folder in an old-API task, and the job's in a new one. */
export const TASK_FOLDER = 'mapreduce.task.output.dir';
