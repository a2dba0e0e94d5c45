import { diffArrays } from 'diff';
import { MEMBERS, memberOf, type Pair } from '../../api-map/index.js';
import { emptySample, type JobTrace, type Step, type Steps, type TaskTrace } from '../../runtime/trace/trace.js';
import { type Child, h, prose } from '../dom.js';
import {
  emittedBy,
  FIRST_CARDS,
  failureOf,
  gapOf,
  inputOf,
  paged,
  rest,
  taskName,
  tracedTasks,
  valuesOf,
  withGaps,
} from './parts.js';

/** A call, the input at which the task failed, or a gap in the sample. */
interface Callback extends Step {
  isCombiner: boolean;
  /** How many calls for records or groups are left out here. */
  gap?: number;
}

/** Lining up takes time by the square of the differences. Past this many, calls are paired in their order. */
const MAX_DIFFERENCES = 1000;

type Row = [old: Callback | undefined, current: Callback | undefined];

/** The row of the old-to-new map for each callback of the old API. */
const PAIRS: ReadonlyMap<string | undefined, Pair> = new Map(
  MEMBERS.filter((pair) => /^(?:Mapper|Reducer|InputFormat|OutputFormat)\./.test(pair.old ?? '')).map((pair) => [
    memberOf(pair.old),
    pair,
  ]),
);

/** Each task's callbacks in order. With two jobs, the old API's and the new API's, they are lined up and compared. */
export function callbackStage(jobs: (JobTrace | undefined)[]): Child {
  const explained = new Set<Pair>();
  return (['map', 'reduce'] as const).map((kind) => {
    const numbers = new Set(jobs.flatMap((job) => (job ? tracedTasks(job, kind).map(([task]) => task) : [])));
    const total = Math.max(...jobs.map((job) => (kind === 'map' ? job?.splits.total : job?.reduces) ?? 0));
    const cards = paged(
      [...numbers],
      `${kind} task`,
      (task) => {
        const traces = jobs.map((job) => job?.tasks[kind][task]);
        const lists = traces.map(callbacksOf);
        const rows =
          lists.length === 1
            ? paged(lists[0], 'call', (callback) => h('div.calls.step', cellOf(callback)))
            : paged(align(lists[0], lists[1]), 'call', (row) => comparedRow(row, explained));
        return h('section.card', h('h4', taskName(kind, task)), rows, leftOut(traces[0]), traces.map(failureOf));
      },
      FIRST_CARDS,
    );
    return [cards, numbers.size > 0 && rest(numbers.size, total, `${kind} task`)];
  });
}

/** A task's callbacks, with each combiner pass after the call that filled the buffer. */
function callbacksOf(trace: TaskTrace | undefined): Callback[] {
  const runs = trace?.runs.items ?? [];
  const lastSpill = runs.at(-1)?.spill;
  const callbacks: Callback[] = [];
  let [emitted, next] = [0, 0];
  const combineUpTo = (records: number): void => {
    for (; runs[next]?.after <= records && runs[next].spill !== lastSpill; next++)
      for (const callback of entriesOf(runs[next], true)) callbacks.push(callback);
  };
  for (const entry of trace ? entriesOf(trace, false) : []) {
    callbacks.push(entry);
    emitted += entry.emitted.total;
    // What was emitted in a gap is not known, so the spills that remain are put there.
    combineUpTo(entry.gap ? Number.POSITIVE_INFINITY : emitted);
  }
  const all = [...callbacks, ...runs.slice(next).flatMap((run) => entriesOf(run, true))];
  return all.filter(({ call, failed, gap }) => call || failed || gap);
}

function entriesOf(list: Steps, isCombiner: boolean): Callback[] {
  return withGaps(list).map((step) =>
    typeof step === 'number' ? { gap: step, after: 0, emitted: emptySample(), isCombiner } : { ...step, isCombiner },
  );
}

/** Says what else of a task's calls the sample lacks. */
function leftOut(trace: TaskTrace | undefined): Child {
  if (!trace) return undefined;
  const { otherCalls, runs } = trace;
  const calls = runs.items.reduce((sum, run) => sum + run.otherCalls, otherCalls);
  const combines = runs.items.some(({ inputs }) => inputs > 0);
  return [
    calls > 0 && gapOf(calls, 'other call'),
    combines && runs.total > runs.items.length && gapOf(runs.total - runs.items.length, 'combiner run'),
  ];
}

function align(olds: Callback[], news: Callback[]): Row[] {
  const identity = ({ call, isCombiner, record, group }: Callback): string =>
    JSON.stringify([
      isCombiner,
      memberOf(PAIRS.get(call?.method)?.new ?? null) ?? call?.method,
      record?.key,
      group?.key,
    ]);
  const changes = diffArrays(olds.map(identity), news.map(identity), { maxEditLength: MAX_DIFFERENCES });
  if (!changes) return Array.from({ length: Math.max(olds.length, news.length) }, (_, i): Row => [olds[i], news[i]]);
  let [o, n] = [0, 0];
  return changes.flatMap(({ added, removed, value }) =>
    value.map((): Row => [added ? undefined : olds[o++], removed ? undefined : news[n++]]),
  );
}

function comparedRow([old, current]: Row, explained: Set<Pair>): HTMLElement {
  const data = (callback: Callback | undefined): string =>
    JSON.stringify([
      callback?.record,
      callback?.group?.values,
      callback?.emitted.items.map(({ key, value }) => [key, value]) ?? [],
    ]);
  const differs = data(old) !== data(current);
  const pair = old?.call && current && PAIRS.get(old.call.method);
  const isNews = pair && !explained.has(pair);
  if (pair) explained.add(pair);
  return h(
    `div.calls.compared.step.${differs ? 'differs' : ''}`,
    old ? cellOf(old, current ?? null) : h('div.call.note', 'no such call'),
    current ? cellOf(current, old ?? null) : h('div.call.note', 'no such call'),
    isNews && h('p.note.explanation', prose(pair.differs)),
  );
}

/** @param other The same call in the other API, or null if that has none. What it lacks is marked. */
function cellOf(callback: Callback, other?: Callback | null): HTMLElement {
  const { call, record, group, isCombiner, emitted, gap, failed } = callback;
  const cell = `div.call.row.${isCombiner ? 'combiner' : ''}` as const;
  if (gap) return h(cell, gapOf(gap, isCombiner ? 'combiner call' : 'call'));
  if (!call) return h(cell, inputOf(callback), emittedBy(callback));
  const shared = other?.call && [other.call.method, ...other.call.parameters];
  const word = (text: string): Child => (other === undefined || shared?.includes(text) ? text : h('mark.shape', text));
  const parameters: Child[] = [
    ...(record ? [record.key, record.value] : group ? [group.key] : []).map((text) => h('span.argument', text)),
    ...call.parameters.map((name) => (name === 'values' && group ? valuesOf(group) : word(name))),
  ];
  return h(
    cell,
    isCombiner && h('span.note', 'combiner'),
    h(
      'code',
      `${call.owner}.`,
      h('wbr'),
      word(call.method),
      '(',
      parameters.map((child, i) => [i > 0 && ', ', child]),
      ')',
    ),
    callback.laterStages && h('span.note', `then ${callback.laterStages.join(', ')}`),
    (emitted.total > 0 || failed) && emittedBy(callback),
  );
}
