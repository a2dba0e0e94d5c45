import type { JobTrace } from '../../runtime/trace/trace.js';
import { type Child, h, prose } from '../dom.js';
import { callbackStage } from './callbacks.js';
import { groupStage } from './groups.js';
import { combineStage, mapStage, partitionStage, spillStage } from './map-side.js';
import { outputStage } from './output.js';
import { note } from './parts.js';
import { splitsStage } from './splits.js';
import { timelineStage } from './timeline.js';

/** One job, or the old API's and the new API's. A program that failed early may have none. */
export type Jobs = (JobTrace | undefined)[];

export interface Stage {
  name: string;
  explain(jobs: Jobs): Child;
  show(jobs: Jobs): Child;
}

const SIDES = [
  ['old', 'Old API'],
  ['new', 'New API'],
];

function sideHeading(index: number): HTMLElement {
  return h(`h3.side.${SIDES[index][0]}`, SIDES[index][1]);
}

/** A stage that shows each job in a column of its own. */
function inColumns(name: string, text: string, show: (job: JobTrace, other?: JobTrace) => Child): Stage {
  const column = (jobs: Jobs, index: number): HTMLElement => {
    const job = jobs[index];
    const content = job ? show(job, jobs[1 - index]) : note('There is no job to show.');
    return h('div.column', jobs.length > 1 && sideHeading(index), content);
  };
  return {
    name,
    explain: () => prose(text),
    show: (jobs) =>
      h(
        'div.columns',
        jobs.map((_, index) => column(jobs, index)),
      ),
  };
}

export const STAGES: Stage[] = [
  {
    ...inColumns('Splits', '', splitsStage),
    explain: () => [
      'The input is cut by bytes, and each split is one map task. A task finishes its last line, reading ',
      h('span.beyond', 'past the edge'),
      ', and the next task skips that line. Numbers are byte offsets; the longest split is task 0.',
    ],
  },
  inColumns(
    'Map',
    '`map` is called once for each record, and emits any number of key and value pairs. A colour stands for a reducer.',
    mapStage,
  ),
  inColumns(
    'Partition',
    'The partitioner picks a reducer for each pair as it is emitted. Equal keys go to the same one.',
    partitionStage,
  ),
  inColumns(
    'Spill',
    'When the buffer is full, and when the task ends, its pairs are sorted by reducer and key, and written out.',
    spillStage,
  ),
  inColumns(
    'Combine',
    'The combiner shrinks each sorted spill before it is written. It sees only that spill’s values of a key.',
    combineStage,
  ),
  inColumns(
    'Reduce',
    'Each reducer merges its part of every spill, and `reduce` is called once for each group. Click a group to see which input lines fed it.',
    groupStage,
  ),
  inColumns(
    'Output',
    'Each task that writes has a file of its own. `_SUCCESS` appears when the whole job is committed.',
    outputStage,
  ),
  {
    name: 'Callbacks',
    explain: (jobs) => [
      'What the runtime called in each task, in order. ',
      jobs.length > 1 && [
        h('mark.shape', 'A different signature'),
        ' and ',
        h('mark.data', '≠ different data'),
        ' are marked.',
      ],
    ],
    show: (jobs) =>
      h('div.column', jobs.length > 1 && h('div.calls.compared', sideHeading(0), sideHeading(1)), callbackStage(jobs)),
  },
  inColumns(
    'Timeline',
    'When each attempt at a task ran. Reducers start once every map task has finished.',
    timelineStage,
  ),
];
