import type { JobTrace, SortedRun, TaskTrace } from '../../runtime/trace/trace.js';
import { type Child, h } from '../dom.js';
import {
  chips,
  colourOf,
  count,
  emittedBy,
  FIRST_CARDS,
  inputOf,
  noShuffle,
  note,
  paged,
  rest,
  stepRows,
  taskCards,
} from './parts.js';

const NOTHING_EMITTED = 'This task emitted nothing.';

export function mapStage(job: JobTrace): Child {
  return taskCards(job, 'map', (trace) => [
    stepRows(trace, 'record', (step) => h('div.row.step', inputOf(step), emittedBy(step))),
    trace.inputs === 0 && note('This task read no record.'),
  ]);
}

export function partitionStage(job: JobTrace): Child {
  if (job.reduces === 0) return noShuffle();
  return taskCards(job, 'map', ({ steps, outputs }) => {
    const emitted = steps.flatMap((step) => step.emitted.items);
    const partitions = [...new Set(emitted.flatMap(({ partition }) => partition ?? []))].sort((a, b) => a - b);
    if (outputs === 0) return note(NOTHING_EMITTED);
    const rows = paged(partitions, 'reducer', (partition) => {
      const items = emitted.filter((record) => record.partition === partition);
      return h('div.row.labelled.step', partitionLabel(partition), chips({ items, total: items.length }));
    });
    const shown = emitted.filter(({ partition }) => partition !== undefined).length;
    return [rows, rest(shown, outputs, 'pair')];
  });
}

export function spillStage(job: JobTrace): Child {
  if (job.reduces === 0) return noShuffle();
  return taskCards(job, 'map', (trace) =>
    bySpill(trace, ({ partition, records }) =>
      h(
        'div.row.labelled',
        partitionLabel(partition),
        records.total > 0 ? chips(records, partition) : note('Not in the sample.'),
      ),
    ),
  );
}

export function combineStage(job: JobTrace): Child {
  if (job.reduces === 0) return noShuffle();
  const runs = Object.values(job.tasks.map).flatMap((trace) => trace.runs.items);
  if (runs.length > 0 && runs.every(({ steps, inputs }) => steps.length + inputs === 0))
    return note('No combiner ran, so each spill was written as it was sorted.');
  return taskCards(job, 'map', (trace) =>
    bySpill(trace, (run) => {
      const rows = stepRows(run, 'group', (step) => h('div.row', inputOf(step), emittedBy(step, run.partition)));
      return h('div.row.labelled', partitionLabel(run.partition), h('div', rows));
    }),
  );
}

function partitionLabel(partition: number): HTMLElement {
  return h(`span.partition.${colourOf(partition)}`, `reducer ${partition}`);
}

function bySpill({ runs, outputs }: TaskTrace, show: (run: SortedRun) => Child): Child {
  if (outputs === 0) return note(NOTHING_EMITTED);
  if (runs.total === 0) return note(`This task emitted ${count(outputs, 'pair')}, but failed before its first spill.`);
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
