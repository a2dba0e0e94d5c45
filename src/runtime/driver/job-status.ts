import type { JobState } from '../model/events.js';
import type { JobID } from '../model/ids.js';
import type { JobRun } from './job-run.js';

/** A submitted job at one moment. Both APIs use this class, and a state is its name in both. */
export class JobStatus {
  /** Where the old API has a number. */
  static readonly RUNNING = 'RUNNING';
  /** Where the old API has a number. */
  static readonly SUCCEEDED = 'SUCCEEDED';
  /** Where the old API has a number. */
  static readonly FAILED = 'FAILED';
  /** Where the old API has a number. */
  static readonly KILLED = 'KILLED';
  /** The states by name, as the new API has them. */
  static readonly State: { readonly [State in Exclude<JobState, 'DEFINE'>]: State } = {
    RUNNING: 'RUNNING',
    SUCCEEDED: 'SUCCEEDED',
    FAILED: 'FAILED',
    KILLED: 'KILLED',
  };

  readonly #plan: JobRun['plan'];
  readonly #state: JobState;
  readonly #progress: { map: number; reduce: number };
  readonly #times: JobRun['times'];
  readonly #failureInfo: string;

  /** @internal */
  constructor(run: JobRun) {
    this.#plan = run.plan;
    this.#state = run.tellState();
    this.#progress = { map: run.progress('map'), reduce: run.progress('reduce') };
    this.#times = { ...run.times };
    this.#failureInfo = run.failureInfo;
  }

  /** The job's id. */
  getJobID(): JobID {
    return this.#plan.id;
  }

  /** The job's name. */
  getJobName(): string {
    return this.#plan.conf.getJobName();
  }

  /** Where the job stood. */
  getState(): JobState {
    return this.#state;
  }

  /** The old API's name for {@link getState}. */
  getRunState(): JobState {
    return this.#state;
  }

  /** Whether the job had ended, in any way. */
  isJobComplete(): boolean {
    return this.#state !== 'RUNNING';
  }

  /** The map phase, from 0 to 1. */
  getMapProgress(): number {
    return this.#progress.map;
  }

  /** The reduce phase, from 0 to 1. */
  getReduceProgress(): number {
    return this.#progress.reduce;
  }

  /** When the job was submitted, in milliseconds since 1970. */
  getStartTime(): number {
    return this.#times.start;
  }

  /** When the job ended, or 0 if it was running. */
  getFinishTime(): number {
    return this.#times.finish;
  }

  /** Why the job failed, or an empty string. */
  getFailureInfo(): string {
    return this.#failureInfo;
  }
}
