import type { AttemptEvent } from '../model/events.js';
import { keepLargest } from '../trace/largest.js';
import type { JobTrace, ReducerLoad, TaskTrace, TracedAttempt } from '../trace/trace.js';

/** Puts a job's attempts into its trace. The timeline has an end, but the summary takes in every attempt. */
export class AttemptRecorder {
  private readonly running = new Map<string, TracedAttempt>();
  /** By reducer. A retry reads the same groups again, so it takes the place of the attempt before. */
  private readonly loads = new Map<number, Required<Pick<TaskTrace, 'load'>> & ReducerLoad>();

  /** @param limit How many attempts the timeline lists, and how many failures and reducers the summary. */
  constructor(
    private readonly trace: JobTrace,
    private readonly limit: number,
  ) {}

  /** @param time In milliseconds since the job's submission. */
  record(event: AttemptEvent, time: number): void {
    const { id, kind, task, state } = event;
    // An attempt whose process cannot start fails without having run.
    const attempt = this.running.get(id) ?? this.begin({ id, kind, task, start: time, end: time, state });
    Object.assign(attempt, { end: time, state });
    if (state !== 'running') this.end(attempt, event);
  }

  /** Sums up the reducers, once the job has ended. */
  finish(): void {
    const { reducers, largestGroups } = this.trace.summary;
    const heaviestFirst = [...this.loads.values()].sort((a, b) => b.values - a.values || a.task - b.task);
    for (const { load, ...reducer } of heaviestFirst) {
      if (reducers.total++ < this.limit) reducers.items.push(reducer);
      this.trace.summary.values += reducer.values;
      this.trace.summary.groups += reducer.groups;
      for (const group of load.largest)
        keepLargest(largestGroups, { ...group, task: reducer.task }, ({ values }) => values);
    }
  }

  private begin(attempt: TracedAttempt): TracedAttempt {
    this.running.set(attempt.id, attempt);
    if (this.trace.attempts.total++ < this.limit) this.trace.attempts.items.push(attempt);
    return attempt;
  }

  private end(attempt: TracedAttempt, event: AttemptEvent): void {
    const { id, kind, task, state, failure } = event;
    const { summary, tasks } = this.trace;
    const seen = event.trace as TaskTrace | undefined;
    this.running.delete(id);
    const counts = { inputs: seen?.inputs, outputs: seen?.outputs };
    keepLargest(summary.slowest, { ...attempt, ...counts }, ({ start, end }) => end - start);
    if (failure && summary.failures.total++ < this.limit)
      summary.failures.items.push({ ...attempt, failure, value: seen?.failedValue });
    if (!seen) return;

    if (seen.isSampled || failure) tasks[kind][task] = { ...seen, failure };
    else delete tasks[kind][task];
    const { load, inputs: groups, outputs } = seen;
    if (load) this.loads.set(task, { task, state, groups, outputs, values: load.values, bytes: load.bytes, load });
  }
}
