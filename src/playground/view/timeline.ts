import type { JobTrace } from '../../runtime/trace/trace.js';
import { type Child, h, set } from '../dom.js';
import { duration, note, paged, rest } from './parts.js';

export function timelineStage({ attempts }: JobTrace): Child {
  if (attempts.total === 0) return note('No task ran.');
  const span = attempts.items.reduce((latest, { end }) => Math.max(latest, end), 1);
  const rows = paged(attempts.items, 'attempt', ({ id, kind, task, start, end, state }) => {
    const bar = set(h(`span.attempt.${kind}.${state}`), { title: id });
    bar.style.marginLeft = `${(99 * start) / span}%`;
    bar.style.width = `${(99 * (end - start)) / span}%`;
    const outcome = state === 'succeeded' ? '' : `, ${state}`;
    return [h('span', `${kind} ${task}`), h('span.track', bar), h('span.note', duration(end - start), outcome)];
  });
  const axis = [h('span'), h('span.axis.note', h('span', 'submitted'), h('span', duration(span))), h('span')];
  return [h('section.card.timeline', axis, rows), rest(attempts.items.length, attempts.total, 'attempt')];
}
