import { messageOf } from '../../java-base/errors.js';
import { byId, fill, set } from '../dom.js';
import { APIS, type Expected, type Language } from '../lessons/lesson.js';
import { type Job, type Run, runJob } from '../run-job.js';
import type { Progress } from '../sandbox/protocol.js';
import { describeProgress, MANY_TASKS } from '../sandbox/watch.js';
import { migrations } from '../tools/tools.js';
import { asExpected, isPlainText, verdictOn } from '../verdict.js';
import { TraceView } from '../view/trace-view.js';
import { acceptTabs, commandFor, setControls, withControl } from './controls.js';
import { check, clearCheck, openExercise, showCheck } from './exercise.js';
import { JobPane } from './job-pane.js';
import { hideMigration, showMigration } from './migration-report.js';
import type { Shared } from './sharing.js';
import type { Draft, Workbook } from './workbook.js';

const NOT_RUN = 'This hand-out has not been run. Read its code, then press Run both.';
const NOT_KEPT = ' The browser cannot keep these edits once the page is closed: hand them out as a file.';

const form = byId<HTMLFormElement>('controls');
const input = byId<HTMLTextAreaElement>('input');
const status = byId('status');
const trace = byId('trace');

/** The editors, the controls and the results, with one lesson in one language on them. */
export class Bench {
  private readonly panes = APIS.map((api) => new JobPane(byId(api), api, (source) => this.edit({ [api]: source })));
  private readonly view = new TraceView(trace);
  private workbook!: Workbook;
  private language!: Language;
  private running: AbortController | undefined;
  /** The draft that was last set to run, and what its old job did. */
  private last: { draft: string; old?: Run } | undefined;
  /** Whether the page may start a run by itself. For a hand-out it may not, until the user has started one. */
  private isTrusted = false;

