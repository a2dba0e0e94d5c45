import type { JobTrace, TracedFile } from '../../runtime/trace/trace.js';
import { type Child, h, set } from '../dom.js';
import { count, FIRST_CARDS, note, paged, rest } from './parts.js';

/** The files and the counters. Lines that the other job lacks are marked. */
export function outputStage(job: JobTrace, other?: JobTrace): Child {
  const { items, total } = job.output;
  const others =
    other?.state === 'SUCCEEDED' ? new Set(other.output.items.flatMap(({ lines }) => lines ?? [])) : undefined;
  return [
    total === 0 &&
      note(job.state === 'SUCCEEDED' ? 'The job wrote no file.' : 'A job that does not succeed leaves no output.'),
    paged(items, 'file', (file) => fileCard(file, others), FIRST_CARDS),
    rest(items.length, total, 'file'),
    countersOf(job),
  ];
}

function fileCard({ name, length, lines, isCut }: TracedFile, others: Set<string> | undefined): HTMLElement {
  const shown =
    lines && paged(lines, 'line', (line) => [others && !others.has(line) ? h('mark.data', line) : line, '\n']);
  return h(
    'section.card.output.step',
    h('h4', h('code', name), h('small', length === 0 ? 'empty' : count(length, 'byte'))),
    length > 0 && (shown ? h('pre', shown) : note('Not plain text: print it with ', h('code', 'dualmr cat'), '.')),
    shown && isCut && note('… and more'),
  );
}

function countersOf(job: JobTrace): Child {
  return job.counters.length > 0 && h('details.card', h('summary', 'Counters'), countersTable(job));
}

export function countersTable({ counters }: JobTrace): Child {
  const rows = paged([...counters.entries()], 'counter', ([index, [group, name, value]]) => [
    group !== counters[index - 1]?.[0] && h('tr', set(h('th.note', group.split('.').at(-1)), { colSpan: 2 })),
    h('tr', h('td', name), h('td.number', value.replace(/\B(?=(\d{3})+$)/g, ','))),
  ]);
  return h('table.counters', rows);
}
