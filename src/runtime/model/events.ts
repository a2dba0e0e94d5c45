import type { Counters } from './counters/counters.js';
import type { Failure } from './failure.js';
import type { TaskKind } from './ids.js';

/** Where a job stands. */
export type JobState = 'DEFINE' | 'RUNNING' | 'SUCCEEDED' | 'FAILED' | 'KILLED';

/** The job has started or ended. */
export interface StateEvent {
  /** Tells the kinds of event apart. */
  type: 'state';
  /** The new state. */
  state: JobState;
  /** Why the job failed. */
  failure?: Failure;
}

/** The job has come further. */
export interface ProgressEvent {
  /** Tells the kinds of event apart. */
  type: 'progress';
  /** The map phase, from 0 to 1. */
  map: number;
  /** The reduce phase, from 0 to 1. */
  reduce: number;
}

/** An attempt at a task has started, set its status, or ended. */
export interface AttemptEvent {
  /** Tells the kinds of event apart. */
  type: 'attempt';
  /** Such as `attempt_local17_0001_m_000000_0`. */
  id: string;
  /** Map or reduce. */
  kind: TaskKind;
  /** The task's number. */
  task: number;
  /** `killed` is for an attempt that was no longer needed. */
  state: 'running' | 'succeeded' | 'failed' | 'killed';
  /** When, in milliseconds since 1970. */
  time: number;
  /** What the task last gave to `setStatus`. */
  status?: string;
  /** Why it failed. */
  failure?: Failure;
  /** @internal What the attempt's observer saw. */
  trace?: unknown;
}

/** The counters have changed. */
export interface CountersEvent {
  /** Tells the kinds of event apart. */
  type: 'counters';
  /** The sums over the tasks that have succeeded. The object is live: later tasks add to it. */
  counters: Counters;
}

/** Anything that a job reports as it runs. */
export type JobEvent = StateEvent | ProgressEvent | AttemptEvent | CountersEvent;
