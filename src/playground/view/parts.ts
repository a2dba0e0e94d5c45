import type { Failure } from '../../runtime/model/failure.js';
import type { TaskKind } from '../../runtime/model/ids.js';
import type { EmittedRecord, JobTrace, Sample, Step, Steps, TaskTrace } from '../../runtime/trace/trace.js';
import { button, type Child, h } from '../dom.js';

const PARTITION_COLOURS = 6;
const FIRST_PAGE = 300;
/** A card holds lists of its own, so fewer are drawn at once. */
export const FIRST_CARDS = 40;

export function count(total: number, noun: string): string {
  return `${total.toLocaleString('en')} ${noun}${total === 1 ? '' : 's'}`;
}

export function duration(milliseconds: number): string {
  return milliseconds < 1000 ? `${milliseconds} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
}

export function note(...text: Child[]): HTMLElement {
  return h('p.note', text);
}

/** Says how much of a list is not shown. */
export function rest(shown: number, total: number, noun: string): Child {
  const text =
    shown > 0 ? `… and ${count(total - shown, `more ${noun}`)}` : `… ${count(total, noun)} not in the sample`;
  return total > shown && h('span.note.rest', text);
}

/** Draws the start of a list, and a button that draws twice as much again. A page of all its items could freeze the tab. */
export function paged<T>(items: T[], noun: string, show: (item: T) => Child, size = FIRST_PAGE): Child {
  const others = items.slice(size);
  const shown = items.slice(0, size).map((item) => show(item));
  if (others.length === 0) return shown;
  const label = others.length > 2 * size ? `${(2 * size).toLocaleString('en')} of ` : '';
  const more = button(`Show ${label}${count(others.length, `more ${noun}`)}`, () => {
    const { parentElement } = more;
    const hadFocus = more === document.activeElement;
    more.replaceWith(...h('div', paged(others, noun, show, 2 * size)).childNodes);
    if (hadFocus) parentElement?.querySelector<HTMLElement>(':scope > .more')?.focus({ preventScroll: true });
  });
  more.className = 'more';
  return [shown, more];
}

/** A class name that gives a partition its colour. */
export function colourOf(partition: number | undefined): string {
  return partition === undefined ? '' : `p${partition % PARTITION_COLOURS}`;
}

export function chip({ key, value, partition }: EmittedRecord): HTMLElement {
  return h(`span.chip.${colourOf(partition)}`, h('span.key', key), ' ', h('span.value', value));
}

export function chips({ items, total }: Sample<EmittedRecord>, partition?: number): HTMLElement {
  const all = paged(items, 'record', (record) => chip({ partition, ...record }));
  return h('span.chips', all, rest(items.length, total, 'record'));
}

export function emittedBy({ emitted, failed }: Step, partition?: number): Child {
  return h(
    'span.result',
    h('span.arrow', '→'),
    emitted.total > 0 ? chips(emitted, partition) : !failed && h('span.note', 'nothing'),
    failed && h('b.failed-here', 'failed here'),
  );
}

/** An error, with the record or the group's value at which it came. */
export function failureBox({ stack, location, record }: Failure, value?: TaskTrace['failedValue']): HTMLElement {
  return h(
    'div.problem',
    location && h('div', `While ${location}`),
    record && h('pre.culprit', record),
    value && h('pre.culprit', `Value ${value.number.toLocaleString('en')} was read last: ${value.text}`),
    h('pre', stack),
  );
}

/** A step, or how many records or groups are left out at that place. */
export type StepOrGap = Step | number;

export function withGaps({ steps, inputs }: Pick<Steps, 'steps' | 'inputs'>): StepOrGap[] {
  let shown = 0;
  const list = steps.flatMap((step) => {
    const gap = step.after - shown;
    shown = step.after + (step.record || step.group ? 1 : 0);
    return gap > 0 ? [gap, step] : [step];
  });
  return inputs > shown ? [...list, inputs - shown] : list;
}

export function gapOf(length: number, noun: string): HTMLElement {
  return h('p.note.rest', `… ${count(length, noun)} not in the sample`);
}

/** A row for each step that took or emitted data, with the gaps between them marked. */
export function stepRows({ steps, inputs }: Steps, noun: string, row: (step: Step) => Child): Child {
  const list = withGaps({ steps: dataSteps(steps), inputs });
  return paged(list, noun, (step) => (typeof step === 'number' ? gapOf(step, noun) : row(step)));
}

/** The values that a group's reader took. Where the key changed on the way, each is shown with its key. */
export function valuesOf({ key, values }: NonNullable<Step['group']>): HTMLElement {
  const keyMoved = values.items.some((record) => record.key !== key);
  const all = paged(values.items, 'value', (record) =>
    keyMoved ? chip(record) : h('span.chip', h('span.value', record.value)),
  );
  return h('span.chips.values', '[', all, rest(values.items.length, values.total, 'value'), ']');
}

/** What a step was given: a record, a group, or nothing but a callback's name. */
export function inputOf({ record, group, call }: Step): Child {
  if (record) return h('span.record', h('span.offset', record.key), h('span.text', record.value));
  if (group) return [h('b.text', group.key), valuesOf(group)];
  return h('code', `${call?.method}()`);
}

/** The steps that took or emitted data. */
function dataSteps(steps: Step[]): Step[] {
  return steps.filter(({ record, group, emitted }) => record || group || emitted.total > 0);
}

/** The traced tasks of one kind: maps in the order of the input, reducers by number. */
export function tracedTasks(job: JobTrace, kind: TaskKind): [task: number, trace: TaskTrace][] {
  const numbers = kind === 'map' ? job.splits.items.map(({ task }) => task) : Object.keys(job.tasks.reduce).map(Number);
  return numbers.filter((task) => job.tasks[kind][task]).map((task) => [task, job.tasks[kind][task]]);
}

export function taskName(kind: TaskKind, task: number): string {
  return `${kind === 'map' ? 'Map' : 'Reduce'} task ${task}`;
}

export function failureOf(trace: TaskTrace | undefined): Child {
  return trace?.failure && failureBox(trace.failure, trace.failedValue);
}

/** A card for each traced task of one kind. */
export function taskCards(job: JobTrace, kind: TaskKind, content: (trace: TaskTrace, task: number) => Child): Child {
  if (kind === 'reduce' && job.reduces === 0) return noShuffle();
  const tasks = tracedTasks(job, kind);
  if (tasks.length === 0)
    return note(
      job.attempts.items.some((attempt) => attempt.kind === kind)
        ? `No ${kind} task left a sample.`
        : `No ${kind} task ran.`,
    );
  const card = ([task, trace]: (typeof tasks)[number]): Child => {
    const split = kind === 'map' && job.splits.items.find((candidate) => candidate.task === task);
    const heading = h('h4', taskName(kind, task), split && h('small', split.label));
    return h('section.card', heading, content(trace, task), failureOf(trace));
  };
  return [
    paged(tasks, `${kind} task`, card, FIRST_CARDS),
    rest(tasks.length, kind === 'map' ? job.splits.total : job.reduces, `${kind} task`),
  ];
}

export function noShuffle(): HTMLElement {
  return note('This job has no reducers, so the mappers write the output and this step is skipped.');
}
