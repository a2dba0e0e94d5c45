import { DEPRECATED_NAMES } from '../conf/deprecated-names.js';
import { explainedIn, type Pair } from './pair.js';

const CLASS_SETTING = 'These are two settings: each API’s setter writes its own.';
const ASK_THE_SPLIT = 'Only old-API tasks have it set: a new mapper asks `context.getInputSplit()`.';

const CHANGED: readonly Pair[] = [
  ...explainedIn(
    'configuration',
    ['mapred.input.format.class', 'mapreduce.job.inputformat.class', CLASS_SETTING],
    ['mapred.mapper.class', 'mapreduce.job.map.class', CLASS_SETTING],
    ['mapred.combiner.class', 'mapreduce.job.combine.class', CLASS_SETTING],
    ['mapred.partitioner.class', 'mapreduce.job.partitioner.class', CLASS_SETTING],
    ['mapred.reducer.class', 'mapreduce.job.reduce.class', CLASS_SETTING],
    ['mapred.output.format.class', 'mapreduce.job.outputformat.class', CLASS_SETTING],
  ),
  ...explainedIn('mappers-and-reducers', [
    'mapred.map.runner.class',
    null,
    'A new mapper ignores it: override `Mapper.run`.',
  ]),
  ...explainedIn(
    'splits',
    [
      'mapred.map.tasks',
      'mapreduce.job.maps',
      'One setting under two names, which only the old API’s split formula reads.',
    ],
    [
      'mapred.max.split.size',
      'mapreduce.input.fileinputformat.split.maxsize',
      'One setting under two names, which only the new API’s split formula reads.',
    ],
    ['map.input.file', 'mapreduce.map.input.file', ASK_THE_SPLIT],
    ['map.input.start', 'mapreduce.map.input.start', ASK_THE_SPLIT],
    ['map.input.length', 'mapreduce.map.input.length', ASK_THE_SPLIT],
  ),
  ...explainedIn(
    'output',
    ['mapred.output.committer.class', null, 'A new output format ignores it, and supplies its own committer.'],
    [
      'mapred.work.output.dir',
      'mapreduce.task.output.dir',
      'It holds the attempt’s folder in the old API but the final one in the new: call `getWorkOutputPath`.',
    ],
    [null, 'mapreduce.output.basename', 'The old API ignores it, and always starts file names with `part`.'],
  ),
];

/** Properties. The plain renames come from the table that Configuration itself uses. */
export const PROPERTIES: readonly Pair[] = [
  ...CHANGED,
  ...[...DEPRECATED_NAMES]
    .filter(([old]) => !CHANGED.some((pair) => pair.old === old))
    .flatMap(([old, current]) =>
      explainedIn('configuration', [old, current, 'One setting under two names: either works in both APIs.']),
    ),
];
