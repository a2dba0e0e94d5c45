import type { Observable } from 'rxjs';
import { type JobRun, JobStatus } from '../runtime/driver/index.js';
import type { Counters, JobConf, JobEvent, JobID, JobState } from '../runtime/model/index.js';

/** A job that {@link JobClient} has submitted. */
export class RunningJob {
  /** @internal */ readonly run: JobRun;

  /** @internal */
  constructor(run: JobRun) {
    this.run = run;
  }

  /** The job's id. */
  getID(): JobID {
    return this.run.plan.id;
  }

  /** The job's name. */
  getJobName(): string {
    return this.getConfiguration().getJobName();
  }

  /** The settings as they were submitted. */
  getConfiguration(): JobConf {
    return this.run.plan.conf;
  }

  /** The map phase, from 0 to 1. */
  mapProgress(): number {
    return this.run.progress('map');
  }

  /** The reduce phase, from 0 to 1. */
  reduceProgress(): number {
    return this.run.progress('reduce');
  }

  /** Where the job stands. */
  getJobState(): JobState {
    return this.run.tellState();
  }

  /** The job's state, progress and times, as they are now. */
  getJobStatus(): JobStatus {
    return new JobStatus(this.run);
  }

  /** Whether the job has ended, in any way. */
  isComplete(): boolean {
    return this.run.isComplete;
  }

  /** Whether the job has succeeded. */
  isSuccessful(): boolean {
    return this.run.tellState() === 'SUCCEEDED';
  }

  /** Why the job failed, or an empty string. */
  getFailureInfo(): string {
    return this.run.failureInfo;
  }

  /** The sums over the tasks that have succeeded. */
  getCounters(): Counters {
    return this.run.counters;
  }

  /** Progress, task attempts and counters, from the job's start. It completes when the job has ended. */
  events(): Observable<JobEvent> {
    return this.run.tellEvents();
  }

  /** Resolves when the job has ended. A failure does not reject: ask {@link isSuccessful}. */
  waitForCompletion(): Promise<void> {
    return this.run.waitFor(false, () => {});
  }

  /** Stops the tasks and discards the output. Resolves once that is done. */
  killJob(): Promise<void> {
    return this.run.kill();
  }
}
