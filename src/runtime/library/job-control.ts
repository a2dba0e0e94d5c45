import { first, firstValueFrom, Subject, type Subscription } from 'rxjs';
import { IllegalArgumentException } from '../../java-base/errors.js';
import { Outcome } from '../../util/unheard.js';
import { type ControlledState, type DependentJob, jobEnded } from './controlled-job.js';

/** Whether a JobControl starts jobs. */
export type ControlState = 'READY' | 'RUNNING' | 'SUSPENDED' | 'STOPPED';

/** Runs a group of jobs, each as soon as those that it depends on have succeeded. */
export class JobGroup<J extends DependentJob> {
  readonly #name: string;
  readonly #jobs = new Set<J>();
  readonly #idle = new Subject<Error | undefined>();
  #watching: Subscription | undefined;
  #state: ControlState = 'READY';
  #due = false;
  #outcome: Outcome | undefined;

  /** @param groupName What the ids of its jobs start with. */
  constructor(groupName: string) {
    this.#name = groupName;
  }

  /** Adds a job, also while others run. Returns its id. */
  addJob(job: J): string {
    if (!this.#jobs.has(job)) job.setJobID(`${this.#name}${this.#jobs.size}`);
    this.#jobs.add(job);
    job.controlled = true;
    this.#wake();
    return job.getJobID();
  }

  /** Adds several jobs. */
  addJobCollection(jobs: Iterable<J>): void {
    for (const job of jobs) this.addJob(job);
  }

  /** The jobs that wait for others. */
  getWaitingJobList(): J[] {
    return this.#inState('WAITING');
  }

  /** The jobs that could start, while the group is suspended. */
  getReadyJobsList(): J[] {
    return this.#inState('READY');
  }

  /** The jobs that are running. */
  getRunningJobList(): J[] {
    return this.#inState('RUNNING');
  }

  /** The jobs that have succeeded. */
  getSuccessfulJobList(): J[] {
    return this.#inState('SUCCESS');
  }

  /** The jobs that have failed, and those that depend on them. */
  getFailedJobList(): J[] {
    this.#outcome?.hear();
    return [...this.#jobs].filter((job) => job.hasFailed);
  }

  /** Whether every job has ended or will never start. */
  allFinished(): boolean {
    this.#outcome?.hear();
    return [...this.#jobs].every((job) => job.isCompleted());
  }

  /** Whether jobs are being started. */
  getThreadState(): ControlState {
    return this.#state;
  }

  /**
   * Starts the jobs, and resolves once all have finished: ask {@link getFailedJobList} how. It rejects, and starts
   * nothing, if jobs wait for each other or for one that no JobControl has.
   */
  run(): Promise<void> {
    this.#state = 'RUNNING';
    const outcome = new Outcome(`A job of the JobControl ${this.#name}`);
    this.#outcome = outcome;
    const idle = firstValueFrom(this.#idle).then((refusal) => {
      if (refusal) throw refusal;
    });
    // Whoever stops the jobs has taken charge of them.
    const isFine = (): boolean => this.#state === 'STOPPED' || ![...this.#jobs].some((job) => job.hasFailed);
    this.#idle.pipe(first()).subscribe(() => outcome.end(isFine()));
    this.#wake();
    return outcome.tell(idle);
  }

  /** Starts no more jobs until {@link resume}. */
  suspend(): void {
    if (this.#state === 'RUNNING') this.#state = 'SUSPENDED';
  }

  /** Goes on after {@link suspend}. */
  resume(): void {
    if (this.#state === 'SUSPENDED') this.#state = 'RUNNING';
    this.#wake();
  }

  /** Starts no more jobs. {@link run} resolves once the running ones have ended. */
  stop(): void {
    if (this.#state === 'READY') return;
    this.#state = 'STOPPED';
    this.#wake();
  }

  #inState(state: ControlledState): J[] {
    return [...this.#jobs].filter((job) => job.getJobState() === state);
  }

  /** Looks at the jobs once the caller has made all its changes. */
  #wake(): void {
    if (this.#state === 'READY' || this.#due) return;
    this.#watching ??= jobEnded.subscribe(() => this.#wake());
    this.#due = true;
    queueMicrotask(() => this.#advance());
  }

  #advance(): void {
    this.#due = false;
    const refusal = this.#state === 'STOPPED' ? undefined : findDeadlock(this.#jobs);
    if (refusal) for (const job of this.getWaitingJobList()) job.end('FAILED', refusal.message);
    for (const job of this.#jobs) {
      job.review();
      if (job.isReady() && this.#state === 'RUNNING') job.start();
    }
    const done =
      this.#state === 'STOPPED'
        ? this.getRunningJobList().length === 0
        : [...this.#jobs].every((job) => job.isCompleted());
    if (done) {
      this.#watching?.unsubscribe();
      this.#watching = undefined;
    }
    if (done || refusal) this.#idle.next(refusal);
  }
}

/** Why some of the jobs would wait for ever, if they would. */
function findDeadlock(jobs: Iterable<DependentJob>): Error | undefined {
  const nameOf = (job: DependentJob): string => job.getJobName() || job.getJobID();
  const cleared = new Set<DependentJob>();
  const path: DependentJob[] = [];
  const visit = (job: DependentJob): string | undefined => {
    if (cleared.has(job) || job.getJobState() !== 'WAITING') return undefined;
    if (path.includes(job))
      return `The jobs have a circular dependency: ${[...path.slice(path.indexOf(job)), job].map(nameOf).join(' → ')}`;
    if (!job.controlled) return `${nameOf(path[path.length - 1])} waits for ${nameOf(job)}, which no JobControl has.`;
    path.push(job);
    const problem = firstProblem(job.getDependentJobs());
    cleared.add(path.pop() as DependentJob);
    return problem;
  };
  const firstProblem = (some: Iterable<DependentJob>): string | undefined =>
    [...some].reduce<string | undefined>((problem, job) => problem ?? visit(job), undefined);
  const problem = firstProblem(jobs);
  return problem ? new IllegalArgumentException(problem) : undefined;
}
