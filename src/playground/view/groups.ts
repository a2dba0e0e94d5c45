import type { JobTrace, Step, TaskTrace } from '../../runtime/trace/trace.js';
import { type Child, h } from '../dom.js';
import { chips, emittedBy, inputOf, note, paged, stepRows, taskCards, tracedTasks } from './parts.js';

export function groupStage(job: JobTrace): Child {
  return taskCards(job, 'reduce', (trace, partition) => [
    trace.inputs === 0 && !trace.failure && note('No key came to this reducer.'),
    stepRows(trace, 'group', (step) => groupRow(job, step, partition)),
  ]);
}

function groupRow(job: JobTrace, step: Step, partition: number): HTMLElement {
  const { group } = step;
  if (!group) return h('div.row.step', inputOf(step), emittedBy(step));
  const details = h('details.group.step', h('summary.row', inputOf(step), emittedBy(step)));
  details.addEventListener('toggle', () => details.append(sourcesOf(job, group.keyIds, partition)), { once: true });
  return details;
}

/** The input records whose map output went into a group. */
function sourcesOf(job: JobTrace, keyIds: string[], partition: number): HTMLElement {
  const maps = tracedTasks(job, 'map');
  const feeders = maps.flatMap(([task, trace]) => {
    const ids = beforeCombining(trace, keyIds, partition);
    return trace.steps.flatMap((step) => {
      const fed = step.emitted.items.filter((record) => record.partition === partition && ids.has(record.keyId ?? ''));
      return fed.length > 0 ? { task, step, fed } : [];
    });
  });
  const rows = paged(feeders, 'line', ({ task, step, fed }) =>
    h(
      'div.row.source',
      h('span.note', `map ${task}`),
      inputOf(step),
      h('span.arrow', '→'),
      chips({ items: fed, total: fed.length }),
    ),
  );
  const isWhole = maps.length === job.splits.total && maps.every(([, trace]) => keepsEverything(trace));
  const heading = isWhole ? 'Fed by these input lines:' : 'Fed by these lines of the sample, and perhaps by others:';
  const none = isWhole
    ? 'No input line has this key: a combiner wrote it.'
    : 'The lines that fed it are outside the sample.';
  return h('div.sources', note(feeders.length > 0 ? heading : none), rows);
}

/** A combiner with a grouping comparator of its own writes several keys as one. */
function beforeCombining({ runs }: TaskTrace, keyIds: string[], partition: number): Set<string> {
  const ids = new Set(keyIds);
  const steps = runs.items.filter((run) => run.partition === partition).flatMap((run) => run.steps);
  for (const { group, emitted } of steps.reverse()) {
    if (!emitted.items.some(({ keyId }) => ids.has(keyId ?? ''))) continue;
    for (const id of group?.keyIds ?? []) ids.add(id);
  }
  return ids;
}

function keepsEverything({ steps, inputs }: TaskTrace): boolean {
  return (
    steps.filter(({ record }) => record).length === inputs &&
    steps.every(({ emitted, isPartial }) => !isPartial && emitted.items.length === emitted.total)
  );
}
