import { JobCounter } from '../model/counters/built-in.js';
import { Counters } from '../model/counters/counters.js';
import type { AttemptEvent, JobEvent } from '../model/events.js';
import type { TaskAttemptID, TaskKind } from '../model/ids.js';
import type { JobPlan } from '../model/job-plan.js';
import type { TaskEvent } from '../schedule/task-attempts.js';

/** The progress of one phase: the mean of its tasks' fractions. */
class Phase {
  private readonly fractions: Float64Array;
  private sum = 0;
  private finished = 0;

  constructor(tasks: number) {
    this.fractions = new Float64Array(tasks);
  }

  get fraction(): number {
    return this.finished === this.fractions.length ? 1 : Math.min(0.99, this.sum / this.fractions.length);
  }

  advance(task: number, fraction: number): void {
    const gain = Math.max(0, Math.min(1, fraction) - this.fractions[task]);
    this.fractions[task] += gain;
    this.sum += gain;
  }

  finish(task: number): void {
    this.advance(task, 1);
    this.finished++;
  }
}

/** Sums up what attempts report, and turns it into the job's events. */
export class Tally {
  readonly counters: Counters;
  readonly phases: Record<TaskKind, Phase>;
  private readonly statuses = new Map<string, string>();
  private readonly running = new Map<string, TaskAttemptID>();
  private percentages = '';

  constructor(plan: JobPlan) {
    this.counters = new Counters(plan.conf.getInt('mapreduce.job.counters.max', 10_000));
    this.phases = { map: new Phase(plan.maps.length), reduce: new Phase(plan.reduces) };
  }

  eventsFor({ id, message }: TaskEvent): JobEvent[] {
    const [kind, task] = [id.getTaskID().kind, id.getTaskID().getId()];
    const attempt = { type: 'attempt', id: id.toString(), kind, task, time: Date.now() } as const;
    if (message.type === 'started') this.running.set(attempt.id, id);
    else if (message.type !== 'report' && !this.running.delete(attempt.id) && message.type === 'killed') return [];
    const count = (what: 'TOTAL_LAUNCHED' | 'NUM_FAILED' | 'NUM_KILLED'): void =>
      this.counters.findCounter(JobCounter[`${what}_${kind === 'map' ? 'MAPS' : 'REDUCES'}`]).tick();
    if (message.type === 'started') count('TOTAL_LAUNCHED');
    else if (message.type === 'killed') count('NUM_KILLED');
    else if (message.type !== 'report' && !message.result.succeeded) count('NUM_FAILED');
    if (message.type === 'started') return [{ ...attempt, state: 'running' }];
    if (message.type === 'killed') return [{ ...attempt, state: 'killed' }];
    if (message.type === 'report') {
      const { fraction, status } = message.report;
      this.phases[kind].advance(task, fraction);
      const changed: AttemptEvent[] =
        status === (this.statuses.get(attempt.id) ?? '') ? [] : [{ ...attempt, state: 'running', status }];
      this.statuses.set(attempt.id, status);
      return [...changed, ...this.progress()];
    }
    const { result } = message;
    this.statuses.delete(attempt.id);
    if (!result.succeeded) return [{ ...attempt, state: 'failed', failure: result.failure, trace: result.trace }];
    this.phases[kind].finish(task);
    this.counters.add(result.counters);
    return [
      { ...attempt, state: 'succeeded', trace: result.trace },
      { type: 'counters', counters: this.counters },
      ...this.progress(),
    ];
  }

  /** The ends of the attempts that were still running when the job stopped. */
  killRunning(): JobEvent[] {
    return [...this.running.values()].flatMap((id) => this.eventsFor({ id, message: { type: 'killed' } }));
  }

  /** An event for each whole percent. */
  private progress(): JobEvent[] {
    const map = this.phases.map.fraction;
    const reduce = map < 1 ? 0 : this.phases.reduce.fraction;
    const percentages = `${Math.floor(100 * map)} ${Math.floor(100 * reduce)}`;
    if (percentages === this.percentages) return [];
    this.percentages = percentages;
    return [{ type: 'progress', map, reduce }];
  }
}
