import type { Problem, Progress } from './protocol.js';

/** A loop that emits for ever would otherwise fill the tab's memory. */
const LOOP_SECONDS = 10;
const TOTAL_SECONDS = 120;
/** A loop reports four times a second, so one that has not for this long has ended. */
const LOOP_SILENCE_MS = 2000;

/** A run of fewer tasks is not slow because of their number. */
export const MANY_TASKS = 100;

export function describeProgress({ finishedTasks, tasks }: Progress): string {
  return `${finishedTasks.toLocaleString('en')} of ${tasks.toLocaleString('en')} tasks`;
}

/** Decides when a run has gone on too long, and what to blame. Only a loop that was seen to hold the job up is blamed. */
export class Watch {
  private readonly started = Date.now();
  private progress: Progress = { finishedTasks: 0, tasks: 0 };
  private advancedAt = this.started;
  private loop: { line: number | undefined; since: number; seen: number } | undefined;

  advanced(progress: Progress): void {
    this.progress = progress;
    this.advancedAt = Date.now();
  }

  looping(line: number | undefined): void {
    const { loop, loopLine } = this;
    this.loop = { line, since: loop && loopLine === line ? loop.since : Date.now(), seen: Date.now() };
  }

  /** Why the run must be stopped now, if it must. */
  overrun(): Problem | undefined {
    const { loop, loopLine: line, progress } = this;
    const isPast = (seconds: number, since: number): boolean => Date.now() - since >= 1000 * seconds;
    if (loop && line && isPast(LOOP_SECONDS, Math.max(loop.since, this.advancedAt)))
      return { line, message: `Stopped after ${LOOP_SECONDS} seconds in this loop. Does it ever end?` };
    if (!isPast(TOTAL_SECONDS, this.started)) return undefined;
    const cure = progress.tasks >= MANY_TASKS && !line ? ' A larger split size makes fewer.' : '';
    return { line, message: `Stopped after ${TOTAL_SECONDS} seconds, with ${describeProgress(progress)} done.${cure}` };
  }

  /** What to say of a run that the user stopped. */
  stopped(): Problem {
    return { line: this.loopLine, message: this.loopLine ? 'Stopped in this loop.' : 'Stopped.' };
  }

  private get loopLine(): number | undefined {
    return this.loop && Date.now() - this.loop.seen < LOOP_SILENCE_MS ? this.loop.line : undefined;
  }
}
