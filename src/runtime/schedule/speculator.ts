import { type Observable, tap } from 'rxjs';
import type { TaskKind } from '../model/ids.js';
import type { JobConf } from '../model/job-conf.js';
import type { TaskAttempts, TaskEvent } from './task-attempts.js';

/** A task straggles once it has taken this many times as long as its size suggests. */
const SLOWDOWN = 3;

interface Running {
  size: number;
  started: number | undefined;
  hasTwin: boolean;
}

/** Gives a phase's stragglers a twin, once slots are idle. A task that is slow because it is large is no straggler. */
export class Speculator {
  private readonly running = new Map<TaskAttempts, Running>();
  private readonly finished = { count: 0, millis: 0, size: 0 };
  private readonly enabled: boolean;
  private readonly minMillis: number;

  constructor(
    conf: JobConf,
    kind: TaskKind,
    private readonly tasks: number,
    private readonly slots: number,
  ) {
    this.enabled = conf.getBoolean(`mapreduce.${kind}.speculative`, true);
    this.minMillis = conf.getLong('dualmr.speculative.min.millis', 3000);
  }

  /** The task's events, watched for how long it takes. */
  follow(task: TaskAttempts, size: number): Observable<TaskEvent> {
    const state: Running = { size, started: undefined, hasTwin: false };
    this.running.set(task, state);
    return task.events().pipe(
      tap({
        next: ({ message }) => {
          if (message.type === 'started' && task.live === 1) state.started = Date.now();
        },
        complete: () => {
          this.running.delete(task);
          this.finished.count++;
          this.finished.millis += Date.now() - (state.started ?? Date.now());
          this.finished.size += size;
        },
      }),
    );
  }

  launchTwins(): void {
    const { finished, running } = this;
    if (!this.enabled || finished.count === 0 || finished.count + running.size < this.tasks) return;
    let idle = this.slots - [...running.keys()].reduce((busy, task) => busy + task.live, 0);
    for (const [task, state] of running) {
      const expected = Math.max(
        finished.millis / finished.count,
        (finished.millis * state.size) / Math.max(1, finished.size),
      );
      const elapsed = Date.now() - (state.started ?? Date.now());
      if (state.hasTwin || elapsed < Math.max(this.minMillis, SLOWDOWN * expected) || idle-- <= 0) continue;
      state.hasTwin = true;
      task.launchTwin();
    }
  }
}
