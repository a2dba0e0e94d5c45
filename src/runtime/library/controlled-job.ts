import { Subject } from 'rxjs';
import { messageOf } from '../../java-base/errors.js';
import type { JobRun } from '../driver/job-run.js';
import { getInputPaths } from '../formats/input/input-files.js';
import type { JobID } from '../model/ids.js';
import type { JobConf } from '../model/job-conf.js';

/** In the order of the old API's numbers for them. */
export const STATES = ['SUCCESS', 'WAITING', 'RUNNING', 'READY', 'FAILED', 'DEPENDENT_FAILED'] as const;

/** Where a job under a JobControl stands. */
export type ControlledState = (typeof STATES)[number];

/** Fires when any controlled job ends, since a job may depend on one that another JobControl runs. */
export const jobEnded: Subject<void> = new Subject();

/** A job with the jobs that must succeed before it starts. */
export abstract class DependentJob {
  /** The property that has missing input folders created, so that the job runs on no input. */
  static readonly CREATE_DIR: string = 'mapreduce.jobcontrol.createdir.ifnotexist';

  /** @internal Whether a JobControl has it. */
  controlled = false;
  readonly #dependencies: DependentJob[];
  #state: ControlledState = 'WAITING';
  #id = 'unassigned';
  #message = 'just initialized';
  #run: JobRun | undefined;

  /** @param dependingJobs The jobs to wait for. */
  constructor(dependingJobs: Iterable<DependentJob> | null) {
    this.#dependencies = [...(dependingJobs ?? [])];
  }

  /** @internal */
  protected abstract get settings(): JobConf;
  /** @internal */
  protected abstract submit(): JobRun;

  /** The job's name. */
  getJobName(): string {
    return this.settings.getJobName();
  }

  /** Sets the job's name. */
  setJobName(name: string): void {
    this.settings.setJobName(name);
  }

  /** The id that its JobControl gave it. */
  getJobID(): string {
    return this.#id;
  }

  /** Replaces that id. */
  setJobID(id: string): void {
    this.#id = id;
  }

  /** The id of the submitted job, or null before that. */
  getMapredJobId(): JobID | null {
    return this.#run?.plan.id ?? null;
  }

  /** Where the job stands. */
  getJobState(): ControlledState {
    return this.#state;
  }

  /** Why the job failed. */
  getMessage(): string {
    return this.#message;
  }

  /** Replaces the message. */
  setMessage(message: string): void {
    this.#message = message;
  }

  /** The jobs that this one waits for. */
  getDependentJobs(): DependentJob[] {
    return [...this.#dependencies];
  }

  /** Makes this job wait for another. Returns false if it is too late for that. */
  addDependingJob(job: DependentJob): boolean {
    if (this.#state === 'WAITING') this.#dependencies.push(job);
    return this.#state === 'WAITING';
  }

  /** Whether the job has ended, or will never start. */
  isCompleted(): boolean {
    return this.#state === 'SUCCESS' || this.hasFailed;
  }

  /** Whether the job could start now. */
  isReady(): boolean {
    return this.#state === 'READY';
  }

  /** Stops the job, or keeps it from starting. It counts as failed. */
  killJob(): Promise<void> {
    return this.failJob('The job was killed.');
  }

  /** Like {@link killJob}, with a message. */
  async failJob(message: string): Promise<void> {
    if (this.isCompleted()) return;
    if (!this.#run) return this.end('FAILED', message);
    await this.#run.kill();
    if (this.#run.state !== 'SUCCEEDED') this.#message = message;
  }

  /** The name, the state and the message. */
  toString(): string {
    return `${this.getJobName() || this.#id}: ${this.#state} (${this.#message})`;
  }

  /** @internal */
  get hasFailed(): boolean {
    return this.#state === 'FAILED' || this.#state === 'DEPENDENT_FAILED';
  }

  /** @internal Takes in how the jobs that it waits for have ended. */
  review(): void {
    if (this.#state !== 'WAITING') return;
    const failed = this.#dependencies.find((job) => job.hasFailed);
    if (failed) this.end('DEPENDENT_FAILED', `It depends on ${failed.getJobName() || failed.#id}, which failed.`);
    else if (this.#dependencies.every((job) => job.isCompleted())) this.#state = 'READY';
  }

  /** @internal */
  async start(): Promise<void> {
    this.#state = 'RUNNING';
    try {
      const conf = this.settings;
      if (conf.getBoolean(DependentJob.CREATE_DIR, false))
        for (const path of getInputPaths(conf))
          if (!path.getFileSystem(conf).globStatus(path)) path.getFileSystem(conf).mkdirs(path);
      this.#run = this.submit();
      if (await this.#run.wait(false)) this.end('SUCCESS', this.#message);
      else this.end('FAILED', `Job failed! ${this.#run.failure?.message ?? 'It was killed.'}`);
    } catch (error) {
      console.error(`${this.getJobName() || this.#id} was refused: ${messageOf(error)}`);
      this.end('FAILED', messageOf(error));
    }
  }

  /** @internal */
  end(state: ControlledState, message: string): void {
    this.#state = state;
    this.#message = message;
    jobEnded.next();
  }
}
