import type { JobTrace, SortedRun, TaskTrace } from '../../runtime/trace/trace.js';
import { type Child, h } from '../dom.js';
import {
  chips,
  colourOf,
  count,
  dataSteps,
  emittedBy,
  FIRST_CARDS,
  inputOf,
  noShuffle,
  note,
  paged,
  rest,
  taskCards,
} from './parts.js';

const NOTHING_EMITTED = 'This task emitted nothing.';

export function mapStage(job: JobTrace): Child {
  return taskCards(job, 'map', ({ steps, inputs }) => [
    paged(dataSteps(steps), 'record', (step) => h('div.row.step', inputOf(step), emittedBy(step))),
    inputs === 0 && note('This task read no record.'),
    rest(steps.filter(({ record }) => record).length, inputs, 'record'),
  ]);
}

export function partitionStage(job: JobTrace): Child {
  if (job.reduces === 0) return noShuffle();
  return taskCards(job, 'map', ({ steps, inputs }) => {
    const emitted = steps.flatMap((step) => step.emitted.items);
    const partitions = [...new Set(emitted.flatMap(({ partition }) => partition ?? []))].sort((a, b) => a - b);
    const total = steps.reduce((sum, step) => sum + step.emitted.total, 0);
    const read = steps.filter(({ record }) => record).length;
    if (total === 0 && read === inputs) return note(NOTHING_EMITTED);
    const rows = paged(partitions, 'reducer', (partition) => {
      const items = emitted.filter((record) => record.partition === partition);
      return h('div.row.labelled.step', partitionLabel(partition), chips({ items, total: items.length }));
    });
    const shown = emitted.filter(({ partition }) => partition !== undefined).length;
    return [
      rows,
      rest(shown, total, 'pair'),
      read < inputs && note(`… and the pairs of ${count(inputs - read, 'more record')}`),
    ];
  });
}

export function spillStage(job: JobTrace): Child {
  if (job.reduces === 0) return noShuffle();
  return taskCards(job, 'map', (trace) =>
    bySpill(trace, ({ partition, records }) =>
      h('div.row.labelled', partitionLabel(partition), chips(records, partition)),
    ),
  );
}

export function combineStage(job: JobTrace): Child {
  if (job.reduces === 0) return noShuffle();
  const combined = Object.values(job.tasks.map).some(({ runs }) => runs.items.some(({ steps }) => steps.length > 0));
  if (!combined) return note('No combiner ran, so each spill was written as it was sorted.');
  return taskCards(job, 'map', (trace) =>
    bySpill(trace, ({ partition, steps, records }) => {
      const rows = paged(dataSteps(steps), 'group', (step) => h('div.row', inputOf(step), emittedBy(step, partition)));
      const taken = steps.reduce((sum, { group }) => sum + (group?.values.total ?? 0), 0);
      return h('div.row.labelled', partitionLabel(partition), h('div', rows, rest(taken, records.total, 'record')));
    }),
  );
}

function partitionLabel(partition: number): HTMLElement {
  return h(`span.partition.${colourOf(partition)}`, `reducer ${partition}`);
}

function bySpill({ runs }: TaskTrace, show: (run: SortedRun) => Child): Child {
  if (runs.total === 0) return note(NOTHING_EMITTED);
  const firsts = runs.items.filter((run, index) => run.spill !== runs.items[index - 1]?.spill);
  const spills = paged(
    firsts,
    'spill',
    ({ spill, after }) =>
      h(
        'div.spill.step',
        h('h5', `Spill ${spill}`, h('small', `after ${count(after, 'record')}`)),
        runs.items.filter((run) => run.spill === spill).map(show),
      ),
    FIRST_CARDS,
  );
  return [spills, rest(runs.items.length, runs.total, 'sorted run')];
}