  /** @param onChange Called when an edit has been stored, or an exercise solved. */
  constructor(private readonly onChange: (what: 'edited' | 'solved') => void) {
    acceptTabs(input, byId('insert-tab'));
    form.oninput = ({ target }) =>
      this.edit(target === input ? { input: input.value } : { settings: withControl(this.draft.settings, target) });
    form.onchange = ({ target }) => target !== input && this.isTrusted && !this.isCurrent && form.requestSubmit();
    form.onsubmit = (event) => {
      event.preventDefault();
      void this.run();
    };
    byId('stop').onclick = () => this.running?.abort();
    byId('migrate').onclick = () => this.migrate();
    byId('reset').onclick = () => this.replace('reset', this.workbook.original(this.language));
    for (const direction of ['undo', 'redo'] as const) {
      byId(direction).onclick = () => {
        this.workbook.travel(direction);
        this.reload();
      };
    }
    addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
      if (key === 'Enter' && (ctrlKey || metaKey) && !document.querySelector('dialog[open]')) form.requestSubmit();
    });
    // Another tab has this lesson open. Without its edits, the next one made here would overwrite them.
    addEventListener('storage', ({ key }) => {
      if (key !== this.workbook?.key) return;
      this.show();
      this.markEdited();
    });
  }

  open(workbook: Workbook, language: Language): void {
    [this.workbook, this.language] = [workbook, language];
    this.isTrusted = !workbook.lesson.handedOutIn;
    this.last = undefined;
    trace.hidden = true;
    openExercise(workbook.lesson, language, (solution) => this.replace('solution', { new: solution }));
    this.reload();
  }

  get shared(): Shared {
    const { workbook, language, draft } = this;
    return { lesson: workbook.lesson, language, draft, expected: this.expected };
  }

  /** An exercise's own expectation holds until what it rests on is edited. Then the old job's last run serves. */
  private get expected(): Expected | undefined {
    const basis = ({ old, input, settings }: Draft): string => JSON.stringify([old, input, settings]);
    const { expected } = this.workbook.lesson;
    if (expected && basis(this.draft) === basis(this.workbook.original(this.language))) return expected;
    const { draft, old } = this.last ?? {};
    return draft && old?.files && isPlainText(old.files) && basis(JSON.parse(draft)) === basis(this.draft)
      ? asExpected(old)
      : undefined;
  }

  private get draft(): Draft {
    return this.workbook.draft(this.language);
  }

  /** Whether the last run was of what the page now holds. */
  private get isCurrent(): boolean {
    return this.last?.draft === JSON.stringify(this.draft);
  }

  private edit(changes: Partial<Draft>): void {
    this.workbook.edit(this.language, changes);
    this.markEdited();
    this.onChange('edited');
  }

  private markEdited(): void {
    clearCheck();
    if (!this.running) this.tell(this.isTrusted ? 'Edited. Run again to see the result.' : NOT_RUN);
  }

  private replace(action: string, changes: Partial<Draft>): void {
    this.workbook.replace(action, this.language, changes);
    this.onChange('edited');
    this.reload();
  }

  /** Shows the workbook, and runs it if the page may. */
  private reload(): void {
    this.running?.abort();
    this.end();
    hideMigration();
    clearCheck();
    this.show();
    if (this.isTrusted) void this.run();
    else this.tell(NOT_RUN);
  }

  private show(): void {
    const { draft, workbook, language } = this;
    for (const [index, api] of APIS.entries()) this.panes[index].load(draft[api], language, workbook.lesson.focus);
    input.value = draft.input;
    setControls(draft.settings);
    fill(byId('command'), commandFor(language, draft));
    for (const [direction, verb] of [
      ['undo', 'Undo'],
      ['redo', 'Redo'],
    ] as const) {
      const action = workbook.next(direction);
      fill(set(byId(direction), { hidden: action === undefined }), `${verb} ${action}`);
    }
  }

  private async run(): Promise<void> {
    const controller = this.begin('Running…');
    const { draft, workbook, language } = this;
    const { lesson } = workbook;
    const last: Bench['last'] = { draft: JSON.stringify(draft) };
    this.last = last;
    this.isTrusted = true;
    const jobs = APIS.map(
      (api): Job => ({ language, source: draft[api], input: draft.input, settings: draft.settings }),
    );
    const onProgress = (progress: Progress): void => {
      if (this.running === controller && progress.tasks >= MANY_TASKS)
        this.tell(`Running… ${describeProgress(progress)}`);
    };
    const runs = await Promise.all(
      jobs.map((job) => (job.source.trim() ? runJob(job, controller.signal, onProgress) : undefined)),
    );
    const shortfall = lesson.expected && (await check(lesson, jobs[1], runs[1], controller.signal).catch(messageOf));
    if (this.running !== controller) return;
    last.old = runs[0];
    try {
      this.showRuns(runs, draft);
      this.tell(this.isCurrent ? verdictOn(runs) : 'Edited while it ran. Run again to see the result.');
    } catch (error) {
      // A job shares its worker with what traces it, and can spoil that.
      this.tell(`The result cannot be shown: ${messageOf(error)}`);
    }
    if (lesson.expected && this.isCurrent) this.showOutcome(shortfall);
    this.end();
  }

  private showOutcome(shortfall: string | undefined): void {
    showCheck(shortfall);
    if (shortfall) return;
    this.workbook.markSolved();
    this.onChange('solved');
  }

  private showRuns(runs: (Run | undefined)[], draft: Draft): void {
    for (const [index, pane] of this.panes.entries()) pane.report(runs[index], draft[APIS[index]]);
    if (runs.some((run) => run?.problem)) byId<HTMLDetailsElement>('code').open = true;
    fill(byId('command'), commandFor(this.language, draft));
    const programs = runs.flatMap((run) => (run ? [run.jobs] : []));
    const stage = trace.hidden ? this.workbook.lesson.stage : undefined;
    trace.hidden = programs.length === 0;
    if (!trace.hidden) this.view.show(programs, stage);
  }

  private async migrate(): Promise<void> {
    const { old } = this.draft;
    if (!old.trim()) return this.tell('There is no old job to migrate.');
    const controller = this.begin('Migrating…');
    const migrated = await migrations[this.language].ask(old, controller.signal).catch(messageOf);
    if (this.running !== controller) return;
    this.end();
    if (typeof migrated === 'string') return this.tell(controller.signal.aborted ? 'Stopped.' : migrated);
    if (old !== this.draft.old) return this.tell('The old job was edited meanwhile. Migrate it again.');
    if (migrated.source) {
      this.isTrusted = true;
      this.replace('migration', { new: migrated.source });
    } else this.tell('The job cannot be migrated: see why below.');
    showMigration(migrated, this.panes[0]);
  }

  /** Starts a piece of work, in place of any that is under way. */
  private begin(message: string): AbortController {
    this.running?.abort();
    this.running = new AbortController();
    this.showBusy();
    this.tell(message);
    return this.running;
  }

  private end(): void {
    this.running = undefined;
    this.showBusy();
  }

  private showBusy(): void {
    trace.ariaBusy = `${this.running !== undefined}`;
    byId('stop').ariaDisabled = `${this.running === undefined}`;
  }

  private tell(message: string): void {
    fill(status, message, !this.workbook.isKept && NOT_KEPT);
  }
}
