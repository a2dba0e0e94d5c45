import type { JobTrace, TracedRecord, TracedSplit } from '../../runtime/trace/trace.js';
import { type Child, h, set } from '../dom.js';
import { count, FIRST_CARDS, note, paged, rest } from './parts.js';

const GLIMPSE = 4;
/** With more pieces than this, a bar would be all gaps. */
const MAX_PIECES = 200;
/** With more, a piece has room only for its task's number. */
const MAX_NAMED = 6;

export function splitsStage(job: JobTrace): Child {
  const { items, total } = job.splits;
  if (total === 0) return note('There is no input.');
  const traced = items.filter(({ task }) => job.tasks.map[task]);
  const files = [...new Set(traced.flatMap(({ range }) => range?.file ?? []))];
  return [
    items.length <= MAX_PIECES && files.map((file) => fileBar(file, items)),
    total > items.length &&
      note(`The trace knows ${count(items.length, 'split')} of the job's ${total.toLocaleString('en')}.`),
    paged(traced, 'split', (split) => splitCard(job, split), FIRST_CARDS),
    rest(traced.length, total, 'split'),
  ];
}

function fileBar(file: string, splits: TracedSplit[]): HTMLElement {
  const pieces = splits.flatMap(({ range, label, task }) => {
    if (range?.file !== file) return [];
    const piece = set(h('span', splits.length > MAX_NAMED ? `${task}` : `map ${task}`), { title: label });
    piece.style.flexGrow = `${range.length || 1}`;
    return piece;
  });
  return h('div.file', h('span.note', file.split('/').at(-1)), h('div.bar', pieces));
}

function splitCard(job: JobTrace, { task, label, range, hosts }: TracedSplit): HTMLElement {
  const { steps, inputs } = job.tasks.map[task];
  const end = range && range.start + range.length;
  const hasEdge = job.splits.items.some((other) => other.range?.file === range?.file && other.range?.start === end);
  const kept = steps.flatMap(({ record, isPartial }) => (record && !isPartial ? record : []));
  // A sample does not reach the edge, so a glimpse of it is enough.
  const records = kept.length < inputs ? kept.slice(0, GLIMPSE) : kept;
  const extent = range ? `${count(range.length, 'byte')} from ${range.start.toLocaleString('en')}` : label;
  const remote = hosts.filter((host) => host !== 'localhost');
  return h(
    'section.card.step',
    h(
      'h4',
      `Map task ${task}`,
      h('small', extent),
      remote.length > 0 && h('span.hosts', `best on ${remote.join(', ')}`),
    ),
    paged(records, 'record', (record) =>
      h('div.row', h('span.record', h('span.offset', record.key), lineOf(record, hasEdge ? end : undefined))),
    ),
    inputs === 0 && note(whyNoRecord(job, range)),
    rest(records.length, inputs, 'record'),
  );
}

/** A line that starts in a split can still be another's: the one on its first byte. */
function whyNoRecord({ splits, tasks }: JobTrace, range: TracedSplit['range']): string {
  const before = splits.items.find(
    (other) =>
      other.range?.file === range?.file && other.range && other.range.start + other.range.length === range?.start,
  );
  const readsEdge = before && tasks.map[before.task]?.steps.some(({ record }) => record?.key === `${range?.start}`);
  return readsEdge
    ? `This task read no record. The line that starts on its first byte belongs to the split before, map task ${before.task}.`
    : 'This task read no record.';
}

/** A record's value. If its key is an offset and the split ends within it, the edge is drawn. */
function lineOf({ key, value }: TracedRecord, end: number | undefined): HTMLElement {
  const bytes = new TextEncoder().encode(value);
  const within = end !== undefined && /^\d+$/.test(key) ? end - Number(key) : -1;
  if (within < 0 || within > bytes.length) return h('span.text', value);
  const before = new TextDecoder().decode(bytes.subarray(0, within), { stream: true });
  const beyond = set(h('span.beyond', value.slice(before.length)), { title: 'Read from beyond the end of the split' });
  return h('span.text', before, beyond);
}
