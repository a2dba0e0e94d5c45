import type { JobTrace } from '../../runtime/trace/trace.js';
import { button, fill, h, set } from '../dom.js';
import { type Jobs, STAGES, type Stage } from './stages.js';

/** Before the first step of a stage, where all of it shows. */
const WHOLE = -1;

/** The stages of a run as tabs, with buttons that step through each. It shows one program, or an old and a new one. */
export class TraceView {
  private programs: JobTrace[][] = [];
  private stage = 0;
  private step = WHOLE;
  private readonly tabs: HTMLElement[];
  private readonly jobChoice = set(h('select'), { ariaLabel: 'Job', onchange: () => this.open(this.stage) });
  private readonly back = button('◂ Back', () => this.move(-1));
  private readonly next = button('Step ▸', () => this.move(1));
  private readonly panel = set(h('div.stage'), { role: 'tabpanel', tabIndex: 0 });

  constructor(
    private readonly root: HTMLElement,
    private readonly stages: Stage[] = STAGES,
  ) {
    this.tabs = stages.map(({ name }, index) =>
      set(
        button(name, () => this.open(index)),
        { role: 'tab', id: `tab-${index}` },
      ),
    );
    const tabList = set(h('div.tabs', this.tabs), {
      role: 'tablist',
      ariaLabel: 'Stages',
      onkeydown: (event) => this.onTabKey(event),
    });
    fill(root, h('div.toolbar', tabList, h('div.stepper', this.jobChoice, this.back, this.next)), this.panel);
  }

  /** Shows the jobs of each program. Without a stage's name or a job's index, the view stays where it is. */
  show(programs: JobTrace[][], stage?: string, job: number = this.jobChoice.selectedIndex): void {
    this.programs = programs;
    const longest = programs.reduce((a, b) => (b.length > a.length ? b : a));
    const chosen = Math.max(0, Math.min(job, longest.length - 1));
    fill(
      this.jobChoice,
      longest.map(({ name }) => h('option', name)),
    );
    set(this.jobChoice, { hidden: longest.length < 2, selectedIndex: chosen });
    this.open(stage ? this.stages.findIndex(({ name }) => name === stage) : this.stage);
  }

  private open(stage: number): void {
    this.stage = stage;
    for (const [index, tab] of this.tabs.entries()) {
      set(tab, { ariaSelected: `${index === stage}`, tabIndex: index === stage ? 0 : -1 });
    }
    const jobs: Jobs = this.programs.map((program) => program[this.jobChoice.selectedIndex]);
    const wasPinned = this.root.getBoundingClientRect().top < 0;
    this.panel.setAttribute('aria-labelledby', this.tabs[stage].id);
    fill(this.panel, h('p.explanation', this.stages[stage].explain(jobs)), this.stages[stage].show(jobs));
    if (wasPinned) this.root.scrollIntoView();
    this.highlight(WHOLE);
  }

  private get columns(): Element[][] {
    return Array.from(this.panel.querySelectorAll('.column'), (column) => [...column.querySelectorAll('.step')]);
  }

  private get lastStep(): number {
    return Math.max(0, ...this.columns.map((steps) => steps.length)) - 1;
  }

  private move(by: 1 | -1): void {
    const step = this.step + by;
    this.drawUpTo(step);
    if (step >= WHOLE && step <= this.lastStep) this.highlight(step);
    else if (this.stages[this.stage + by]) this.open(this.stage + by);
    // With the toolbar at the top, the whole window shows the run and the buttons stay under the pointer.
    if (this.root.getBoundingClientRect().top > 0) this.root.scrollIntoView();
    const current = [...this.panel.querySelectorAll('.current')];
    // The first comes last, so that it wins where both do not fit.
    for (const element of current.reverse()) element.scrollIntoView({ block: 'nearest' });
  }

  /** Draws more of each long list whose end stepping has reached. */
  private drawUpTo(step: number): void {
    for (const column of this.panel.querySelectorAll('.column')) {
      const ahead = [...column.querySelectorAll<HTMLElement>('.step, .more:not(.step .more)')];
      if (ahead[step]?.matches('.more')) ahead[step].click();
    }
  }

  private highlight(step: number): void {
    this.step = step;
    this.panel.classList.toggle('stepping', step !== WHOLE);
    for (const steps of this.columns) {
      for (const [index, element] of steps.entries()) {
        element.classList.toggle('current', index === step);
        element.classList.toggle('later', step !== WHOLE && index > step);
      }
    }
    // Not `disabled`, which would drop the keyboard's focus.
    this.back.ariaDisabled = `${this.stage === 0 && step === WHOLE}`;
    this.next.ariaDisabled = `${this.stage === this.stages.length - 1 && step === this.lastStep}`;
  }

  private onTabKey(event: KeyboardEvent): void {
    const target = { ArrowLeft: this.stage - 1, ArrowRight: this.stage + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    this.open((target + this.stages.length) % this.stages.length);
    this.tabs[this.stage].focus();
  }
}
