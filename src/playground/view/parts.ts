import type { TaskKind } from '../../runtime/model/ids.js';
import type { EmittedRecord, JobTrace, Sample, Step, TaskTrace } from '../../runtime/trace/trace.js';
import { type Child, h } from '../dom.js';

const PARTITION_COLOURS = 6;

export function count(total: number, noun: string): string {
  return `${total.toLocaleString('en')} ${noun}${total === 1 ? '' : 's'}`;
}

export function note(...text: Child[]): HTMLElement {
  return h('p.note', text);
}

/** Says how much of a list is not shown. */
export function rest(shown: number, total: number, noun: string): Child {
  return total > shown && h('span.note.rest', `… and ${count(total - shown, `more ${noun}`)}`);
}

/** A class name that gives a partition its colour. */
export function colourOf(partition: number | undefined): string {
  return partition === undefined ? '' : `p${partition % PARTITION_COLOURS}`;
}

export function chip({ key, value, partition }: EmittedRecord): HTMLElement {
  return h(`span.chip.${colourOf(partition)}`, h('span.key', key), ' ', h('span.value', value));
}

export function chips({ items, total }: Sample<EmittedRecord>, partition?: number): HTMLElement {
  const all = items.map((record) => chip({ partition, ...record }));
  return h('span.chips', all, rest(all.length, total, 'record'));
}

export function emittedBy({ emitted }: Step, partition?: number): Child {
  return h(
    'span.result',
    h('span.arrow', '→'),
    emitted.total > 0 ? chips(emitted, partition) : h('span.note', 'nothing'),
  );
}

/** The values that a group's reader took. Where the key changed on the way, each is shown with its key. */
export function valuesOf({ key, values }: NonNullable<Step['group']>): HTMLElement {
  const keyMoved = values.items.some((record) => record.key !== key);
  const all = values.items.map((record) => (keyMoved ? chip(record) : h('span.chip', h('span.value', record.value))));
  return h('span.chips.values', '[', all, rest(all.length, values.total, 'value'), ']');
}

/** What a step was given: a record, a group, or nothing but a callback's name. */
export function inputOf({ record, group, call }: Step): Child {
  if (record) return h('span.record', h('span.offset', record.key), h('span.text', record.value));
  if (group) return [h('b.text', group.key), valuesOf(group)];
  return h('code', `${call?.method}()`);
}

/** The steps that took or emitted data. */
export function dataSteps(steps: Step[]): Step[] {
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

/** A card for each traced task of one kind. */
export function taskCards(job: JobTrace, kind: TaskKind, content: (trace: TaskTrace, task: number) => Child): Child {
  if (kind === 'reduce' && job.reduces === 0) return noShuffle();
  const tasks = tracedTasks(job, kind);
  if (tasks.length === 0) return note(`No ${kind} task ran.`);
  const cards = tasks.map(([task, trace]) => {
    const split = kind === 'map' && job.splits.items.find((candidate) => candidate.task === task);
    return h('section.card', h('h4', taskName(kind, task), split && h('small', split.label)), content(trace, task));
  });
  return [cards, rest(cards.length, kind === 'map' ? job.splits.total : job.reduces, `${kind} task`)];
}

export function noShuffle(): HTMLElement {
  return note('This job has no reducers, so the mappers write the output and this step is skipped.');
}
