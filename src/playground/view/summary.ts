import type { FailedAttempt, JobTrace } from '../../runtime/trace/trace.js';
import { type Child, h, set } from '../dom.js';
import { countersTable } from './output.js';
import { count, duration, failureBox, note, paged, rest, taskName } from './parts.js';
import type { Stage } from './stages.js';

const FIRST_ROWS = 10;

const OUTCOMES: Partial<Record<JobTrace['state'], string>> = {
  SUCCEEDED: 'succeeded in',
  FAILED: 'failed after',
  KILLED: 'was killed after',
};

/** What is known of a whole run. */
export const SUMMARY: Stage = {
  name: 'Summary',
  explain: () => 'These figures are of the whole run. The other tabs step through a sample of it.',
  show: ([job]) =>
    job &&
    h(
      'div.summary',
      h(`h2.outcome.${job.state.toLowerCase()}`, outcomeOf(job)),
      failuresOf(job),
      h('div.panels', h('div', largestGroups(job), loads(job)), h('div', counters(job), slowestTasks(job))),
    ),
};

export function outcomeOf({ name, state, summary, splits, reduces }: JobTrace): string {
  const end = OUTCOMES[state] ? `${OUTCOMES[state]} ${duration(summary.duration)}` : 'outlasted its program';
  return `${name} ${end}: ${count(splits.total, 'map task')}, ${count(reduces, 'reduce task')}`;
}

function panel(title: string, ...content: Child[]): HTMLElement {
  return set(h('section.card', h('h4', title), content), { ariaLabel: title });
}

function failuresOf({ failure, summary: { failures } }: JobTrace): Child {
  const isListed = failures.items.some((attempt) => JSON.stringify(attempt.failure) === JSON.stringify(failure));
  const row = (attempt: FailedAttempt): Child =>
    h(
      'div.failed-attempt',
      h('h5', attemptName(attempt), h('small', `${attempt.id}, after ${duration(attempt.end - attempt.start)}`)),
      failureBox(attempt.failure, attempt.value),
    );
  return [
    // The job's own failure, such as its commit's.
    failure && !isListed && failureBox(failure),
    failures.total > 0 &&
      panel(
        count(failures.total, 'failed attempt'),
        paged(failures.items, 'attempt', row, FIRST_ROWS),
        rest(failures.items.length, failures.total, 'attempt'),
      ),
  ];
}

function attemptName({ kind, task, id }: Pick<FailedAttempt, 'kind' | 'task' | 'id'>): string {
  return `${taskName(kind, task)}, attempt ${id.split('_').at(-1)}`;
}

/** A row of a chart: what is measured, a bar of that share of the width, the figure, and a line of details. */
function measure(label: Child, share: number, figure: string, details: Child): HTMLElement {
  const bar = h('span.amount');
  bar.style.width = `${100 * (share || 0)}%`;
  return h('div.measure', h('span.label', label, ' ', h('small', details)), h('span.figure', figure), bar);
}

function percent(part: number, whole: number): string {
  return (part / (whole || 1)).toLocaleString('en', { style: 'percent', maximumSignificantDigits: 2 });
}

function largestGroups(job: JobTrace): Child {
  const { largestGroups: largest, groups, values } = job.summary;
  if (job.reduces === 0) return panel('Largest groups', note('This job has no reducers, and so no groups.'));
  const rows = largest.map((group) =>
    measure(
      h('b.text', group.key),
      group.values / largest[0].values,
      count(group.values, 'value'),
      `${percent(group.values, values)} of all, at reducer ${group.task}`,
    ),
  );
  const isCombined = job.counters.some(([, name, value]) => name === 'COMBINE_INPUT_RECORDS' && value !== '0');
  return panel(
    'Largest groups',
    rows.length === 0 && note('No reducer reported a group.'),
    rows,
    rest(rows.length, groups, 'group'),
    isCombined && note('These are the values that reached the reducers. The combiner had merged many of them.'),
    rows.length > 0 && job.state !== 'SUCCEEDED' && note('Only what the reducers had read by the end is counted.'),
  );
}

function loads({ reduces, summary: { reducers, values } }: JobTrace): Child {
  if (reduces === 0) return undefined;
  const rows = paged(
    reducers.items,
    'reducer',
    (load) =>
      measure(
        `Reducer ${load.task}`,
        load.values / reducers.items[0].values,
        count(load.values, 'value'),
        [
          load.state === 'succeeded' ? percent(load.values, values) : `until it ${load.state}`,
          `${count(load.groups, 'group')}`,
          `${count(load.bytes, 'byte')} in`,
          `${count(load.outputs, 'record')} out`,
        ].join(', '),
      ),
    FIRST_ROWS,
  );
  return panel(
    'Load of each reducer',
    rows,
    rest(reducers.items.length, reducers.total, 'reducer'),
    reduces > reducers.total && note(`${count(reduces - reducers.total, 'reducer')} did not run to an end.`),
  );
}

function slowestTasks({ summary: { slowest }, attempts, splits }: JobTrace): Child {
  const rows = slowest.map(({ kind, task, start, end, state, inputs }) => {
    const details = [
      state !== 'succeeded' && state,
      kind === 'map' && splits.items.find((split) => split.task === task)?.label,
      inputs !== undefined && count(inputs, kind === 'map' ? 'record' : 'group'),
    ];
    const share = (end - start) / (slowest[0].end - slowest[0].start);
    return measure(taskName(kind, task), share, duration(end - start), details.filter(Boolean).join(', '));
  });
  return panel(
    'Slowest tasks',
    attempts.total === 0 && note('No task ran.'),
    rows,
    rest(rows.length, attempts.total, 'attempt'),
  );
}

function counters(job: JobTrace): Child {
  return panel(
    'Counters',
    job.state !== 'SUCCEEDED' && note('Only the tasks that succeeded are counted.'),
    countersTable(job),
  );
}
