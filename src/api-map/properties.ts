import { DEPRECATED_NAMES, namesOf } from '../conf/deprecated-names.js';
import { explainedIn, type Pair, type Row } from './pair.js';
import { COMPONENTS, SPLIT_PROPERTIES, TASK_FOLDER } from './settings.js';

const CLASS_SETTING = 'These are two settings: each API’s setter writes its own.';
const ASK_THE_SPLIT = 'Only old-API tasks have it set: a new mapper asks `context.getInputSplit()`.';

const CHANGED: readonly Pair[] = [
  ...explainedIn(
    'configuration',
    ...Object.values(COMPONENTS).flatMap(({ properties: [old, current] }): Row[] =>
      current ? [[old, current, CLASS_SETTING]] : [],
    ),
  ),
  ...explainedIn('mappers-and-reducers', [
    COMPONENTS.runner.properties[0],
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
    ...SPLIT_PROPERTIES.map((name): Row => [namesOf(name)[1], name, ASK_THE_SPLIT]),
  ),
  ...explainedIn(
    'output',
    [COMPONENTS.committer.properties[0], null, 'A new output format ignores it, and supplies its own committer.'],
    [
      'mapred.work.output.dir',
      TASK_FOLDER,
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
