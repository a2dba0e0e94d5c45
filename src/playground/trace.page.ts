import { byId, fill, h } from './dom.js';
import type { TraceReport } from './trace-report.js';
import { count, note } from './view/parts.js';
import { TraceView } from './view/trace-view.js';
import './view/view.css';

const { command, jobs }: TraceReport = JSON.parse(byId('report').textContent);
const view = h('main');
const summaries = jobs.items.map(({ name, state, splits, reduces, failure }) => [
  h(
    'div',
    h('b', name),
    ` ${state.toLowerCase()}: ${count(splits.total, 'map task')}, ${count(reduces, 'reduce task')}`,
  ),
  failure && h('pre.problem', failure.location && `While ${failure.location}:\n`, failure.stack),
]);

document.title = `Trace of ${command}`;
fill(
  document.body,
  h('header', h('h1', 'dualmr trace'), h('code.text', command)),
  summaries,
  note(
    'This is a sample: the first records of the first tasks, and the groups that they fed. ',
    jobs.total > jobs.items.length && `Of ${jobs.total} jobs, it has the first ${jobs.items.length - 1} and the last.`,
  ),
  view,
);
new TraceView(view).show([jobs.items]);
