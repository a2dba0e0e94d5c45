import type { JobRun } from '../runtime/driver/index.js';
import { DependentJob, JobGroup, STATES } from '../runtime/library/index.js';
import { JobConf, type JobID } from '../runtime/model/index.js';
import { JobClient } from './job-client.js';

/** A job for a {@link JobControl}, with the jobs that must succeed first. The new API calls it ControlledJob. */
export class Job extends DependentJob {
  /** It has succeeded. */
  static readonly SUCCESS: number = STATES.indexOf('SUCCESS');
  /** It waits for other jobs. */
  static readonly WAITING: number = STATES.indexOf('WAITING');
  /** It is running. */
  static readonly RUNNING: number = STATES.indexOf('RUNNING');
  /** It could start. */
  static readonly READY: number = STATES.indexOf('READY');
  /** It has failed. */
  static readonly FAILED: number = STATES.indexOf('FAILED');
  /** A job that it waits for has failed. */
  static readonly DEPENDENT_FAILED: number = STATES.indexOf('DEPENDENT_FAILED');

  #conf: JobConf;

  /** A job with a copy of `conf`, which waits for `dependingJobs`. */
  constructor(conf: JobConf, dependingJobs: Iterable<DependentJob> | null = null) {
    super(dependingJobs);
    this.#conf = new JobConf(conf);
  }

  /** The job's own settings. */
  getJobConf(): JobConf {
    return this.#conf;
  }

  /** Replaces the settings with a copy of `conf`. */
  setJobConf(conf: JobConf): void {
    this.#conf = new JobConf(conf);
  }

  /** Where the job stands, as one of this class's constants. */
  getState(): number {
    return STATES.indexOf(this.getJobState());
  }

  /** The id of the submitted job, or null before that. */
  getAssignedJobID(): JobID | null {
    return this.getMapredJobId();
  }

  /** The jobs that this one waits for. */
  getDependingJobs(): DependentJob[] {
    return this.getDependentJobs();
  }

  /** @internal */
  protected get settings(): JobConf {
    return this.#conf;
  }

  /** @internal */
  protected submit(): JobRun {
    return new JobClient().submitJob(this.#conf).run;
  }
}

/**
 * Runs jobs side by side, each once those that it depends on have succeeded.
 *
 * @example
 * ```ts
 * const count = new Job(countConf);
 * const control = new JobControl('report');
 * control.addJobs([count, new Job(sortConf, [count])]);
 * await control.run();
 * ```
 */
export class JobControl extends JobGroup<Job> {
  /** Adds several jobs. */
  addJobs(jobs: Iterable<Job>): void {
    this.addJobCollection(jobs);
  }

  /** The jobs that wait for others. */
  getWaitingJobs(): Job[] {
    return this.getWaitingJobList();
  }

  /** The jobs that could start, while the group is suspended. */
  getReadyJobs(): Job[] {
    return this.getReadyJobsList();
  }

  /** The jobs that are running. */
  getRunningJobs(): Job[] {
    return this.getRunningJobList();
  }

  /** The jobs that have succeeded. */
  getSuccessfulJobs(): Job[] {
    return this.getSuccessfulJobList();
  }

  /** The jobs that have failed, and those that depend on them. */
  getFailedJobs(): Job[] {
    return this.getFailedJobList();
  }
}
