import type { Configuration } from '../conf/index.js';
import type { JobRun } from '../runtime/driver/index.js';
import { type ControlledState, DependentJob, JobGroup, STATES } from '../runtime/library/index.js';
import type { JobConf } from '../runtime/model/index.js';
import { Job } from './job.js';

type States = { readonly [State in ControlledState]: State };

/** A job for a {@link JobControl}, with the jobs that must succeed first. */
export class ControlledJob extends DependentJob {
  /** The answers of `getJobState`, by name. */
  static readonly State: States = Object.fromEntries(STATES.map((state) => [state, state])) as States;

  #job: Job;

  /** Controls a job, or a new one with a copy of a Configuration. It waits for `dependingJobs`. */
  constructor(job: Job | Configuration, dependingJobs: Iterable<DependentJob> | null = null) {
    super(dependingJobs);
    this.#job = job instanceof Job ? job : new Job(job);
  }

  /** The job under control. */
  getJob(): Job {
    return this.#job;
  }

  /** Replaces the job under control. */
  setJob(job: Job): void {
    this.#job = job;
  }

  /** @internal */
  protected get settings(): JobConf {
    return this.#job.conf;
  }

  /** @internal */
  protected submit(): JobRun {
    this.#job.submit();
    return this.#job.run;
  }
}

/**
 * Runs jobs side by side, each once those that it depends on have succeeded.
 *
 * @example
 * ```ts
 * const count = new ControlledJob(countJob);
 * const control = new JobControl('report');
 * control.addJobCollection([count, new ControlledJob(sortJob, [count])]);
 * await control.run();
 * ```
 */
export class JobControl extends JobGroup<ControlledJob> {}
