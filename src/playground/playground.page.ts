import { commandFor, readControls, setControls } from './controls.js';
import { byId, fill, h, prose, set } from './dom.js';
import { JobPane } from './job-pane.js';
import type { Draft, Lesson } from './lesson.js';
import { runJob } from './run-job.js';
import { recall, remember } from './storage.js';
import { verdictOn } from './verdict.js';
import { TraceView } from './view/trace-view.js';
import './view/view.css';
import './playground.css';

/** Filled in by the build. */
declare const LESSONS: Lesson[];

/** The site's reference keeps its theme under the same name. */
const THEME = 'tsd-theme';

const form = byId<HTMLFormElement>('controls');
const input = byId<HTMLTextAreaElement>('input');
const choice = byId<HTMLSelectElement>('lesson');
const theme = byId<HTMLSelectElement>('theme');
const status = byId('status');
const panes = [
  new JobPane(byId('old'), 'The job in the old API', edited),
  new JobPane(byId('new'), 'The job in the new API', edited),
];
const view = new TraceView(byId('trace'));

let lesson: Lesson;
let isEdited = false;
let running: AbortController | undefined;

function draft(): Draft {
  return { old: panes[0].source, new: panes[1].source, input: input.value, settings: readControls() };
}

/** Edits outlive a change of lesson and a reload, until the tab is closed. */
function edited(): void {
  isEdited = true;
  if (!running) fill(status, 'Edited. Run again to see the result.');
  if (!remember('sessionStorage', lesson.id, JSON.stringify(draft())))
    fill(status, 'The browser cannot keep these edits over a reload.');
}

function openLesson(): void {
  lesson = LESSONS.find(({ id }) => `#${id}` === location.hash) ?? LESSONS[0];
  const shown: Draft = { ...lesson, ...JSON.parse(recall('sessionStorage', lesson.id) ?? '{}') };
  const { guide } = document.body.dataset;
  choice.value = lesson.id;
  fill(
    byId('idea'),
    prose(lesson.idea),
    ' ',
    guide && set(h('a', 'More in the guide'), { href: `${guide}${lesson.guide}.html` }),
  );
  fill(byId('try'), h('b', 'Try: '), prose(lesson.try));
  panes[0].load(shown.old, lesson.focus[0]);
  panes[1].load(shown.new, lesson.focus[1]);
  input.value = shown.input;
  setControls(shown.settings);
  void run(lesson.stage);
}

async function run(stage?: string): Promise<void> {
  running?.abort();
  const controller = new AbortController();
  const settings = readControls();
  isEdited = false;
  setRunning(controller);
  fill(status, 'Running…');
  const runs = await Promise.all(
    panes.map(({ source }) => runJob({ source, input: input.value, settings }, controller.signal)),
  );
  if (running !== controller) return;
  setRunning(undefined);
  for (const [index, pane] of panes.entries()) pane.report(runs[index]);
  if (runs.some(({ problem }) => problem)) byId<HTMLDetailsElement>('code').open = true;
  fill(status, verdictOn(runs));
  fill(byId('command'), commandFor(settings));
  view.show(
    runs.map(({ jobs }) => jobs),
    stage,
  );
}

function setRunning(controller: AbortController | undefined): void {
  running = controller;
  byId('trace').ariaBusy = `${running !== undefined}`;
  byId('stop').ariaDisabled = `${running === undefined}`;
}

function applyTheme(): void {
  document.documentElement.style.colorScheme = theme.value === 'os' ? '' : theme.value;
  remember('localStorage', THEME, theme.value);
}

fill(
  choice,
  LESSONS.map(({ id, title }, index) => set(h('option', `${index + 1}. ${title}`), { value: id })),
);
choice.onchange = () => location.assign(`#${choice.value}`);
theme.value = recall('localStorage', THEME) ?? 'os';
theme.onchange = applyTheme;
form.oninput = edited;
form.onchange = ({ target }) => isEdited && target !== input && form.requestSubmit();
form.onsubmit = (event) => {
  event.preventDefault();
  void run();
};
byId('stop').onclick = () => running?.abort();
byId('reset').onclick = () => {
  remember('sessionStorage', lesson.id, null);
  openLesson();
};
addEventListener(
  'keydown',
  ({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && form.requestSubmit(),
);
addEventListener('hashchange', openLesson);
applyTheme();
openLesson();
