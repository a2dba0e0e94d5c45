import { byId, fill, h } from './dom.js';
import type { TraceReport } from './trace-report.js';
import { note } from './view/parts.js';
import { STAGES } from './view/stages.js';
import { outcomeOf, SUMMARY } from './view/summary.js';
import { TraceView } from './view/trace-view.js';
import './view/view.css';
import './view/summary.css';

const { command, jobs }: TraceReport = JSON.parse(byId('report').textContent);
const root = h('main');

document.title = `Trace of ${command}`;
fill(
  document.body,
  h('header', h('h1', 'dualmr trace'), h('code.text', command)),
  jobs.total > 1 &&
    h(
      'ul.jobs',
      jobs.items.map((job) => h(`li.${job.state.toLowerCase()}`, outcomeOf(job))),
    ),
  jobs.total > jobs.items.length &&
    note(`Of ${jobs.total} jobs, the trace has the first ${jobs.items.length - 1} and the last.`),
  root,
);
const failed = jobs.items.findIndex(({ state }) => state !== 'SUCCEEDED');
new TraceView(root, [SUMMARY, ...STAGES]).show([jobs.items], SUMMARY.name, Math.max(0, failed));
